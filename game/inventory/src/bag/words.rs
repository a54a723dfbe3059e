//! What the inventory says: its list of keys, and each item's tooltip.

use super::InventoryWidget;
use crate::{
    controls::{Line, Tone},
    items::{
        Change, InventoryKind, Item, Property, PropertyRange, Rarity, Request, SlotId, Stack,
        Storage, Wear,
    },
};

fn note(text: impl Into<String>) -> (String, Tone) {
    (text.into(), Tone::Note)
}

impl InventoryWidget {
    pub(super) fn help(&self, storage: &Storage) -> String {
        let lines = match (self.is_shopping(storage), self.uses_pad) {
            (false, false) => [
                "Drag: move  ·  Right-drag: half  ·  Right-click: use, wear or craft  ·  Shift-click: send  ·  Double-click: gather  ·  Drag out: drop",
                "Arrows: select  ·  Enter: move  ·  [H]: half  ·  [U]: use  ·  Shift+Enter: send across  ·  [G]: gather  ·  [R]: sort  ·  [Q]: drop  ·  [F]: search  ·  Tab: other panel",
            ],
            (false, true) if self.other.is_none() => [
                "Stick: select  ·  A: lift and put down  ·  X: use  ·  B: close",
                "RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop  ·  Right stick: search",
            ],
            (false, true) => [
                "Stick: select  ·  A: lift and put down  ·  X: use  ·  Y: send across  ·  B: close",
                "LB: other panel  ·  RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop  ·  Right stick: search",
            ],
            (true, false) => [
                "Drag into your bag: buy  ·  Drag into the shop: sell  ·  Right-click: buy or sell one  ·  Shift-click: sell the stack",
                "Arrows: select  ·  Enter: lift and put down  ·  [U]: buy or sell one  ·  Shift+Enter: sell the stack  ·  Tab: other panel  ·  Esc: leave",
            ],
            (true, true) => [
                "Stick: select  ·  X: buy or sell one  ·  Y: sell the stack  ·  B: leave",
                "A: lift and put down  ·  LB: other panel  ·  RB: half  ·  RT: sort",
            ],
        };
        self.key_labels.fill_in(&lines.join("\n"))
    }

    /// The tooltip of a slot.
    pub(super) fn describe(&self, id: SlotId, storage: &Storage) -> Option<Vec<Line>> {
        let stack = storage.stack(id)?;
        let (item, rarity) = (&stack.item, stack.item.rarity());
        let grade = (rarity > Rarity::Common).then(|| note(rarity.as_ref()));
        let mut lines = vec![Line((item.name.clone(), Tone::Title(rarity)), grade)];
        lines.extend(
            (!item.description.is_empty())
                .then(|| Line((item.description.clone(), Tone::Text), None)),
        );

        let place =
            storage.place_to_wear(item).filter(|_| !storage.slot(id).is_some_and(|it| it.is_worn));
        if item.takes_a_slot() {
            lines.extend(numbers(item, place.and_then(|it| storage.stack(it)).map(|it| &*it.item)));
        }
        if let Some(left) = item.charges_left() {
            let name = if item.wear == Wear::OnUse { "Charges" } else { "Durability" };
            lines.push(Line(note(name), Some(note(format!("{left} of {}", item.charges)))));
        }
        if let Some(recipe) = storage.containers[id.container].recipes.get(id.slot) {
            let besides = |it: &Stack| {
                Line(note(format!("Also makes {} × {}", it.count, it.item.name)), None)
            };
            lines.extend(recipe.makes.iter().skip(1).map(besides));
            lines.extend(recipe.needs.iter().map(|Stack { item, count }| {
                let held = storage.count(item);
                let tone = if held >= u64::from(*count) { Tone::Good } else { Tone::Bad };
                Line((item.name.clone(), tone), Some((format!("{held} / {count}"), tone)))
            }));
        }
        lines.push(Line(
            note(amount(id, stack, storage)),
            Some(note(self.offer(id, item, storage))),
        ));
        Some(lines)
    }

