//! The playtest report: one HTML page that needs no other file.

use everspawn::{actor::World, level::Report};
use plotters::{coord::types::RangedCoordf64, prelude::*};
use quick_xml::escape::escape;
use std::{collections::BTreeMap, error::Error};

const WON: RGBColor = RGBColor(0x55, 0x8a, 0x45);
const NOT_WON: RGBColor = RGBColor(0xd9, 0x45, 0x3b);
const INK: RGBColor = RGBColor(0x38, 0x23, 0x2b);
/// More runs than this are in the medians but not drawn one by one.
const MOST_LINES: usize = 50;
const MEASURES: [&str; 3] = ["Health, in % of one life", "Live enemies", "Score"];
const STYLE: &str = "body{font:16px/1.5 sans-serif;color:#38232b;background:#fffaf0;max-width:760px;\
margin:2em auto;padding:0 1em}svg{max-width:100%;height:auto}table{border-collapse:collapse}\
td,th{padding:.2em 1em;border-bottom:1px solid #d9a566;text-align:right}\
td:first-child,th:first-child{text-align:left}";

pub struct Run {
    pub report: Report,
    /// The measures at each second.
    pub seconds: Vec<[f64; 3]>,
}

pub fn sample(world: &World) -> [f64; 3] {
    // Each spare life counts as a full bar.
    let health = world.protected.as_ref().and_then(|actor| {
        Some(
            100.0
                * (f64::from(actor.lives.saturating_sub(1)) + f64::from(actor.health?.fraction())),
        )
    });
    [health.unwrap_or(0.0), world.tally.enemies.into(), world.tally.score as f64]
}

type Drawn = Result<(), Box<dyn Error>>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

fn chart(
    across: &str,
    [right, top]: [f64; 2],
    height: u32,
    draw: impl FnOnce(&mut Chart) -> Drawn,
) -> Result<String, String> {
    let mut svg = String::new();
    let paint = || -> Drawn {
        let area = SVGBackend::with_string(&mut svg, (760, height)).into_drawing_area();
        let mut builder = ChartBuilder::on(&area);
        builder.margin(12).x_label_area_size(44).y_label_area_size(56);
        let mut chart = builder.build_cartesian_2d(0.0..right.max(1.0), 0.0..top.max(1.0))?;
        let whole =
            |value: &f64| if value.fract() == 0.0 { format!("{value:.0}") } else { String::new() };
        (chart.configure_mesh().max_light_lines(0).x_desc(across).y_labels(if top > 0.0 {
            6
        } else {
            0
        }))
        .label_style(("sans-serif", 16))
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .draw()?;
        draw(&mut chart)?;
        Ok(area.present()?)
    };
    paint().map_err(|error| format!("a chart could not be drawn: {error}"))?;
    Ok(svg)
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let row = |tag: &str, cells: &[&str]| {
        cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(*cell))).collect::<String>()
    };
    let body: String = rows
        .map(|cells| format!("<tr>{}</tr>", row("td", &cells.each_ref().map(String::as_str))))
        .collect();
    format!("<table><tr>{}</tr>{body}</table>", row("th", &head))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// The page for at least one run.
pub fn page(runs: &[Run]) -> Result<String, String> {
    let (level, total) = (escape(&runs[0].report.level), runs.len() as f64);
    let count = |outcome| runs.iter().filter(|run| run.report.outcome == outcome).count();
    let [won, lost, unfinished] = ["won", "lost", "timeout"].map(count);
    let win_bar = chart("Runs", [total, 0.0], 100, |chart| {
        let parts = [(0, won, WON), (won, won + lost, NOT_WON)];
        chart.draw_series(parts.map(|(from, to, color)| {
            Rectangle::new([(from as f64, 0.0), (to as f64, 1.0)], color.filled())
        }))?;
        Ok(())
    })?;
    let over_time = (0..MEASURES.len())
        .map(|measure| over_time(runs, measure))
        .collect::<Result<String, _>>()?;
    Ok(format!(
        "<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><title>Playtest of {level}</title>\
         <style>{STYLE}</style><h1>Playtest of {level}</h1>\
         <p>The bot won <b>{rate:.0}%</b> of {total} runs: {won} won, {lost} lost, {unfinished} timed out.</p>{win_bar}\
         <p>Below, green runs were won and red ones were not. The dark line is the median of those still going.</p>\
         {over_time}<h2>Losses</h2>{losses}<h2>Pools</h2>{pools}</html>\n",
        rate = 100.0 * won as f64 / total,
        losses = losses(runs)?,
        pools = pools(runs),
    ))
}

