//! Plays sounds on a fixed set of voices.

use crate::prelude::*;
use fyrox::{
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        SceneContainer,
        base::BaseBuilder,
        sound::{Sound, SoundBuilder},
    },
};

const VOICES: usize = 16;
const GAIN: f32 = 0.5;
/// Seconds before a sound may start again. A crowd's hits would otherwise add up to a roar.
const REPEAT_GAP: f32 = 0.06;

/// The voices live in a scene of their own, so that they sound while the level is paused.
#[derive(Debug)]
pub struct Voices {
    scene: Handle<Scene>,
    /// Each with the key of its sound and when that began.
    voices: Vec<(Handle<Sound>, u64, f32)>,
}

impl Voices {
    pub fn new(scenes: &mut SceneContainer) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        // Without a target of its own, an empty scene is drawn over the window.
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(1, 1));
        let voice = |_| {
            let sound = SoundBuilder::new(BaseBuilder::new())
                .with_spatial_blend_factor(0.0)
                .with_gain(GAIN);
            (sound.build(&mut scene.graph), 0, f32::MIN)
        };
        let voices = (0..VOICES).map(voice).collect();
        Self { scene: scenes.add(scene), voices }
    }

    /// Takes the voice that began longest ago.
    pub fn play(&mut self, sound: &SoundBufferResource, now: f32, scenes: &mut SceneContainer) {
        if self.voices.iter().any(|&(_, key, began)| key == sound.key() && now - began < REPEAT_GAP)
        {
            return;
        }
        if let Some(oldest) = self.voices.iter_mut().min_by(|a, b| a.2.total_cmp(&b.2)) {
            (oldest.1, oldest.2) = (sound.key(), now);
            let voice = &mut scenes[self.scene].graph[oldest.0];
            voice.set_buffer(Some(sound.clone()));
            voice.set_playback_time(0.0);
            voice.play();
        }
    }
}
