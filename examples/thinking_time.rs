//! Times each of the marshal's decisions against the sergeant, and prints a table in docs/figures.md.
//!
//! `cargo run --release --no-default-features --example thinking_time -- SCENARIO…`

use std::time::{Duration, Instant};

use anyhow::Result;
use tinwar::{Bot, Game, Scenario};

fn main() -> Result<()> {
    println!("| Scenario | Decisions | Average | Longest |\n|---|---|---|---|");
    for name in std::env::args().skip(1) {
        let scenario = if name.ends_with(".toml") {
            Scenario::from_toml(&std::fs::read_to_string(&name)?)?
        } else {
            Scenario::built_in(&name)?
        };
        let times = decisions(&scenario)?;
        let average = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        let [average, longest] = [average, longest].map(|time| time.as_millis());
        println!("| `{name}` | {} | {average} ms | {longest} ms |", times.len());
    }
    Ok(())
}

/// The time of each decision in a battle with the marshal as the first side, and one as the second.
fn decisions(scenario: &Scenario) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for marshal in 0..2 {
        let mut game = Game::new(scenario, marshal.into());
        while let Some(&side) = game.waiting().first() {
            let (bot, began) =
                (if side == marshal { Bot::Marshal } else { Bot::Sergeant }, Instant::now());
            game.let_computer_act(side, bot)?;
            times.extend((side == marshal).then(|| began.elapsed()));
        }
    }
    Ok(times)
}
