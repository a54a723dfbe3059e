//! The screens that take all input: title, pause, cards and results.

use super::{hud::clock, theme::*};
use crate::{actor::Outcome, engine::asset_name, level::Level, prelude::*};
use std::path::PathBuf;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(usize),
    Retry,
    Title,
    Quit,
    Pause,
    Speed,
    Bag,
    Choose(usize),
}

/// The buttons of the last picture.
#[derive(Debug, Default)]
pub struct Hotspots {
    pub buttons: Vec<(Rect, Action)>,
    /// The button that Enter presses, on a screen.
    pub focus: usize,
    /// In points.
    pub pointer: Vec2,
}

impl Hotspots {
    /// Adds a button, and says whether the pointer is on it.
    pub fn add(&mut self, area: Rect, action: Action) -> bool {
        self.buttons.push((area, action));
        area.contains(self.pointer)
    }

    /// Adds a button, and says whether it has the focus.
    fn add_choice(&mut self, area: Rect, action: Action) -> bool {
        self.add(area, action);
        self.focus == self.buttons.len() - 1
    }

    pub fn under_pointer(&self) -> Option<usize> {
        self.buttons.iter().position(|(area, _)| area.contains(self.pointer))
    }
}

/// A column of buttons, from its top middle.
fn paint_buttons(
    paint: &mut Painter,
    top: Vec2,
    buttons: &[(&str, Action)],
    hotspots: &mut Hotspots,
) {
    for (row, &(label, action)) in buttons.iter().enumerate() {
        let area = Rect::new(top.x - 130.0, top.y + 52.0 * row as f32, 260.0, 40.0);
        paint.card(area, 9.0, if hotspots.add_choice(area, action) { STRAW } else { TAN });
        paint.text(area.inflate(-10.0, 0.0), label, Type::of(22.0));
    }
}

/// A panel in the middle with a heading. Returns the top middle of the room below that.
fn paint_dialog(
    paint: &mut Painter,
    heading: &str,
    color: fyrox::core::color::Color,
    size: Vec2,
) -> Vec2 {
    let area = around(paint.screen.center(), size.x, size.y);
    paint.panel(area, CREAM);
    let ribbon = around(Vec2::new(area.center().x, area.y()), 290.0, 56.0);
    paint.panel(ribbon, color);
    paint.text(ribbon, heading, Type::of(34.0).light(WHITE));
    ribbon.center() + Vec2::y() * 50.0
}

pub fn title(paint: &mut Painter, levels: &[PathBuf], hotspots: &mut Hotspots) {
    let (screen, centre) = (paint.screen, paint.screen.center());
    let width = screen.w().max(screen.h() * 4.0 / 3.0);
    paint.art(around(centre, width + 2.0, width * 0.75 + 2.0), "backdrops/farm");
    let name = |path: &PathBuf| {
        let name = asset_name(path);
        name.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(name.chars().skip(1))
            .collect::<String>()
    };
    let names: Vec<_> = levels.iter().map(name).collect();
    let mut buttons: Vec<_> =
        names.iter().enumerate().map(|(index, name)| (&**name, Action::Play(index))).collect();
    buttons.push(("Quit", Action::Quit));

    let columns = buttons.chunks(8);
    let size =
        Vec2::new(60.0 + 280.0 * columns.len() as f32, 66.0 + 52.0 * buttons.len().min(8) as f32);
    let top = paint_dialog(paint, "Everspawn", WOOD, size)
        - Vec2::x() * 140.0 * (columns.len() - 1) as f32;
    for (index, column) in columns.enumerate() {
        paint_buttons(paint, top + Vec2::x() * 280.0 * index as f32, column, hotspots);
    }
}

pub fn pause(paint: &mut Painter, level: &Level, hotspots: &mut Hotspots) {
    let top = paint_dialog(paint, "Paused", WOOD, Vec2::new(560.0, 380.0));
    let buttons = [
        ("Resume", Action::Pause),
        ("Restart", Action::Retry),
        ("Levels", Action::Title),
        ("Quit", Action::Quit),
    ];
    paint_buttons(paint, top, &buttons, hotspots);
    paint.text(
        around(top + Vec2::y() * 228.0, 520.0, 26.0),
        &*level.manager.briefing,
        Type::of(19.0).colored(BARK),
    );
    let controls = format!(
        "{}\nE: bag  ·  1-9: use  ·  F: double speed  ·  Esc: pause",
        *level.manager.controls
    );
    paint.text(
        around(top + Vec2::y() * 282.0, 520.0, 76.0),
        controls,
        Type::of(15.0).colored(WOOD).wrapped(),
    );
}

pub fn results(paint: &mut Painter, level: &Level, hotspots: &mut Hotspots) {
    let world = &level.world;
    let (heading, color) = match world.phase.outcome() {
        Some(Outcome::Won) => ("Victory!", GRASS),
        _ => ("Defeat", RED),
    };
    let top = paint_dialog(paint, heading, color, Vec2::new(360.0, 304.0));
    let played = (world.ended_at.unwrap_or(world.tick) - world.started_at) as f32 * DT;
    let lines = [
        ("ui/star", "Score", world.tally.score.to_string()),
        ("ui/skull", "Kills", world.tally.kills.to_string()),
        ("ui/clock", "Time", clock(played.round())),
    ];
    for (row, (icon, label, value)) in lines.into_iter().enumerate() {
        let line = Rect::new(top.x - 90.0, top.y + 40.0 * row as f32, 220.0, 32.0);
        paint.art(Rect::new(top.x - 132.0, line.y(), 32.0, 32.0), icon);
        paint.text(line, label, Type::of(21.0).colored(BARK).left());
        paint.text(line, value, Type::of(24.0).right());
    }
    paint_buttons(
        paint,
        top + Vec2::y() * 136.0,
        &[("Retry", Action::Retry), ("Levels", Action::Title)],
        hotspots,
    );
}

pub fn cards(paint: &mut Painter, level: &Level, hotspots: &mut Hotspots) {
    let growth = &level.world.growth;
    let top =
        paint_dialog(paint, &format!("Level {}!", growth.level), BLUE, Vec2::new(700.0, 340.0));
    for (card, &track) in growth.offer.iter().enumerate() {
        let track = &growth.tracks[track];
        let middle = top.x + 220.0 * (card as f32 - (growth.offer.len() - 1) as f32 / 2.0);
        let area = Rect::new(middle - 100.0, top.y, 200.0, 266.0);
        let line = |down: f32, width: f32, height: f32| {
            around(Vec2::new(middle, top.y + down), width, height)
        };
        paint.card(
            area,
            10.0,
            if hotspots.add_choice(area, Action::Choose(card)) { STRAW } else { WHITE },
        );
        paint.text(
            Rect::new(area.x() + 10.0, top.y + 6.0, 30.0, 24.0),
            (card + 1).to_string(),
            Type::of(18.0).colored(WOOD).left(),
        );
        paint.picture(line(66.0, 88.0, 88.0), &track.upgrade.icon, 255);
        paint.text(line(134.0, 184.0, 30.0), &*track.upgrade.title, Type::of(23.0));
        let rank = if track.rank == 0 { "New".into() } else { format!("Rank {}", track.rank + 1) };
        paint.text(line(160.0, 184.0, 20.0), rank, Type::of(16.0).colored(RED));
        paint.text(
            line(214.0, 176.0, 80.0),
            &*track.upgrade.description,
            Type::of(16.0).colored(BARK).wrapped(),
        );
    }
}
