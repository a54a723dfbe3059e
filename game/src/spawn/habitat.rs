//! Enemies that live in a place, and come back after they die.

use super::{Area, Spawners, spawner::MOST_AT_ONCE, totals::Post, walker_of};
use crate::{
    actor::Dice,
    enemy::Home,
    prelude::*,
    world::{Circle, Region, Walker},
};

const MOST_AREAS: u32 = 1000;
/// Random points that are tried for one place.
const TRIES: usize = 200;

record! {
    /// A Spawner's residents. With no kinds it has none.
    Habitat = "e96b3f25-84d7-4c1a-a7f3-6d18c5b92e47" {
        /// The prefabs to pick from.
        kinds: Vec<Option<ModelResource>> = Vec::new(),
        /// Where in the box they live.
        layout: Layout = Layout::Box,
        /// Metres from the Spawner, across and along, to the sides of its box.
        half_size: Vec2 = Vec2::new(20.0, 20.0),
        /// Enemies in the box, or in each area.
        #[reflect(max_value = 10000.0)]
        count: u32 = 10,
        /// Seconds from the start of the level until they appear.
        #[reflect(min_value = 0.0, step = 0.5)]
        delay: f32 = 3.0,
        /// Seconds until one comes back after its death, or an area refills after its last.
        #[reflect(min_value = 0.0, step = 0.5)]
        respawn: f32 = 7.0,
        /// A prefab that stands in the middle of each area.
        marker: Option<ModelResource> = None,
    }
}

choice! {
    /// Where in a Spawner's box its residents live.
    Layout = "52a7d4e8-b6c1-4935-9d2a-f83e7c14b659" {
        /// Anywhere from which the player can be reached; failing that, the Spawner.
        #[default]
        Box,
        /// In round areas, scattered at random.
        Areas {
            /// How many, up to 1,000.
            count: u32,
            /// The radius of each, in metres.
            radius: f32,
            /// The fewest metres from the edge of one to the next, and to the player's start.
            gap: f32,
        },
    }
}

/// One resident of a box, or all of one area.
#[derive(Clone, Copy, Debug)]
struct PostState {
    /// An index into the level's areas.
    area: Option<usize>,
    /// When it is next filled. None while it is.
    due: Option<Tick>,
    /// False if the pool refused everyone that was asked for.
    was_filled: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Residents {
    centre: Vec3,
    /// Whether they live on the ground round the player, and not on that round the Spawner.
    is_with_player: bool,
    posts: Vec<PostState>,
    /// What they were laid out for; none until then.
    plan: Option<Plan>,
    has_markers: bool,
}

/// Where residents may appear. Those that fly may anywhere.
struct Ground<'a>(Option<Region<'a>>);

impl Ground<'_> {
    fn under(&self, point: Vec3, world: &World) -> Option<Vec3> {
        let floor = self.0.as_ref().map_or(Some(point), |region| region.floor_at(point))?;
        (world.is_in_field(floor) && !world.terrain.is_safe(floor)).then_some(floor)
    }
}

/// The settings of a habitat that decide where its posts are, and whether it has any.
type Plan = (Layout, Vec2, u32, bool);

impl Residents {
    pub fn is_settled(&self) -> bool {
        self.plan.is_some()
    }

    /// Whether the habitat has changed so that it has to be laid out again.
    pub fn is_outdated(&self, habitat: &Habitat) -> bool {
        self.plan.is_some_and(|plan| plan != habitat.plan())
    }
}

impl Habitat {
    fn plan(&self) -> Plan {
        (self.layout, self.half_size, self.count, self.kinds.is_empty())
    }

    /// Says why the habitat does not fit round a point, or adds its areas to the world.
    pub fn validate(
        &self,
        centre: Vec3,
        player: Option<Vec3>,
        world: &mut World,
    ) -> Result<(), String> {
        self.settle(centre, player, world).map(drop)
    }

    /// Lays the habitat out round a point, and adds its areas to the world.
    pub(super) fn settle(
        &self,
        centre: Vec3,
        player: Option<Vec3>,
        world: &mut World,
    ) -> Result<Residents, String> {
        let due = Some(world.tick.saturating_add(ticks(self.delay)));
        let post = |area| PostState { area, due, was_filled: false };
        let mut dice = Dice::new([world.seed, Spawners::of(world).areas.len() as u64]);
        let near_player = self.ground(player.unwrap_or(centre), world);
        let is_with_player = self.kinds.is_empty()
            || match self.layout {
                Layout::Box => self.spot(centre, &near_player, &mut dice.clone(), world).is_some(),
                Layout::Areas { .. } => {
                    self.lay_out(centre, player, &near_player, &mut dice.clone(), world).is_some()
                }
            };
        let ground = if is_with_player { near_player } else { self.ground(centre, world) };
        let posts = match self.layout {
            _ if self.kinds.is_empty() => Vec::new(),
            Layout::Box => {
                self.spot(centre, &ground, &mut dice, world)
                    .ok_or("its box has no ground that can be walked on")?;
                vec![post(None); self.count.min(MOST_AT_ONCE) as usize]
            }
            Layout::Areas { count, radius, gap } => {
                let layout = self.lay_out(centre, player, &ground, &mut dice, world);
                let layout = layout.ok_or(format!(
                    "{count} areas of radius {radius} m do not fit in its box {gap} m apart"
                ))?;
                drop(ground);
                let areas = &mut world.resource_mut::<Spawners>().areas;
                let first = areas.len();
                areas.extend(layout.into_iter().map(|circle| Area { circle, cleared: false }));
                (first..areas.len()).map(|area| post(Some(area))).collect()
            }
        };
        Ok(Residents { centre, is_with_player, posts, plan: Some(self.plan()), has_markers: false })
    }