fn longest(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.seconds.len()).max().unwrap_or(0)
}

fn over_time(runs: &[Run], measure: usize) -> Result<String, String> {
    let top =
        runs.iter().flat_map(|run| &run.seconds).map(|sample| sample[measure]).fold(1.0, f64::max);
    let svg = chart("Seconds", [longest(runs) as f64, top * 1.05], 260, |chart| {
        for run in runs.iter().take(MOST_LINES) {
            let color = if run.report.outcome == "won" { WON } else { NOT_WON };
            let points = run
                .seconds
                .iter()
                .enumerate()
                .map(|(second, sample)| (second as f64, sample[measure]));
            chart.draw_series(LineSeries::new(points, color.mix(0.35)))?;
        }
        let at = |second: usize| {
            median(runs.iter().filter_map(|run| Some(run.seconds.get(second)?[measure])).collect())
        };
        chart.draw_series(LineSeries::new(
            (0..longest(runs)).map(|second| (second as f64, at(second))),
            INK.stroke_width(2),
        ))?;
        Ok(())
    })?;
    Ok(format!("<h2>{}</h2>{svg}", MEASURES[measure]))
}

fn losses(runs: &[Run]) -> Result<String, String> {
    let (mut by_cause, mut by_time) = (BTreeMap::<_, Vec<f64>>::new(), BTreeMap::<u32, f64>::new());
    for Run { report, .. } in runs.iter().filter(|run| run.report.outcome == "lost") {
        by_cause
            .entry(report.lost_to.as_deref().unwrap_or("something placed in the scene"))
            .or_default()
            .push(report.seconds);
        *by_time.entry(report.seconds as u32 / 10 * 10).or_default() += 1.0;
    }
    let Some(most) = by_time.values().copied().reduce(f64::max) else {
        return Ok("<p>No run was lost.</p>".into());
    };
    let svg = chart(
        "Seconds at which runs were lost",
        [longest(runs) as f64 + 10.0, most * 1.1],
        200,
        |chart| {
            let bar = |(&from, &count): (&u32, &f64)| {
                Rectangle::new(
                    [(from.into(), 0.0), (f64::from(from) + 9.5, count)],
                    NOT_WON.filled(),
                )
            };
            chart.draw_series(by_time.iter().map(bar))?;
            Ok(())
        },
    )?;
    let rows = by_cause.into_iter().map(|(cause, times)| {
        [cause.into(), times.len().to_string(), format!("{:.0}", median(times))]
    });
    Ok(svg + &table(["Last blow by", "Runs", "Median second"], rows))
}

fn pools(runs: &[Run]) -> String {
    let mut pools = BTreeMap::<_, (u32, u32)>::new();
    for pool in runs.iter().flat_map(|run| &run.report.pools) {
        let (prewarm, peak) = pools.entry(&pool.prefab).or_default();
        (*prewarm, *peak) = (pool.prewarm, pool.peak.max(*peak));
    }
    let rows = pools.into_iter().map(|(name, (prewarm, peak))| {
        [
            name.clone(),
            prewarm.to_string(),
            peak.to_string(),
            (peak + peak.div_ceil(10)).to_string(),
        ]
    });
    let note =
        "<p>A pool prewarmed to its highest peak and a tenth more does not grow during play.</p>";
    note.to_owned() + &table(["Prefab", "Prewarm", "Peak", "Prewarm to set"], rows)
}
