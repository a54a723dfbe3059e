//! Times reading wave files, and saving and opening a bag, at three sizes each.

mod timing;

use everspawn::{
    Stage,
    inventory::{Container, Storage},
    spawn::Schedule,
};
use everspawn_app::Disk;
use timing::{report, time};

const WAVE: &str = r#"<EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>5</spawnPosition><MS>2</MS><AD>1</AD><HP>3</HP></EnemyWaveData>"#;

fn nine_times(what: String, mut work: impl FnMut()) {
    report(&what, (0..9).map(|_| time(&mut work)).collect());
}

fn main() {
    let stage = Stage::level("farm");
    for rows in [1000, 10_000, 100_000] {
        let files = [
            ("wave", format!("<W>{}</W>", WAVE.repeat(rows))),
            ("stage", "0.5,Rat,2\n".repeat(rows)),
        ];
        for (kind, file) in files {
            nine_times(format!("a {kind} file of {rows} rows"), || {
                assert_eq!(
                    Schedule::read(file.as_bytes(), 4, stage.assets()).unwrap().rows.len(),
                    rows
                );
            });
        }
    }
    for (columns, rows) in [(6, 4), (40, 25), (100, 100)] {
        let containers = vec![Container::new(Container::BAG, columns, rows)];
        let empty = Storage { containers, ..stage.world().storage.clone() };
        let (mut full, folder) = (empty.clone(), tempfile::tempdir().unwrap());
        full.containers[0].slots.iter_mut().for_each(|slot| _ = slot.put(&stage.stack("Bone", 7)));
        let slots = columns * rows;
        let (mut disk, new) = Disk::open(folder.path());
        nine_times(format!("saving {slots} slots"), || disk.write(&new.with("", &full)).unwrap());
        drop(disk);
        nine_times(format!("opening {slots} slots"), || {
            let mut storage = empty.clone();
            Disk::open(folder.path()).1.unpack("", &mut storage);
            assert_eq!(storage.carried().count(), slots);
        });
    }
}
