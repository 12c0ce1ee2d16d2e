//! Goals, reserves, hiding and many sides, which are the same in every game.

pub mod any;
mod computer;
mod files;
mod goals;
mod positions;
mod sides;
mod umpired;
mod units;

use super::{read, shipped};
use crate::bots::Bot;
use crate::rules::{Answer, Record, Referee, Setup};
use crate::scenario::ScenarioError;
use crate::table::{Point, SideId, Sides, UnitId};

const GREEN: SideId = SideId(0);
const TAN: SideId = SideId(1);

/// A table of 72 by 48 in with a screen across the middle, so that nobody who stands still is shot.
/// Green's Alpha is at Home in the south, and Tan's Bravo is in the north. The Yard is empty.
#[derive(Clone, Copy, Default)]
struct Draft<'a> {
    /// Sections, and lines to add to each side's last unit.
    more: &'a str,
    green: &'a str,
    tan: &'a str,
}

impl Draft<'_> {
    fn text(self, game: &str) -> String {
        let (screen, man) = match game {
            "toy-soldiers" => ("hill", "rifleman"),
            "army-guy" => ("block", "rifleman"),
            "small-wars" => ("hill", "infantry"),
            _ => ("forest", "infantry"),
        };
        let Self { more, green, tan } = self;
        format!(
            r#"format = 1
name = "Trial"
rulebook = "{game}"
turn_limit = 8
table = {{ unit = "in", width = 72, depth = 48 }}
objective = {{ kind = "goals" }}
[[terrain]]
kind = "{screen}"
polygon = [[14, 23], [58, 23], [58, 25], [14, 25]]
height = 4
[[area]]
name = "Home"
at = [36, 8]
radius = 6
[[area]]
name = "Yard"
at = [22, 12]
radius = 4
{more}
[[side]]
name = "Green"
edge = "south"
[[side.unit]]
name = "Alpha"
at = [36, 8]
figures = {{ MAN = 4 }}
{green}
[[side]]
name = "Tan"
edge = "north"
[[side.unit]]
name = "Bravo"
at = [36, 40]
figures = {{ MAN = 4 }}
{tan}
"#
        )
        .replace("MAN", man)
    }

    fn read(self, game: &str) -> Result<Setup, ScenarioError> {
        read("trial.toml", &self.text(game))
    }

    #[track_caller]
    fn setup(self, game: &str) -> Setup {
        self.read(game).unwrap_or_else(|why| panic!("{game}: {why}"))
    }

    /// It is played once in each game.
    #[track_caller]
    fn each(self, check: impl Fn(&mut Game)) {
        for book in shipped() {
            check(&mut Game::of(self.setup(book.id), 1));
        }
    }
}

fn with(more: &str) -> Draft<'_> {
    Draft { more, ..Draft::default() }
}

fn goal(side: &str, when: &str) -> String {
    format!("[[goal]]\nside = \"{side}\"\nwhen = {when}\n")
}

struct Game(Referee);

impl Drop for Game {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}:\n{}", self.0.setup().book.id, self.story());
        }
    }
}

impl Game {
    fn of(setup: Setup, seed: u64) -> Self {
        let people = vec![Record::PERSON.into(); setup.field.sides.len()];
        Self(Referee::start(setup, seed, people))
    }

    fn turn(&self) -> u32 {
        self.0.battle().turns_begun()
    }

    fn answer(&mut self, side: SideId, offer: &str) {
        let decision = self.0.battle().interpret(side, &Answer::to(offer)).unwrap();
        self.0.play(side, &decision).unwrap();
    }

    /// Until a turn begins, or the battle ends. The sergeant plays some sides, and the rest stand still.
    fn play_until(&mut self, turn: u32, sergeants: &[SideId]) -> &mut Self {
        while let Some(side) = self.0.battle().waiting().first().filter(|_| self.turn() < turn) {
            let prompt = self.0.battle().prompt(side).unwrap();
            let stand = prompt.offers.iter().find(|offer| offer.id == "hold");
            match (sergeants.contains(&side), stand, &prompt.finish) {
                (true, ..) => Bot::Sergeant.take_turn(&mut self.0, side).unwrap(),
                (_, Some(offer), _) => self.answer(side, &offer.id),
                (_, _, Some(_)) => self.answer(side, Answer::FINISH),
                _ => self.answer(side, &prompt.offers[0].id),
            }
        }
        self
    }

    fn stand_until(&mut self, turn: u32) -> &mut Self {
        self.play_until(turn, &[])
    }

    /// The winners, and the last turn.
    fn result(&mut self, sergeants: &[SideId]) -> (Vec<SideId>, u32) {
        let verdict = self.play_until(u32::MAX, sergeants).0.verdict().unwrap();
        (verdict.winners, verdict.turns)
    }

    fn story(&self) -> String {
        crate::rules::story(self.0.record().events())
    }

    /// Of a unit's figures that are on the table.
    fn places(&self, unit: u16) -> Vec<Point> {
        let (field, table) = (&self.0.setup().field, &self.0.scene().placement);
        let own = table.on_table().filter(|(it, _)| field.figures[it.index()].unit == UnitId(unit));
        own.map(|(_, at)| at).collect()
    }

    fn board(&self, side: SideId) -> crate::scenario::Scoreboard {
        self.0.battle().scoreboard(Sides::only(side))
    }
}
