//! What the inventory says: its list of keys, and each item's tooltip.

use super::InventoryWidget;
use crate::{
    controls::{Line, Tone},
    engine::{text, text::shown},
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
        let id = match (self.is_shopping(storage), self.uses_pad) {
            (false, false) => "bag-help",
            (false, true) if self.other.is_none() => "bag-help-pad",
            (false, true) => "chest-help-pad",
            (true, false) => "shop-help",
            (true, true) => "shop-help-pad",
        };
        self.key_labels.fill_in(&text!(id))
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
            lines.push(Line(
                note(name),
                Some(note(text!("item-count", count = left, most = item.charges))),
            ));
        }
        if let Some(recipe) = storage.containers[id.container].recipes.get(id.slot) {
            let besides = |it: &Stack| {
                Line(
                    note(text!("item-also-makes", count = it.count, item = shown(&it.item.name))),
                    None,
                )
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
            (Request::Craft(_), _) => "item-to-craft",
            (Request::Move { .. }, _) if storage.is_stall(id.container) => "item-to-buy",
            (Request::Move { .. }, _) => return text!("item-sells-for", coins = item.resale()),
            (Request::Wear(_), _) => "item-to-wear",
            (Request::Transfer { .. }, _) => "item-to-take-off",
            _ if item.behaviour.is_usable() => "item-to-use",
            _ if item.resale() > 0 => return text!("item-worth", coins = item.resale()),
            _ => return String::new(),
        };
        text!(verb, key = if self.uses_pad { "X".into() } else { text!("key-right-click") })
    }
}

fn amount(id: SlotId, Stack { item, count }: &Stack, storage: &Storage) -> String {
    match storage.kind(id.container) {
        _ if item.is_upgrade() => {
            text!("item-rank", rank = storage.rank(item), most = item.limit())
        }
        Some(InventoryKind::Shop | InventoryKind::Workbench) => {
            text!("item-owned", count = storage.count(item))
        }
        _ if item.limit() == 1 => item.category.clone(),
        _ => text!("item-count", count = *count, most = item.limit()),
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

    let mut lines: Vec<_> = own
        .iter()
        .map(|it| {
            Line(
                (text!("item-property", amount = it.figure(), name = shown(&it.name)), Tone::Text),
                difference(it),
            )
        })
        .collect();
    let range = |PropertyRange(least, most): &PropertyRange| {
        text!("item-range", least = least.figure(), most = most.figure(), name = shown(&most.name))
    };
    lines.extend(ranges.iter().map(|it| Line((range(it), Tone::Text), None)));
    let is_lost = |old: &&Property| {
        !own.iter().chain(ranges.iter().map(|it| &it.0)).any(|it| is_like(it, old))
    };
    lines.extend(other.iter().filter(is_lost).map(|old| {
        Line(note(text!("item-lacks", name = shown(&old.name))), difference(&nothing(old)))
    }));
    lines.extend(
        worn.filter(|_| ranges.is_empty())
            .map(|worn| Line(note(text!("item-against", item = shown(&worn.name))), None)),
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
