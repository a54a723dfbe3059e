//! Finds the grid of a sprite sheet from the clear gaps between its frames.

use image::RgbaImage;

/// The most frames along one side, and the fewest pixels across one.
const MOST: u32 = 64;
const LEAST: u32 = 8;

/// Whether a pixel counts as drawn. Lossy files leave faint ones in the gaps.
pub fn is_drawn(pixel: &image::Rgba<u8>) -> bool {
    pixel[3] > 24
}

/// The columns and rows of a picture: 1 by 1 if it is not a sheet.
pub fn grid_of(picture: &RgbaImage) -> [u32; 2] {
    let (width, height) = picture.dimensions();
    let mut drawn = [width, height].map(|side| vec![false; side as usize]);
    for (x, y, _) in picture.enumerate_pixels().filter(|(.., pixel)| is_drawn(pixel)) {
        (drawn[0][x as usize], drawn[1][y as usize]) = (true, true);
    }
    match drawn.map(|lines| (2..=MOST).rfind(|&cells| is_cut_into(cells, &lines)).unwrap_or(1)) {
        // A strip of square frames that touch.
        [1, 1] if width.is_multiple_of(height) && (3..=MOST).contains(&(width / height)) => {
            [width / height, 1]
        }
        grid => grid,
    }
}

/// Whether equal cells each hold one figure. `drawn` says which lines of pixels have any.
fn is_cut_into(cells: u32, drawn: &[bool]) -> bool {
    let side = drawn.len() / cells as usize;
    if side < LEAST as usize || !drawn.len().is_multiple_of(cells as usize) {
        return false;
    }
    let cuts_in_gaps = (side..drawn.len()).step_by(side).all(|cut| !drawn[cut - 1] || !drawn[cut]);
    // A sheet may have room to spare at its end.
    let used: Vec<_> = drawn.chunks(side).take_while(|cell| cell.contains(&true)).collect();
    // Half a cell would end in a figure, and the next begin with one.
    let is_centred = |cell: &&&[bool]| cell[side / 3..side - side / 3].contains(&true);
    cuts_in_gaps
        && used.len() > 1
        && !drawn[used.len() * side..].contains(&true)
        && 4 * used.iter().filter(is_centred).count() >= 3 * used.len()
}
