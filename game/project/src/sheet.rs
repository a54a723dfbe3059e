//! The frames of a sprite, from a sheet, an animated picture or numbered files.

use crate::{
    Art, InFile, Result,
    art::unreadable,
    frame_files::files_with,
    grid::{evened, grid_of, is_drawn},
};
use everspawn::{
    engine::art::decode_frames,
    look::{Act, Drawn},
    prelude::*,
};
use fyrox::core::math::Rect;
use image::{GenericImageView, RgbaImage, SubImage, imageops};
use std::{
    collections::{BTreeMap, HashSet},
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

/// The most frames of a sprite, and the most pixels along the side of its sheet.
const MOST_FRAMES: usize = 1024;
const WIDEST: u32 = 8192;
/// Clear pixels round each frame of a sheet that is put together, so that filtering mixes in no neighbour.
const MARGIN: u32 = 2;

/// A picture that is cut into equal frames.
pub struct Sheet {
    /// All of it.
    pub picture: RgbaImage,
    /// Its columns and rows.
    pub grid: [u32; 2],
    /// The frames of each act that it has.
    pub clips: BTreeMap<Act, Range<u32>>,
    /// The files that it was put together from, if any. None if it is one file as it is.
    pub parts: Option<Vec<PathBuf>>,
}

impl Sheet {
    /// Reads a picture and, unless it is given a grid, the files that belong with it.
    pub fn read(art: &Art) -> Result<Self> {
        let files = if art.grid.is_some() {
            vec![(Act::Walk, art.file.clone())]
        } else {
            one_strip_an_act(files_with(&art.file), &art.file)?
        };
        let (mut frames, mut clips) = (Vec::new(), BTreeMap::<_, Range<u32>>::new());
        for (act, file) in &files {
            let mut own = frames_in(file, if art.grid.is_some() { 1 } else { MOST_FRAMES })?;
            if own.len() == 1 {
                // Each of some numbered files is one frame.
                let is_a_frame = files.iter().filter(|it| it.0 == *act).count() > 1;
                let grid =
                    art.grid.unwrap_or_else(|| if is_a_frame { [1, 1] } else { grid_of(&own[0]) });
                let sheet = Self::cut(own.remove(0), grid).in_file(file)?;
                if files.len() == 1 {
                    return Ok(sheet);
                }
                own = sheet.walk().map(|it| sheet.frame(it).to_image()).collect();
            }
            let start = frames.len() as u32;
            frames.extend(own);
            clips.entry(*act).or_insert(start..start).end = frames.len() as u32;
            let pixels: u64 =
                frames.iter().map(|it| u64::from(it.width()) * u64::from(it.height())).sum();
            if frames.len() > MOST_FRAMES || pixels > u64::from(WIDEST).pow(2) {
                return Err(too_large()).in_file(&art.file);
            }
        }
        let (picture, grid) = packed(&frames).in_file(&art.file)?;
        Ok(Self { picture, grid, clips, parts: Some(files.into_iter().map(|it| it.1).collect()) })
    }

    /// Reads a picture to be shown whole and square. Of a sheet it takes the first frame.
    pub(crate) fn icon(art: &Art) -> Result<Self> {
        let picture = frames_in(&art.file, 1)?.remove(0);
        // A square picture in parts, such as a pair of boots, is no sheet.
        let grid = art.grid.unwrap_or_else(|| {
            if picture.width() == picture.height() { [1, 1] } else { grid_of(&picture) }
        });
        let mut sheet = Self::cut(picture, grid).in_file(&art.file)?;
        if grid != [1, 1] || sheet.picture.width() != sheet.picture.height() {
            sheet.clips.values_mut().for_each(|it| it.end = it.start + 1);
            let (figure, frame) = (sheet.figure(), sheet.frame(sheet.walk().start).to_image());
            let side = figure.size.max() as u32 + 2 * MARGIN;
            let corner = Vec2::repeat(side as f32 / 2.0) - figure.center();
            sheet = Self {
                picture: RgbaImage::new(side, side),
                grid: [1, 1],
                parts: Some(Vec::new()),
                ..sheet
            };
            imageops::replace(&mut sheet.picture, &frame, corner.x as i64, corner.y as i64);
        }
        Ok(sheet)
    }

    fn cut(picture: RgbaImage, [columns, rows]: [u32; 2]) -> Result<Self> {
        if picture.width().max(picture.height()) > WIDEST {
            return Err(too_large());
        }
        let (picture, parts) =
            evened(&picture, [columns, rows]).map_or((picture, None), |it| (it, Some(Vec::new())));
        let (width, height) = picture.dimensions();
        if !width.is_multiple_of(columns)
            || !height.is_multiple_of(rows)
            || columns * rows > 4 * MOST_FRAMES as u32
        {
            return Err(format!(
                "its {width} by {height} pixels cannot be cut into {columns} by {rows} equal frames"
            ));
        }
        let mut sheet = Self { picture, grid: [columns, rows], clips: BTreeMap::new(), parts };
        let is_used = |it: &u32| sheet.frame(*it).pixels().any(|(.., pixel)| is_drawn(&pixel));
        let first = (0..columns * rows).find(is_used).ok_or("nothing is drawn in this picture")?;
        // With more rows, each is usually another act or another direction.
        let end =
            if rows > 2 && columns > 1 { (first / columns + 1) * columns } else { columns * rows };
        let count = (first..end).take_while(is_used).count() as u32;
        sheet.clips.insert(Act::Walk, first..first + count);
        Ok(sheet)
    }

    /// The pixels across a frame, and down it.
    pub fn cell(&self) -> [u32; 2] {
        [self.picture.width() / self.grid[0], self.picture.height() / self.grid[1]]
    }

    /// One frame, counted along the rows.
    pub fn frame(&self, index: u32) -> SubImage<&RgbaImage> {
        let ([width, height], columns) = (self.cell(), self.grid[0]);
        self.picture.view(index % columns * width, index / columns * height, width, height)
    }

    /// The frames that it moves with: its walk, or else the first act that it has.
    pub fn walk(&self) -> Range<u32> {
        self.clips.get(&Act::Walk).or(self.clips.values().next()).cloned().unwrap_or(0..1)
    }

    /// The pixels of a frame that its walk is drawn in.
    pub fn figure(&self) -> Rect<f32> {
        let (mut low, mut high) = (Vec2::from(self.cell().map(|it| it as f32)), Vec2::zeros());
        for frame in self.walk().map(|it| self.frame(it)) {
            for (x, y, _) in frame.pixels().filter(|(.., pixel)| is_drawn(pixel)) {
                let corner = Vec2::new(x as f32, y as f32);
                (low, high) = (low.inf(&corner), high.sup(&corner.add_scalar(1.0)));
            }
        }
        Rect { position: low, size: (high - low).sup(&Vec2::repeat(1.0)) }
    }

    /// Whether it has few colours and hard edges, as pixel art has.
    pub fn is_pixel_art(&self) -> bool {
        let mut colors = HashSet::new();
        let drawn = self.picture.pixels().filter(|it| it[3] > 0);
        let (mut all, mut soft) = (0_u64, 0);
        for pixel in drawn {
            (all, soft) = (all + 1, soft + u64::from(pixel[3] < 255));
            if colors.insert(pixel.0) && colors.len() > 256 {
                return false;
            }
        }
        // One shade of shadow or glass is no soft edge.
        soft == 0
            || (soft < all && colors.iter().map(|it| it[3]).collect::<HashSet<_>>().len() <= 3)
    }

    /// A guess: a face has more contrast than a back. With no clear difference, it faces right.
    pub fn facing(&self) -> Drawn {
        let (figure, mut halves) = (self.figure(), [0.0; 2]);
        for frame in self.walk().map(|it| self.frame(it)) {
            for (x, y, pixel) in frame.pixels().filter(|(x, ..)| *x > 0) {
                let before = frame.get_pixel(x - 1, y);
                if is_drawn(&pixel) && is_drawn(&before) {
                    let contrast: f32 =
                        (0..3).map(|it| f32::from(pixel[it].abs_diff(before[it]))).sum();
                    halves[usize::from(x as f32 > figure.center().x)] += contrast * contrast;
                }
            }
        }
        if halves[0] > 1.25 * halves[1] { Drawn::Left } else { Drawn::Right }
    }
}

fn frames_in(file: &Path, most: usize) -> Result<Vec<RgbaImage>> {
    decode_frames(&fs::read(file).in_file(file)?, most).map_err(unreadable).in_file(file)
}

/// `Attack1` and `Attack2` are two attacks if they are strips, and not two frames of one.
fn one_strip_an_act(files: Vec<(Act, PathBuf)>, chosen: &Path) -> Result<Vec<(Act, PathBuf)>> {
    let mut kept = Vec::new();
    for run in files.chunk_by(|one, other| one.0 == other.0) {
        let lead = run.iter().find(|it| it.1.file_name() == chosen.file_name()).unwrap_or(&run[0]);
        let is_a_strip =
            run.len() > 1 && grid_of(&frames_in(&lead.1, 1)?[0]).iter().product::<u32>() > 2;
        kept.extend_from_slice(if is_a_strip { std::slice::from_ref(lead) } else { run });
    }
    Ok(kept)
}

fn too_large() -> String {
    format!(
        "it is larger than the limit of {MOST_FRAMES} frames on {WIDEST} by {WIDEST} pixels; scale it down"
    )
}

/// Frames of any sizes, each in the middle of a cell.
fn packed(frames: &[RgbaImage]) -> Result<(RgbaImage, [u32; 2])> {
    let [width, height] = [RgbaImage::width, RgbaImage::height]
        .map(|side| frames.iter().map(side).max().unwrap_or(1) + 2 * MARGIN);
    let (count, fitting) = (frames.len() as u32, (WIDEST / width).max(1));
    let columns = if count <= 8 { count } else { count.isqrt() + 1 }.min(fitting);
    let rows = count.div_ceil(columns);
    if (columns * width).max(rows * height) > WIDEST {
        return Err(too_large());
    }
    let mut picture = RgbaImage::new(columns * width, rows * height);
    for (frame, place) in frames.iter().zip(0..) {
        let (x, y) = (
            place % columns * width + (width - frame.width()) / 2,
            place / columns * height + (height - frame.height()) / 2,
        );
        imageops::replace(&mut picture, frame, x.into(), y.into());
    }
    Ok((picture, [columns, rows]))
}
