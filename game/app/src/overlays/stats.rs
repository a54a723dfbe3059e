//! The F3 stats: how long frames and ticks take, and how full each pool is.

use crate::draw::*;
use crate::{input::KeyLabels, level::Level, text};
use std::time::{Duration, Instant};

/// Figures are averages over this long, so that they can be read.
const PERIOD: Duration = Duration::from_millis(500);
const ROW: f32 = 16.0;
const WIDTH: f32 = 300.0;
const TOP: f32 = 104.0;

/// The times that it shows.
#[derive(Debug, Default)]
pub struct Stats {
    pub is_open: bool,
    period_began: Option<Instant>,
    tick_began: Option<Instant>,
    ticks: Vec<Duration>,
    /// In milliseconds: the last period's mean and longest tick.
    tick: [f64; 2],
    frames: u32,
    frame: f64,
    draw_calls: usize,
}

impl Stats {
    pub fn toggle(&mut self) {
        *self = Self { is_open: !self.is_open, ..Self::default() };
    }

    /// Call as the level's part of an update begins.
    pub fn begin_tick(&mut self) {
        self.tick_began = self.is_open.then(Instant::now);
    }

    /// Call once the engine has run the scripts and the scene.
    pub fn end_tick(&mut self) {
        self.ticks.extend(self.tick_began.take().map(|began| began.elapsed()));
    }

    /// Call before each frame is drawn.
    pub fn count_frame(&mut self, draw_calls: usize) {
        if !self.is_open {
            return;
        }
        let Some(period) = self.period_began.map(|began| began.elapsed()) else {
            return self.period_began = Some(Instant::now());
        };
        self.frames += 1;
        if period >= PERIOD {
            let mean = self.ticks.iter().sum::<Duration>() / self.ticks.len().max(1) as u32;
            let longest = self.ticks.drain(..).max().unwrap_or_default();
            self.tick = [mean, longest].map(|time| time.as_secs_f64() * 1e3);
            self.frame = period.as_secs_f64() * 1e3 / f64::from(std::mem::take(&mut self.frames));
            self.draw_calls = draw_calls;
            self.period_began = Some(Instant::now());
        }
    }

    pub fn paint(&self, paint: &mut Painter, level: Option<&Level>, labels: &KeyLabels) {
        let (frame, [tick, longest]) = (self.frame, self.tick);
        let rate = if frame > 0.0 { 1e3 / frame } else { 0.0 };
        let mut rows = vec![
            (
                WHITE,
                vec![
                    "Frame".into(),
                    text!("stats-frame", time = format!("{frame:.1}"), rate = rate.round()),
                ],
            ),
            (
                WHITE,
                vec![
                    "Tick".into(),
                    text!(
                        "stats-tick",
                        time = format!("{tick:.2}"),
                        longest = format!("{longest:.2}")
                    ),
                ],
            ),
            (WHITE, vec!["Draw calls".into(), self.draw_calls.to_string()]),
        ];
        if let Some(level) = level {
            let room = ((paint.screen.h() - TOP - 80.0) / ROW) as usize;
            rows.push((STRAW, ["Pool", "Live", "Free", "Peak"].map(String::from).into()));
            rows.extend(pool_rows(level, room.saturating_sub(6)).map(|row| (WHITE, row)));
            rows.push((STRAW, vec![labels.fill_in(&text!("stats-keys"))]));
        }
        paint.fill(Rect::new(8.0, TOP, WIDTH + 16.0, ROW * rows.len() as f32 + 12.0), 6.0, PLATE);
        for (row, (color, cells)) in rows.into_iter().enumerate() {
            let (style, last) = (TextStyle::of(13.0).colored(color), cells.len() - 1);
            for (column, text) in cells.into_iter().enumerate() {
                let width = WIDTH - 56.0 * (last - column) as f32;
                let area = Rect::new(16.0, TOP + 6.0 + ROW * row as f32, width, ROW);
                paint.text(area, text, if column == 0 { style.left() } else { style.right() });
            }
        }
    }
}

/// If there are more than `room`, the pools that have been smallest share the last row.
fn pool_rows(level: &Level, room: usize) -> impl Iterator<Item = Vec<String>> {
    let pools = &level.pools;
    let row = |pool| {
        let (name, counts) = (pools.name(pool), pools.counts(pool));
        let name =
            if pools.is_batched(pool) { text!("stats-batched", pool = name) } else { name.into() };
        (name, [counts.live, counts.idle, counts.peak])
    };
    let mut rows: Vec<_> = pools.all().map(row).collect();
    rows.sort_by_key(|(_, [.., peak])| std::cmp::Reverse(*peak));
    if rows.len() > room + 1 {
        let rest = rows.split_off(room);
        let sum = |column: usize| rest.iter().map(|(_, counts)| counts[column]).sum();
        rows.push((text!("stats-more", count = rest.len()), std::array::from_fn(sum)));
    }
    let cells = |(name, counts): (String, [u32; 3])| {
        std::iter::once(name).chain(counts.map(|count| count.to_string())).collect()
    };
    rows.into_iter().map(cells)
}
