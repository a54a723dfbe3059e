//! Keeps the profile up to date with the level and the shop, and has it saved.

use super::App;
use crate::{
    actor::{Dice, Outcome},
    inventory::{Catalog, Deal, Request, Storage},
    level::{Level, Setup},
    save::{Profile, Record, SaveRow},
    screens::Screen,
    text,
    text::shown,
};
use fyrox::plugin::PluginContext;

impl App {
    fn save_profile(&mut self, profile: Profile) {
        self.saver.iter().for_each(|saver| saver.save(profile.clone()));
        self.launch.setup.profile = profile;
    }

    /// A level's own copy of the records is as old as the level.
    fn profile_after(&self, level: &Level) -> Profile {
        Profile { records: self.profile().records.clone(), ..level.profile() }
    }

    pub(super) fn save_items(&mut self, level: &Level) {
        if self.replays.shown.is_none() {
            self.save_profile(self.profile_after(level));
        }
    }

    /// Saves if a row of the game's own has changed.
    pub(super) fn save_custom_rows(&mut self, level: &Level) {
        if self.extensions.all::<SaveRow>().count() > 1 && self.replays.shown.is_none() {
            let profile = self.profile_after(level);
            if profile.other_rows != self.profile().other_rows {
                self.save_profile(profile);
            }
        }
    }

    /// Keeps the replay, the items and the score of a run that has ended or is being left.
    pub(crate) fn save_run(&mut self, level: &Level) {
        self.keep_run(level);
        if self.replays.shown.is_some() {
            return;
        }
        let (mut profile, world) = (self.profile_after(level), &level.world);
        let (outcome, score) = (world.phase.outcome(), world.tally.score);
        let has_other_waves =
            self.launch.setup.waves.is_some() && self.current == self.launch.level;
        let campaign = &mut self.campaign;
        let counts = campaign.current.is_some() && !has_other_waves && !self.is_tampered;
        if counts && (outcome.is_some() || score > 0) {
            let (won_before, all) = campaign.progress(&profile);
            let run = Record { score, won: outcome == Some(Outcome::Won) };
            campaign.is_new_best |= profile.note_run(&level.name, run);
            campaign.ending_is_due |= won_before < all && campaign.progress(&profile).0 == all;
        }
        self.save_profile(profile);
    }

    /// The shop takes the bag only once the level has given it up, so that it is never in both.
    pub(super) fn open_or_close_shop(&mut self, has_level: bool, ctx: &mut PluginContext) {
        let is_wanted = self.menus.top() == Some(Screen::Shop) && !has_level;
        let Some(interface) = self.interface.as_mut().filter(|_| is_wanted != self.shop.is_some())
        else {
            return;
        };
        if self.shop.take().is_some() {
            return interface.bag.close();
        }
        match Catalog::load(ctx.resource_manager) {
            Ok(catalog) => {
                let Setup { profile, seed, .. } = &self.launch.setup;
                let storage = Storage {
                    dice: Dice::new([*seed, profile.purse]),
                    ..profile.at_the_shop(catalog)
                };
                interface.bag.open(&storage, Some(storage.containers.len() - 1));
                self.shop = Some(storage);
            }
            Err(cause) => {
                self.messages.error(cause);
                self.go_back();
            }
        }
    }

    /// Carries out a request in the shop, and says what came of it.
    pub(super) fn trade(&mut self, request: Request, ctx: &mut PluginContext) {
        let Some(shop) = &mut self.shop else { return };
        let (deal, is_done) = (shop.deal(request), shop.rearrange(request));
        let profile = self.launch.setup.profile.after_shopping(shop);
        let (sound, status_text) = match deal {
            Some(Ok(Deal::Buy { ware, coins, .. })) => {
                ("buy", text!("shop-bought", item = shown(&ware.item.name), coins = coins))
            }
            Some(Ok(Deal::Sell { goods, coins, .. })) => (
                "sell",
                text!(
                    "shop-sold",
                    count = goods.count,
                    item = shown(&goods.item.name),
                    coins = coins
                ),
            ),
            Some(Err(refusal)) => ("refuse", refusal.to_string()),
            None | Some(Ok(Deal::Craft(_))) => {
                (if is_done { "place" } else { "refuse" }, String::new())
            }
        };
        self.menus.status_text = status_text;
        self.sound(sound, ctx);
        if is_done {
            self.save_profile(profile);
        }
    }
}
