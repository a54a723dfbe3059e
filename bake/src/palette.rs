//! The palette of `docs/art.md`, for the art that is made in code.

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const INK: Colour = hex(0x38232b);
pub const WHITE: Colour = hex(0xfffaf0);
pub const CREAM: Colour = hex(0xf7e3b5);
pub const PEACH: Colour = hex(0xf9c79a);
pub const STRAW: Colour = hex(0xf5c54e);
pub const GOLD: Colour = hex(0xd9952f);
pub const ORANGE: Colour = hex(0xf0782f);
pub const RED: Colour = hex(0xd9453b);
pub const WINE: Colour = hex(0x9c2f3c);
pub const PINK: Colour = hex(0xf5a3a0);
pub const ROSE: Colour = hex(0xd9707c);
pub const TAN: Colour = hex(0xd9a566);
pub const WOOD: Colour = hex(0xa96c40);
pub const BARK: Colour = hex(0x70452f);
pub const LIME: Colour = hex(0xb5d462);
pub const GRASS: Colour = hex(0x82b24c);
pub const LEAF: Colour = hex(0x558a45);
pub const PINE: Colour = hex(0x33594a);
pub const MIST: Colour = hex(0xcfc8cc);
pub const GREY: Colour = hex(0x958c9e);
pub const SLATE: Colour = hex(0x625a75);
pub const NIGHT: Colour = hex(0x403a57);
pub const SKY: Colour = hex(0xa5e3e6);
pub const BLUE: Colour = hex(0x4fa3d9);
pub const NAVY: Colour = hex(0x386199);
pub const PLUM: Colour = hex(0x8f5aa8);

/// The second colour of the templates' moon, after plum.
pub fn teal() -> Colour {
    BLUE.mix(GRASS, 0.3)
}

const fn hex(rgb: u32) -> Colour {
    Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
}

impl Colour {
    /// This colour moved towards `other` by `share`, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    pub fn shade(self) -> Self {
        self.mix(INK, 0.22)
    }

    /// Darker than any mix can be, with the same hue.
    pub fn dim(self, brightness: f32) -> Self {
        Self([0; 3]).mix(self, brightness)
    }

    pub fn tint(self) -> Self {
        self.mix(WHITE, 0.22)
    }
}

/// Encodes a square picture, given the colour at each column and row.
pub fn square_png(
    side: usize,
    pixel: impl Fn(usize, usize) -> Colour,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut pixels = Vec::with_capacity(side * side * 4);
    for i in 0..side * side {
        let Colour([r, g, b]) = pixel(i % side, i / side);
        pixels.extend([r, g, b, u8::MAX]);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
