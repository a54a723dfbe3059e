//! Reads `EnemyWaveData` XML.

use super::{Row, Schedule, schedule::EnemyKinds};
use crate::files::{Element, Problem, Rows, quoted};

/// The name of a row's element.
pub const ROW: &str = "EnemyWaveData";
const FIELDS: &[&str] = &["waveNo", "type", "spawnPosition", "tagName", "MS", "AD", "HP"];

pub(super) fn read(bytes: &[u8], lanes: u32, kinds: &mut EnemyKinds) -> Result<Schedule, Problem> {
    let mut file = Rows::open(bytes, &[ROW], FIELDS)?;
    let mut schedule = Schedule::default();
    while let Some(element) = file.next_row()? {
        schedule.rows.push(row(&element, lanes, kinds)?);
        let (tag, line) = element.text("tagName");
        let is_usual = ["", "enemy", "boss"].iter().any(|usual| usual.eq_ignore_ascii_case(tag));
        if !is_usual && schedule.warnings.is_empty() {
            let message =
                format!("tagName {} is not \"boss\", so this is no boss row", quoted(tag));
            schedule.warnings.push(Problem::warning(line, message));
        }
    }
    if schedule.rows.is_empty() {
        return Err(Problem::at(file.root.line, format!("the file has no {ROW} rows")));
    }
    schedule.warnings.append(&mut file.warnings);
    Ok(schedule)
}

fn row(element: &Element, lanes: u32, kinds: &mut EnemyKinds) -> Result<Row, Problem> {
    let (name, line) = element.required("type")?;
    let kind = kinds.kind(name).map_err(|cause| Problem::at(line, cause))?;
    let wave = u32::try_from(element.whole("waveNo")?)
        .map_err(|_| Problem::at(element.text("waveNo").1, "waveNo is too large"))?;

    let points = element.whole("spawnPosition")?;
    let refuse = |cause: String| Err(Problem::at(element.text("spawnPosition").1, cause));
    if points == 0 {
        return refuse("spawnPosition is 0, a mask that names no lane".into());
    }
    if points.ilog2() >= lanes {
        return refuse(format!(
            "spawnPosition is {points}, a mask with a bit outside the {lanes} lanes"
        ));
    }
    let stats = [element.number("MS")?, element.number("AD")?, element.number("HP")?];
    Ok(Row {
        boss: kind.boss || element.text("tagName").0.eq_ignore_ascii_case("boss"),
        kind,
        points,
        delay: None,
        wave: Some(wave),
        stats: Some(stats.map(|stat| stat as f32)),
    })
}
