//! A sprite's walk, playing in the New panel.

use crate::panel::{Form, Widget};
use everspawn::{look::Drawn, prelude::*};
use everspawn_project::{Art, Sheet};
use fyrox::{
    core::math::Rect,
    gui::{
        image::{ImageBuilder, ImageMessage},
        widget::WidgetBuilder,
    },
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TexturePixelKind, TextureResource,
    },
};
use fyroxed_base::Editor;
use std::{ops::Range, time::Instant};

/// Pixels along its longer side, and the frames that it shows in a second.
const SIDE: f32 = 110.0;
const RATE: f32 = 8.0;

pub struct SheetPreview {
    /// What was worked out from the picture.
    pub grid: [u32; 2],
    pub facing: Drawn,
    /// How many files its frames are from.
    pub files: usize,
    texture: TextureResource,
    cell: Vec2,
    frames: Range<u32>,
    began: Instant,
    widget: Widget,
}

impl SheetPreview {
    pub fn of(art: &Art) -> Result<Self, String> {
        let sheet = Sheet::read(art)?;
        let ((width, height), cell) =
            (sheet.picture.dimensions(), Vec2::from(sheet.cell().map(|it| it as f32)));
        let texture = Texture::from_bytes(
            TextureKind::Rectangle { width, height },
            TexturePixelKind::RGBA8,
            sheet.picture.to_vec(),
        );
        let mut texture = texture.unwrap_or_default();
        if sheet.is_pixel_art() {
            texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
        }
        Ok(Self {
            grid: sheet.grid,
            facing: sheet.facing(),
            files: sheet.parts.as_ref().map_or(1, Vec::len),
            texture: TextureResource::new_embedded(texture),
            cell,
            frames: sheet.walk(),
            began: Instant::now(),
            widget: Handle::NONE,
        })
    }

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    pub fn build<A>(&mut self, form: &mut Form<A>) -> Widget {
        let size = self.cell * (SIDE / self.cell.max());
        let image = ImageBuilder::new(WidgetBuilder::new().with_width(size.x).with_height(size.y));
        let image = image
            .with_texture(self.texture.clone())
            .with_checkerboard_background(true)
            .with_uv_rect(self.uv());
        self.widget = image
            .with_sync_with_texture_size(false)
            .with_keep_aspect_ratio(false)
            .build(&mut form.ui.build_ctx())
            .to_base();
        self.widget
    }

    fn uv(&self) -> Rect<f32> {
        let frame = self.frames.start
            + (self.began.elapsed().as_secs_f32() * RATE) as u32 % self.frames.len() as u32;
        let size = Vec2::from(self.grid.map(|it| 1.0 / it as f32));
        Rect {
            position: Vec2::new((frame % self.grid[0]) as f32, (frame / self.grid[0]) as f32)
                .component_mul(&size),
            size,
        }
    }

    pub fn play(&self, editor: &mut Editor) {
        if self.frames() > 1 {
            editor
                .engine
                .user_interfaces
                .first()
                .send(self.widget, ImageMessage::UvRect(self.uv()));
            // An editor that gets no input stops updating.
            editor.update_loop_state = Default::default();
        }
    }
}
