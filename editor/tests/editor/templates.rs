use editor::new_level::{create, templates};
use everspawn::{Stage, check::Checker, engine::Project, level::Setup, player::Skill};

#[test]
fn each_template_makes_a_sound_level_that_is_found_by_its_name_and_can_be_won() {
    let copy = tests::copy_of_the_project();
    let project = Project::at(copy.path());
    let mut stage = Stage::new(&project, custom::game());
    assert_eq!(templates(copy.path()).len(), 5);
    for template in templates(copy.path()) {
        create(copy.path(), &template, stage.assets()).unwrap();
        let level = project.level(format!("{template}-1").as_ref()).unwrap();
        assert_eq!(Checker::new(&project, custom::game(), None).check(&level).problems, []);
        stage.load(&level, &Setup { seed: 1, bot: Some(Skill::Good), ..Setup::default() }).unwrap();
        stage.play_out(300.0, |_| {});
        assert_eq!(stage.state().report().outcome, "won", "{template}");
    }

    let second = create(copy.path(), "Lanes", stage.assets()).unwrap();
    std::fs::write(copy.path().join("data/waves/lanes-2.xml"), "<broken").unwrap();
    let mut checker = Checker::new(&project, custom::game(), None);
    let is_refused = ["data/levels/lanes-1.rgs".into(), second]
        .map(|level| checker.check(&copy.path().join(level)).has_errors());
    assert_eq!(is_refused, [false, true], "each level has a wave file of its own");
}
