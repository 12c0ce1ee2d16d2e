//! `tinwar odds GAME QUESTION`, whose questions and flags each rulebook declares.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::columns::{padding, widest};
use super::inputs::{HouseRules, OwnToys};
use super::output::{Content, Overwrite};
use crate::games::{self, BOOKS};
use crate::odds::{Asking, Flag, Input, Likelihood, Odds, Question};
use crate::rules::Book;

/// The length of the likeliest outcome's bar.
const BAR: f64 = 24.0;
/// Losses are listed in pairs too, if there are no more pairs than this.
const MOST_PAIRS: usize = 66;

pub struct Ask {
    book: &'static Book,
    question: &'static Question,
    flags: BTreeMap<String, String>,
    common: Common,
}

#[derive(Args)]
struct Common {
    #[command(flatten)]
    house: HouseRules,
    #[command(flatten)]
    own: OwnToys,
    /// Prints JSON
    #[arg(long)]
    json: bool,
    /// Writes each outcome as CSV, to a file or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Ask {
    pub fn run(self) -> Result<String> {
        let Common { house, own, json, csv, overwrite } = self.common;
        let terms = Asking::under(house.rules(self.book)?, own.toy_box(self.book)?.troop);
        let is_printed = csv.as_deref() == Some(Path::new("-"));
        ensure!(!(is_printed && json), "--csv needs a file, since --json uses standard output");
        let file =
            overwrite.claim_any(csv.as_deref().filter(|_| !is_printed), Content::Report("csv"))?;
        let odds = self.question.ask(self.flags, terms)?;
        if is_printed {
            return Ok(odds.csv());
        }
        if let Some(file) = file {
            file.save(&odds.csv())?;
        }
        if json { super::json(&odds) } else { Ok(describe(&odds)) }
    }
}

fn describe(Odds { working, picture, .. }: &Odds) -> String {
    let headline = |it: &Likelihood| {
        let exact = it.exact.as_ref().map(|exact| format!(" ({exact})")).unwrap_or_default();
        format!("{}: {}{exact}, {}", it.label, it.percent, it.often)
    };
    let lines = working.iter().cloned().chain(picture.headlines.iter().map(headline));
    let mut text: String = lines.map(|line| line + "\n").collect();
    for chart in &picture.charts {
        let average = chart.average.map(|it| format!(", {it:.2} on average")).unwrap_or_default();
        text += &format!("\n{}{average}\n{}", chart.title, bars(&chart.bars));
    }
    if picture.charts.len() > 1 && picture.outcomes.len() <= MOST_PAIRS {
        text += &format!("\nTogether\n{}", bars(&picture.outcomes));
    }
    if picture.outcomes.iter().any(|outcome| outcome.exact.is_none()) {
        text += "\nLong fractions are left out. --json and --csv give every one.\n";
    }
    text
}

fn bars(rows: &[Likelihood]) -> String {
    let width = widest(rows.iter().map(|row| &*row.label));
    let likeliest = rows.iter().map(|row| row.p).fold(0.0, f64::max);
    let row = |Likelihood { label, p, exact, .. }: &Likelihood| {
        let eighths = (p / likeliest * BAR * 8.0).round() as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let (percent, exact, room) =
            (p * 100.0, exact.as_deref().unwrap_or_default(), BAR as usize);
        let gap = padding(label, width);
        format!("  {label}{gap}  {percent:>7.3}%  {bar:<room$}  {exact}").trim_end().to_owned()
    };
    let is_possible = |row: &&Likelihood| row.exact.as_deref() != Some("0/1");
    rows.iter().filter(is_possible).map(|it| row(it) + "\n").collect()
}

impl Args for Ask {
    fn augment_args(odds: Command) -> Command {
        let flag = |flag: &Flag| {
            let arg = Arg::new(flag.name).long(flag.name).help(flag.help()).required(flag.required);
            let value = match flag.input {
                Input::Switch => {
                    return arg.action(ArgAction::Set).num_args(0).default_missing_value("");
                }
                Input::Count(_) => "N",
                Input::Distance(_) => "IN",
                Input::One(_) => "WORD",
                Input::Several(_) => "WORD,WORD",
                Input::Tally(..) => "KIND=N,KIND=N",
            };
            arg.value_name(value).allow_negative_numbers(true)
        };
        let question = |question: &Question| {
            Common::augment_args(Command::new(question.name).args(question.flags.iter().map(flag)))
                .about(question.about)
        };
        let choosing = |command: Command| {
            command
                .subcommand_required(true)
                .arg_required_else_help(true)
                .disable_help_subcommand(true)
        };
        let games = BOOKS.iter().map(|book| {
            choosing(Command::new(book.id))
                .about(book.title)
                .subcommands(book.questions.iter().map(question))
        });
        choosing(odds).subcommands(games)
    }

    fn augment_args_for_update(odds: Command) -> Command {
        Self::augment_args(odds)
    }
}

impl FromArgMatches for Ask {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let asked = matches.subcommand().and_then(|(game, matches)| {
            let (name, matches) = matches.subcommand()?;
            let book = games::book(game).ok()?;
            Some((book, book.questions.iter().find(|question| question.name == name)?, matches))
        });
        let (book, question, matches) =
            asked.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let given =
            |flag: &Flag| Some((flag.name.into(), matches.get_one::<String>(flag.name)?.clone()));
        Ok(Self {
            book,
            question,
            flags: question.flags.iter().filter_map(given).collect(),
            common: Common::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|asked| *self = asked)
    }
}
