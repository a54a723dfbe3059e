//! The screens over a level: cards and results.

use super::{Action, View};
use crate::{
    actor::Outcome,
    level::{Goal, Level, clock},
    player::Growth,
    text,
    text::shown,
    widgets::{Buttons, WidgetRef},
};

pub fn results(page: WidgetRef, level: &Level, view: &View, buttons: &mut Buttons<Action>) {
    let (world, campaign) = (&level.world, view.campaign);
    let is_won = world.phase.outcome() == Some(Outcome::Won);
    // A run that cannot be won is not a defeat.
    let endless = page.find("Over").show(!is_won && *level.manager.goal == Goal::Endless);
    page.find("Won").show(is_won);
    page.find("Lost").show(!is_won && endless.is_none());
    page.write("Score", world.tally.score)
        .write("Kills", world.tally.kills)
        .write("Time", clock(world.seconds_played().round()))
        .write("Earned", format!("+{}", world.storage.purse.saturating_sub(campaign.purse_before)));
    page.find("New best").show(campaign.is_new_best);
    let best = view.profile.records.get(&level.name).filter(|_| !campaign.is_new_best);
    page.find("Best line").show(best.is_some());
    page.write("Best", best.map_or(0, |best| best.score));
    let next = campaign.next().filter(|_| is_won && !view.is_only_replay);
    if let (Some(button), Some(next)) = (page.find("Next").show(next.is_some()), next) {
        button.write("Label", text!("next-level", level = shown(&campaign.levels[next].title)));
        buttons.add_choice(button, Action::Play(next));
    }
}

pub fn cards(page: WidgetRef, level: &Level, buttons: &mut Buttons<Action>) {
    let growth = Growth::of(&level.world);
    page.write("Heading", text!("level-up", level = growth.level));
    for (index, card) in page.find("Cards").children().enumerate() {
        let track = growth.offer.get(index).map(|&track| &growth.tracks[track]);
        if let (Some(card), Some(track)) = (card.show(track.is_some()), track) {
            let rank = if track.rank == 0 {
                text!("card-new")
            } else {
                text!("card-rank", rank = track.rank + 1)
            };
            card.write("Key", index + 1).write("Rank", rank);
            card.write("Title", &track.title).write("Description", &track.description);
            card.find("Icon").set_picture(&track.icon);
            buttons.add_choice(card, Action::Choose(index));
        }
    }
}
