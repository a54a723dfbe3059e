//! The settings screen and the keys screen.

use super::{Action, View};
use crate::{
    engine::Quality,
    input::KEYS_PER_CONTROL,
    saving::Settings,
    text,
    widgets::{Buttons, WidgetRef},
};
use std::ops::RangeInclusive;
use strum::VariantArray;

pub const CONTROLS_PER_PAGE: usize = 16;

/// A row of the settings screen.
#[derive(
    Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Master,
    Music,
    Effects,
    FullScreen,
    Quality,
    UiScale,
    LessFlashing,
    Language,
}

impl Setting {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its label and what it does.
    fn texts(self, settings: &Settings) -> (String, String) {
        let id = format!("setting-{}", <&str>::from(self));
        let help = match settings.quality.unwrap_or(Quality::High) {
            quality if self == Self::Quality => {
                format!("quality-{}", quality.as_ref().to_lowercase())
            }
            _ => id.clone(),
        };
        (text!(&id), text!(&format!("{help}-help")))
    }

    /// Its values as numbers, and the step between two.
    fn range(self) -> (RangeInclusive<u8>, u8) {
        match self {
            Self::Master | Self::Music | Self::Effects => (Settings::VOLUMES, 5),
            Self::UiScale => (Settings::UI_SCALES, 10),
            Self::Quality => (0..=Quality::High as u8, 1),
            Self::FullScreen | Self::LessFlashing | Self::Language => (0..=1, 1),
        }
    }

    fn get(self, settings: &Settings) -> u8 {
        match self {
            Self::Master => settings.master_volume,
            Self::Music => settings.music_volume,
            Self::Effects => settings.effects_volume,
            Self::FullScreen => settings.full_screen.into(),
            Self::Quality => settings.quality.unwrap_or(Quality::High) as u8,
            Self::UiScale => settings.ui_scale,
            Self::LessFlashing => settings.less_flashing.into(),
            Self::Language => settings.language.is_some().into(),
        }
    }

    fn set(self, settings: &mut Settings, value: u8) {
        let (range, _) = self.range();
        let value = value.clamp(*range.start(), *range.end());
        match self {
            Self::Master => settings.master_volume = value,
            Self::Music => settings.music_volume = value,
            Self::Effects => settings.effects_volume = value,
            Self::FullScreen => settings.full_screen = value > 0,
            Self::Quality => settings.quality = Some(Quality::VARIANTS[usize::from(value)]),
            Self::UiScale => settings.ui_scale = value,
            Self::LessFlashing => settings.less_flashing = value > 0,
            // Only the app knows which there are.
            Self::Language => {}
        }
    }

    /// Raises or lowers it by a step. A switch flips either way.
    pub fn adjust(self, settings: &mut Settings, up: bool) {
        let (now, (range, step)) = (self.get(settings), self.range());
        match (*range.end(), up) {
            (1, _) => self.cycle(settings),
            (_, true) => self.set(settings, now + step),
            (_, false) => self.set(settings, now.saturating_sub(step)),
        }
    }

    /// Raises it by a step, or from its top goes round. A volume would go silent, so it stays.
    pub fn cycle(self, settings: &mut Settings) {
        let (now, (range, step)) = (self.get(settings), self.range());
        if !self.is_volume() {
            self.set(settings, if now < *range.end() { now + step } else { *range.start() });
        }
    }

    /// Sets a volume to the step that is nearest to a share of its top.
    pub fn slide(self, settings: &mut Settings, share: f32) {
        let (range, step) = self.range();
        self.set(settings, (share * f32::from(range.end() / step)).round() as u8 * step);
    }

    fn is_volume(self) -> bool {
        matches!(self, Self::Master | Self::Music | Self::Effects)
    }

    fn value(self, settings: &Settings) -> String {
        match (self, self.get(settings)) {
            (Self::Quality, index) => text!(&format!(
                "quality-{}",
                Quality::VARIANTS[usize::from(index)].as_ref().to_lowercase()
            )),
            (Self::Language, 0) => text!("setting-language-of-system"),
            (Self::Language, _) => {
                text::own_message("language-name").unwrap_or_else(text::language)
            }
            (Self::FullScreen | Self::LessFlashing, on) => {
                text!(if on > 0 { "setting-on" } else { "setting-off" })
            }
            (_, percent) => format!("{percent}%"),
        }
    }
}

pub fn settings(page: WidgetRef, view: &View, buttons: &mut Buttons<Action>) {
    let mut help = String::new();
    for (&setting, row) in Setting::ALL.iter().zip(page.find("Rows").children()) {
        let (label, explanation) = setting.texts(view.settings);
        row.write("Label", label).write("Value", setting.value(view.settings));
        let share = f32::from(setting.get(view.settings)) / 100.0;
        row.fill(if setting.is_volume() { share } else { 0.0 });
        if buttons.add_choice(row, Action::Cycle(setting)) {
            help = explanation;
        }
        buttons.add(row.find("Less"), Action::Adjust { setting, up: false });
        buttons.add(row.find("More"), Action::Adjust { setting, up: true });
        if setting.is_volume() {
            buttons.add(row.find("Bar"), Action::Slide(setting));
        }
    }
    page.write("Help", help);
}

pub fn keys(page: WidgetRef, view: &View, buttons: &mut Buttons<Action>) {
    let pages = view.settings.keys.controls().chunks(CONTROLS_PER_PAGE);
    let mut controls = pages.cycle().nth(view.keys_page).into_iter().flatten();
    for row in page.find("Rows").children() {
        let control = controls.next();
        let (Some(row), Some(&control)) = (row.show(control.is_some()), control) else { continue };
        row.write("Label", control.title);
        for (place, button) in (0..KEYS_PER_CONTROL).zip(row.find("Places").children()) {
            let bindings = &view.settings.keys;
            let key = bindings.keys(control).get(place).map(|&key| bindings.labels.of(key));
            let is_waiting = view.listening == Some((control, place));
            button.write(
                "Key",
                if is_waiting { text!("keys-waiting") } else { key.unwrap_or_default() },
            );
            buttons.add_choice(button, Action::Listen(control, place));
        }
    }
}
