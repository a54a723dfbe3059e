//! Each script on a node in a scene with no window, and the readers of files.

mod bullet;
mod enemy;
mod ground;
mod health;
mod inventory;
mod look;
mod manager;
mod pickup;
mod player;
mod pools;
mod saves;
mod spawner;
mod stage_files;
mod wave_files;
mod weapon;
mod widget;

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
