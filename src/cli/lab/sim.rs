use std::path::PathBuf;

use anyhow::Result;

use super::Workload;
use super::text::{self, bar, interval, percent, table};
use crate::cli::output::{Content, Output, Overwrite};
use crate::lab::{CsvWriter, GoalCount, Series, Study};
use crate::scenario::{Battlefield, listed, whose};

/// The most bars in the chart of lengths.
const BARS: u32 = 12;

/// Plays many battles, and reports how they went
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tinwar sim all-arms --battles 2000 --rule hard_shots=true")]
pub struct Sim {
    #[command(flatten)]
    workload: Workload,
    /// Also writes a row for each battle, with the seed that plays it again
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Sim {
    pub fn run(self) -> Result<String> {
        let series = self.workload.series()?;
        let study = match self.overwrite.claim_any(self.csv.as_deref(), Content::Report("csv"))? {
            None => self.workload.run(|battles, at| Study::run(&series, battles, at, |_| {}))?,
            Some(file) => self.run_into(file, &series)?,
        };
        self.workload.running.print(&study, |study| describe(&series.setup.field, study))
    }

    fn run_into(&self, mut file: Output, series: &Series) -> Result<Study> {
        let csv_writer = CsvWriter(&series.setup.field);
        let (mut written, mut number) = (file.add(&csv_writer.heading()), 0);
        let study = self.workload.run(|battles, progress| {
            Study::run(series, battles, progress, |row| {
                if written.is_ok() {
                    written = file.add(&csv_writer.row(number, row));
                    number += 1;
                } else {
                    progress.stop();
                }
            })
        })?;
        written?;
        if study.stopped && file.replaces_a_file() {
            eprintln!("The run was not finished, so {} is kept as it was.", file.path().display());
        } else {
            file.finish()?;
        }
        Ok(study)
    }
}

fn describe(field: &Battlefield, study: &Study) -> String {
    let report = &study.report;
    let battles = report.battles as usize;
    let title = format!("{}: {}, seed {}", field.name, text::battles(battles), report.seed);
    let opening = text::opening(&title, study.stopped, &study.verdict, &report.warnings);
    if battles == 0 {
        return opening;
    }
    let counted = |label: String, count: usize, note: Option<String>| {
        let share = count as f64 / battles as f64;
        [label, count.to_string(), percent(share), note.unwrap_or_else(|| bar(share))]
    };
    let wins = field.side_ids().zip(&report.sides).filter_map(|(first, side)| {
        let team = field.sides.iter().zip(&report.sides).filter(|(ally, _)| ally.team == first);
        let names = listed(team.map(|(_, ally)| format!("{} ({})", ally.name, ally.bot)));
        let note = format!("95% interval {}", interval(side.ci95));
        (!names.is_empty()).then(|| counted(names, side.wins as usize, Some(note)))
    });
    let draws = counted("Draws".into(), report.draws as usize, Some(String::new()));
    let endings = study.endings.iter().map(|it| counted(it.label.into(), it.battles, None));
    let lengths = lengths(study).map(|(label, count)| counted(label, count, None));
    let losses = study.units.iter().map(|unit| {
        [
            format!("{} {}", whose(field.side_name(unit.side)), unit.name),
            format!("{:.1} of {}", unit.mean_lost, unit.figures),
            bar(unit.mean_lost / unit.figures as f64),
        ]
    });
    let examples =
        study.examples.iter().map(|it| [it.label.clone(), format!("--seed {}", it.seed)]);
    [
        opening,
        table("Wins", wins.chain([draws])),
        study.first_move.iter().map(|first| format!("  {}\n", first.text)).collect(),
        table("How they ended", endings),
        goals(study, battles),
        table(&format!("Length: {:.1} turns on average", report.mean_turns), lengths),
        table("Average losses", losses),
        map(study),
        table("To watch one, give `tinwar battle` the same scenario, rules and bots", examples),
    ]
    .concat()
}

/// A goal is a whole sentence, so its count comes first.
fn goals(study: &Study, battles: usize) -> String {
    let row = |goal: &GoalCount| {
        [goal.battles.to_string(), percent(goal.battles as f64 / battles as f64), goal.text.clone()]
    };
    if study.goals.is_empty() {
        String::new()
    } else {
        table("Which goal decided", study.goals.iter().map(row))
    }
}

/// Equal runs of turns, each with its battles.
fn lengths(study: &Study) -> impl Iterator<Item = (String, usize)> {
    let [least, most] =
        [study.lengths.first(), study.lengths.last()].map(|end| end.map_or(0, |end| end.turns));
    let width = (most - least + 1).div_ceil(BARS);
    (least..=most).step_by(width as usize).map(move |from| {
        let to = most.min(from + width - 1);
        let within = study.lengths.iter().filter(|length| (from..=to).contains(&length.turns));
        let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
        (label, within.map(|length| length.battles).sum())
    })
}

/// Two letters to a square, which makes it about as wide as it is tall.
fn map(study: &Study) -> String {
    const SHADES: [&str; 6] = ["  ", "··", "░░", "▒▒", "▓▓", "██"];
    let (grid, sides) = (study.fallen.grid, &study.fallen.sides);
    let squares: Vec<usize> = (0..grid.columns * grid.rows)
        .map(|square| sides.iter().map(|side| side[square]).sum())
        .collect();
    let Some(&most) = squares.iter().max().filter(|&&most| most > 0) else { return String::new() };
    let shade =
        |&count: &usize| SHADES[(5.0 * (count as f64 / most as f64).sqrt()).ceil() as usize];
    let row = |row: &[usize]| format!("  │{}│\n", row.iter().map(shade).collect::<String>());
    let rows: String = squares.chunks(grid.columns).rev().map(row).collect();
    let edge = "──".repeat(grid.columns);
    format!("\nWhere figures fell, with north at the top\n  ┌{edge}┐\n{rows}  └{edge}┘\n")
}
