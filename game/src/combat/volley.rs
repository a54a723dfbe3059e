//! The bullets of one shot, from a Weapon or from a reaction.

use crate::{
    engine::Prefab,
    prelude::*,
    reaction::{Action, Context, Mark, Words},
    stats::Stat,
};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The most bullets in one shot.
const MOST_BULLETS: u32 = 1000;

record! {
    /// Bullets that are fired together.
    Volley = "c61e8a35-f972-4b2d-a358-94d7b1e26c5a" {
        /// The prefab with a Bullet script.
        bullet: Option<ModelResource> = None,
        /// Another prefab for the two outermost bullets.
        outer_bullet: Option<ModelResource> = None,
        /// Bullets in one shot.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        count: u32 = 1,
        /// How they are laid out.
        pattern: Pattern = Pattern::Row { gap: 0.3 },
        /// Fires at the nearest target, and not straight ahead.
        aimed: bool = false,
        /// Seconds from one shot to the next.
        #[reflect(min_value = 0.0, step = 0.05)]
        interval: f32 = 0.25,
        /// Shots before the weapon moves on to its next volley.
        #[reflect(min_value = 1.0)]
        shots: u32 = 1,
        /// Extra seconds of rest after the last of those.
        #[reflect(min_value = 0.0, step = 0.1)]
        rest: f32 = 0.0,
        /// Damage of each bullet, in place of the owner's or the bullet's own.
        damage: Option<f32> = None,
        /// Multiplies the bullets' size.
        #[reflect(min_value = 0.1, step = 0.1)]
        scale: f32 = 1.0,
    }
}

choice! {
    /// How the bullets of one shot are laid out.
    Pattern = "f2b85d74-3a69-4e1c-b6d2-58c91e7a43f6" {
        /// Evenly all round.
        #[default]
        Ring,
        /// Side by side.
        Row {
            /// Metres between neighbours.
            gap: f32,
        },
        /// Spread over an arc.
        Fan {
            /// Degrees from the first bullet to the last.
            arc: f32,
        },
        /// A ring that turns from shot to shot.
        Spiral {
            /// Degrees that it turns.
            turn: f32,
        },
    }
}

/// Where a shot comes from.
#[derive(Clone, Copy)]
pub(super) struct Muzzle<'a> {
    /// None if it is gone.
    pub actor: Option<&'a Actor>,
    pub position: Vec3,
    pub team: Team,
    pub aim: Vec3,
    /// Metres along each bullet's way at which it appears.
    pub length: f32,
}

impl Volley {
    /// The bullets of the shot with some number.
    pub(super) fn spawns<'a>(
        &'a self,
        muzzle: &Muzzle,
        shot: u32,
        world: &'a World,
    ) -> impl Iterator<Item = Spawn> + use<'a> {
        let (plane, Muzzle { actor, position, team, aim, length }) = (world.plane, *muzzle);
        let stat = |stat: Stat, base: f32| actor.map_or(base, |actor| stat.of(actor, base, world));
        let count = ((stat(Stat::BulletCount, self.count as f32) + 0.5) as u32).min(MOST_BULLETS);
        let power = self.damage.or_else(|| Some(stat(Stat::Power, actor?.power?)));

        // A shot from the feet would end in the floor.
        let (terrain, up) = (&world.terrain, plane.up());
        let floor =
            (terrain.has_walls() && up != Vec3::zeros()).then(|| terrain.floor_below(position));
        let position =
            position + up * floor.map_or(0.0, |it| (0.1 - (position - it).y).clamp(0.0, 0.1));
        let shooter = actor.map(|it| it.id).unwrap_or_default();

        (0..count).filter_map(move |index| {
            let is_outer = count > 1 && (index == 0 || index == count - 1);
            let prefab =
                self.outer_bullet.as_ref().filter(|_| is_outer).or(self.bullet.as_ref())?;
            let from_middle = index as f32 - (count - 1) as f32 / 2.0;
            let around = TAU * index as f32 / count as f32;
            let (angle, aside) = match self.pattern {
                Pattern::Ring => (around, 0.0),
                Pattern::Row { gap } => (0.0, gap * from_middle),
                Pattern::Fan { arc } => {
                    (arc.to_radians() * from_middle / (count - 1).max(1) as f32, 0.0)
                }
                Pattern::Spiral { turn } => (around + turn.to_radians() * shot as f32, 0.0),
            };
            let heading = plane.turn(aim, angle);
            let offset = heading * length + plane.turn(aim, FRAC_PI_2) * aside;
            // A long muzzle ends at a wall.
            let way = offset.try_normalize(1e-6).filter(|_| terrain.has_walls());
            let wall = way.and_then(|way| terrain.ray(position, way, offset.norm(), shooter));
            let position = position
                + wall.map_or(offset, |it| offset.cap_magnitude((it.distance - 0.02).max(0.0)));
            Some(Spawn {
                heading,
                team: Some(team),
                power,
                scale: self.scale,
                ..Spawn::new(prefab, position)
            })
        })
    }
}

variant! {
    /// Fires bullets from the actor at the target. With itself as the target, they go the way that it faces.
    Fire: Action = "c8922e3c-3d33-486a-a3bf-d856343c109d" {
        /// The prefab with a Bullet script.
        #[reflect(deref, tag = "required")]
        bullet: Prefab = Prefab::default(),
        /// How many.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        count: u32 = 1,
        /// How they are laid out.
        pattern: Pattern = Pattern::Ring,
        /// 3D: metres above the actor's feet at which they appear.
        #[reflect(min_value = 0.0, step = 0.1)]
        height: f32 = 0.0,
    }
}

impl Action for Fire {
    fn describe(&self, target: &str, words: &Words) -> String {
        let way = if target == "self" { String::new() } else { format!(" at {target}") };
        format!("fire {} {}{way}", self.count, words.asset(&self.bullet))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let volley = Volley {
            bullet: self.bullet.0.clone(),
            count: self.count,
            pattern: self.pattern,
            ..Volley::default()
        };
        let (position, aim) =
            (cx.cause.position + Vec3::y() * self.height, cx.towards(target.position));
        let muzzle = Muzzle { actor: None, position, team: cx.cause.team, aim, length: 0.0 };
        let spawns = Vec::from_iter(volley.spawns(&muzzle, 0, cx.apply.world));
        spawns.into_iter().fold(false, |has_fired, spawn| cx.spawn(spawn).is_some() | has_fired)
    }
}
