//! Plays sounds on a fixed set of voices, and music on one more.

use crate::{engine::render_target, prelude::*};
use fyrox::scene::{
    SceneContainer,
    base::BaseBuilder,
    sound::{Sound, SoundBuilder},
};

const VOICES: usize = 16;
/// At full volume. It leaves room for several voices at once.
const GAIN: f32 = 0.5;
/// Seconds before a sound may start again. A crowd's hits would otherwise add up to a roar.
const REPEAT_GAP: f32 = 0.06;
/// Seconds that music takes to fade all the way in or out.
const FADE: f32 = 0.4;

/// The voices live in a scene of their own, so that they sound while the level is paused.
#[derive(Debug)]
pub struct Voices {
    scene: Handle<Scene>,
    /// Each with the key of its sound and when that began.
    voices: Vec<(Handle<Sound>, u64, f32)>,
    music: Handle<Sound>,
    /// How far the music has faded in, from 0 to 1.
    presence: f32,
}

/// The engine panics on a sound with no length.
fn is_playable(sound: &SoundBufferResource) -> bool {
    sound.state().data_ref().is_some_and(|sound| !sound.duration().is_zero())
}

impl Voices {
    pub fn new(scenes: &mut SceneContainer) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        // Without a target of its own, an empty scene is drawn over the window.
        scene.rendering_options.render_target = Some(render_target(Vec2::repeat(1.0)));
        let mut voice = |name, loops| {
            let sound = SoundBuilder::new(BaseBuilder::new().with_name(name));
            sound.with_spatial_blend_factor(0.0).with_looping(loops).build(&mut scene.graph)
        };
        let voices = (0..VOICES).map(|_| (voice("Voice", false), 0, f32::MIN)).collect();
        let music = voice("Music", true);
        Self { scene: scenes.add(scene), voices, music, presence: 0.0 }
    }

    /// Takes the voice that began longest ago.
    pub fn play(
        &mut self,
        sound: &SoundBufferResource,
        volume: f32,
        now: f32,
        scenes: &mut SceneContainer,
    ) {
        let is_repeat = |&(_, key, began): &_| key == sound.key() && now - began < REPEAT_GAP;
        if self.voices.iter().any(is_repeat) || !is_playable(sound) {
            return;
        }
        if let Some(oldest) = self.voices.iter_mut().min_by(|a, b| a.2.total_cmp(&b.2)) {
            (oldest.1, oldest.2) = (sound.key(), now);
            let voice = &mut scenes[self.scene].graph[oldest.0];
            voice.set_gain(GAIN * volume);
            start(voice, Some(sound.clone()));
        }
    }

    /// Call once an update. Fades the music towards a tune, and that towards `presence`.
    pub fn keep_playing(
        &mut self,
        tune: Option<&SoundBufferResource>,
        volume: f32,
        presence: f32,
        seconds: f32,
        scenes: &mut SceneContainer,
    ) {
        let (voice, tune) =
            (&mut scenes[self.scene].graph[self.music], tune.filter(|tune| is_playable(tune)));
        let is_on = voice.buffer().as_ref() == tune;
        let goal = if is_on && tune.is_some() { presence } else { 0.0 };
        self.presence += (goal - self.presence).clamp(-seconds / FADE, seconds / FADE);
        if !is_on && self.presence <= 0.0 {
            start(voice, tune.cloned());
        }
        voice.set_gain(GAIN * volume * self.presence);
    }
}

fn start(voice: &mut Sound, sound: Option<SoundBufferResource>) {
    voice.set_buffer(sound);
    voice.set_playback_time(0.0);
    voice.play();
}
