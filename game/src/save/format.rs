//! The profile as XML, and Unity's `ItemDB` inventories.

use super::{Profile, Record};
use crate::{
    files::{Comma, Element, Problem, Rows, composed, is_xml, parse_number, parse_whole, quoted},
    inventory::{Container, Instance, ItemKey, Property, Rarity},
    prelude::strum,
    spawn::WAVE_ROW,
};
use serde::Serialize;

/// The version of the format that this build writes.
pub const VERSION: u64 = 3;

const ROOT: &str = "Profile";
const UNITY_ROOT: &str = "ItemDB";
pub(super) const ROWS: &[&str] = &["Item", "Overflow", "Purse", "Given", "Upgrade", "Best", "Roll"];
const FIELDS: &[&str] = &[
    "Version",
    "In",
    "SlotNumber",
    "Name",
    "Count",
    "To",
    "Level",
    "Score",
    "Won",
    "Rarity",
    "Spent",
    "Change",
    "Amount",
];

/// Some of an item, as a file lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    /// The item, with its id as it is spelt there.
    pub item: ItemKey,
    /// How many.
    pub count: u64,
    /// The key of its container and its slot, if it has one.
    pub slot: Option<(String, u64)>,
}

/// What a save holds.
#[derive(Debug)]
pub enum Contents {
    /// One of ours.
    Profile(Profile),
    /// One of ours, from a later version of the game.
    Newer(u64),
    /// A Unity inventory.
    Unity(Vec<Held>),
}

/// A save that has been read.
#[derive(Debug)]
pub struct Reading {
    /// What it holds.
    pub contents: Contents,
    /// What was odd about it.
    pub warnings: Vec<Problem>,
    /// The first line of each item id that it names.
    pub first_lines: std::collections::BTreeMap<String, u64>,
    /// The name and line of each row that is not the kit's.
    pub other_lines: Vec<(String, u64)>,
}

/// Whether a file is a save of either kind, and not a wave or stage file.
pub fn is_save(bytes: &[u8]) -> bool {
    let open = |rows| is_xml(bytes).then(|| Rows::open(bytes, rows, &[]).ok()).flatten();
    let has = |rows| open(rows).is_some_and(|mut file| matches!(file.next_row(), Ok(Some(_))));
    let is_named = open(&[]).is_some_and(|file| file.root.is(ROOT) || file.root.is(UNITY_ROOT));
    !has(&[WAVE_ROW]) && (is_named || has(&["Item"]))
}

impl Reading {
    /// Reads either kind of save.
    pub fn of(bytes: &[u8]) -> Result<Self, Problem> {
        let mut file = Rows::open(bytes, ROWS, FIELDS)?;
        let is_ours = file.root.is(ROOT);
        file.others = is_ours.then(Vec::new);
        let (mut profile, mut items, mut first_lines) =
            (Profile::default(), Vec::<Held>::new(), Default::default());
        if is_ours
            && let version = file.root.whole("Version")?
            && version > VERSION
        {
            return Ok(Self {
                contents: Contents::Newer(version),
                warnings: Vec::new(),
                first_lines,
                other_lines: Vec::new(),
            });
        }
        let mut follows_an_item = false;
        while let Some(row) = file.next_row()? {
            if is_ours && row.is("Purse") {
                profile.purse = profile.purse.saturating_add(row.whole("Count")?);
            } else if is_ours && row.is("Given") {
                profile.given.insert(name(&row, "To")?);
            } else if is_ours && row.is("Upgrade") {
                let rank = profile.upgrades.entry(name(&row, "Name")?).or_default();
                *rank = rank.saturating_add(row.whole("Count")?);
            } else if is_ours && row.is("Best") {
                profile.note_run(&name(&row, "Level")?, record(&row)?);
            } else if is_ours && row.is("Roll") {
                let owner = items.last_mut().filter(|_| follows_an_item);
                let owner = owner
                    .ok_or(Problem::at(row.line, "a Roll must follow its Item or Overflow"))?;
                owner.item.instance.rolls.push(roll(&row)?);
                continue;
            } else if let Some(held) = held(&row, is_ours)? {
                first_lines.entry(held.item.id.clone()).or_insert(row.line);
                items.push(held);
                follows_an_item = true;
                continue;
            }
            follows_an_item = false;
        }
        items.extract_if(.., |_| is_ours).for_each(|held| profile.place(held));
        if !is_ours && items.is_empty() && !file.root.is(UNITY_ROOT) {
            return Err(Problem::at(
                file.root.line,
                "this is not an inventory: it has no Item rows",
            ));
        }
        let mut other_lines = Vec::new();
        for (row, text) in file.others.into_iter().flatten() {
            if !row.text("In").0.is_empty() && !row.text("SlotNumber").0.is_empty() {
                let cause = format!("{} has a slot, so it is a misspelt Item", quoted(&row.name));
                file.warnings.push(Problem::warning(row.line, cause));
            }
            other_lines.push((row.name.clone(), row.line));
            profile.other_rows.push((row.name, text));
        }
        let contents = if is_ours { Contents::Profile(profile) } else { Contents::Unity(items) };
        Ok(Self { contents, warnings: file.warnings, first_lines, other_lines })
    }
}

