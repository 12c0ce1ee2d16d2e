//! A few steps of a battle, with all that a seat is shown between them.

use crate::bots::Bot;
use crate::format::Opened;
use crate::format::save::{self, Save};
use crate::rules::{Answer, Record, Referee, Refusal, Setup};
use crate::table::Sides;

/// Enough to set the table and make the first moves.
const FIRST_STEPS: usize = 16;

/// A scenario that was accepted must leave the computer a legal action, and give a save that opens.
pub fn from_the_start(setup: Setup, seed: u64) {
    let people = vec![Record::PERSON.into(); setup.field.sides.len()];
    let mut game = Referee::start(setup, seed, people);
    play_on(&mut game, FIRST_STEPS).expect("the computer's action is legal");
    let Ok(Save::Game(record)) = save::read(save::write(game.record()).as_bytes()) else {
        panic!("a save that was just written does not read");
    };
    Opened::check(*record).and_then(Opened::resume).expect("a save that was just written opens");
}

pub fn play_on(game: &mut Referee, steps: usize) -> Result<(), Refusal> {
    for step in 0..steps {
        let Some(side) = game.battle().waiting().first() else { break };
        let battle = game.battle();
        battle.prompt(side).expect("a side that is waited for has a prompt");
        battle.secrets(side);
        battle.scoreboard(Sides::only(side));
        game.setup().field.as_known_to(Sides::only(side), &game.scene().placement);
        game.tip(side);
        game.stars();
        if step % 4 == 0 {
            battle.preview(side, &Answer::to(Answer::HINT));
        }
        [Bot::Sergeant, Bot::Random][step % 2].take_turn(game, side)?;
    }
    Ok(())
}
