//! Finds the grid of a sprite sheet from the clear gaps between its frames.

use image::{RgbaImage, imageops};

/// The most frames along one side, and the fewest pixels across one.
const MOST: u32 = 64;
const LEAST: u32 = 8;

/// Whether a pixel counts as drawn. Lossy files leave faint ones in the gaps.
pub fn is_drawn(pixel: &image::Rgba<u8>) -> bool {
    pixel[3] > 24
}

/// What a sheet's side may lack of a whole number of cells, by its margin and its spacing.
const PADDINGS: [i32; 9] = [0, 1, 2, -1, -2, 3, 4, -3, -4];

/// Which of its columns of pixels have any that is drawn, and which of its rows.
fn drawn_lines(picture: &RgbaImage) -> [Vec<bool>; 2] {
    let mut drawn = [picture.width(), picture.height()].map(|side| vec![false; side as usize]);
    for (x, y, _) in picture.enumerate_pixels().filter(|(.., pixel)| is_drawn(pixel)) {
        (drawn[0][x as usize], drawn[1][y as usize]) = (true, true);
    }
    drawn
}

/// The columns and rows of a picture: 1 by 1 if it is not a sheet.
pub fn grid_of(picture: &RgbaImage) -> [u32; 2] {
    let cells = |lines: Vec<bool>| (2..=MOST).rfind(|&it| padding(it, &lines).is_some());
    match drawn_lines(picture).map(|it| cells(it).unwrap_or(1)) {
        [1, 1] if is_a_tight_strip(picture) => [picture.width() / picture.height(), 1],
        grid => grid,
    }
}

/// A sheet with spacing or a margin as one of equal cells. None if it is that already, or cannot be.
pub fn evened(picture: &RgbaImage, grid: [u32; 2]) -> Option<RgbaImage> {
    let lines = drawn_lines(picture);
    let [x, y] =
        [0, 1].map(|it| padding(grid[it], &lines[it]).filter(|_| grid[it] > 1).unwrap_or(0));
    ([x, y] != [0, 0]).then(|| {
        let mut even = RgbaImage::new(
            picture.width().saturating_add_signed(x),
            picture.height().saturating_add_signed(y),
        );
        imageops::replace(&mut even, picture, (x / 2).into(), (y / 2).into());
        even
    })
}

/// Square frames that touch. One long figure, such as a sword, would cross every cut.
fn is_a_tight_strip(picture: &RgbaImage) -> bool {
    let (width, height) = picture.dimensions();
    let is_crossed =
        |x| (0..height).any(|y| is_drawn(&picture[(x - 1, y)]) && is_drawn(&picture[(x, y)]));
    width.is_multiple_of(height)
        && (3..=MOST).contains(&(width / height))
        && (picture.pixels().all(is_drawn)
            || !(height..width).step_by(height as usize).all(is_crossed))
}

/// The pixels to add round a side, so that it is cut into equal cells.
fn padding(cells: u32, drawn: &[bool]) -> Option<i32> {
    // Any picture in two parts would pass with one padding or another.
    PADDINGS.into_iter().take_while(|&it| it == 0 || cells > 2).find(|&padding| {
        let line = |it: i32| drawn.get((it - padding / 2) as usize) == Some(&true);
        let padded: Vec<_> = (0..drawn.len() as i32 + padding).map(line).collect();
        let count = |lines: &[bool]| lines.iter().filter(|&&it| it).count();
        count(&padded) == count(drawn) && is_cut_into(cells, &padded)
    })
}

/// Whether equal cells each hold one figure, but for a few that are empty.
fn is_cut_into(cells: u32, drawn: &[bool]) -> bool {
    let side = drawn.len() / cells as usize;
    if side < LEAST as usize || !drawn.len().is_multiple_of(cells as usize) {
        return false;
    }
    let cuts_in_gaps = (side..drawn.len()).step_by(side).all(|cut| !drawn[cut - 1] || !drawn[cut]);
    let used: Vec<_> = drawn.chunks(side).filter(|cell| cell.contains(&true)).collect();
    // A sheet may have room to spare at its end. Many holes before that mean too fine a cut.
    let end = drawn.iter().rposition(|&it| it).unwrap_or(0) / side + 1;
    let used_to_a_hole = if end == cells as usize { 2 } else { 4 };
    // Half a cell would end in a figure, and the next begin with one.
    let is_centred = |cell: &&&[bool]| cell[side / 3..side - side / 3].contains(&true);
    cuts_in_gaps
        && used.len() > 1
        && (end - used.len()) * used_to_a_hole <= used.len()
        && 4 * used.iter().filter(is_centred).count() >= 3 * used.len()
}
