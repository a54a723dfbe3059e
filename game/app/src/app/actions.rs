//! Carries out what buttons and keys ask for.

use super::App;
use crate::{
    controls::Control,
    input::{Key, PadButton},
    inventory::{Deal, Request},
    level::Play,
    player::Command,
    screens::{Action, Setting},
    text,
};
use fyrox::{gui::message::KeyCode, plugin::PluginContext};

impl App {
    pub(super) fn act(&mut self, action: Action, play: Option<&mut Play>, ctx: &mut PluginContext) {
        let Some(interface) = &mut self.interface else { return };
        let (settings, campaign) = (&mut self.preferences.settings, &mut self.campaign);
        match (action, play) {
            (Action::Play(level), _) => {
                self.next = Some(campaign.levels.get(level).map(|info| info.path.clone()))
            }
            (Action::Retry, _) => {
                // After a replay of their own run, the player has another go.
                self.replays.wanted = self.launch.replay.clone();
                self.next = Some(self.current.clone());
            }
            (Action::Watch, Some(play)) => self.watch_run(play),
            (Action::SaveReplay, Some(play)) => _ = self.save_replay(play),
            (Action::Custom(_), Some(Play { playback: Some(_), .. })) => {}
            (Action::Open(screen), play) => self.open(screen, play.is_some()),
            (Action::Back, _) => self.go_back(),
            (Action::Quit, play) => {
                play.into_iter().for_each(|play| self.save_run(&play.level));
                ctx.loop_controller.exit();
            }
            (Action::Pause, _) => self.is_paused = !self.is_paused,
            (Action::Speed, _) => self.is_fast = !self.is_fast,
            (Action::Bag, _) if interface.bag.is_open() => interface.bag.close(),
            (Action::Bag, Some(play)) => {
                let chest = play.level.chest_in_reach(&ctx.scenes[play.scene].graph);
                interface.bag.open(&play.level.world.storage, chest);
                if let Some(chest) = chest.filter(|_| play.playback.is_none()) {
                    play.level.command(
                        Command::Inventory(Request::Open(chest)),
                        &mut ctx.scenes[play.scene],
                    );
                }
            }
            (Action::Choose(card), Some(play)) => self.command(Command::Choose(card), play, ctx),
            (Action::Bag | Action::Choose(_) | Action::Watch | Action::SaveReplay, None) => {}
            (Action::Turn { forwards }, _) => {
                let step = if forwards { 1 } else { campaign.pages() - 1 };
                campaign.page = (campaign.page + step) % campaign.pages();
            }
            (Action::Cycle(Setting::Language), _) => self.speech.step(&mut settings.language, true),
            (Action::Adjust { setting: Setting::Language, up }, _) => {
                self.speech.step(&mut settings.language, up)
            }
            (Action::Cycle(setting), _) => setting.cycle(settings),
            (Action::Adjust { setting, up }, _) => setting.adjust(settings, up),
            (Action::Slide(setting), _) => {
                self.menus.sliding = Some(setting);
                self.buttons
                    .share_of(action, self.keys.pointer, &ctx.user_interfaces[interface.ui])
                    .into_iter()
                    .for_each(|to| setting.slide(settings, to));
            }
            (Action::Listen(control, place), _) => {
                self.menus.listening = Some((control, place));
                self.menus.status_text.clear();
            }
            (Action::MoreKeys, _) => self.menus.keys_page += 1,
            (Action::Custom(button), mut play) => {
                let button = interface.custom_buttons[button];
                match play.as_deref_mut() {
                    Some(play) => play.click(button, ctx),
                    None => (button.on_click)(None, ctx),
                }
                self.is_paused &= !button.resumes;
                if let Some(play) = play {
                    self.follow(&mut play.level, ctx);
                    self.save_custom_rows(&play.level);
                }
            }
            (Action::Nothing, _) => {}
            (Action::ResetKeys, _) => {
                settings.keys.reset();
                self.menus.status_text = text!("keys-reset");
            }
        }
        self.sound("click", ctx);
    }

    /// Clears every pool, or fills each up to the most that it has needed.
    pub(super) fn work_pools(&mut self, clears: bool, play: &mut Play, ctx: &mut PluginContext) {
        if play.playback.is_none() {
            play.level.work_pools(clears, &mut ctx.scenes[play.scene]);
            self.is_tampered |= clears;
        }
    }

    /// Takes the key that the keys screen was waiting for.
    pub(super) fn rebind(
        &mut self,
        control: Control,
        place: usize,
        key: Key,
        ctx: &mut PluginContext,
    ) {
        let bindings = &mut self.preferences.settings.keys;
        let outcome = match key {
            Key::Board(KeyCode::Escape) | Key::Pad(PadButton::East) => Ok(String::new()),
            Key::Pad(_) => Err(text!("keys-pad-fixed")),
            Key::Board(KeyCode::Delete | KeyCode::Backspace) => {
                bindings.unbind(control, place).map(|()| String::new())
            }
            _ => bindings.bind(control, place, key),
        };
        self.sound(if outcome.is_ok() { "place" } else { "refuse" }, ctx);
        self.menus.status_text = outcome.unwrap_or_else(|refusal| refusal);
    }

    pub(super) fn command(&mut self, command: Command, play: &mut Play, ctx: &mut PluginContext) {
        if play.playback.is_some() {
            return self.sound("refuse", ctx);
        }
        let deal = if let Command::Inventory(request) = command {
            play.level.world.storage.deal(request)
        } else {
            None
        };
        let done = play.level.command(command, &mut ctx.scenes[play.scene]);
        match (command, deal) {
            _ if !done => self.sound("refuse", ctx),
            (_, Some(Ok(Deal::Sell { .. }))) => self.sound("sell", ctx),
            (_, Some(_)) => self.sound("buy", ctx),
            (Command::Inventory(Request::Use(_)) | Command::Bomb, _) => {}
            _ => self.sound("place", ctx),
        }
        self.follow(&mut play.level, ctx);
    }
}
