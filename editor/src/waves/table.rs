//! The widgets of the Waves panel.

use super::{Control, Document, Edit};
use crate::panel::{Form, Widget, cell};
use everspawn::{
    prelude::*,
    spawn::{Row, Spawner},
};
use fyrox::{
    core::color::Color,
    gui::{
        Thickness, border::BorderBuilder, brush::Brush, canvas::CanvasBuilder, image::ImageBuilder,
        widget::WidgetBuilder,
    },
    scene::dim2::rectangle::Rectangle,
};
use std::path::PathBuf;

const ROWS_ON_A_PAGE: usize = 20;
const TIMELINE: Vec2 = Vec2::new(830.0, 56.0);
/// The timeline of a longer file shows every second row, or every third, and so on.
const MOST_MARKS: usize = 400;
const STATS: [&str; 3] = ["MS", "AD", "HP"];

pub struct Table<'a> {
    pub document: &'a Document,
    pub spawner: &'a Spawner,
    pub points: usize,
    pub files: &'a [PathBuf],
    pub file: usize,
    pub page: usize,
    pub enemies: &'a [String],
    pub remark: &'a str,
}

impl Table<'_> {
    pub fn fill(&self, form: &mut Form<Control>) -> [Vec<Widget>; 2] {
        let rows = &self.document.schedule.rows;
        let last_page = (rows.len() - 1) / ROWS_ON_A_PAGE;
        let page = self.page.min(last_page);
        let shown = page * ROWS_ON_A_PAGE..rows.len().min((page + 1) * ROWS_ON_A_PAGE);
        let times = (0..rows.len()).scan(0.0, |time, row| {
            *time += self.spawner.delay_before(rows, row);
            Some(*time)
        });
        let times: Vec<_> = times.collect();

        let names: Vec<_> = self
            .files
            .iter()
            .map(|path| path.file_name().unwrap_or_default().display().to_string())
            .collect();
        let tools = vec![
            form.choice(&names, Some(self.file), 170.0, Control::File),
            form.button("Save", 60.0, Control::Save),
            form.button("Undo", 60.0, Control::Undo),
            form.button("Revert", 60.0, Control::Revert),
            form.button("Add row", 70.0, Control::Row(rows.len() - 1, Edit::Duplicate)),
            form.button("<", 28.0, Control::Page(page.saturating_sub(1))),
            form.button(">", 28.0, Control::Page(page + 1)),
            form.label(
                &format!(" Rows {} to {} of {}", shown.start + 1, shown.end, rows.len()),
                170.0,
            ),
            form.label(if self.document.is_changed() { "Not saved" } else { "" }, 90.0),
        ];
        let length = format!(
            "{:.0} s, not counting the time that bosses live. Red rows are bosses.",
            times[rows.len() - 1]
        );
        let head = vec![
            form.row(tools),
            self.timeline(form, &times, &shown),
            form.label(if self.remark.is_empty() { &length } else { self.remark }, TIMELINE.x),
            self.headings(form),
        ];
        [head, shown.map(|index| self.row(form, index, times[index])).collect()]
    }

    fn timeline(
        &self,
        form: &mut Form<Control>,
        times: &[f64],
        shown: &std::ops::Range<usize>,
    ) -> Widget {
        let (rows, ctx) = (&self.document.schedule.rows, &mut form.ui.build_ctx());
        let across =
            |row: usize| (times[row] / times[rows.len() - 1].max(1.0)) as f32 * (TIMELINE.x - 6.0);
        let mut block = |corner: Vec2, size: Vec2, color| {
            let place = WidgetBuilder::new()
                .with_desired_position(corner)
                .with_width(size.x)
                .with_height(size.y);
            let border = BorderBuilder::new(place.with_background(Brush::Solid(color).into()));
            border.with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base()
        };
        let on_this_page = Vec2::new(across(shown.end - 1) - across(shown.start) + 6.0, TIMELINE.y);
        let mut blocks = vec![
            block(Vec2::zeros(), TIMELINE, Color::opaque(20, 20, 20)),
            block(Vec2::x() * across(shown.start), on_this_page, Color::opaque(55, 65, 85)),
        ];
        let lane = TIMELINE.y / self.points.max(1) as f32;
        for (index, row) in rows.iter().enumerate().step_by(rows.len().div_ceil(MOST_MARKS)) {
            let color =
                if row.boss { Color::opaque(240, 70, 60) } else { Color::opaque(245, 197, 78) };
            for point in self.lanes().filter(|point| row.points >> point & 1 == 1) {
                blocks.push(block(
                    Vec2::new(across(index), lane * point as f32 + 1.0),
                    Vec2::new(5.0, lane - 2.0),
                    color,
                ));
            }
        }
        CanvasBuilder::new(cell(TIMELINE.x).with_height(TIMELINE.y).with_children(blocks))
            .build(ctx)
            .to_base()
    }

    fn lanes(&self) -> std::ops::Range<usize> {
        0..self.points.min(64)
    }

    fn is_stage(&self) -> bool {
        self.document.schedule.table.is_some()
    }

    fn headings(&self, form: &mut Form<Control>) -> Widget {
        let mut cells = vec![
            form.label("Time", 52.0),
            form.label(if self.is_stage() { "Delay" } else { "Wave" }, 62.0),
            form.label("Enemy", 138.0),
        ];
        cells.extend(self.lanes().map(|point| form.label(&format!(" {point}"), 20.0)));
        if !self.is_stage() {
            cells.extend(
                [(" Speed", 62.0), (" Attack", 62.0), (" Health", 62.0), ("Boss", 40.0)]
                    .map(|(name, width)| form.label(name, width)),
            );
        }
        form.row(cells)
    }

    fn row(&self, form: &mut Form<Control>, index: usize, time: f64) -> Widget {
        let row = &self.document.schedule.rows[index];
        let mut cells = vec![
            form.label(&format!("{time:.1}"), 52.0),
            match row.delay {
                Some(delay) => form.number(delay, 2, Control::Number(index, "delay")),
                None => {
                    form.number(row.wave.unwrap_or(0).into(), 0, Control::Number(index, "waveNo"))
                }
            },
            icon(form, row),
            form.choice(
                self.enemies,
                self.enemies.iter().position(|name| *name == row.kind.name),
                112.0,
                Control::Kind(index),
            ),
        ];
        cells
            .extend(self.lanes().map(|point| {
                form.tick(row.points >> point & 1 == 1, Control::Point(index, point))
            }));
        if let Some(stats) = row.stats {
            cells.extend(
                STATS.into_iter().zip(stats).map(|(field, value)| {
                    form.number(value.into(), 1, Control::Number(index, field))
                }),
            );
            cells.extend([form.tick(row.boss, Control::Boss(index)), form.label("", 12.0)]);
        }
        let buttons = [
            ("Up", index.wrapping_sub(1), Edit::MoveDown),
            ("Down", index, Edit::MoveDown),
            ("Copy", index, Edit::Duplicate),
            ("Delete", index, Edit::Delete),
        ];
        cells.extend(
            buttons.map(|(name, row, edit)| form.button(name, 52.0, Control::Row(row, edit))),
        );
        form.row(cells)
    }
}

/// The first sprite of a row's prefab.
fn icon(form: &mut Form<Control>, row: &Row) -> Widget {
    let prefab = ModelResource::from(row.kind.prefab.clone());
    let sprite = prefab.state().data_ref().and_then(|model| {
        let quad =
            model.get_scene().graph.linear_iter().find_map(|node| node.cast::<Rectangle>())?;
        Some((quad.material().state().data_ref()?.texture("diffuseTexture")?, quad.uv_rect()))
    });
    let Some((texture, uv)) = sprite else { return form.label("", 24.0) };
    let image = ImageBuilder::new(cell(24.0))
        .with_texture(texture)
        .with_uv_rect(uv)
        .with_sync_with_texture_size(false);
    image.build(&mut form.ui.build_ctx()).to_base()
}
