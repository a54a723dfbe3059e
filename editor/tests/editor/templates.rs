use editor::create::{Maker, templates};
use everspawn::{Stage, bot::Skill, checker::Checker, engine::Project, level::Setup, prelude::*};

#[test]
fn each_template_makes_a_sound_level_that_is_found_by_its_name_and_can_be_won() {
    let copy = tests::copy_of_the_project();
    let project = Project::at(copy.path());
    let mut stage = Stage::new(&project, custom::game());
    let assets = stage.assets().clone();
    let maker = Maker { root: copy.path(), assets: &assets };
    assert_eq!(templates(copy.path()).len(), 7);
    for template in templates(copy.path()) {
        maker.level(&format!("my {template}"), &template).unwrap();
        let level = project.level(format!("my {template}").as_ref()).unwrap();
        assert_eq!(Checker::new(&project, custom::game(), None).check(&level).problems, []);
        stage.load(&level, &Setup { seed: 1, bot: Some(Skill::Good), ..Setup::default() }).unwrap();
        stage.play_out(300.0, |_| {});
        assert_eq!(stage.state().report().outcome, "won", "{template}");
    }

    assert!(["FARM", "", "../up"].iter().all(|name| maker.level(name, "Lanes").is_err()));
    let second = maker.level("second", "Lanes").unwrap();
    std::fs::write(copy.path().join("data/waves/second.xml"), "<broken").unwrap();
    let mut checker = Checker::new(&project, custom::game(), None);
    let is_refused = ["data/levels/my Lanes.rgs".into(), second]
        .map(|level| checker.check(&copy.path().join(level)).has_errors());
    assert_eq!(is_refused, [false, true], "each level has a wave file of its own");
}

#[test]
fn a_picture_or_a_model_makes_an_enemy_that_walks_and_a_picture_makes_an_item() {
    let copy = tests::copy_of_the_project();
    let mut stage = Stage::new(&Project::at(copy.path()), custom::game());
    let maker = Maker { root: copy.path(), assets: stage.assets() };
    maker.enemy("Boot", "data/art/icons/boots.png".as_ref()).unwrap();
    maker.enemy("Keg", "data/art/models/barrel.glb".as_ref()).unwrap();
    maker.item("Lodestone", "data/art/icons/magnet.png".as_ref()).unwrap();
    assert!(maker.item("Cask", "data/art/models/barrel.glb".as_ref()).is_err());

    for (level, name) in [("farm", "Boot"), ("meadow", "Keg")] {
        stage.build(Some(level), &Setup::default(), |_| {});
        let enemy = stage.spawn(name, 8.0, 0.0);
        stage.run(1.0);
        assert!(stage.position(enemy).x < 7.0, "{name}");
        assert!(stage.graph().find_by_name(stage.actor(enemy).node, "ArmL").is_none());
    }
    assert!(stage.stack("Lodestone", 1).item.icon.is_some());
}
