//! The `Puppet` script: poses a 3D model from what its actor is doing.

use super::{Act, ModelClips, Pose, rig::Rig};
use crate::{actor::Shoot, enemy::Engaged, prelude::*};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    material::{Material, MaterialResource},
    scene::mesh::Mesh,
};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

mod film;

/// The nodes that it swings, and which way each goes first.
const LIMBS: [(&str, f32); 4] = [("LegL", 1.0), ("LegR", -1.0), ("ArmL", -1.0), ("ArmR", 1.0)];
/// Seconds that a strike takes to come down, and that a fall takes.
const FOLLOW_THROUGH: f32 = 0.3;
const FALL: f32 = 0.35;

rule! {
    /// Turns the model that it is on, and plays its clips. If it has none, it swings the nodes below
    /// it that are named LegL, LegR, ArmL and ArmR. Models face +Z.
    Puppet = "39c1f6a8-52e7-4d94-a8b6-c74d2e91f583" {
        /// Degrees a second at which it turns to face its way. With 0 it snaps, up and down too.
        #[reflect(min_value = 0.0, step = 30.0)]
        turn_speed: f32 = 720.0,
        /// Which of the model's clips play.
        clips: ModelClips = ModelClips::default(),
        /// Seconds in which one clip blends into the next.
        #[reflect(min_value = 0.0, step = 0.05)]
        blend: f32 = 0.15,
        /// Metres that it covers in two steps.
        #[reflect(min_value = 0.1, step = 0.1)]
        stride: f32 = 2.0,
        /// Degrees that it raises its arms to wind up a strike.
        #[reflect(step = 10.0)]
        raise: f32 = 160.0,
        /// Seconds that it takes to raise them. With 0 it aims its right arm, as for a shot.
        #[reflect(min_value = 0.0, step = 0.05)]
        wind_up: f32 = 0.5,
        /// The colour that a hit blinks it in.
        blink_color: Color = Color::opaque(255, 40, 30),
        /// Blinks for each hit.
        blinks: u32 = 5,
        /// Seconds that they take together.
        #[reflect(min_value = 0.0, step = 0.1)]
        blink_time: f32 = 0.5,
        /// With no clip for it, it falls over when it dies. If not, it vanishes.
        topples: bool = true,
    }
    state {
        /// Radians to the left. None until its first tick.
        yaw: Option<f32>,
        /// How far it is through two steps, from 0 to 1.
        gait: f32,
    }
    node_state {
        state: Option<Box<PuppetState>>,
        reels: Option<Box<film::Reels>>,
    }
}

#[derive(Clone, Debug, Default)]
struct PuppetState {
    rig: Rig,
    /// None if the rig moves the model.
    limbs: [Handle<Node>; 4],
    /// Each mesh with the materials that it came with.
    meshes: Vec<(Handle<Node>, Vec<MaterialResource>)>,
    blink: Option<(Color, MaterialResource)>,
    is_lit: bool,
    /// How far the limbs swing, from 0 when it stands to 1.
    swing_weight: f32,
}

impl PuppetState {
    fn of(clips: &ModelClips, graph: &mut Graph, node: Handle<Node>) -> Self {
        let rig = Rig::of(clips, node, graph);
        let materials = |mesh: &Mesh| {
            mesh.surfaces().iter().map(|surface| surface.material().clone()).collect()
        };
        Self {
            limbs: LIMBS.map(|(name, _)| {
                graph
                    .find_by_name(node, name)
                    .filter(|_| rig.length(Act::Walk).is_none())
                    .map_or(Handle::NONE, |(limb, _)| limb)
            }),
            meshes: graph
                .traverse_iter(node)
                .filter_map(|(part, node)| Some((part, materials(node.cast()?))))
                .collect(),
            rig,
            ..Self::default()
        }
    }
}

/// An angle of less than a turn either way, as one of at most half a turn.
#[inline]
fn wrapped(radians: f32) -> f32 {
    radians - TAU * (f32::from(radians > PI) - f32::from(radians < -PI))
}

/// The engine works out all that is below a node again, even if it is given the turn that it has.
fn turn(node: &mut Node, to: UnitQuaternion<f32>) {
    if **node.local_transform().rotation() != to {
        node.set_rotation(to);
    }
}

