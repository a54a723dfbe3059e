//! The actions that are only seen or heard.

use super::{Action, Context, Mark, Words};
use crate::{actor::Cue, engine::Asset, prelude::*};
use fyrox::scene::sound::SoundBuffer;

/// Makes an action of a variant, from its words and its cue.
macro_rules! cue {
    ($name:ident, $describe:expr, $cue:expr) => {
        impl Action for $name {
            fn describe(&self, _: &str, words: &Words) -> String {
                let describe: fn(&Self, &Words) -> String = $describe;
                describe(self, words)
            }

            fn run(&self, cx: &mut Context, _: Mark) -> bool {
                let cue: fn(&Self) -> Option<Cue> = $cue;
                cx.apply.cues.extend(cue(self));
                true
            }

            fn has_target(&self) -> bool {
                false
            }

            fn is_cue(&self) -> bool {
                true
            }
        }
    };
}

variant! {
    /// Plays a sound once.
    PlaySound: Action = "ee8b9554-ef89-4aa8-9dd3-11bae6640d4c" {
        /// Which.
        #[reflect(deref, tag = "required")]
        sound: Asset<SoundBuffer> = Asset::default(),
    }
}

cue!(PlaySound, |it, words| format!("play {}", words.asset(&it.sound)), |it| it
    .sound
    .0
    .clone()
    .map(Cue::Sound));

variant! {
    /// Shows some text for a moment.
    Message: Action = "0228658d-5679-45bd-ace8-b3efabb5f72c" {
        /// The text.
        #[reflect(tag = "text")]
        text: String = String::new(),
    }
}

cue!(Message, |it, _| format!("say \"{}\"", it.text), |it| Some(Cue::Toast(it.text.clone())));

variant! {
    /// Shakes the camera, unless the player wants less flashing.
    Shake: Action = "50cfaf90-618b-4c83-b01c-940d2e003cc6" {
        /// Metres at first.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
        strength: f32 = 0.25,
    }
}

cue!(Shake, |_, _| "shake the camera".into(), |it| Some(Cue::Shake(it.strength)));

variant! {
    /// Holds everything still for a moment, unless the player wants less flashing.
    HitStop: Action = "7aedc1fe-dffe-45b9-a739-dda0aaf3a248" {
        /// Seconds.
        #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
        seconds: f32 = 0.06,
    }
}

cue!(HitStop, |it, _| format!("hold still for {} s", it.seconds), |it| Some(Cue::HitStop(
    it.seconds
)));

variant! {
    /// Flashes the screen, unless the player wants less flashing.
    Flash: Action = "a9b23801-7efc-4c62-8d1b-338490f8f0f2" {}
}

cue!(Flash, |_, _| "flash the screen".into(), |_| Some(Cue::Blast));
