//! Our own art, with the quirks of what people download.

use everspawn::engine::Project;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// One of the templates' models.
pub fn model(name: &str) -> PathBuf {
    Project::find().root().join("data/templates/art/models").join(name).with_extension("glb")
}

/// The robot as a `.gltf`, whose data and texture are files of their own, with spaces in their names.
pub fn robot_in_parts(folder: &Path, change: impl FnOnce(&mut Value)) -> PathBuf {
    let glb = fs::read(model("robot")).unwrap();
    let end = 20 + u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let (mut json, data) =
        (serde_json::from_slice::<Value>(&glb[20..end]).unwrap(), &glb[end + 8..]);
    let view = &json["bufferViews"][json["images"][0]["bufferView"].as_u64().unwrap() as usize];
    let [start, length] =
        ["byteOffset", "byteLength"].map(|it| view[it].as_u64().unwrap_or(0) as usize);
    json["images"][0] = json!({ "uri": "../Textures/color%20map.png" });
    json["buffers"][0]["uri"] = "robot%20data.bin".into();
    change(&mut json);
    for (path, bytes) in [
        ("Textures/color map.png", &data[start..start + length]),
        ("Models/robot data.bin", data),
        ("Models/로봇.gltf", json.to_string().as_bytes()),
    ] {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), bytes).unwrap();
    }
    folder.join("Models/로봇.gltf")
}

/// A red block with an eye at its left end, in the middle of a frame.
pub fn figure([width, height]: [u32; 2], half: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        match [x as i32 - width as i32 / 2, y as i32 - height as i32 / 2] {
            [x, y] if x.unsigned_abs().max(y.unsigned_abs()) > half => Rgba([0; 4]),
            [x, 0] if x == 2 - half as i32 => Rgba([255; 4]),
            _ => Rgba([200, 30, 30, 255]),
        }
    })
}

/// A sheet of such figures, 32 pixels to a frame.
pub fn sheet([columns, rows]: [u32; 2]) -> RgbaImage {
    let mut sheet = RgbaImage::new(32 * columns, 32 * rows);
    for place in 0..columns * rows {
        let [x, y] = [place % columns, place / columns].map(|it| i64::from(32 * it));
        image::imageops::replace(&mut sheet, &figure([32, 32], 8 + place % 3), x, y);
    }
    sheet
}
