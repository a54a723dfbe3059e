//! Takes up what the `Pool` scripts and the prefabs say: at the start, and when they change.

use super::{Pooling, Sim};
use crate::{
    pool::{ActorId, Pool},
    prelude::*,
};

impl Sim {
    /// Makes and fills a pool for each enabled `Pool` script.
    pub fn set_up_pools(&mut self, scene: &mut Scene) {
        let scripts = Pool::all_in(&scene.graph);
        let is_as_set = self.scripts.pooling == Pooling::AsSet;
        for script in scripts.iter().filter(|script| *script.batched && is_as_set) {
            let Some(prefab) = &*script.prefab else { continue };
            let pool = self.pools.pool_of(prefab);
            if let Err(cause) =
                self.scripts.batch(pool, &mut self.pools, &self.world, &mut scene.graph)
            {
                self.warnings.push(format!("{cause}. It is pooled as nodes."));
            }
        }
        for script in scripts {
            self.make_pool(&script, scene);
            self.pools.set_up(&script, scene);
        }
    }

    /// Gives the pools what their scripts say now. Only a new level can change which are batched.
    pub fn adjust_pools(&mut self, scene: &mut Scene) {
        for script in Pool::all_in(&scene.graph) {
            self.make_pool(&script, scene);
            self.pools.adjust(&script, scene);
        }
    }

    fn make_pool(&mut self, script: &Pool, scene: &mut Scene) {
        if let Some(prefab) = &*script.prefab {
            self.applying(ActorId::default(), scene).pool_of(prefab);
        }
    }

    /// Gives each live actor what has changed in its scripts. Fails if a batched prefab can no
    /// longer be batched.
    pub fn retune_actors(&mut self, scene: &mut Scene) -> Result<(), String> {
        self.scripts.baselines.clear();
        let nodes = self.pools.states().filter(|actor| actor.node.is_some());
        for id in nodes.map(|actor| actor.id).collect::<Vec<_>>() {
            self.equip_again(id, scene);
        }

        let Self { scripts, pools, world, .. } = self;
        for pool in pools.all() {
            let Some(old) = scripts.batches.blueprint(pool).map(|it| it.actor.clone()) else {
                continue;
            };
            scripts.batch(pool, pools, world, &mut scene.graph)?;
            for id in pools.live(pool) {
                if let Some((actor, new)) = pools.get_mut(id).zip(scripts.batches.blueprint(pool)) {
                    actor.take_settings(&old, &new.actor);
                }
            }
        }
        Ok(())
    }
}