fn pitched(radians: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vec3::x_axis(), radians)
}

impl Rule for Puppet {
    const IS_PART: bool = true;

    #[inline]
    fn step(&mut self, step: &mut Step) {
        self.advance(step.me);
    }

    fn batching(&self) -> Batching {
        Batching::Yes
    }

    fn film(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, shoot: Shoot) {
        self.reels = Some(Box::new(self.clone().shoot_reels(graph, node, me, shoot)));
    }

    #[inline]
    fn pose(&self, pose: &mut Pose, me: &Actor, world: &World) {
        (pose.yaw, pose.pitch) = (self.yaw.unwrap_or(0.0), self.aim(me).unwrap_or(0.0));
        pose.paint = self.is_lit(me, world).then_some(*self.blink_color);
        self.pick_frame(pose, me, world);
    }

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, world: &World) {
        let mut state = self
            .state
            .take()
            .unwrap_or_else(|| Box::new(PuppetState::of(&self.clips, graph, node)));
        let dead_for = me
            .died_at
            .filter(|_| state.rig.length(Act::Die).is_none())
            .map(|death| world.seconds_since(death));
        if dead_for.is_some() && !*self.topples {
            graph[node].set_visibility(false);
        }

        let pitch = match dead_for {
            Some(seconds) => -FRAC_PI_2 * maths::square((seconds / FALL).min(1.0)),
            None => self.aim(me).unwrap_or_else(|| self.lean(&state, me, world)),
        };
        let yaw = UnitQuaternion::from_axis_angle(&Vec3::y_axis(), self.yaw.unwrap_or(0.0));
        turn(&mut graph[node], yaw * pitched(pitch));
        self.play_clip(&mut state.rig, graph, me, world);
        self.swing(&mut state, graph, me, world);
        self.blink(&mut state, graph, me, world);
        self.state = Some(state);
    }
}

impl Puppet {
    /// Turns it and moves its legs on by a tick.
    #[inline]
    fn advance(&mut self, me: &Actor) {
        let facing = maths::rough_atan2(me.heading.x, me.heading.z);
        let most = if *self.turn_speed > 0.0 { self.turn_speed.to_radians() * DT } else { PI };
        let yaw = self.yaw.unwrap_or(facing);
        self.yaw = Some(wrapped(yaw + wrapped(facing - yaw).max(-most).min(most)));
        let gait = self.gait + me.velocity.xz().norm() * DT / self.stride.max(0.1);
        self.gait = gait - gait as i32 as f32;
    }

    /// Its pitch, if it points along its heading.
    #[inline]
    fn aim(&self, me: &Actor) -> Option<f32> {
        (*self.turn_speed == 0.0).then(|| -maths::asin(me.heading.y.clamp(-1.0, 1.0)))
    }

    /// The later of a hit and a strike whose act `lasts` yet, with the tick on which it began.
    #[inline]
    fn latest_act(&self, me: &Actor, lasts: impl Fn(Act, Tick) -> bool) -> Option<(Act, Tick)> {
        // One who is hit or shoots on the move would slide along with still legs.
        let hit = me.hurt_at.filter(|_| !me.moving);
        let attack = me.attacked_at.filter(|_| *self.wind_up > 0.0 || !me.moving);
        let lasting = |act, since: Option<Tick>| Some((act, since.filter(|&it| lasts(act, it))?));
        [lasting(Act::Hurt, hit), lasting(Act::Attack, attack)]
            .into_iter()
            .flatten()
            .max_by_key(|it| it.1)
    }

    fn play_clip(&self, rig: &mut Rig, graph: &mut Graph, me: &Actor, world: &World) {
        let lasts =
            |act, since| rig.length(act).is_some_and(|length| world.seconds_since(since) < length);
        let walk = rig.length(Act::Walk).filter(|_| me.moving);
        let (act, pace) = match (me.died_at, self.latest_act(me, lasts), walk) {
            (Some(death), ..) => ((Act::Die, death), 1.0),
            (_, Some(event), _) => (event, 1.0),
            (.., Some(length)) => (
                (Act::Walk, 0),
                (me.velocity.xz().norm() * length / self.stride.max(0.1)).clamp(0.5, 2.5),
            ),
            _ => ((Act::Idle, 0), 1.0),
        };
        rig.play(act, pace, *self.blend, graph);
    }

