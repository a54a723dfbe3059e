use everspawn::inventory::Catalog;
use everspawn_app::Disk;
use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

#[test]
fn a_game_killed_while_it_saves_leaves_the_state_from_before_or_after() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let (mut coins, mut killed_mid_write) = (0, 0);
    for _ in 0..200 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hoarder"));
        let mut game = command
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        BufReader::new(game.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..40_000)));
        game.kill().unwrap();
        game.wait().unwrap();

        let has_drafts = || {
            let mut files = std::fs::read_dir(&folder).unwrap().flatten();
            files.any(|file| file.path().extension().is_some_and(|it| it == "tmp"))
        };
        killed_mid_write += u32::from(has_drafts());
        let (disk, profile) = Disk::open(folder.path());
        assert!(disk.notice.is_none() && !has_drafts());
        // Coins and feathers come in pairs, so a state between two saves would not balance.
        assert_eq!(
            profile.totals(&Catalog::default()).get("Feather").copied().unwrap_or(0),
            profile.purse
        );
        assert!(profile.purse >= coins);
        coins = profile.purse;
    }
    assert!(coins > 0 && killed_mid_write > 0);
}
