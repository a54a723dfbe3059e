//! The one look of the UI: its colours, font and icons, and a painter that uses them.

#![allow(missing_docs, reason = "the names of colours and shapes say it all")]

use super::{
    Palette, fonts,
    layer::{Shape, TextFormat, lay_out},
};
use crate::{
    engine::{load_asset, text::shown},
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::color::Color,
    gui::{HorizontalAlignment, font::FontResource},
    resource::texture::TextureResource,
};
use std::{cell::RefCell, collections::BTreeMap};

pub type Rect = fyrox::core::math::Rect<f32>;

pub const INK: Color = Color::opaque(0x38, 0x23, 0x2b);
pub const WHITE: Color = Color::opaque(0xff, 0xfa, 0xf0);
pub const CREAM: Color = Color::opaque(0xf7, 0xe3, 0xb5);
pub const STRAW: Color = Color::opaque(0xf5, 0xc5, 0x4e);
pub const TAN: Color = Color::opaque(0xd9, 0xa5, 0x66);
pub const WOOD: Color = Color::opaque(0xa9, 0x6c, 0x40);
pub const BARK: Color = Color::opaque(0x70, 0x45, 0x2f);
pub const RED: Color = Color::opaque(0xd9, 0x45, 0x3b);
pub const ROSE: Color = Color::opaque(0xf2, 0x8b, 0x82);
pub const LIME: Color = Color::opaque(0xb5, 0xd4, 0x62);
pub const NAVY: Color = Color::opaque(0x38, 0x61, 0x99);
pub const NIGHT: Color = Color::opaque(0x40, 0x3a, 0x57);
pub const PLATE: Color = Color::from_rgba(0x38, 0x23, 0x2b, 215);
pub const SHADE: Color = Color::from_rgba(0x38, 0x23, 0x2b, 140);

/// Pixels in a point. Any window is at least 960 by 600 points, whatever its size and DPI.
pub fn scale_for(window: Vec2) -> f32 {
    in_steps((window.x / 960.0).min(window.y / 600.0), 10.0)
}

/// Rounds a scale down, because each new size of letter takes a texture.
pub fn in_steps(scale: f32, steps_in_one: f32) -> f32 {
    ((scale * steps_in_one + 1e-3).floor() / steps_in_one).max(0.1)
}

/// The font and the icons.
#[derive(Debug)]
pub struct Theme {
    /// The font of all text.
    pub font: FontResource,
    /// Multiplies the size of everything: the player's UI scale.
    pub zoom: f32,
    /// The game's colours.
    pub palette: Palette,
    assets: ResourceManager,
    pictures: RefCell<BTreeMap<&'static str, Option<TextureResource>>>,
    faults: RefCell<Vec<String>>,
}

impl Theme {
    /// The theme, with pictures from `data/art`.
    pub fn new(assets: &ResourceManager) -> Self {
        Self {
            font: fonts::new_font(),
            zoom: 1.0,
            palette: Palette::default(),
            faults: RefCell::default(),
            assets: assets.clone(),
            pictures: RefCell::default(),
        }
    }

    /// Pixels in a point.
    pub fn scale(&self, window: Vec2) -> f32 {
        in_steps(scale_for(window) * self.zoom, 20.0)
    }

    /// Notes a picture that failed to load.
    pub fn note_fault(&self, fault: String) {
        self.faults.borrow_mut().push(fault);
    }

    /// Names the pictures that have failed to load since the last call.
    pub fn take_faults(&self) -> Vec<String> {
        self.faults.take()
    }

    fn picture(&self, name: &'static str) -> Option<TextureResource> {
        let load = || {
            let path = format!("data/art/{name}.png");
            let note = |_| self.note_fault(format!("{path} cannot be loaded"));
            load_asset(&self.assets, &path).map_err(note).ok()
        };
        self.pictures.borrow_mut().entry(name).or_insert_with(load).clone()
    }
}

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct TextStyle(TextFormat);

impl TextStyle {
    /// Ink, centred, on one line that shrinks to fit.
    pub fn of(size: f32) -> Self {
        Self(TextFormat {
            size,
            color: INK,
            align: HorizontalAlignment::Center,
            wraps: false,
            shadow: false,
        })
    }

    /// With a shadow, for dark or busy ground.
    pub fn light(self, color: Color) -> Self {
        Self(TextFormat { color, shadow: true, ..self.0 })
    }

    pub fn colored(self, color: Color) -> Self {
        Self(TextFormat { color, ..self.0 })
    }

    pub fn left(self) -> Self {
        Self(TextFormat { align: HorizontalAlignment::Left, ..self.0 })
    }

    pub fn right(self) -> Self {
        Self(TextFormat { align: HorizontalAlignment::Right, ..self.0 })
    }

