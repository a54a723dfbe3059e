//! Gives a 2D prefab a designer's sprite.

use crate::{
    Art, InFile, Result, Sheet, art,
    draft::{Draft, load},
};
use everspawn::{
    combat::Health,
    engine::{art::encode_png, asset_name},
    look::{Act, Animator, Clip, Drawn, Facing},
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::math::Rect,
    material::MaterialResource,
    resource::texture::{Texture, TextureResource},
    scene::dim2::rectangle::Rectangle,
};
use std::path::Path;

/// Metres across the longer side of a figure.
const SIZE: f32 = 1.3;
const SECONDS_A_FRAME: f32 = 0.1;
/// A walk of few frames takes this long, or it would flicker.
const SHORTEST_WALK: f32 = 0.4;

/// Makes a picture an asset. Pixel art gets import options that keep it sharp.
pub fn texture(
    sheet: &Sheet,
    file: &Path,
    name: &str,
    assets: &ResourceManager,
    draft: &mut Draft,
) -> Result<TextureResource> {
    let path = match sheet.parts {
        None => art::bring(file, name, draft)?,
        Some(_) => {
            let path = art::folder_for(name, draft).join(name).with_added_extension("png");
            draft.add(&path, Uuid::new_v4(), &encode_png(&sheet.picture)).map(|()| path)?
        }
    };
    let options = path.with_added_extension("options");
    if sheet.is_pixel_art() && !draft.is_taken(&options) {
        draft.write(&options, b"(\n    minification_filter: Nearest,\n    magnification_filter: Nearest,\n    anisotropy: 1.0,\n)")?;
    }
    load::<Texture>(&path, assets)
}

/// Dresses the first animated rectangle. Gives what it took the art to be, for the designer to check.
pub fn dress(
    graph: &mut Graph,
    art: &Art,
    name: &str,
    assets: &ResourceManager,
    draft: &mut Draft,
) -> Result<Vec<String>> {
    let sheet = Sheet::read(art)?;
    let texture = texture(&sheet, &art.file, name, assets, draft)?;
    let (figure, cell) = (sheet.figure(), Vec2::from(sheet.cell().map(|it| it as f32)));
    let (size, facing) = (art.size.unwrap_or(SIZE), art.facing.unwrap_or_else(|| sheet.facing()));
    let metres = size / figure.size.max();
    let radius = (0.2 * figure.size.sum() * metres * 100.0).round() / 100.0;
    for health in graph.linear_iter_mut().filter_map(|it| it.try_get_script_mut::<Health>()).take(1)
    {
        *health.radius = radius;
    }

    let is_body =
        |node: &&mut Node| node.has_script::<Animator>() && node.cast::<Rectangle>().is_some();
    let node = graph
        .linear_iter_mut()
        .find(is_body)
        .ok_or("a picture fits only a 2D prefab with an Animator")
        .in_file(&art.file)?;
    node.set_scale((cell * metres).push(1.0));
    node.try_get_scripts_mut()
        .for_each(|it: &mut Animator| *it = animator(&sheet, facing, *it.facing));
    let quad = node.cast_mut::<Rectangle>().expect("it is one");
    let mut material = quad.material().data_ref().clone();
    material.bind("diffuseTexture", texture);
    **quad.material_mut() = MaterialResource::new_embedded(material);
    // A figure that stands to one side of its frame is moved to the middle, by whole pixels.
    let shift = if sheet.clips.len() > 1 {
        Vec2::zeros()
    } else {
        (figure.center() - cell / 2.0).map(f32::trunc)
    };
    let pixels = Vec2::new(sheet.picture.width() as f32, sheet.picture.height() as f32);
    quad.set_uv_rect(Rect {
        position: shift.component_div(&pixels),
        size: cell.component_div(&pixels),
    });

    let [columns, rows] = sheet.grid;
    let frames = match &sheet.parts {
        Some(parts) if parts.len() > 1 => {
            let (first, last) = (asset_name(&parts[0]), asset_name(&parts[parts.len() - 1]));
            format!("Its frames are the {} files from {first} to {last}.", parts.len())
        }
        Some(parts) if parts.len() == 1 => "Its frames are those of the animation.".into(),
        _ if sheet.grid == [1, 1] => "It is one picture.".into(),
        _ => format!("It is a sheet of {columns} by {rows} frames."),
    };
    let clips = sheet.clips.iter().map(|(act, frames)| format!("{act:?}: {}", frames.len()));
    let clips = Vec::from_iter(clips).join(", ").to_lowercase();
    let facing = facing.as_ref().to_lowercase();
    Ok(vec![
        frames,
        format!("Frames of each clip: {clips}."),
        format!("It faces {facing}, is {size} m across, and has a radius of {radius} m."),
    ])
}

fn animator(sheet: &Sheet, drawn: Drawn, before: Facing) -> Animator {
    let clip = |frames: std::ops::Range<u32>, least: f32| Clip {
        first: frames.start,
        frames: frames.len() as u32,
        seconds: (SECONDS_A_FRAME * frames.len() as f32).max(least),
    };
    let of = |act| sheet.clips.get(&act).map(|it| clip(it.clone(), SECONDS_A_FRAME));
    let (mut animator, walk) = (Animator::default(), sheet.walk());
    let still = clip(walk.start..walk.start + 1, SECONDS_A_FRAME);
    let is_from_above = matches!(drawn, Drawn::Up | Drawn::Down) || before == Facing::Turn;
    *animator.facing = if is_from_above { Facing::Turn } else { Facing::Flip };
    (*animator.drawn, *animator.columns, *animator.squash) = (drawn, sheet.grid[0], 0.25);
    *animator.walk = clip(walk, SHORTEST_WALK);
    *animator.idle = of(Act::Idle).unwrap_or(still.clone());
    (*animator.attack, *animator.flinch) =
        (of(Act::Attack).unwrap_or_default(), of(Act::Hurt).unwrap_or_default());
    // With no frames for it, its body fades.
    (*animator.die, *animator.fade) = (of(Act::Die).unwrap_or(still), 0.3);
    animator
}
