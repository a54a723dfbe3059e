//! Which of a model's clips serves for what, by the names that artists give them.

use crate::{files::same_name, prelude::*};
use fyrox::scene::animation::{Animation, AnimationPlayer};

/// What an actor is seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the variants' names say it all")]
pub enum Act {
    Idle,
    Walk,
    Attack,
    Hurt,
    Die,
}

/// A clip with one of these in its name is a special case, and comes last.
const ASIDE: [&str; 18] = [
    "aim", "air", "back", "block", "crouch", "dodge", "jump", "left", "lie", "pose", "reload",
    "right", "sit", "start", "stop", "strafe", "swim", "turn",
];

/// The words of a name, in lower case: `enemyWalking_1` has `enemy` and `walking`.
pub fn words_of(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let words = letters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    words
        .filter(|it| it.len() > 1)
        .map(|it| it.iter().flat_map(|it| it.to_lowercase()).collect())
        .collect()
}

impl Act {
    /// Each of them.
    pub const ALL: [Self; 5] = [Self::Idle, Self::Walk, Self::Attack, Self::Hurt, Self::Die];

    /// How the words for it begin, the likeliest first.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Idle => &["idle", "stand", "breath", "대기"],
            Self::Walk => {
                &["walk", "run", "jog", "sprint", "move", "fly", "crawl", "swim", "걷기", "이동"]
            }
            Self::Attack => {
                &["attack", "punch", "bite", "slash", "melee", "headbutt", "shoot", "cast", "공격"]
            }
            Self::Hurt => &["hurt", "hit", "damage", "flinch", "pain", "피격"],
            Self::Die => &["death", "die", "dying", "dead", "defeat", "죽음", "사망"],
        }
    }

    /// The place of the name that fits it best. One with a word of `rather` comes first.
    pub fn usual(self, names: &[&str], rather: &[&str]) -> Option<usize> {
        let rank = |(place, name): (usize, &&str)| {
            let words = words_of(name);
            let has = |start: &&str| words.iter().any(|word| word.starts_with(start));
            let likeliest = self.words().iter().position(has)?;
            Some((ASIDE.iter().any(has), !rather.iter().any(has), likeliest, words.len(), place))
        };
        names.iter().enumerate().filter_map(rank).min().map(|(.., place)| place)
    }
}

record! {
    /// The names of a model's clips. An empty one is found by its usual name, and "none" plays nothing.
    ModelClips = "91f4c6d2-3a87-4e5b-a2c9-5d18b7e40f63" {
        /// Loops when nothing else plays.
        idle: String = String::new(),
        /// Loops while it moves, at a pace that fits its stride.
        walk: String = String::new(),
        /// Plays once for each strike or shot.
        attack: String = String::new(),
        /// Plays once when it is hit.
        hurt: String = String::new(),
        /// Plays once when it dies.
        die: String = String::new(),
    }
}

impl ModelClips {
    /// The name that it has for an act.
    pub fn name(&self, act: Act) -> &str {
        [&self.idle, &self.walk, &self.attack, &self.hurt, &self.die][act as usize].trim()
    }

    /// Gives an act another.
    pub fn set(&mut self, act: Act, name: &str) {
        *[&mut self.idle, &mut self.walk, &mut self.attack, &mut self.hurt, &mut self.die]
            [act as usize] = name.into();
    }

    /// The place of an act's clip among a model's.
    pub fn pick(&self, act: Act, names: &[&str]) -> Option<usize> {
        match self.name(act) {
            "" => act.usual(names, &[]),
            chosen => names.iter().position(|name| same_name(name.trim(), chosen)),
        }
    }
}

/// The clips of the models on and below a node.
pub fn clips_below(node: Handle<Node>, graph: &Graph) -> impl Iterator<Item = &Animation> {
    let players = graph.traverse_iter(node).filter_map(|(_, node)| node.cast::<AnimationPlayer>());
    players.flat_map(|player| player.animations().iter())
}
