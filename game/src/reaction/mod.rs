//! Behaviour as data: reactions, and the statuses and scripts that carry them.
//!
//! All of it runs between ticks, on one thread, in the order of the effects that set it off.

pub mod actions;
mod behaviour;
mod chain;
pub mod conditions;
mod context;
pub mod cues;
mod dispatch;
mod hooks;
mod job;
mod motion;
mod own;
mod parts;
mod reactor;
mod schedule;
mod scripts;
mod stacking;
mod status;
mod statuses;
pub mod targets;
pub mod triggers;
mod words;

pub use behaviour::Behaviour;
pub use chain::Chain;
pub use context::{Cause, Context, Mark, Marks, Occasion, Subject, Times};
pub use dispatch::{broadcast, raise, send_signal, use_up};
pub use hooks::{each_tick, finish, hurt, prefetch, retune, spawned};
pub use motion::Motion;
pub use parts::{Action, Condition, Deed, Host, Need, Reaction, Target, Trigger, Wake};
pub use reactor::{Fired, Reactor};
pub use scripts::{NamedStat, Reactions, Stats};
pub use stacking::{add_status, hold, remove_statuses};
pub use status::{Stacking, Status, StatusResource};
pub use statuses::{Held, Statuses};
pub use words::Words;
