//! The `Zone` script, and the triggers and the target that go with it.

use crate::{
    prelude::*,
    reaction::{
        Context, Host, Marks, Need, Occasion, Target, Trigger, Words, raise, targets::Side,
        triggers::plain_trigger,
    },
    sim::grid::Body,
};

/// Ticks for which a zone must be empty to be cleared. What an enemy leaves may appear that late.
const QUIET: Tick = 3;

rule! {
    /// Notices who enters and leaves an area. A Reactions script on the same node says what happens then.
    Zone = "a7d1e397-876e-4d93-aad3-a2fd64c0ce54" {
        /// Its area, round this node.
        shape: Shape = Shape::Circle { radius: 2.0 },
        /// 3D: metres from this node to its top, so that it leaves the next floor alone.
        #[reflect(min_value = 0.0, step = 0.5)]
        height: f32 = 3.0,
        /// Whose coming and going it notices.
        notices: Notices = Notices::Player,
    }
    state {
        /// By serial number.
        inside: Vec<(u64, ActorId)>,
        /// Live enemies that have been inside.
        enemies: Vec<(u64, ActorId)>,
        empty_since: Option<Tick>,
    }
}

fn two_metres() -> f32 {
    2.0
}

choice! {
    /// The shape of a zone. A body is inside if it touches it.
    Shape = "5ad80e65-7095-4ad2-964d-958464baab68" {
        /// Round.
        Circle {
            /// Metres from the node.
            #[strum(default_with = "two_metres")]
            #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
            radius: f32,
        },
        /// Square to the level's axes.
        Box {
            /// Metres across.
            #[strum(default_with = "two_metres")]
            #[reflect(min_value = 0.0, step = 0.5)]
            width: f32,
            /// Metres up the screen, or forward.
            #[strum(default_with = "two_metres")]
            #[reflect(min_value = 0.0, step = 0.5)]
            depth: f32,
        },
        /// The whole level.
        #[default]
        Everywhere,
    }
}

impl Component for Shape {
    const IS_PUBLIC: bool = false;
}

/// A zone's height.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Top(f32);

impl Component for Top {
    const IS_PUBLIC: bool = false;
}

impl Shape {
    /// A circle of this radius holds it.
    fn reach(self) -> f32 {
        match self {
            Self::Circle { radius } => radius,
            Self::Box { width, depth } => Vec2::new(width, depth).norm() / 2.0,
            Self::Everywhere => f32::INFINITY,
        }
    }

    fn touches(self, centre: Vec3, height: f32, body: &Body, world: &World) -> bool {
        let (offset, above) = (
            world.plane.flatten(body.position - centre).abs(),
            (body.position - centre).dot(&world.plane.up()),
        );
        match self {
            Self::Everywhere => true,
            _ if !(-body.rise - body.radius..=height).contains(&above) => false,
            Self::Box { width, depth } => {
                (offset - Vec2::new(width, depth) / 2.0).sup(&Vec2::zeros()).norm() <= body.radius
            }
            _ => offset.norm() <= self.reach() + body.radius,
        }
    }
}

choice! {
    /// Whom a zone notices.
    Notices = "5fd08c7f-138c-4488-a274-ad5ade8a1ce8" {
        /// Only the player.
        #[default]
        Player,
        /// The player's side.
        Friends,
        /// The enemies' side.
        Enemies,
        /// Both sides.
        Anyone,
    }
}

impl Rule for Zone {
    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.set(*self.shape);
        actor.set(Top(*self.height));
    }

    fn step(&mut self, step: &mut Step) {
        let (world, centre, me) = (step.world, step.me.position, step.me.id);
        let inside = |team| {
            let mut found = Vec::new();
            world.bodies(team).overlapping(centre, self.shape.reach(), |body| {
                found.extend(
                    (body.id != me && self.shape.touches(centre, *self.height, body, world))
                        .then_some((body.serial, body.id)),
                );
            });
            found
        };
        let enemies = inside(Team::Foe);
        let mut noticed = match *self.notices {
            Notices::Player => {
                let is_inside = |it: &&Actor| {
                    it.is_alive() && self.shape.touches(centre, *self.height, &it.body(), world)
                };
                world.player.iter().filter(is_inside).map(|it| (it.serial, it.id)).collect()
            }
            Notices::Friends => inside(Team::Friend),
            Notices::Enemies => enemies.clone(),
            Notices::Anyone => [inside(Team::Friend), enemies.clone()].concat(),
        };
        noticed.sort_unstable();

        tell::<Left>(&self.inside, &noticed, step);
        tell::<Entered>(&noticed, &self.inside, step);
        self.inside = noticed;
        self.watch(enemies, step);
    }
}

/// Raises a trigger for each who is in one list and not in the other.
fn tell<T: Trigger>(these: &[(u64, ActorId)], except: &[(u64, ActorId)], step: &mut Step) {
    for &(_, other) in these.iter().filter(|one| except.binary_search(one).is_err()) {
        step.ask(move |apply: &mut Apply| {
            raise::<T>(apply, apply.asker, Occasion { other, ..Occasion::default() })
        });
    }
}

impl Zone {
    fn watch(&mut self, inside: Vec<(u64, ActorId)>, step: &mut Step) {
        let (world, had_enemies) = (step.world, !self.enemies.is_empty());
        self.enemies.retain(|&(_, enemy)| world.body(enemy).is_some());
        self.enemies
            .extend(inside.into_iter().filter(|&(_, id)| world.bodies(Team::Foe).is_enemy(id)));
        self.enemies.sort_unstable();
        self.enemies.dedup();

        if had_enemies || !self.enemies.is_empty() {
            self.empty_since = self.enemies.is_empty().then_some(world.tick);
        } else if self.empty_since.take_if(|since| world.tick - *since >= QUIET).is_some() {
            step.ask(|apply: &mut Apply| raise::<Cleared>(apply, apply.asker, Occasion::default()));
        }
    }
}

plain_trigger! {
    /// Someone whom its Zone notices comes in.
    Entered = "067fb861-1a91-4252-ba97-9ffd294f95e2", "When the zone is entered", &[Need::Other], Host::Zone
}

plain_trigger! {
    /// Someone whom its Zone notices goes out, or dies.
    Left = "81618b55-f9d3-4742-ac30-f5fecb074ec8", "When the zone is left", &[Need::Other], Host::Zone
}

plain_trigger! {
    /// The last enemy that has been inside its Zone is gone.
    Cleared = "e472be91-3f91-4453-804b-3b33d90e55c0", "When the zone is cleared", &[], Host::Zone
}

variant! {
    /// All that are in its Zone.
    InZone: Target = "3d03908e-10a6-47d0-98a8-5bb84445da18" {
        /// Who counts. To a placed zone, the player is a foe.
        side: Side = Side::Foes,
    }
}

impl Target for InZone {
    fn describe(&self) -> String {
        format!("all {} in the zone", self.side.many())
    }

    fn select(&self, cx: &Context, found: &mut Marks) {
        if let Some((shape, &Top(height))) = cx.me().and_then(|me| me.get::<Shape>().zip(me.get()))
        {
            let centre = cx.cause.position;
            *found = self.side.within(cx, centre, shape.reach(), |body| {
                shape.touches(centre, height, body, cx.apply.world)
            });
        }
    }

    fn needs(&self) -> Option<Need> {
        Some(Need::Zone)
    }
}
