//! The command line, with a file for each command. A command returns what it would print.

mod arena;
mod battle;
mod branch;
mod check;
mod columns;
mod completions;
mod export;
mod files;
mod games;
mod import;
mod inputs;
mod lab;
mod new;
mod odds;
mod output;
mod print;
mod replay;
mod report;
mod rescue;
mod rules;
mod saved;
mod scenarios;
mod serve;
mod stopping;
mod troops;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::scenario::printable;

const EXAMPLES: &str = "Examples:
  tinwar                                 Play in your browser
  tinwar serve --lan                     Let phones and tablets join
  tinwar battle first-skirmish           Read a battle that the computer fights
  tinwar sim all-arms --battles 2000     See whether a battle is fair
  tinwar print small-wars --out pack.html

`tinwar COMMAND --help` has examples of each command.";

/// Plays and umpires toy-soldier wargames. With no command, it opens the table in your browser.
#[derive(Parser)]
#[command(name = "tinwar", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Tinwar {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Scenarios(scenarios::Scenarios),
    New(new::New),
    Check(check::Check),
    Battle(battle::Battle),
    Replay(replay::Replay),
    Report(report::Report),
    Branch(branch::Branch),
    Games(games::Games),
    Export(export::Export),
    Import(import::Import),
    Rescue(rescue::Rescue),
    Sim(lab::Sim),
    Compare(lab::Compare),
    Sweep(lab::Sweep),
    Balance(lab::Balance),
    Price(lab::Price),
    Fair(lab::Fair),
    Review(lab::Review),
    /// Gives exact odds
    #[command(
        after_help = "Example:\n  tinwar odds toy-soldiers shoot --figures rifleman=4,bazooka=1 --cover forest"
    )]
    Odds(odds::Ask),
    Print(print::Print),
    Rules(rules::Rules),
    Troops(troops::Troops),
    Completions(completions::Completions),
    Arena(arena::Arena),
}

/// Runs the `tinwar` command with this process's arguments.
pub fn run() -> ExitCode {
    let tinwar = Tinwar::parse_from(arguments());
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let command = tinwar.command.unwrap_or(Command::Serve(tinwar.serve));
    // Ctrl+C is how a server is meant to end.
    let can_be_cut_short = !matches!(command, Command::Serve(_));
    let output = match command {
        Command::Serve(command) => command.run(),
        Command::Scenarios(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Battle(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Report(command) => command.run(),
        Command::Branch(command) => command.run(),
        Command::Games(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Rescue(command) => command.run(),
        Command::Sim(command) => command.run(),
        Command::Compare(command) => command.run(),
        Command::Sweep(command) => command.run(),
        Command::Balance(command) => command.run(),
        Command::Price(command) => command.run(),
        Command::Fair(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Odds(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Rules(command) => command.run(),
        Command::Troops(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Arena(command) => command.run(),
    };
    match output.and_then(|text| Ok(print(&text)?)) {
        Ok(()) if can_be_cut_short && stopping::was_asked() => stopping::INTERRUPTED.into(),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// A game's id is read in any case, but clap takes the one after `odds` for a subcommand.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if let [_, command, game, ..] = arguments.as_mut_slice()
        && command == "odds"
    {
        game.make_ascii_lowercase();
    }
    arguments
}

/// A reader that has had enough, such as `head`, is no error.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(printable(text).as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn json(value: &impl serde::Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}