    fn anywhere(&self, centre: Vec3, margin: f32, dice: &mut Dice, world: &World) -> Vec3 {
        centre
            + world
                .plane
                .lift(self.half_size.map(|half| (half - margin).max(0.0) * dice.between(-1.0, 1.0)))
    }

    /// That from which the widest of its kinds can get to a point. None if they all fly.
    fn ground<'a>(&self, point: Vec3, world: &'a World) -> Ground<'a> {
        let walkers = self.kinds.iter().flatten().filter_map(walker_of);
        let widest = walkers.max_by(|a, b| a.radius.total_cmp(&b.radius));
        Ground(widest.map(|it| world.terrain.region(Walker { shuns_safety: true, ..it }, point)))
    }

    fn spot(&self, centre: Vec3, ground: &Ground, dice: &mut Dice, world: &World) -> Option<Vec3> {
        (0..TRIES).find_map(|_| ground.under(self.anywhere(centre, 0.0, dice, world), world))
    }

    fn lay_out(
        &self,
        centre: Vec3,
        player: Option<Vec3>,
        ground: &Ground,
        dice: &mut Dice,
        world: &World,
    ) -> Option<Vec<Circle>> {
        let Layout::Areas { count: count @ ..=MOST_AREAS, .. } = self.layout else { return None };
        (0..(10 * TRIES / count.max(1) as usize).max(1))
            .find_map(|_| self.scatter(centre, player, ground, dice, world))
    }

    fn scatter(
        &self,
        centre: Vec3,
        player: Option<Vec3>,
        ground: &Ground,
        dice: &mut Dice,
        world: &World,
    ) -> Option<Vec<Circle>> {
        let Layout::Areas { count, radius, gap } = self.layout else { return None };
        let mut taken: Vec<_> = Spawners::of(world).areas.iter().map(|area| area.circle).collect();
        taken.extend(player.map(|centre| Circle { centre, radius: 0.0 }));
        let first = taken.len();
        for _ in 0..count {
            let is_free = |at: &Vec3| {
                taken.iter().all(|other| (other.centre - at).norm() >= other.radius + gap + radius)
            };
            let mut spots =
                (0..TRIES).map(|_| self.anywhere(centre, radius, dice, world)).filter(is_free);
            let centre = spots
                .find_map(|at| ground.under(at, world))
                .filter(|_| radius <= self.half_size.min())?;
            taken.push(Circle { centre, radius });
        }
        Some(taken.split_off(first))
    }

    pub(super) fn step(&self, residents: &mut Residents, step: &mut Step) {
        let world = step.world;
        let had_markers = std::mem::replace(&mut residents.has_markers, true);
        for (post, number) in residents.posts.iter_mut().zip(0..) {
            let home = post.area.and_then(|area| Some(Spawners::of(world).areas.get(area)?.circle));
            if let (Some(marker), Some(home), false) = (&self.marker, home, had_markers) {
                step.spawn(Spawn::new(marker, home.centre));
            }
            let is_filled = Spawners::of(world).filled_posts.contains(&(step.me.id, number));
            post.was_filled |= is_filled;
            // Those who are there when it is laid out anew keep their posts.
            post.due.take_if(|_| is_filled);
            if post.due.is_none() && !is_filled {
                // The death that emptied it was on the tick before.
                post.due = Some((world.tick - 1).saturating_add(ticks(self.respawn)));
                if let Some(area) = post.area.filter(|_| post.was_filled) {
                    step.ask(move |apply: &mut Apply| {
                        if let Some(area) =
                            apply.world.resource_mut::<Spawners>().areas.get_mut(area)
                        {
                            area.cleared = true;
                        }
                    });
                }
            }
            if world.phase.is_playing() && post.due.take_if(|due| world.tick >= *due).is_some() {
                let count = if home.is_some() { self.count.min(MOST_AT_ONCE) } else { 1 };
                let player = world
                    .player
                    .as_ref()
                    .filter(|_| residents.is_with_player)
                    .map(|it| it.position);
                let (centre, ground) = (
                    residents.centre,
                    self.ground(
                        home.map(|it| it.centre).or(player).unwrap_or(residents.centre),
                        world,
                    ),
                );
                (0..count)
                    .for_each(|_| _ = self.spawn_resident(centre, &ground, home, number, step));
            }
        }
    }

    fn spawn_resident(
        &self,
        centre: Vec3,
        ground: &Ground,
        home: Option<Circle>,
        post: u32,
        step: &mut Step,
    ) -> Option<()> {
        let (world, mut dice) = (step.world, step.dice());
        let position = match home {
            None => self.spot(centre, ground, &mut dice, world)?,
            Some(home) => (0..TRIES)
                .map(|_| home.random_point(world.plane, &mut dice))
                .find_map(|spot| ground.under(spot, world))
                .unwrap_or(home.centre),
        };
        let (prefab, heading) =
            (dice.pick(&self.kinds)?.as_ref()?, world.plane.direction(dice.angle()));
        let mut spawn = Spawn { heading, ..Spawn::new(prefab, position) }.with(Post(post));
        if let Some(home) = home {
            spawn.components.set(Home(home));
        }
        step.spawn(spawn);
        Some(())
    }
}
