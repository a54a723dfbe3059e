//! Random keys, clicks and resizes in the real window.

use crate::everspawn;
use std::{
    fs,
    time::{Duration, Instant},
};
use tests::{Desktop, copy_of_the_project, replace_in};

const KEYS: &str = "w a s d w a s d Up Down Left Right Up Down Left Right Return Return Return \
    Escape Escape space x b e i f p q u h g r 1 2 3 Tab Shift_L Control_L Delete F3 F11";

/// `EVERSPAWN_MONKEY=600` plays for ten minutes, and compares the memory of the two halves.
#[test]
fn random_input_gives_no_panic_and_no_error() {
    let seconds = std::env::var("EVERSPAWN_MONKEY").map_or(20, |seconds| seconds.parse().unwrap());
    let (project, desktop) = (copy_of_the_project(), Desktop::start());
    for page in ["title", "pause"] {
        // The game passes over a button that it cannot find by name.
        let page = project.path().join(format!("data/ui/{page}.ui"));
        replace_in(&page, "Name<str:\"Quit\">", "Name<str:\"Stay\">");
    }
    let log = project.path().join("errors.log");
    let mut command = everspawn(project.path(), "--override-scene farm");
    let window = desktop.open(command.stderr(fs::File::create(&log).unwrap()), 960, 600);
    let (mut random, start) = (fastrand::Rng::with_seed(1), Instant::now());
    let (keys, mut size) = (KEYS.split_whitespace().collect::<Vec<_>>(), (960, 600));
    let mut memory = Vec::new();
    while start.elapsed() < Duration::from_secs(seconds) {
        let (key, button) =
            (random.choice(&keys).unwrap(), random.choice([1, 1, 1, 3, 4, 5]).unwrap());
        let mut spot = || window.spot(random.u32(8..size.0 - 8), random.u32(8..size.1 - 8));
        let (from, to) = (spot(), spot());
        match random.u8(..100) {
            0..2 => {
                size = (random.u32(320..1300), random.u32(240..800));
                window.resize(size.0, size.1);
            }
            2..25 => window.input(&format!("{from} sleep 0.05 click {button}")),
            25..32 => window.input(&format!("{from} mousedown 1 sleep 0.1 {to} mouseup 1")),
            32..45 => window.input(&format!("keydown {key} sleep 0.3 keyup {key}")),
            _ => window.input(&format!("key {key} sleep 0.05")),
        }
        memory.push(window.memory());
    }
    assert!(window.close());
    let errors = fs::read_to_string(log).unwrap();
    let is_audio = |line: &&str| line.contains("ALSA") || line.contains("audio");
    assert_eq!(errors.lines().find(|line| !is_audio(line)), None);

    let peaks =
        memory.chunks(memory.len().div_ceil(10)).map(|part| part.iter().max().unwrap() / 1024);
    let peaks: Vec<_> = peaks.collect();
    println!("{} inputs; the most MB in each tenth of the time: {peaks:?}", memory.len());
    let lows =
        memory.chunks(memory.len().div_ceil(10)).map(|part| part.iter().min().unwrap() / 1024);
    println!("the least: {:?}", lows.collect::<Vec<_>>());
    let [early, late] = [&peaks[..5], &peaks[5..]].map(|half| *half.iter().max().unwrap());
    assert!(seconds < 600 || late <= early + early / 20);
}
