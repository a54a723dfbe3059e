use everspawn::{
    Stage,
    engine::{Project, assets_with_extension, load_scene, wait_for_assets},
    prelude::*,
};
use fyroxed_base::{message::MessageSender, scene::GameScene, settings::Settings};

/// Each node's place in the tree, its transform, its prefab and all fields of its scripts.
#[expect(clippy::mutable_key_type, reason = "the engine collects assets in such a set")]
fn contents(scene: &Scene) -> Vec<String> {
    let graph = &scene.graph;
    let describe = |(_, node): (_, &Node)| {
        let mut fields = Vec::new();
        let assets = std::any::TypeId::of::<fyrox::asset::untyped::UntypedResource>();
        for script in node.scripts() {
            let mut note = |path: &str, _: Option<&FieldRef>, value: &dyn Reflect| {
                let mut leaf = value
                    .type_name()
                    .split('<')
                    .next()
                    .filter(|name| !name.contains("::"))
                    .map(|_| format!("{value:?}"));
                value.downcast_ref(&mut |text: Option<&String>| {
                    leaf = text.cloned().or(leaf.take())
                });
                value.downcast_ref(&mut |to: Option<&Handle<Node>>| {
                    leaf = to
                        .map(|to| graph.try_get_node(*to).map_or("", |to| to.name()).into())
                        .or(leaf.take());
                });
                // A handle's own numbers change when the editor saves.
                fields.extend(
                    leaf.filter(|_| !path.ends_with("index") && !path.ends_with("generation"))
                        .map(|leaf| format!("{path}={leaf}")),
                );
            };
            (script as &dyn Reflect).enumerate_fields_recursively(&mut note, &[assets]);
            let mut used = Default::default();
            fyrox::asset::collect_used_resources(script, &mut used);
            let mut used: Vec<_> =
                used.iter().map(|asset| asset.resource_uuid().to_string()).collect();
            used.sort();
            fields.extend(used);
        }
        let prefab = node.resource().map(|prefab| prefab.resource_uuid());
        format!(
            "{} {} {:?} {prefab:?} {fields:?}",
            node.name(),
            node.children().len(),
            node.local_transform().matrix()
        )
    };
    graph.traverse_iter(graph.get_root()).map(describe).collect()
}

#[test]
fn every_level_and_prefab_is_the_same_after_the_editor_has_saved_it() {
    let (mut stage, folder) =
        (Stage::new(&Project::find(), custom::game()), tempfile::tempdir().unwrap());
    let (paths, copy) =
        (assets_with_extension(stage.assets(), "rgs"), folder.path().join("saved.rgs"));
    assert!(paths.len() > 50);
    for path in paths {
        let scene = stage.headless.call(|_, ctx| load_scene(&path, ctx)).unwrap();
        wait_for_assets(stage.assets());
        let (before, engine, mut settings) =
            (contents(&scene), &mut stage.headless.engine, Settings::default());
        let mut opened = GameScene::from_native_scene(
            scene,
            engine,
            None,
            &mut settings,
            MessageSender::default(),
            None,
        );
        opened.save(&copy, &settings, engine).unwrap();
        engine.scenes.remove(opened.scene);
        let after = stage.headless.call(|_, ctx| load_scene(&copy, ctx)).unwrap();
        assert_eq!(contents(&after), before, "{}", path.display());
    }
}