    /// A model with no clip and no arm for a strike rears back, and then lunges.
    fn lean(&self, state: &PuppetState, me: &Actor, world: &World) -> f32 {
        let has_no_other_way = state.limbs[3].is_none() && state.rig.length(Act::Attack).is_none();
        match me
            .attacked_at
            .filter(|_| has_no_other_way && *self.wind_up > 0.0)
            .map(|it| world.seconds_since(it) - *self.wind_up)
        {
            Some(after @ ..0.0) if Engaged::is_on(me) => -0.3 * (1.0 + after / *self.wind_up),
            Some(after @ 0.0..FOLLOW_THROUGH) => 0.5 * (1.0 - after / FOLLOW_THROUGH),
            _ => 0.0,
        }
    }

    fn swing(&self, state: &mut PuppetState, graph: &mut Graph, me: &Actor, world: &World) {
        state.swing_weight += (f32::from(me.moving) - state.swing_weight) * 0.2;
        if state.swing_weight < 1e-3 {
            // Limbs that are quite still cost the engine nothing.
            state.swing_weight = 0.0;
        }
        let swing = 0.75 * state.swing_weight * maths::sin(self.gait * TAU);
        let since = me.attacked_at.map_or(f32::MAX, |attack| world.seconds_since(attack));
        let raised = match since - *self.wind_up {
            _ if !me.is_alive() => None,
            after if *self.wind_up == 0.0 => {
                (after < FOLLOW_THROUGH).then(|| FRAC_PI_2 + 0.3 * (1.0 - after / 0.15).max(0.0))
            }
            ..0.0 if Engaged::is_on(me) => {
                Some(self.raise.to_radians() * (since / *self.wind_up).sqrt())
            }
            after @ 0.0..FOLLOW_THROUGH => {
                Some(self.raise.to_radians() * maths::pow(1.0 - after / FOLLOW_THROUGH, 4.0))
            }
            _ => None,
        };
        for (index, (limb, (_, way))) in state.limbs.into_iter().zip(LIMBS).enumerate() {
            let takes_part = index == 3 || (index == 2 && *self.wind_up > 0.0);
            // What a limb holds may matter to the game.
            let matters = |limb: &&mut Node| {
                !world.is_unseen || !limb.children().is_empty() || limb.has_scripts_assigned()
            };
            if let Some(limb) = graph.try_get_node_mut(limb).ok().filter(matters) {
                turn(
                    limb,
                    pitched(raised.filter(|_| takes_part).map_or(swing * way, |angle| -angle)),
                );
            }
        }
    }

    #[inline]
    fn is_lit(&self, me: &Actor, world: &World) -> bool {
        let (length, age) =
            (ticks(*self.blink_time), me.hurt_at.map(|hit| world.tick.saturating_sub(hit + 1)));
        let half_blink =
            |age: Tick| 2 * u64::from(age) * u64::from(*self.blinks) / u64::from(length);
        // With less flashing the colour is held, which shows the hit without a flicker.
        let is_on = |age| world.less_flashing || half_blink(age).is_multiple_of(2);
        *self.blinks > 0 && age.is_some_and(|age| age < length && is_on(age))
    }

    /// Meshes have no colour of their own, so a blink swaps this instance's materials.
    fn blink(&self, state: &mut PuppetState, graph: &mut Graph, me: &Actor, world: &World) {
        let is_lit = self.is_lit(me, world);
        if std::mem::replace(&mut state.is_lit, is_lit) == is_lit {
            return;
        }
        let color = *self.blink_color;
        state.blink.take_if(|(made_for, _)| *made_for != color);
        let (_, blink) = state.blink.get_or_insert_with(|| (color, colored(color)));
        for (part, own) in &state.meshes {
            let mesh = graph.try_get_node_mut(*part).ok().and_then(|part| part.cast_mut::<Mesh>());
            for (surface, own) in mesh.into_iter().flat_map(|mesh| mesh.surfaces_mut()).zip(own) {
                surface.set_material(if is_lit { blink.clone() } else { own.clone() });
            }
        }
    }
}

/// A plain lit material.
pub(super) fn colored(color: Color) -> MaterialResource {
    let mut material = Material::standard();
    material.set_property("diffuseColor", color);
    MaterialResource::new_embedded(material)
}
