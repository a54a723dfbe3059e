use everspawn_engine::files::{remove_drafts, replace};
use std::fs;

#[test]
fn a_reader_sees_all_of_the_old_file_or_all_of_the_new() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("파일.txt");
    replace(&path, &[0; 50_000]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (1..40).try_for_each(|byte| replace(&path, &[byte; 50_000])));
        while !writer.is_finished() {
            let read = fs::read(&path).unwrap();
            assert_eq!(read, [read[0]; 50_000]);
        }
        writer.join().unwrap().unwrap();
    });
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failure_leaves_no_draft_and_only_this_files_old_drafts_are_removed() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir_all(at("a/inside")).unwrap();
    assert!(replace(&at("a"), b"new").is_err());
    [".a.x1.tmp", ".b.x1.tmp"].into_iter().for_each(|name| fs::write(at(name), "").unwrap());
    remove_drafts(&at("a"));
    assert!(at(".b.x1.tmp").exists() && fs::read_dir(&folder).unwrap().count() == 2);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    replace(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
