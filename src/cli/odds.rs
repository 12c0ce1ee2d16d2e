//! `tinwar odds GAME QUESTION`, whose questions and flags each rulebook declares.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::inputs::HouseRules;
use crate::game::{Book, Flag, Odds, Possibility, Question};
use crate::rulebooks::{self, BOOKS};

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
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

impl Ask {
    pub fn run(self) -> Result<String> {
        let odds = self.question.ask(self.flags, self.common.house.rules(self.book)?)?;
        if self.common.json { super::json(&odds) } else { Ok(describe(&odds)) }
    }
}

fn describe(odds: &Odds) -> String {
    let what = |outcome: &Possibility| {
        let parts: Vec<_> = outcome
            .what
            .iter()
            .map(|(key, value)| format!("{} {value}", key.replace('_', " ")))
            .collect();
        parts.join(", ")
    };
    let width = odds.outcomes.iter().map(|outcome| what(outcome).len()).max().unwrap_or_default();
    let row = |outcome| {
        format!("  {:<width$}  {:>7.3}%  {}\n", what(outcome), outcome.p * 100.0, outcome.exact)
    };
    odds.working
        .iter()
        .map(|line| format!("{line}\n"))
        .chain(odds.outcomes.iter().map(row))
        .collect()
}

impl Args for Ask {
    fn augment_args(odds: Command) -> Command {
        let flag = |flag: &Flag| {
            let arg = Arg::new(flag.name).long(flag.name).help(flag.help).required(flag.required);
            match flag.value {
                Some(value) => arg.value_name(value).allow_negative_numbers(true),
                None => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
            }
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
            let book = rulebooks::book(game).ok()?;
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
