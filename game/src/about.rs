//! The `.game` asset: what makes a project one game and not another.

use crate::{
    engine::{DataAsset, TEMPLATES, assets_with_extension, data_asset, load_asset},
    prelude::*,
};
use everspawn_inventory::draw::Palette;
use fyrox::{asset::manager::ResourceManager, resource::texture::TextureResource};
use std::path::Path;

record! {
    /// A game's name, look and levels. Each project has one.
    About = "a41d7c93-5e28-4b6f-9d05-c83f2e716ab4" {
        /// On the title screen, the window and the exported program.
        #[reflect(tag = "text")]
        name: String = "Everspawn".into(),
        /// Below the name on the title screen.
        #[reflect(tag = "text")]
        motto: String = String::new(),
        /// What the last screen says, once every level is won.
        #[reflect(tag = "text")]
        ending: String = String::new(),
        /// That of its window.
        icon: Option<TextureResource> = None,
        /// How its screens look and sound.
        theme: GameTheme = GameTheme::default(),
        /// The names of levels in data/levels, in playing order. One that is not listed takes the
        /// place that its GamePlayManager gives it.
        levels: Vec<String> = Vec::new(),
        /// Whether there is a shop between the levels.
        has_shop: bool = true,
        /// The language that the texts in its levels and items are typed in, such as en or ko.
        language: String = "en".into(),
        /// The name of the folder for its players' saves. Keep it once players have the game.
        save_folder: String = "everspawn".into(),
    }
}

record! {
    /// How a game's screens look and sound.
    GameTheme = "6b9e2a45-d17c-4f83-b6a0-39e5c8d27f41" {
        /// Those of the screens, the HUD and the bag.
        colors: Palette = Palette::default(),
        /// The picture behind the menus. With none, each screen keeps its own.
        backdrop: Option<TextureResource> = None,
        /// Loops in the menus, and in a level that has no music.
        music: Option<SoundBufferResource> = None,
    }
}

data_asset!(About);

impl DataAsset for About {
    const EXTENSION: [&str; 1] = ["game"];
    const BLOCK: &str = "Game";

    fn finish_loading(&mut self, _: &Path, _: &mut Visitor) {
        (self.name, self.save_folder) = (self.name.trim().into(), self.save_folder.trim().into());
    }
}

impl About {
    /// A project's. Its pictures and music go on loading. The error names the file.
    pub fn load(assets: &ResourceManager) -> Result<Self, String> {
        let mut paths = assets_with_extension(assets, "game");
        paths.retain(|it| !it.starts_with(TEMPLATES));
        match &paths[..] {
            [] => Ok(Self::of_an_old_project(assets)),
            [path] => {
                let about = load_asset::<Self>(assets, path).map(|it| it.data_ref().clone());
                let sound =
                    about.and_then(|it| it.fault().map_or(Ok(it), |cause| Err(cause.into())));
                sound.map_err(|cause| format!("{}: {cause}", path.display()))
            }
            [one, other, ..] => Err(format!(
                "a project has one .game file, not both {} and {}",
                one.display(),
                other.display()
            )),
        }
    }

    /// A project of 0.2.0 has no such file. It is Everspawn, with that game's saves and title music.
    fn of_an_old_project(assets: &ResourceManager) -> Self {
        let music = assets_with_extension(assets, "ogg")
            .into_iter()
            .find(|it| it == "data/music/title.ogg");
        let theme = GameTheme {
            music: music.and_then(|it| assets.try_request(it)),
            ..GameTheme::default()
        };
        Self { theme, ..Self::default() }
    }

    fn fault(&self) -> Option<&'static str> {
        if self.name.is_empty() {
            return Some("the game has no name");
        }
        let is_plain =
            !self.save_folder.is_empty() && self.save_folder == plain_name(&self.save_folder);
        (!is_plain)
            .then_some("the save folder must be a name of letters, digits, spaces and dashes")
    }
}

/// A name without what some systems forbid in that of a file.
pub fn plain_name(name: &str) -> String {
    let kept: String = crate::files::composed(name)
        .chars()
        .filter(|&it| {
            it.is_alphanumeric() || unicode_ident::is_xid_continue(it) || " -".contains(it)
        })
        .take(60)
        .collect();
    kept.trim().into()
}
