//! Finds values that the inspector would not take, in any script or item, by reflection.

use crate::prelude::*;
use fyrox::asset::untyped::UntypedResource;
use std::any::TypeId;

/// Says of each number below `value` that is not finite, or is outside its field's range, what it is.
pub(super) fn bad_numbers(value: &dyn Reflect) -> Vec<String> {
    let mut found = Vec::new();
    let mut look = |path: &str, field: Option<&FieldRef>, value: &dyn Reflect| {
        let mut number = None;
        value.as_any(&mut |any| {
            let whole = any.downcast_ref::<u32>().map(|&whole| f64::from(whole));
            number = whole.or(any.downcast_ref::<f32>().map(|&number| number.into()));
        });
        let Some(number) = number else { return };
        // A limit such as 0.1 is written as an f64, and the field holds the nearest f32.
        let limit = |limit: Option<f64>| limit.map(|limit| limit as f32);
        let (least, most) =
            field.map_or((None, None), |it| (limit(it.min_value), limit(it.max_value)));
        let (path, number) = (path.replace("Some@0", "").replace('@', "."), number as f32);
        let cause = match (least, most) {
            _ if !number.is_finite() => "which is not a finite number".into(),
            (Some(least), _) if number < least => format!("but the least is {least}"),
            (_, Some(most)) if number > most => format!("but the most is {most}"),
            _ => return,
        };
        found.push(format!("{} is {number}, {cause}", path.trim_end_matches('.')));
    };
    value.enumerate_fields_recursively(&mut look, &[TypeId::of::<UntypedResource>()]);
    found.dedup();
    found
}

/// Names each field below `value` that holds a node which is not in the scene.
pub(super) fn lost_nodes(value: &dyn Reflect, graph: &Graph) -> Vec<String> {
    let mut found = Vec::new();
    let mut look = |path: &str, _: Option<&FieldRef>, value: &dyn Reflect| {
        value.downcast_ref(&mut |node: Option<&Handle<Node>>| {
            let is_lost = node.is_some_and(|&node| node.is_some() && !graph.is_valid_handle(node));
            found.extend(is_lost.then(|| format!("{path} is a node that is gone")));
        });
    };
    value.enumerate_fields_recursively(&mut look, &[TypeId::of::<UntypedResource>()]);
    found.dedup();
    found
}
