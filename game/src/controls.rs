//! The kit's own controls.

pub use crate::actor::Control;

use crate::input::{
    Key::{Board, Mouse},
    KeyCode::*,
    MouseButton, PadButton as Pad,
};

macro_rules! controls {
    ($($control:ident = $name:literal, $title:literal, $keys:expr, $pad:expr;)*) => {
        $(
            #[doc = concat!($title, ".")]
            pub const $control: Control =
                Control { name: $name, title: $title, keys: &$keys, pad_buttons: &$pad };
        )*

        /// All of them, in the order that screens list them.
        pub const ALL: &[Control] = &[$($control),*];
    };
}

controls! {
    UP = "up", "Move up", [Board(KeyW)], [Pad::DPadUp];
    LEFT = "left", "Move left", [Board(KeyA)], [Pad::DPadLeft];
    DOWN = "down", "Move down", [Board(KeyS)], [Pad::DPadDown];
    RIGHT = "right", "Move right", [Board(KeyD)], [Pad::DPadRight];
    AIM_UP = "aim_up", "Aim up", [Board(ArrowUp)], [];
    AIM_LEFT = "aim_left", "Aim left", [Board(ArrowLeft)], [];
    AIM_DOWN = "aim_down", "Aim down", [Board(ArrowDown)], [];
    AIM_RIGHT = "aim_right", "Aim right", [Board(ArrowRight)], [];
    FIRE = "fire", "Fire",
        [Mouse(MouseButton::Left), Board(Space), Board(ControlLeft)],
        [Pad::RightTrigger2, Pad::South];
    SPECIAL = "special", "Strong shot",
        [Mouse(MouseButton::Right), Board(KeyX)],
        [Pad::LeftTrigger2];
    JUMP = "jump", "Jump", [Board(Space)], [Pad::South];
    RUN = "run", "Run", [Board(ShiftLeft), Board(ShiftRight)], [Pad::LeftThumb];
    BOMB = "bomb", "Bomb", [Board(KeyB)], [Pad::East];
    BAG = "bag", "Bag", [Board(KeyE), Board(KeyI)], [Pad::North];
    SPEED = "speed", "Double speed", [Board(KeyF)], [Pad::Select];
    PAUSE = "pause", "Pause", [Board(KeyP)], [Pad::Start];
}

/// The four that walk: up, left, down and right.
pub const WALKING: [Control; 4] = [UP, LEFT, DOWN, RIGHT];
/// The four that aim, in the same order.
pub const AIMING: [Control; 4] = [AIM_UP, AIM_LEFT, AIM_DOWN, AIM_RIGHT];