    pub fn wrapped(self) -> Self {
        Self(TextFormat { wraps: true, ..self.0 })
    }
}

/// Turns rectangles in points into shapes in pixels.
pub struct Painter<'a> {
    pub shapes: Vec<Shape>,
    /// The window, in points.
    pub screen: Rect,
    theme: Option<&'a Theme>,
    font: &'a FontResource,
    scale: f32,
}

/// A rectangle of some size around a centre.
pub fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

impl<'a> Painter<'a> {
    pub fn new(theme: &'a Theme, window: Vec2) -> Self {
        let scale = theme.scale(window);
        Self {
            shapes: Vec::new(),
            screen: Rect::new(0.0, 0.0, window.x / scale, window.y / scale),
            theme: Some(theme),
            font: &theme.font,
            scale,
        }
    }

    /// One for the inside of a widget, which the interface scales.
    pub fn within(size: Vec2, font: &'a FontResource) -> Self {
        let screen = Rect { position: Vec2::zeros(), size };
        Self { shapes: Vec::new(), screen, theme: None, font, scale: 1.0 }
    }

    pub fn points(&self, pixels: f32) -> f32 {
        pixels / self.scale
    }

    fn pixels(&self, area: Rect) -> Rect {
        let [corner, size] =
            [area.position, area.size].map(|part| (part * self.scale).map(f32::round));
        Rect { position: corner, size }
    }

    fn color(&self, color: Color) -> Color {
        self.theme.map_or(color, |theme| theme.palette.replace(color))
    }

    /// Keeps what follows inside an area.
    pub fn clip(&mut self, area: Rect) {
        self.shapes.push(Shape::Clip(self.pixels(area)));
    }

    pub fn fill(&mut self, area: Rect, radius: f32, color: Color) {
        if area.size.min() > 0.0 {
            self.shapes.push(Shape::Fill {
                area: self.pixels(area),
                radius: radius.min(area.size.min() / 2.0) * self.scale,
                color: self.color(color),
            });
        }
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let radius = radius.min(area.size.min() / 2.0).max(width) * self.scale;
        self.shapes.push(Shape::Outline {
            area: self.pixels(area),
            radius,
            width: width * self.scale,
            color: self.color(color),
        });
    }

    /// A filled area with an ink outline.
    pub fn card(&mut self, area: Rect, radius: f32, color: Color) {
        self.fill(area.inflate(3.0, 3.0), radius + 3.0, INK);
        self.fill(area, radius, color);
    }

    /// A card that casts a shadow.
    pub fn panel(&mut self, area: Rect, color: Color) {
        self.fill(area.inflate(3.0, 3.0).translate(Vec2::new(0.0, 5.0)), 13.0, SHADE);
        self.card(area, 10.0, color);
    }

    pub fn bar(&mut self, area: Rect, fraction: f32, color: Color) {
        self.card(area, 5.0, NIGHT);
        let filled = Rect::new(area.x(), area.y(), area.w() * fraction.clamp(0.0, 1.0), area.h());
        self.fill(filled, 5.0, color);
        let shine =
            Rect::new(filled.x() + 4.0, filled.y() + 2.0, filled.w() - 8.0, filled.h() / 4.0);
        self.fill(shine, 2.0, WHITE.with_new_alpha(70));
    }

    pub fn picture(&mut self, area: Rect, texture: &Option<TextureResource>, opacity: u8) {
        if let Some(texture) = texture {
            self.shapes.push(Shape::Picture {
                area: self.pixels(area),
                texture: texture.clone(),
                opacity,
            });
        }
    }

    /// A picture of `data/art`.
    pub fn art(&mut self, area: Rect, name: &'static str) {
        self.picture(area, &self.theme.and_then(|theme| theme.picture(name)), 255);
    }

    pub fn text(&mut self, area: Rect, text: impl Into<String>, style: TextStyle) {
        let text = shown(&text.into()).into_owned();
        fonts::provide_for(self.font, &text);
        self.shapes.push(Shape::Text { area: self.pixels(area), text, format: self.format(style) });
    }

    /// The points that some text takes when it may be `width` wide.
    pub fn measure(&self, text: &str, style: TextStyle, width: f32) -> Vec2 {
        let text = &*shown(text);
        fonts::provide_for(self.font, text);
        let room = Vec2::new(width * self.scale, 4000.0);
        lay_out(self.font, text, self.format(style), room, 1.0).1 / self.scale
    }

    fn format(&self, style: TextStyle) -> TextFormat {
        TextFormat {
            size: (style.0.size * self.scale).round().max(1.0),
            color: self.color(style.0.color),
            ..style.0
        }
    }
}
