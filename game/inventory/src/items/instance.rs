//! What sets one item apart from others of its kind: its rarity, its rolled numbers and its wear.

use crate::{engine::Dice, prelude::*};
use fyrox::core::color::Color;
use std::fmt;

/// The share of a range's low end that each step of extra rarity cuts off.
const CUT_BY_RARITY: f32 = 0.2;

choice! {
    /// How hard an item is to come by.
    #[derive(Eq, PartialOrd, Ord)]
    Rarity = "0f6b3c52-8d17-4e94-a6c3-5b92e7d41a08" {
        /// It has no colour.
        #[default]
        Common,
        /// Green.
        Uncommon,
        /// Blue.
        Rare,
        /// Purple.
        Epic,
        /// Orange.
        Legendary,
    }
}

impl Rarity {
    /// That of its frame and its name.
    pub fn color(self) -> Option<Color> {
        let [red, green, blue] = match self {
            Self::Common => return None,
            Self::Uncommon => [0x8f, 0xe0, 0x5a],
            Self::Rare => [0x5c, 0xb8, 0xff],
            Self::Epic => [0xd2, 0x8c, 0xff],
            Self::Legendary => [0xff, 0x96, 0x38],
        };
        Some(Color::opaque(red, green, blue))
    }
}

choice! {
    /// How a modifier changes a stat.
    #[derive(Eq, PartialOrd, Ord)]
    Change = "c73eb933-b966-494a-b965-237ae059f014" {
        /// Its amount is added.
        #[default]
        Flat,
        /// Its amount is a share that is added: 0.2 is 20% more, and -0.2 is 20% less.
        Share,
        /// The stat is multiplied by its amount.
        Factor,
    }
}

/// A number that an item gives whoever wears it. What its name means is for the game to say.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Property {
    /// Such as "speed".
    pub name: String,
    /// How its amount counts.
    pub change: Change,
    /// Whole, so that it comes back from a save as it was, and equal items stack.
    thousandths: i64,
}

impl Property {
    /// The amount is kept to three decimal places.
    pub fn new(name: &str, change: Change, amount: f64) -> Self {
        Self { name: name.into(), change, thousandths: (amount * 1000.0).round() as i64 }
    }

    /// By how much it changes what it names.
    pub fn amount(&self) -> f64 {
        self.thousandths as f64 / 1000.0
    }

    /// Its amount as a tooltip has it, such as "+12%".
    pub fn figure(&self) -> String {
        match self.change {
            Change::Flat => format!("{:+}", self.amount()),
            Change::Share => format!("{:+}%", self.thousandths as f64 / 10.0),
            Change::Factor => format!("×{}", self.amount()),
        }
    }
}

impl fmt::Display for Property {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.figure(), self.name)
    }
}

/// The lowest and the highest that a [`Property`] is rolled at.
#[derive(Clone, Debug, PartialEq)]
pub struct PropertyRange(pub Property, pub Property);

impl PropertyRange {
    /// A number in steps of 1 between whole numbers, and else of 0.01.
    pub(super) fn roll(&self, extra_rarity: u8, dice: &mut Dice) -> Property {
        let Self(least, most) = self;
        let ends = [least.thousandths, most.thousandths];
        let is_whole = least.change == Change::Flat && ends.iter().all(|end| end % 1000 == 0);
        let step = if is_whole { 1000 } else { 10 };
        let span = i128::from(ends[1]) - i128::from(ends[0]);
        let luck = dice.between(CUT_BY_RARITY * f32::from(extra_rarity), 1.0);
        let steps =
            (((span.abs() / step + 1) as f64 * f64::from(luck)) as i128).min(span.abs() / step);
        let thousandths = (i128::from(ends[0]) + steps * step * span.signum()) as i64;
        Property { thousandths, ..least.clone() }
    }
}

/// All that is one item's own. Items stack only if this is the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instance {
    /// It counts if it is above the asset's.
    pub rarity: Rarity,
    /// What was rolled from the asset's ranges.
    pub rolls: Vec<Property>,
    /// How many of its charges are gone.
    pub spent: u32,
}

/// An item as saves and the overflow list know it, which needs no asset.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemKey {
    /// The asset's id.
    pub id: String,
    /// What is its own.
    pub instance: Instance,
}

impl From<&str> for ItemKey {
    fn from(id: &str) -> Self {
        Self { id: id.into(), instance: Instance::default() }
    }
}