    /// What a click would do, or why it would not.
    fn offer(&self, id: SlotId, item: &Item, storage: &Storage) -> String {
        let request = storage.usual_request(id, self.shop(storage));
        let verb = match (request, storage.deal(request)) {
            (_, Some(Err(refusal))) => return refusal.to_string(),
            (Request::Craft(_), _) => "craft",
            (Request::Move { .. }, _) if storage.is_stall(id.container) => "buy",
            (Request::Move { .. }, _) => return format!("Sells for {} each", item.resale()),
            (Request::Wear(_), _) => "wear",
            (Request::Transfer { .. }, _) => "take off",
            _ if item.behaviour.is_usable() => "use",
            _ if item.resale() > 0 => return format!("Worth {} at the shop", item.resale()),
            _ => return String::new(),
        };
        format!("{} to {verb}", if self.uses_pad { "X" } else { "Right-click" })
    }
}

fn amount(id: SlotId, Stack { item, count }: &Stack, storage: &Storage) -> String {
    match storage.kind(id.container) {
        _ if item.is_upgrade() => format!("Rank {} of {}", storage.rank(item), item.limit()),
        Some(InventoryKind::Shop | InventoryKind::Workbench) => {
            format!("You have {}", storage.count(item))
        }
        _ if item.limit() == 1 => item.category.clone(),
        _ => format!("{count} of {}", item.limit()),
    }
}

/// A line for each number of an item, with how it differs from that of the one that is worn.
fn numbers(item: &Item, worn: Option<&Item>) -> Vec<Line> {
    let ranges = if item.instance.rolls.is_empty() { item.behaviour.ranges() } else { Vec::new() };
    let (own, other) = (totals(item), worn.map(totals).unwrap_or_default());
    let nothing = |like: &Property| {
        Property::new(&like.name, like.change, f64::from(like.change == Change::Factor))
    };
    let difference = |new: &Property| {
        let old = other.iter().find(|it| is_like(it, new)).cloned().unwrap_or(nothing(new));
        let by = new.amount() - old.amount();
        let change = if new.change == Change::Factor { Change::Flat } else { new.change };
        let figure = Property::new("", change, by).figure();
        (worn.is_some() && by != 0.0)
            .then_some((figure, if by > 0.0 { Tone::Good } else { Tone::Bad }))
    };

    let mut lines: Vec<_> =
        own.iter().map(|it| Line((it.to_string(), Tone::Text), difference(it))).collect();
    let range =
        |PropertyRange(least, most): &PropertyRange| format!("{} to {most}", least.figure());
    lines.extend(ranges.iter().map(|it| Line((range(it), Tone::Text), None)));
    let is_lost = |old: &&Property| {
        !own.iter().chain(ranges.iter().map(|it| &it.0)).any(|it| is_like(it, old))
    };
    lines.extend(
        other
            .iter()
            .filter(is_lost)
            .map(|old| Line(note(format!("no {}", old.name)), difference(&nothing(old)))),
    );
    lines.extend(
        worn.filter(|_| ranges.is_empty())
            .map(|worn| Line(note(format!("Against your {}", worn.name)), None)),
    );
    lines
}

/// An item's properties, with those of one name and change as one.
fn totals(item: &Item) -> Vec<Property> {
    let mut totals = Vec::<Property>::new();
    for new in item.properties() {
        match totals.iter_mut().find(|it| is_like(it, &new)) {
            Some(old) if new.change == Change::Factor => {
                *old = Property::new(&new.name, new.change, old.amount() * new.amount())
            }
            Some(old) => *old = Property::new(&new.name, new.change, old.amount() + new.amount()),
            None => totals.push(new),
        }
    }
    totals
}

/// Whether two change the same thing in the same way.
fn is_like(a: &Property, b: &Property) -> bool {
    (&a.name, a.change) == (&b.name, b.change)
}
