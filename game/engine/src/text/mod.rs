//! The words that a player sees, from Fluent files.
//!
//! Code asks for a message by its id, with [`text!`](crate::text!). What a designer has typed is
//! looked up by [`shown`], under an id that is made from the text itself.

mod file;
mod id;
mod languages;

pub use file::{FOLDER, TextFile};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use id::message_id;
pub use languages::{BuiltInText, ENGLISH, Language, Languages};

use std::{borrow::Cow, cell::RefCell, rc::Rc};

thread_local! {
    // One for each thread, so that tests can run games in several languages side by side.
    static SPOKEN: RefCell<Rc<[Language]>> = RefCell::new(Languages::built_in().best_for(&[]));
}

/// A message in the player's language, with values for its variables.
///
/// ```
/// assert_eq!(everspawn_engine::text!("language-name"), "English");
/// ```
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut, reason = "a message need have no variables")]
        let mut values = $crate::text::FluentArgs::new();
        $(values.set(stringify!($name), $value);)*
        let id: &str = $id;
        $crate::text::message(id, &values).unwrap_or_else(|| id.into())
    }};
}

/// Sets this thread's language, and those that stand in where it lacks a message.
pub fn set_languages(languages: Rc<[Language]>) {
    SPOKEN.set(languages);
}

/// The tag of this thread's language, such as `ko`.
pub fn language() -> String {
    SPOKEN.with_borrow(|all| all[0].tag.clone())
}

/// A message in this thread's language, or in one that stands in for it.
pub fn message(id: &str, values: &FluentArgs) -> Option<String> {
    SPOKEN.with_borrow(|all| all.iter().find_map(|language| language.message(id, values)))
}

/// A message with no variables, only if this thread's own language has it.
pub fn own_message(id: &str) -> Option<String> {
    SPOKEN.with_borrow(|all| all[0].message(id, &FluentArgs::new()))
}

/// What the player sees of a designer's text: its message, or else the text as it was typed.
pub fn shown(text: &str) -> Cow<'_, str> {
    let translate = |id: String| {
        // No other language stands in for a text that is words already.
        if id == text && id.contains('-') {
            message(&id, &FluentArgs::new())
        } else {
            own_message(&id)
        }
    };
    message_id(text).and_then(translate).map_or(text.into(), Cow::Owned)
}

crate::built_in_text!();
