use anyhow::{Context, Result};

use super::Running;
use crate::cli::columns::{padding, widest};
use crate::cli::saved::Saved;
use crate::lab::{self, Reviewer};
use crate::odds::percent;

/// Looks back at a finished battle: each side's chances, how much was luck, and the decisions that mattered most
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tinwar battle first-skirmish --save battle.json\n  tinwar review battle.json"
)]
pub struct Review {
    #[command(flatten)]
    saved: Saved,
    #[command(flatten)]
    running: Running,
}

impl Review {
    pub fn run(self) -> Result<String> {
        let game = self.saved.game()?.resume().with_context(|| self.saved.cannot_open())?;
        let field = game.setup().field.clone();
        let result = game.verdict().map(|verdict| verdict.text).unwrap_or_default();
        let reviewer = Reviewer::new(game)?;
        let review = self.running.run(|progress| reviewer.run(progress))?;
        self.running.print(&review, |review| {
            let mut text = format!("{}\n{result}\n{}\n", field.name, review.verdict);
            if review.stopped {
                return text;
            }
            text += &format!("\nChances of winning\n{}\n", chances(review, field.turn_name));
            text += match review.turning_points[..] {
                [] => "No move was found that was surely better than the one played.\n",
                _ => "The decisions that mattered most\n",
            };
            for point in &review.turning_points {
                let (turn, side) = (point.turn, field.side_name(point.side));
                text += &format!(
                    "  {} {turn}, {side}: {} {}\n",
                    field.turn_name, point.advice, point.gain
                );
            }
            text
        })
    }
}

/// A row for each turn, and a column for each side.
fn chances(review: &lab::Review, turn_name: &str) -> String {
    let row = |first: &str, cells: Vec<String>| {
        let cell = |(cell, side): (&String, &String)| {
            format!("  {}{cell}", padding(cell, widest([side, "100%"].into_iter())))
        };
        format!("  {first:<9}{}\n", cells.iter().zip(&review.sides).map(cell).collect::<String>())
    };
    let turns = review.chances.iter().map(|it| {
        let turn = it.turn.map_or("End".into(), |turn| format!("{turn_name} {turn}"));
        row(&turn, it.sides.iter().map(|&chance| percent(chance)).collect())
    });
    [row("", review.sides.clone())].into_iter().chain(turns).collect()
}
