//! Passes files that a designer saves on to the running level.

use crate::{
    engine::{Project, Reloader},
    level::{Level, Play},
    ui::messages::Messages,
};
use fyrox::{asset::untyped::UntypedResource, plugin::PluginContext};
use std::path::Path;

/// Seconds between two looks at the files.
const INTERVAL: f32 = 0.25;

#[derive(Debug)]
pub struct Tuning {
    reloader: Reloader,
    until_look: f32,
    /// Assets that the engine is passing on to their instances in this update.
    arriving: Vec<UntypedResource>,
}

impl Tuning {
    pub fn new(project: Project, ctx: &PluginContext) -> Self {
        Self {
            reloader: Reloader::new(project, ctx.resource_manager),
            until_look: 0.0,
            arriving: Vec::new(),
        }
    }

    pub fn update(
        &mut self,
        play: &mut Play,
        seconds: f32,
        messages: &mut Messages,
        ctx: &mut PluginContext,
    ) {
        let assets = ctx.resource_manager;
        for asset in std::mem::replace(&mut self.arriving, self.reloader.reloaded().collect()) {
            play.level
                .retune(&asset, &mut ctx.scenes[play.scene], assets)
                .err()
                .into_iter()
                .for_each(|cause| messages.notify(cause));
        }
        self.until_look -= seconds;
        if self.until_look > 0.0 {
            return;
        }
        self.until_look = INTERVAL;
        let vet = |asset: &UntypedResource, file: &Path| {
            if file.extension().is_some_and(|extension| extension == "rgs") {
                crate::engine::load_scene(file, ctx)
                    .map_err(|cause| format!("{}: {cause}", file.display()))?;
            }
            Level::vet(&ctx.scenes[play.scene].graph, asset, file, assets)
        };
        for change in self.reloader.poll(assets, vet) {
            match change {
                Ok(path) => {
                    messages.forget_notices();
                    messages.toast(format!(
                        "Reloaded {}",
                        path.file_name().unwrap_or_default().display()
                    ));
                }
                Err(cause) => {
                    messages.notify(format!("{cause}. The last good version is still in use."))
                }
            }
        }
    }
}
