//! The control that tells of the item under the pointer.

use super::prelude::*;
use crate::items::Rarity;
use fyrox::{
    gui::font::{BUILT_IN_BOLD, FontResource},
    resource::texture::TextureResource,
};

const WIDTH: f32 = 254.0;

control! {
    /// Tells of the item that the pointer or the keys are on, and compares it with what is worn.
    ItemTooltip = "f1a68b35-27cd-4e90-8d46-b93c5e7a02d1" {
        /// It appears beside the slot. If not, it stays where it is placed.
        follows: bool = true,
        /// Drawn behind the text, in place of the colours.
        back: Option<TextureResource> = None,
        /// Fills it.
        color: Color = NIGHT,
        /// Its outline.
        edge_color: Color = INK,
        /// Points by which its corners are rounded.
        #[reflect(min_value = 0.0)]
        corner: f32 = 8.0,
        /// Points between its edge and its text.
        #[reflect(min_value = 0.0)]
        padding: f32 = 14.0,
        /// That of all its text.
        font: FontResource = BUILT_IN_BOLD.resource(),
        /// That of the item's name.
        #[reflect(min_value = 6.0, max_value = 72.0)]
        title_size: f32 = 19.0,
        /// That of the rest. Notes are a little smaller.
        #[reflect(min_value = 6.0, max_value = 72.0)]
        text_size: f32 = 15.0,
        /// That of a common item's name.
        title_color: Color = STRAW,
        /// That of its description and numbers.
        text_color: Color = CREAM,
        /// That of notes.
        note_color: Color = TAN,
        /// That of what is better than what is worn, or at hand for a recipe.
        good_color: Color = LIME,
        /// That of what is worse, or missing.
        bad_color: Color = ROSE,
    }
}

/// How a line's end is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Title(Rarity),
    Text,
    Note,
    Good,
    Bad,
}

/// Its left end, and its right. With no right end it wraps.
#[derive(Clone, Debug)]
pub struct Line(pub (String, Tone), pub Option<(String, Tone)>);

impl ItemTooltip {
    fn sample(&self) -> Picture {
        let end = |text: &str, tone| (text.to_owned(), tone);
        let lines = [
            Line(end("An item", Tone::Title(Rarity::Common)), None),
            Line(end("What it is good for.", Tone::Text), None),
            Line(end("+3 power", Tone::Text), Some(end("+1", Tone::Good))),
            Line(end("+5% speed", Tone::Text), Some(end("-2%", Tone::Bad))),
            Line(end("1 of 1", Tone::Note), Some(end("Right-click to wear", Tone::Note))),
        ];
        self.paint(&lines, &self.font)
    }

    fn style(&self, tone: Tone) -> (TextStyle, f32) {
        let (size, color) = match tone {
            Tone::Title(rarity) => (self.title_size, rarity.color().unwrap_or(self.title_color)),
            Tone::Text => (self.text_size, self.text_color),
            Tone::Note => (self.text_size * 0.87, self.note_color),
            Tone::Good => (self.text_size, self.good_color),
            Tone::Bad => (self.text_size, self.bad_color),
        };
        let size = size.clamp(6.0, 72.0);
        (TextStyle::of(size).colored(color), size)
    }

    pub(crate) fn paint(&self, lines: &[Line], font: &FontResource) -> Picture {
        let width = own_size_or(self, Vec2::repeat(WIDTH)).x;
        let (inner, mut top) = ((width - 2.0 * self.padding).max(20.0), self.padding * 0.8);
        let mut text = Painter::within(Vec2::zeros(), font);
        for Line((left, tone), right) in lines {
            let (style, size) = self.style(*tone);
            let mut area = Rect::new(self.padding, top, inner, size * 1.15);
            if let Some((right, tone)) = right {
                let other = self.style(*tone).0;
                let taken = text.measure(right, other, inner).x;
                text.text(area, right, other.right());
                text.text(
                    Rect { size: area.size - Vec2::x() * (taken + 6.0), ..area },
                    left,
                    style.left(),
                );
            } else {
                area.size.y = text.measure(left, style.wrapped(), inner).y;
                text.text(area, left, style.left().wrapped());
            }
            top += area.h() + 5.0;
        }
        let size = own_size_or(self, Vec2::new(width, top - 5.0 + self.padding * 0.8));
        let mut back = Painter::within(size, font);
        back.picture(back.screen, &self.back, 255);
        if self.back.is_none() {
            back.fill(back.screen, self.corner + 3.0, self.edge_color);
            back.fill(back.screen.inflate(-3.0, -3.0), self.corner, self.color);
        }
        Picture { shapes: [back.shapes, text.shapes].concat(), size, font: font.clone() }
    }
}
