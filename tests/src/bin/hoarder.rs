//! Plays Farm with no window and gains a coin and a feather on every tick, until it is killed.

fn main() {
    let folder = std::env::args_os().nth(1).expect("give the save folder");
    let mut session = tests::Session::quiet_farm(Some(folder.as_ref()));
    println!("ready");
    loop {
        session.stage.change(|level, _| {
            level.world.storage.set_aside("Feather", 1);
            level.world.storage.set_aside("Coin", 1);
            level.world.storage.settle();
        });
        session.stage.tick();
    }
}
