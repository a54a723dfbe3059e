use everspawn::save::Profile;
use everspawn_app::{Disk, Saver, Trouble};
use std::{fs, path::Path, time::Duration};

const VERSION_1: &str = include_str!("../../../tests/fixtures/profile-1.xml");

fn rich(purse: u64) -> Profile {
    Profile { purse, ..Profile::default() }
}

fn saved(folder: &Path) -> String {
    fs::read_to_string(folder.join("profile.xml")).unwrap_or_default()
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_is_loaded() {
    let folder = tempfile::tempdir().unwrap();
    Disk::open(folder.path()).0.write(&rich(5)).unwrap();
    for (round, damage) in
        [(1, &VERSION_1[..150]), (2, ""), (3, &VERSION_1.replace("<Item", "<Itdm"))]
    {
        fs::write(folder.path().join("profile.xml"), damage).unwrap();
        let (mut disk, profile) = Disk::open(folder.path());
        assert_eq!(profile, rich(5));
        assert!(disk.notice.as_ref().unwrap().contains("last good one"));
        disk.write(&profile).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("profile.damaged-{round}"))).unwrap(),
            damage
        );
    }
    assert_eq!(saved(folder.path()), rich(5).to_xml().unwrap());
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let newer = r#"<Profile Version="4"><Item Shape="unheard of"/></Profile>"#;
    fs::write(folder.path().join("profile.xml"), newer).unwrap();
    assert_eq!(Disk::open(folder.path()).0.write(&rich(1)), Err(Trouble::Newer));
    assert_eq!(saved(folder.path()), newer);
}

#[test]
fn a_second_copy_cannot_overwrite_the_first_even_after_that_has_quit() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, _) = Disk::open(folder.path());
    let (mut second, _) = Disk::open(folder.path());
    first.write(&rich(1)).unwrap();
    drop(first);
    assert_eq!(second.write(&rich(2)), Err(Trouble::InUse));
    assert_eq!(saved(folder.path()), rich(1).to_xml().unwrap());
}

#[test]
fn a_failed_write_is_reported_and_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let saver = Saver::new(Disk::open(folder.path()).0);
    let obstacle = folder.path().join("profile.xml");
    fs::create_dir(&obstacle).unwrap();
    let comes_true = |condition: &dyn Fn() -> bool| {
        (0..2000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            condition()
        })
    };
    saver.save(rich(3));
    assert!(comes_true(&|| matches!(saver.trouble(), Some(Trouble::Unwritable(_)))));
    fs::remove_dir(obstacle).unwrap();
    assert!(comes_true(&|| saver.trouble().is_none()));
    assert_eq!(saved(folder.path()), rich(3).to_xml().unwrap());
}
