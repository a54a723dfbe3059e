//! What the HUD says for a while: banners, pickups and trouble with the save.

use crate::actor::Cue;
use crate::{draw::*, prelude::Vec2, text, text::shown};

const TOAST: f32 = 2.5;
const BANNER: f32 = 2.0;
const FLASH: f32 = 0.3;
const NOTICE: f32 = 12.0;
const MOST_NOTICES: usize = 3;
pub const BAG_FULL: &str = "The bag is full";

/// Each message comes with the seconds that it has left.
#[derive(Debug, Default)]
pub struct Messages {
    /// Why the profile is not being saved. It shows for as long as that lasts.
    pub trouble: Option<String>,
    /// What is being done with a replay. It shows for as long as that lasts too.
    pub caption: Option<String>,
    notices: Vec<(String, f32)>,
    /// What has been said once and for all.
    said: Vec<String>,
    toasts: Vec<(String, f32)>,
    boss_banner: f32,
    flash: f32,
}

impl Messages {
    pub fn notify(&mut self, text: String) {
        self.notices.retain(|(other, _)| *other != text);
        self.notices.insert(0, (text, NOTICE));
        self.notices.truncate(MOST_NOTICES);
    }

    /// A notice that also goes to standard error, where it lasts.
    pub fn error(&mut self, text: String) {
        eprintln!("everspawn: {text}");
        self.notify(text);
    }

    /// For trouble that is met again and again.
    pub fn error_once(&mut self, text: String) {
        self.error_once_about(&text.clone(), text);
    }

    /// For trouble whose words differ each time.
    pub fn error_once_about(&mut self, topic: &str, text: String) {
        if !self.said.iter().any(|said| said == topic) {
            self.said.push(topic.into());
            self.error(text);
        }
    }

    pub fn forget_notices(&mut self) {
        self.notices.clear();
    }

    pub fn hear(&mut self, cue: &Cue) {
        match cue {
            Cue::Boss => self.boss_banner = BANNER,
            Cue::Blast => self.flash = FLASH,
            Cue::Gained(stack) => self.toast(text!(
                "item-gained",
                count = stack.count,
                item = shown(&stack.item.name)
            )),
            Cue::BagFull => self.toast(BAG_FULL.into()),
            Cue::Toast(text) => self.toast(text.clone()),
            Cue::Sound(_) | Cue::Shake(_) | Cue::HitStop(_) => {}
        }
    }

    pub fn toast(&mut self, text: String) {
        self.toasts.retain(|(other, _)| *other != text);
        self.toasts.insert(0, (text, TOAST));
        self.toasts.truncate(4);
    }

    pub fn wait(&mut self, seconds: f32) {
        for list in [&mut self.toasts, &mut self.notices] {
            list.iter_mut().for_each(|(_, left)| *left -= seconds);
            list.retain(|(_, left)| *left > 0.0);
        }
        self.boss_banner -= seconds;
        self.flash -= seconds;
    }

    pub fn forget_level(&mut self) {
        (self.toasts, self.caption, self.boss_banner, self.flash) = Default::default();
    }

    pub fn has_boss_banner(&self) -> bool {
        self.boss_banner > 0.0
    }

    /// What belongs to the running level.
    pub fn paint(&self, paint: &mut Painter, less_flashing: bool) {
        let screen = paint.screen;
        if self.flash > 0.0 && !less_flashing {
            paint.fill(screen, 0.0, WHITE.with_new_alpha((self.flash / FLASH * 140.0) as u8));
        }
        for (row, (text, _)) in self.toasts.iter().enumerate() {
            let style = TextStyle::of(16.0).colored(WHITE);
            let width = paint.measure(text, style, 240.0).x + 22.0;
            let area = Rect::new(12.0, screen.h() - 40.0 - 30.0 * row as f32, width, 26.0);
            paint.fill(area, 13.0, if text == BAG_FULL { RED } else { PLATE });
            paint.text(area.inflate(-8.0, 0.0), text, style);
        }
    }

    /// What shows above every screen.
    pub fn paint_notices(&self, paint: &mut Painter) {
        let mut top = 84.0;
        if let Some(text) = &self.caption {
            let style = TextStyle::of(15.0).colored(WHITE).wrapped();
            let size = paint.measure(text, style, 620.0) + Vec2::new(26.0, 8.0);
            let area = Rect::new((paint.screen.w() - size.x) / 2.0, top - 10.0, size.x, size.y);
            paint.fill(area, 12.0, PLATE);
            paint.text(area.inflate(-10.0, 0.0), text, style);
            top += size.y;
        }
        for text in self.trouble.iter().chain(self.notices.iter().map(|(text, _)| text)) {
            let style = TextStyle::of(15.0).colored(WHITE).wrapped();
            let height = paint.measure(text, style, 620.0).y + 14.0;
            let area = Rect::new(paint.screen.w() / 2.0 - 320.0, top, 640.0, height);
            paint.card(area, 8.0, RED);
            paint.text(area.inflate(-10.0, 0.0), text, style);
            top += height + 12.0;
        }
    }
}
