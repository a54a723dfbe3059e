//! Passes changed prefabs on to the live actors.

use super::Sim;
use crate::prelude::*;

impl Sim {
    /// Gives each live actor what has changed in its scripts. Fails if a batched prefab can no
    /// longer be batched.
    pub fn retune_actors(&mut self, graph: &mut Graph) -> Result<(), String> {
        self.baselines.clear();
        let nodes = self.pools.states().filter(|actor| actor.node.is_some());
        for id in nodes.map(|actor| actor.id).collect::<Vec<_>>() {
            self.equip_again(id, graph);
        }
        for pool in self.pools.all() {
            let Some(old) = self.batches.blueprint(pool).map(|it| it.actor.clone()) else {
                continue;
            };
            self.batch(pool, &self.pools.prefab(pool).clone(), graph)?;
            for id in self.pools.live(pool) {
                if let Some((actor, new)) = self.pools.get_mut(id).zip(self.batches.blueprint(pool))
                {
                    actor.take_settings(&old, &new.actor);
                }
            }
        }
        Ok(())
    }
}
