//! Whom an action can be done to.

use super::{Context, Mark, Marks, Need, Target};
use crate::{actor::Role, prelude::*, sim::grid::Body};
use smallvec::SmallVec;

choice! {
    /// Who counts, as the actor that reacts sees them. A node with no side of its own is with the enemies.
    Side = "1abb0524-0a2a-4be4-89a1-9a2af506310e" {
        /// The other side.
        #[default]
        Foes,
        /// Its own side.
        Friends,
        /// Both.
        Both,
    }
}

impl Side {
    /// The teams that it means to an actor of one.
    pub fn teams(self, own: Team) -> impl Iterator<Item = Team> {
        let teams = [
            (self != Self::Friends).then_some(own.opponent()),
            (self != Self::Foes).then_some(own),
        ];
        teams.into_iter().flatten()
    }

    /// What a sentence calls one of them.
    pub fn one(self) -> &'static str {
        ["a foe", "a friend", "anyone"][self as usize]
    }

    /// What a sentence calls several.
    pub fn many(self) -> &'static str {
        ["foes", "friends", "friends and foes"][self as usize]
    }

    /// The others whose edge is within some metres of a point and who pass a test, oldest first.
    #[inline]
    pub fn within(
        self,
        cx: &Context,
        centre: Vec3,
        range: f32,
        counts: impl Fn(&Body) -> bool,
    ) -> Marks {
        let mut bodies = SmallVec::<_, 16>::new();
        for team in self.teams(cx.cause.team) {
            cx.apply.world.bodies(team).overlapping(centre, range, |body| {
                if body.id != cx.cause.me && counts(body) {
                    cx.apply.pools.prefetch(body.id);
                    bodies.push((body.serial, body.id));
                }
            });
        }
        bodies.sort_unstable();
        let alive =
            bodies.iter().filter_map(|&(_, id)| cx.apply.pools.get(id).filter(|it| it.is_alive()));
        alive.map(|actor| Mark { actor: actor.id, position: actor.position }).collect()
    }

    /// The same, without those that are behind a wall.
    #[inline]
    pub fn around(
        self,
        cx: &Context,
        centre: Vec3,
        range: f32,
        counts: impl Fn(&Body) -> bool,
    ) -> Marks {
        let (terrain, eye) = (&cx.apply.world.terrain, centre + cx.apply.world.plane.up() * 0.3);
        self.within(cx, centre, range, |body| {
            counts(body) && terrain.exposes(body, cx.cause.me, eye)
        })
    }

    /// At most `count` of those round the actor, nearest first.
    pub fn nearest(
        self,
        cx: &Context,
        range: f32,
        count: usize,
        counts: impl Fn(&Body) -> bool,
    ) -> Marks {
        let (centre, mut radius) = (cx.cause.position, range.min(2.0));
        // It widens its search, so that a long range costs little in a crowd.
        loop {
            let mut found = self.around(cx, centre, radius, &counts);
            if found.len() >= count || radius >= range || range.is_nan() {
                let gap = |mark: &Mark| {
                    (mark.position - centre).norm()
                        - cx.apply.pools.get(mark.actor).map_or(0.0, |it| it.radius)
                };
                found.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
                found.truncate(count);
                return found;
            }
            radius = range.min(radius * 2.0);
        }
    }
}

variant! {
    /// The actor that reacts, or the place where it was.
    Myself: Target = "7a01cb1a-3830-46df-9e42-9684e600471a" {}
}

impl Target for Myself {
    fn describe(&self) -> String {
        "self".into()
    }

    fn select(&self, cx: &Context, found: &mut Marks) {
        found.push(Mark { actor: cx.cause.me, position: cx.cause.position });
    }
}

