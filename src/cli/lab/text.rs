//! The lab's findings, laid out for a terminal.

use indicatif::HumanCount;

use crate::cli::columns::{padding, widest};
use crate::lab::{Trial, Warning};

const BAR: f64 = 30.0;

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", rate * 100.0)
}

pub fn interval(ci95: [f64; 2]) -> String {
    ci95.map(percent).join(" to ")
}

/// As long as `BAR` for a share of 1.
pub fn bar(share: f64) -> String {
    "█".repeat((share * BAR).round() as usize)
}

pub fn battles(count: usize) -> String {
    format!("{} {}", HumanCount(count as u64), if count == 1 { "battle" } else { "battles" })
}

/// The title, the verdict, and every reason to doubt it.
pub fn opening(title: &str, stopped: bool, verdict: &str, warnings: &[Warning]) -> String {
    let stopped = if stopped { " (stopped early)" } else { "" };
    let warnings: String = warnings.iter().map(|it| format!("Warning: {}\n", it.text)).collect();
    format!("{title}{stopped}\n{verdict}\n{warnings}")
}

/// Columns under a heading: the first and the last to the left, and the rest to the right.
pub fn table<const N: usize>(heading: &str, rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| widest(rows.iter().map(|row| &*row[column])));
    let line = |row: &[String; N]| {
        let cell = |(column, (cell, width)): (usize, (&String, usize))| match column {
            _ if column == 0 || column == N - 1 => format!("  {cell}{}", padding(cell, width)),
            _ => format!("  {}{cell}", padding(cell, width)),
        };
        let line: String = row.iter().zip(widths).enumerate().map(cell).collect();
        format!("{}\n", line.trim_end())
    };
    format!("\n{heading}\n{}", rows.iter().map(line).collect::<String>())
}

pub fn trials(side: &str, trials: &[Trial]) -> String {
    let heading = ["Value", "Battles", "Decided", "Turns", "Won", "95% interval", ""];
    let row = |trial: &Trial| {
        let if_decided = |text| if trial.share.of > 0 { text } else { String::new() };
        [
            trial.value.to_string(),
            trial.battles.to_string(),
            trial.share.of.to_string(),
            format!("{:.1}", trial.mean_turns),
            if_decided(percent(trial.share.rate)),
            if_decided(interval(trial.share.ci95)),
            bar(trial.share.rate),
        ]
    };
    let rows = [heading.map(String::from)].into_iter().chain(trials.iter().map(row));
    table(&format!("Decided battles won by {side}"), rows)
}
