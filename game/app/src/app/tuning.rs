//! Passes files that a designer saves on to the running level.

use crate::{
    engine::{Project, Reloader, inspect_scene},
    level::{Level, Play},
    overlays::Messages,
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
            if let Err(cause) = play.level.retune(&asset, &mut ctx.scenes[play.scene], assets) {
                messages.notify(cause);
            }
            Reloader::reload_enclosing(&asset, assets);
        }
        self.until_look -= seconds;
        if self.until_look > 0.0 {
            return;
        }
        self.until_look = INTERVAL;
        let mut warnings = Vec::new();
        let validate = |asset: &UntypedResource, file: &Path| {
            if file.extension().is_some_and(|extension| extension == "rgs") {
                let path = assets.resource_path(asset).unwrap_or_default();
                for problem in inspect_scene(&path, assets).1 {
                    if problem.is_error() {
                        return Err(problem.in_file(&path));
                    }
                    warnings.push(problem.in_file(&path));
                }
            }
            Level::validate(&ctx.scenes[play.scene].graph, asset, file, assets)
        };
        for change in self.reloader.poll(assets, validate) {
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
        warnings.into_iter().for_each(|warning| messages.notify(warning));
    }
}
