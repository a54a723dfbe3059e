use super::*;
use crate::space::Team;

fn grid_of(bodies: &[Body]) -> Grid {
    let (mut grid, mut pages) =
        (Grid::default(), vec![Spots::default(); bodies.len().div_ceil(PAGE)]);
    for (slot, body) in bodies.iter().enumerate() {
        grid.register(&Body { id: ActorId::at(slot as u32, 1), ..*body }, true, true);
        let marks = Marks { team: Team::Foe, is_solid: true, is_enemy: true, is_public: false };
        let spot = Spot::new(Plane::Screen.flatten(body.position), body.radius, marks);
        pages[slot / PAGE].set(slot % PAGE, spot);
    }
    pages.iter_mut().for_each(Spots::add_up);
    grid.sort(Team::Foe, &pages);
    grid.fill(Plane::Screen, &pages);
    grid
}

fn scattered(count: u64, spread: f32, random: &mut fastrand::Rng) -> Vec<Body> {
    let body = |serial| Body {
        position: Vec3::new(random.f32() - 0.5, random.f32() - 0.5, 0.0) * spread,
        radius: if serial % 20 == 7 { 6.0 } else { 0.2 + (serial % 3) as f32 * 0.1 },
        serial,
        ..Body::default()
    };
    (0..count).map(body).collect()
}

fn pressures(grid: &Grid) -> std::collections::BTreeMap<u64, Vec2> {
    grid.all().map(|body| (body.serial, grid.pressures().on(body.id))).collect()
}

#[test]
fn a_search_finds_exactly_what_a_plain_scan_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let bodies = scattered(round as u64, [3.0, 40.0, 50_000.0][round % 3], &mut random);
        let centre = bodies.first().map_or(Vec3::zeros(), |body| body.position);
        let radius = [0.1, 1.5, 30.0, 1e6, f32::INFINITY][round % 5];
        let mut found = Vec::new();
        let grid = grid_of(&bodies);
        grid.overlapping(centre, radius, |body| found.push(body.serial));
        found.sort();
        let touches = |body: &&Body| (body.position - centre).norm() < radius + body.radius;
        let expected: Vec<_> = bodies.iter().filter(touches).map(|body| body.serial).collect();
        assert_eq!(found, expected, "round {round}");
    }
}

#[test]
fn the_pressure_on_a_body_is_the_sum_of_its_overlaps() {
    let bodies = scattered(600, 90.0, &mut fastrand::Rng::with_seed(2));
    for (body, found) in bodies.iter().zip(pressures(&grid_of(&bodies)).values()) {
        let push = |other: &Body| {
            let away = Plane::Screen.flatten(body.position - other.position);
            Some(away.try_normalize(0.0)? * (body.radius + other.radius - away.norm()).max(0.0))
        };
        assert!((found - bodies.iter().filter_map(push).sum::<Vec2>()).norm() < 1e-3);
    }
}

#[test]
fn the_order_of_the_bodies_changes_no_pressure_however_dense_they_are() {
    let mut random = fastrand::Rng::with_seed(3);
    for spread in [0.0, 2.0, 10.0, 60.0] {
        let mut bodies = scattered(3000, spread, &mut random);
        let before = pressures(&grid_of(&bodies));
        random.shuffle(&mut bodies);
        assert_eq!(before, pressures(&grid_of(&bodies)));
        assert!(before.values().any(|pressure| pressure.norm() > 0.1));
    }
}

#[test]
fn a_body_that_is_nowhere_hides_no_other() {
    let mut bodies = scattered(100, 5.0, &mut fastrand::Rng::with_seed(4));
    for (body, odd) in bodies.iter_mut().zip([f32::NAN, f32::INFINITY, f32::MIN]) {
        body.position.x = odd;
    }
    let mut found = 0;
    grid_of(&bodies).overlapping(Vec3::zeros(), 9.0, |_| found += 1);
    assert_eq!(found, 97);
}

#[test]
fn a_quick_look_misses_no_body_and_clears_most_of_the_open_ground() {
    let mut random = fastrand::Rng::with_seed(5);
    for count in [3, 7, 300, 3000] {
        let bodies: Vec<_> = scattered(count, 200.0, &mut random);
        let (grid, mut cleared) = (grid_of(&bodies), 0);
        for body in bodies.iter().cycle().take(500) {
            let aside = Vec3::new(random.f32() - 0.5, random.f32() - 0.5, 0.0);
            let centre = body.position + aside * [1.0, 100.0][random.usize(..2)];
            let lists = [centre.x, centre.y, 0.0, 0.1].map(|number| [number; 8]);
            if grid.may_overlap(lists.each_ref().map(|list| &list[..]), 1 << 3) == 0 {
                cleared += 1;
                grid.overlapping(centre, 0.1, |body| panic!("it missed {body:?}"));
            }
        }
        assert!(cleared > 100, "{cleared} among {count}");
    }
}

#[test]
fn the_plainest_processor_gets_the_same_pressures() {
    use fearless_simd::{Level, dispatch};
    let grid = grid_of(&scattered(500, 20.0, &mut fastrand::Rng::with_seed(6)));
    let mut plain = vec![[0.0; 2]; 500];
    dispatch!(Level::baseline(), simd => grid.press_on(simd, 0, &mut plain));
    assert_eq!(plain, grid.pressures);
}
