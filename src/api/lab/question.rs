//! What the page may ask of the lab, and what it is answered.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::games::{NewGame, set_up};
use crate::bots::Bot;
use crate::lab::{
    self, Balance, Balanced, Compare, Comparison, FairArmies, Price, Progress, Review, Row, Series,
    Span, Study, Sweep, Swept,
};
use crate::rules::{Refusal, Setup};
use crate::scenario::{Battlefield, Rules, Word};
use crate::session::Failure;
use crate::table::SideId;

const MOST_BATTLES: usize = 100_000;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewJob {
    /// Its commanders must be bots.
    game: NewGame,
    inquiry: Inquiry,
    /// For each scenario or value that is tried.
    battles: usize,
    seed: u32,
}

/// A `side` is counted among those that take part, and a `dial` is a `Variable`'s id.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
enum Inquiry {
    Sim {},
    /// The game as it is, against itself or an `other` with these `changes`, by dial.
    Compare {
        side: SideId,
        other: Option<Box<NewGame>>,
        changes: Rules,
    },
    Sweep {
        side: SideId,
        #[serde(rename = "dial")]
        variable: String,
        span: Span,
    },
    /// The `target` is the side's percentage of the decided battles. Null is an even share.
    Balance {
        side: SideId,
        #[serde(rename = "dial")]
        variable: String,
        span: Span,
        target: Option<f64>,
    },
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Findings {
    Sim { study: Box<Study>, field: Box<Battlefield> },
    Compare { comparison: Box<Comparison> },
    Sweep { swept: Box<Swept> },
    Balance { balanced: Box<Balanced> },
    Price { price: Box<Price> },
    Fair { fair: Box<FairArmies> },
    Review { review: Box<Review> },
}

/// Findings, and the rows of a sim's CSV.
pub type Found = (Findings, Vec<Row>);
pub type Work = Box<dyn FnOnce(&Progress) -> Result<Found, Refusal> + Send>;

impl NewJob {
    /// All that can be wrong with a question is found here, before any battle is played.
    pub fn prepare(self) -> Result<Work, Failure> {
        let Self { game, inquiry, battles, seed } = self;
        if !(1..=MOST_BATTLES).contains(&battles) {
            return Err(Failure::bad_request("The lab plays 1 to 100,000 battles at a time."));
        }
        let series_of = |game: &NewGame, changes: &Rules| {
            let (setup, bots) = cast(game, changes)?;
            Ok::<_, Failure>(Series { setup, bots, seed: seed.into() })
        };
        let series = series_of(&game, &Rules::new())?;
        let sides = series.setup.field.sides.len();
        let known = |side: SideId| {
            let stray = || Failure::bad_request(format!("This scenario has no side {}.", side.0));
            (side.index() < sides).then_some(side).ok_or_else(stray)
        };
        Ok(match inquiry {
            Inquiry::Sim {} => Box::new(move |progress| {
                let mut rows = Vec::new();
                let study = Study::run(&series, battles, progress, |&row| rows.push(row))?.into();
                Ok((
                    Findings::Sim { study, field: Battlefield::clone(&series.setup.field).into() },
                    rows,
                ))
            }),
            Inquiry::Compare { side, other, changes } => {
                let after = series_of(other.as_deref().unwrap_or(&game), &changes)?;
                let compare = Compare::new(series, after, known(side)?);
                work(move |progress| {
                    Ok(Findings::Compare { comparison: compare.run(battles, progress)?.into() })
                })
            }
            Inquiry::Sweep { side, variable, span } => {
                let sweep = Sweep::new(series, known(side)?, &variable, span)?;
                work(move |progress| {
                    Ok(Findings::Sweep { swept: sweep.run(battles, progress)?.into() })
                })
            }
            Inquiry::Balance { side, variable, span, target } => {
                let balance = Balance::new(series, known(side)?, &variable, span, target)?;
                work(move |progress| {
                    Ok(Findings::Balance { balanced: balance.run(battles, progress)?.into() })
                })
            }
        })
    }
}

pub(super) fn work(
    find: impl FnOnce(&Progress) -> Result<Findings, Refusal> + Send + 'static,
) -> Work {
    Box::new(|progress| Ok((find(progress)?, Vec::new())))
}

/// A game with some changes, and the bot for each of its sides.
pub fn cast(game: &NewGame, changes: &Rules) -> Result<(Setup, Vec<Bot>), Failure> {
    let setup = lab::vary(&set_up(game)?, changes)?;
    let bots: Result<Vec<_>, _> =
        game.named_commanders().iter().map(|name| Bot::read(name, "bot")).collect();
    let bots = Bot::for_sides(&bots.map_err(Failure::bad_request)?, &setup)?;
    Ok((setup, bots))
}
