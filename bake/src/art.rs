//! Renders the drawings under `svg/`: sprites into one atlas, and the rest to a PNG each.

use resvg::{tiny_skia, usvg};
use std::{
    collections::VecDeque,
    error::Error,
    fmt::Display,
    fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Clear pixels inside each frame's edge, so that filtering does not pick up the next frame.
const MARGIN: usize = 3;
/// Pixels by which a solid sprite is continued past its edge, so that a stretched bar stays crisp.
const SKIRT: usize = 8;

/// Bakes the sample game's set in `folder`, and the templates' in `templates/art` beside it.
pub fn bake(folder: &Path) -> Result<()> {
    bake_set(folder, 2048, &["backdrops", "cards", "icons", "ui"])?;
    bake_set(
        &folder.with_file_name("templates").join("art"),
        1024,
        &["backdrops", "cards", "icons"],
    )
}

/// Bakes `folder/svg` into `folder`: the atlas, and a PNG for each drawing in the folders `kinds`.
fn bake_set(folder: &Path, atlas_size: usize, kinds: &[&str]) -> Result<()> {
    let source = folder.join("svg");
    atlas(&source, atlas_size)?.save(&folder.join("atlas.png"))?;
    for kind in kinds {
        let target = folder.join(kind);
        fs::create_dir_all(&target).map_err(at(&target))?;
        for (name, path) in drawings(&source.join(kind))? {
            Image::render(&path)?.save(&target.join(format!("{name}.png")))?;
        }
    }
    Ok(())
}

/// Puts a file's name in front of an error.
fn at<E: Display>(path: &Path) -> impl Fn(E) -> Box<dyn Error> {
    move |error| format!("{}: {error}", path.display()).into()
}

/// The name and path of each SVG in a folder, sorted.
fn drawings(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(at(folder))? {
        let path = entry.map_err(at(folder))?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file.strip_suffix(".svg") {
            found.push((name.to_owned(), path.clone()));
        }
    }
    found.sort();
    Ok(found)
}

fn atlas(source: &Path, size: usize) -> Result<Image> {
    let list = source.join("atlas.txt");
    let text = fs::read_to_string(&list).map_err(at(&list))?;
    let places = places(&text, size).map_err(at(&list))?;
    let sprites = source.join("sprites");
    for (name, path) in drawings(&sprites)? {
        if !places.iter().any(|place| place.name == name) {
            return Err(at(&path)("has no line in atlas.txt"));
        }
    }
    let mut atlas = Image::clear(size, size);
    let mut faults = Vec::new();
    for place in &places {
        let path = sprites.join(format!("{}.svg", place.name));
        let strip = Image::render(&path)?;
        match place.check(&strip) {
            Ok(()) => atlas.paste(&strip, place.x, place.y),
            Err(fault) => faults.push(at(&path)(fault).to_string()),
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    Ok(atlas)
}

/// One line of `atlas.txt`.
struct Place {
    name: String,
    x: usize,
    y: usize,
    frame_width: usize,
    width: usize,
    height: usize,
}

/// Reads the `atlas.txt` of an atlas that is `size` pixels square.
fn places(text: &str, size: usize) -> Result<Vec<Place>> {
    let mut places = Vec::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            let place = Place::parse(line, &places, size);
            places.push(place.map_err(|error| format!("line {number}: {error}"))?);
        }
    }
    Ok(places)
}

impl Place {
    fn parse(line: &str, earlier: &[Self], size: usize) -> Result<Self> {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        let numbers: Option<Vec<usize>> =
            words.map(|word| word.parse::<u16>().ok().map(usize::from)).collect();
        let Some(&[x, y, frame_width @ (1..), height @ (1..), frames @ (1..)]) = numbers.as_deref()
        else {
            return Err("expected `name x y frame_width frame_height frames`, sizes from 1".into());
        };
        let width = frame_width * frames;
        if x + width > size || y + height > size {
            return Err(format!("{name} runs off the {size} px atlas").into());
        }
        for other in earlier {
            if other.name == name {
                return Err(format!("{name} is listed twice").into());
            }
            let across = x < other.x + other.width && other.x < x + width;
            let down = y < other.y + other.height && other.y < y + height;
            if across && down {
                return Err(format!("{name} overlaps {}", other.name).into());
            }
        }
        Ok(Self { name: name.to_owned(), x, y, frame_width, width, height })
    }

    /// Refuses a strip of the wrong size, or one that draws in a frame's margin.
    fn check(&self, strip: &Image) -> Result<()> {
        if (strip.width, strip.height) != (self.width, self.height) {
            let (is, wanted) = (strip.size(), format!("{}x{}", self.width, self.height));
            return Err(format!("is {is}, but atlas.txt says {wanted}").into());
        }
        if strip.is_solid() {
            return Ok(());
        }
        let inside = |position, size| position >= MARGIN && position + MARGIN < size;
        for (index, pixel) in strip.pixels.iter().enumerate() {
            let (x, y) = (index % strip.width, index / strip.width);
            let (frame, x) = (x / self.frame_width, x % self.frame_width);
            if pixel[3] > 0 && !(inside(x, self.frame_width) && inside(y, self.height)) {
                let fault = format!("frame {frame} draws at ({x}, {y})");
                return Err(format!("{fault}, within {MARGIN} px of its edge").into());
            }
        }
        Ok(())
    }
}

/// Reads a drawing, with the drawings that it links to from `folder`.
fn parse(svg: &[u8], folder: Option<&Path>) -> Result<usvg::Tree> {
    let options = usvg::Options { resources_dir: folder.map(Path::to_owned), ..Default::default() };
    // usvg skips a broken link, so a renamed sprite would vanish from the level cards unnoticed.
    let broken = OnceLock::new();
    let load = usvg::ImageHrefResolver::default_string_resolver();
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|link, options, resolvers| {
        let image = load(link, options, resolvers);
        if image.is_none() {
            broken.get_or_init(|| link.to_owned());
        }
        image
    });
    let tree = usvg::Tree::from_data(svg, &options, &resolvers)?;
    broken.get().map_or(Ok(tree), |link| Err(format!("cannot load {link}").into()))
}