/// A field that names an item, a level or a chest, in the form in which the game knows those.
fn name(row: &Element, field: &str) -> Result<String, Problem> {
    Ok(composed(row.required(field)?.0))
}

fn record(row: &Element) -> Result<Record, Problem> {
    let (won, line) = row.required("Won")?;
    let won =
        won.to_lowercase().parse().map_err(|_| Problem::at(line, "Won must be true or false"))?;
    Ok(Record { score: row.whole("Score")?, won })
}

/// A field that names a variant, in any letter case.
fn variant<T: strum::VariantNames + std::str::FromStr>(
    row: &Element,
    field: &str,
) -> Result<T, Problem> {
    let (text, line) = row.required(field)?;
    let found =
        T::VARIANTS.iter().find(|it| it.eq_ignore_ascii_case(text)).and_then(|it| it.parse().ok());
    found.ok_or_else(|| {
        Problem::at(line, format!("{field} must be one of {}", T::VARIANTS.join(", ")))
    })
}

fn instance(row: &Element) -> Result<Instance, Problem> {
    let has = |field| !row.text(field).0.is_empty();
    let rarity = if has("Rarity") { variant(row, "Rarity")? } else { Rarity::Common };
    let spent = if has("Spent") { row.whole("Spent")? } else { 0 };
    Ok(Instance { rarity, rolls: Vec::new(), spent: spent.try_into().unwrap_or(u32::MAX) })
}

fn roll(row: &Element) -> Result<Property, Problem> {
    let (text, line) = row.text("Amount");
    let (sign, size) = text.strip_prefix('-').map_or((1.0, text), |size| (-1.0, size));
    let size =
        parse_number("Amount", size, Comma::Unknown).map_err(|cause| Problem::at(line, cause))?;
    Ok(Property::new(row.text("Name").0, variant(row, "Change")?, sign * size))
}

/// None for a row that stands for an empty slot.
fn held(row: &Element, is_ours: bool) -> Result<Option<Held>, Problem> {
    let count = row.whole("Count")?;
    if count == 0 {
        return Ok(None);
    }
    let (number, line) = row.text("SlotNumber");
    // Unity projects write a negative number for "no slot".
    let slot =
        parse_whole("SlotNumber", number.strip_prefix('-').unwrap_or(number), Comma::Unknown);
    let slot = match slot {
        _ if number.is_empty() => None,
        Ok(slot) => (!number.starts_with('-')).then_some(slot),
        Err(cause) => return Err(Problem::at(line, cause)),
    };
    let container =
        if is_ours && slot.is_some() { name(row, "In")? } else { Container::BAG.into() };
    let instance = if is_ours { instance(row)? } else { Instance::default() };
    Ok(Some(Held {
        item: ItemKey { id: name(row, "Name")?, instance },
        count,
        slot: slot.map(|slot| (container, slot)),
    }))
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(rename = "@Version")]
    version: u64,
    #[serde(rename = "$value")]
    rows: Vec<Line<'a>>,
}

