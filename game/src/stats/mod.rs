//! Stats, and the modifiers that change them.

mod side;
mod stat;
mod strike;
mod table;

pub use side::SideBonus;
pub use stat::{Bonus, Change, Modifier, Stat, StatKey};
pub use strike::{resist, strike, touch};
pub use table::{Bonuses, StatTable};