/// Declares a target that is one actor.
macro_rules! one_actor {
    ($(#[$($doc:tt)*])* $name:ident = $uuid:tt, $words:literal, $needs:expr, $actor:expr) => {
        variant! { $(#[$($doc)*])* $name: Target = $uuid {} }

        impl Target for $name {
            fn describe(&self) -> String {
                $words.into()
            }

            fn select(&self, cx: &Context, found: &mut Marks) {
                let actor: fn(&Context) -> ActorId = $actor;
                cx.mark(actor(cx)).into_iter().for_each(|mark| found.push(mark));
            }

            fn needs(&self) -> Option<Need> {
                $needs
            }
        }
    };
}

one_actor! {
    /// Whom it hit, who hurt it, or who came near.
    Other = "050f5c6b-4c86-4535-ae92-8f346dd2c593", "the other", Some(Need::Other), |cx| cx.cause.occasion.other
}

one_actor! {
    /// The actor that spawned it, or that added the status.
    Owner = "c1b160bc-0e57-4eff-a29e-9e8204ad3d89", "the owner", None, |cx| cx.cause.owner
}

one_actor! {
    /// The player.
    ThePlayer = "29a511a0-9e15-40a3-bdb7-9c116b5b4a0f", "the player", None, |cx| cx.apply.player
}

one_actor! {
    /// What the level is lost with. Mostly that is the player.
    Protected = "bef7d8bb-f4f8-41fc-be12-d1f9245f9de4", "what the player protects", None, |cx| cx.apply.protected
}

variant! {
    /// All others that are near the actor, and not behind a wall.
    InRadius: Target = "d91353f8-ec60-485b-9c7f-9535a9452cdb" {
        /// Who counts.
        side: Side = Side::Foes,
        /// Metres from its centre to their edge.
        #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
        radius: f32 = 3.0,
    }
}

impl Target for InRadius {
    fn describe(&self) -> String {
        format!("all {} within {} m", self.side.many(), self.radius)
    }

    fn select(&self, cx: &Context, found: &mut Marks) {
        *found = self.side.around(cx, cx.cause.position, self.radius, |_| true);
    }
}

variant! {
    /// The others that are nearest to the actor.
    Nearest: Target = "895cc230-fe31-428c-97b0-bf5ebfb74237" {
        /// Who counts.
        side: Side = Side::Foes,
        /// How many at most.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
        /// Metres from its centre to their edge.
        #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
        range: f32 = 6.0,
        /// Leaves out the one that it has just hit, and those that its earlier generations did.
        not_yet_hit: bool = false,
    }
}

impl Target for Nearest {
    fn describe(&self) -> String {
        let who = match self.count {
            1 => self.side.one().trim_start_matches("a ").into(),
            count => format!("{count} {}", self.side.many()),
        };
        let which = if self.not_yet_hit { " not yet hit" } else { "" };
        format!("the nearest {who}{which} within {} m", self.range)
    }

    fn select(&self, cx: &Context, found: &mut Marks) {
        let was_hit = |body: &Body| {
            body.id == cx.cause.occasion.other
                || cx.chain().is_some_and(|chain| chain.struck.contains(&body.serial))
        };
        *found = self.side.nearest(cx, self.range, self.count as usize, |body| {
            !(self.not_yet_hit && was_hit(body))
        });
    }
}

variant! {
    /// All that have an Enemy or Player script, or all bullets, wherever they are.
    Everywhere: Target = "6a45b5db-6970-44e1-a412-68b9a59e3fa6" {
        /// Whose.
        side: Side = Side::Foes,
        /// Their bullets, in place of themselves.
        bullets: bool = false,
    }
}

impl Target for Everywhere {
    fn describe(&self) -> String {
        format!("{}all {}", if self.bullets { "the bullets of " } else { "" }, self.side.many())
    }

    fn select(&self, cx: &Context, found: &mut Marks) {
        let counts = |actor: &&Actor| {
            let is_fighter = matches!(actor.role, Role::Enemy | Role::Player) && actor.is_alive();
            (if self.bullets { actor.role == Role::Bullet } else { is_fighter })
                && self.side.teams(cx.cause.team).any(|team| team == actor.team)
        };
        let mut actors: Vec<_> = cx.apply.pools.states().filter(counts).collect();
        actors.sort_unstable_by_key(|actor| actor.serial);
        found.extend(actors.iter().map(|actor| Mark { actor: actor.id, position: actor.position }));
    }
}