#[derive(Serialize)]
enum Line<'a> {
    Purse {
        #[serde(rename = "@Count")]
        count: u64,
    },
    Item(ItemLine<'a>),
    Overflow(ItemLine<'a>),
    Roll {
        #[serde(rename = "@Name")]
        name: &'a str,
        #[serde(rename = "@Change")]
        change: &'a str,
        #[serde(rename = "@Amount")]
        amount: f64,
    },
    Given {
        #[serde(rename = "@To")]
        to: &'a str,
    },
    Upgrade {
        #[serde(rename = "@Name")]
        id: &'a str,
        #[serde(rename = "@Count")]
        count: u64,
    },
    Best {
        #[serde(rename = "@Level")]
        level: &'a str,
        #[serde(rename = "@Score")]
        score: u64,
        #[serde(rename = "@Won")]
        won: bool,
    },
}

#[derive(Serialize)]
struct ItemLine<'a> {
    #[serde(rename = "@In", skip_serializing_if = "Option::is_none")]
    container: Option<&'a str>,
    #[serde(rename = "@SlotNumber", skip_serializing_if = "Option::is_none")]
    slot: Option<u64>,
    #[serde(rename = "@Name")]
    id: &'a str,
    #[serde(rename = "@Count")]
    count: u64,
    #[serde(rename = "@Rarity", skip_serializing_if = "Option::is_none")]
    rarity: Option<&'a str>,
    #[serde(rename = "@Spent", skip_serializing_if = "Option::is_none")]
    spent: Option<u32>,
}

/// An item's row, and one for each of its rolls.
fn lines_of<'a>(
    item: &'a ItemKey,
    count: u64,
    place: Option<(&'a str, u64)>,
) -> impl Iterator<Item = Line<'a>> {
    let (Instance { rarity, rolls, spent }, (container, slot)) = (&item.instance, place.unzip());
    let rarity = (*rarity != Rarity::Common).then(|| rarity.as_ref());
    let line = ItemLine {
        container,
        slot,
        id: &item.id,
        count,
        rarity,
        spent: Some(*spent).filter(|&it| it > 0),
    };
    let rolls = rolls.iter().map(|it| Line::Roll {
        name: &it.name,
        change: it.change.as_ref(),
        amount: it.amount(),
    });
    [if place.is_some() { Line::Item(line) } else { Line::Overflow(line) }].into_iter().chain(rolls)
}

impl Profile {
    /// The text of its file.
    pub fn to_xml(&self) -> Result<String, quick_xml::SeError> {
        let mut rows = vec![Line::Purse { count: self.purse }];
        for (container, slots) in &self.containers {
            rows.extend(slots.iter().flat_map(|(&slot, (item, count))| {
                lines_of(item, *count, Some((container, slot)))
            }));
        }
        rows.extend(self.overflow.iter().flat_map(|(item, &count)| lines_of(item, count, None)));
        rows.extend(self.given.iter().map(|to| Line::Given { to }));
        rows.extend(self.upgrades.iter().map(|(id, &count)| Line::Upgrade { id, count }));
        let records = self.records.iter();
        rows.extend(records.map(|(level, &Record { score, won })| Line::Best {
            level,
            score,
            won,
        }));

        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        let mut writer = quick_xml::se::Serializer::with_root(&mut text, Some(ROOT))?;
        writer.indent(' ', 2);
        File { version: VERSION, rows }.serialize(writer)?;
        let end = text.split_off(text.rfind("</").unwrap_or(text.len()));
        text.extend(self.other_rows.iter().map(|(_, row)| format!("  {row}\n")));
        Ok(text + &end + "\n")
    }
}
