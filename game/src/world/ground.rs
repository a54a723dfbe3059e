//! The `EndlessGround` script.

use crate::{player::Frame, prelude::*};

script! {
    /// Keeps the square chunks below it under the camera. Four make a 2 by 2 block, and the first
    /// is copied when the view needs more.
    EndlessGround = "d6e92b47-18a5-4c83-b4f1-9a37e5d28c61" {
        /// The side of a chunk, in metres.
        #[reflect(min_value = 1.0)]
        chunk_size: f32 = 20.0,
    }
}

crate::engine::settings_scripts!(EndlessGround);

impl EndlessGround {
    /// Each chunk's place follows from the view alone, so no jump of the camera can leave a gap.
    pub(crate) fn cover(graph: &mut Graph, node: Handle<Node>, frame: &Frame) -> Option<()> {
        let ground = graph.try_get_node(node).ok()?;
        let size = ground.try_get_script::<Self>()?.chunk_size.max(1.0);
        let first = *ground.children().first()?;
        // A row of n chunks always reaches (n - 1) / 2 of them to either side.
        let across = frame.half.map(|half| ((2.0 * half / size - 1e-4).ceil() as usize + 1).max(2));
        while graph[node].children().len() < across.x * across.y {
            let copy = graph.copy_single_node(first);
            let copy = graph.add_node(copy);
            graph.link_nodes(copy, node);
        }
        let origin = graph[node].global_position();
        for (index, chunk) in graph[node].children().to_vec().into_iter().enumerate() {
            let along = |axis: usize, place: usize| {
                let (home, jump) = ((place as f32 - 0.5) * size, across[axis] as f32 * size);
                home + jump * ((frame.centre[axis] - home) / jump).round()
            };
            let (x, y) = (along(0, index % across.x), along(1, index / across.x));
            graph[chunk].set_position(Vec3::new(-x - origin.x, y - origin.y, 0.0));
            graph[chunk].set_visibility(index < across.x * across.y);
        }
        graph.update_hierarchical_data_for_descendants(node);
        Some(())
    }
}