/// RGBA with straight alpha, which is what the engine blends.
struct Image {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn clear(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width * height] }
    }

    fn render(path: &Path) -> Result<Self> {
        let svg = fs::read(path).map_err(at(path))?;
        let tree = parse(&svg, path.parent()).map_err(at(path))?;
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height())
            .ok_or_else(|| at(path)("is too large to render"))?;
        resvg::render(&tree, usvg::Transform::identity(), &mut pixmap.as_mut());
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        Ok(Self {
            width: size.width() as usize,
            height: size.height() as usize,
            pixels: straight
                .map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
                .collect(),
        })
    }

    fn size(&self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    fn is_solid(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == u8::MAX)
    }

    fn paste(&mut self, strip: &Self, left: usize, top: usize) {
        let skirt = if strip.is_solid() { SKIRT } else { 0 };
        for y in top.saturating_sub(skirt)..(top + strip.height + skirt).min(self.height) {
            for x in left.saturating_sub(skirt)..(left + strip.width + skirt).min(self.width) {
                let column = x.saturating_sub(left).min(strip.width - 1);
                let row = y.saturating_sub(top).min(strip.height - 1);
                self.pixels[y * self.width + x] = strip.pixels[row * strip.width + column];
            }
        }
    }

    /// Gives each clear pixel the colour of the nearest drawn one. Filtering mixes clear pixels
    /// into an edge, and black ones would leave a dark fringe.
    fn bleed(&mut self) {
        let mut coloured: Vec<bool> = self.pixels.iter().map(|pixel| pixel[3] > 0).collect();
        let mut queue: VecDeque<usize> = (0..coloured.len()).filter(|&i| coloured[i]).collect();
        while let Some(index) = queue.pop_front() {
            let (x, y) = (index % self.width, index / self.width);
            let [red, green, blue, _] = self.pixels[index];
            let neighbours = [
                (x > 0).then(|| index - 1),
                (x + 1 < self.width).then(|| index + 1),
                (y > 0).then(|| index - self.width),
                (y + 1 < self.height).then(|| index + self.width),
            ];
            for next in neighbours.into_iter().flatten() {
                if !coloured[next] {
                    coloured[next] = true;
                    self.pixels[next] = [red, green, blue, 0];
                    queue.push_back(next);
                }
            }
        }
    }

    fn save(mut self, path: &Path) -> Result<()> {
        self.bleed();
        // tiny-skia's own encoder takes premultiplied pixels, which cannot hold the bled colours.
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        fs::write(path, bytes).map_err(at(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal<T>(result: Result<T>) -> String {
        result.err().expect("it should be refused").to_string()
    }

    #[test]
    fn strips_may_touch_but_not_overlap() {
        assert!(places("a 0 0 16 16 2\nb 32 0 16 16 1\nc 0 16 16 16 1", 64).is_ok());
        let overlapping = places("# note\na 0 0 16 16 2\nb 31 15 16 16 1", 64);
        assert_eq!(refusal(overlapping), "line 3: b overlaps a");
    }

    #[test]
    fn a_bad_line_is_refused() {
        for line in ["a 0 0 16 16", "a 0 0 16 16 0", "a -1 0 16 16 1"] {
            assert!(refusal(places(line, 64)).contains("expected"));
        }
        assert!(places("a 1020 0 16 16 1", 2048).is_ok());
        assert!(refusal(places("a 1020 0 16 16 1", 1024)).contains("runs off the 1024 px"));
        assert!(refusal(places("a 0 0 8 8 1\na 8 8 8 8 1", 64)).contains("twice"));
    }

    #[test]
    fn a_strip_must_fit_its_place_and_keep_its_margins() {
        let place = Place::parse("a 0 0 16 16 2", &[], 64).unwrap();
        assert!(refusal(place.check(&Image::clear(16, 16))).contains("32x16"));
        let mut strip = Image::clear(32, 16);
        strip.pixels[8 * 32 + 19] = [255; 4];
        assert!(place.check(&strip).is_ok());
        strip.pixels[8 * 32 + 18] = [255; 4];
        assert!(refusal(place.check(&strip)).contains("frame 1"));
    }

    #[test]
    fn a_link_to_a_missing_drawing_is_refused() {
        let svg = br#"<svg xmlns="http://www.w3.org/2000/svg"><image href="gone.svg"/></svg>"#;
        assert_eq!(refusal(parse(svg, None)), "cannot load gone.svg");
    }

    #[test]
    fn clear_pixels_take_the_nearest_colour_and_stay_clear() {
        let mut image = Image::clear(4, 1);
        image.pixels[0] = [200, 0, 0, 255];
        image.pixels[3] = [0, 0, 200, 9];
        image.bleed();
        assert_eq!(image.pixels[1..3], [[200, 0, 0, 0], [0, 0, 200, 0]]);
    }
}
