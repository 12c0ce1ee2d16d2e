//! All that the lab can be set to do, as text that a host can send to wherever it does its work.

use serde::{Deserialize, Serialize};

use super::question::{Findings, NewJob, Work, work};
use crate::bots::Bot;
use crate::builder::TableRequest;
use crate::format::save::{self, Save};
use crate::format::{Opened, ToyBox};
use crate::lab::{Fair, Pricing, Reviewer, Series};
use crate::session::Failure;

/// Enough for an answer on a phone while someone waits.
const BATTLES_FOR_A_PRICE: usize = 300;
const BATTLES_FOR_A_SPLIT: usize = 400;

#[derive(Serialize, Deserialize)]
pub enum Errand {
    /// A `NewJob`, as JSON.
    Question(String),
    /// These have a toy box's file.
    Price {
        toy_box: String,
        kind: String,
    },
    Fair {
        toy_box: String,
        target: f64,
        seed: u32,
    },
    /// A saved game's file.
    Review(String),
}

impl Errand {
    /// All that can be wrong with it is found here, before any battle is played.
    pub fn prepare(&self) -> Result<Work, Failure> {
        Ok(match self {
            Self::Question(json) => serde_json::from_slice::<NewJob>(json.as_bytes())
                .map_err(Failure::fault)?
                .prepare()?,
            Self::Price { toy_box, kind } => {
                let toy_box = ToyBox::read("your toy box", toy_box)?;
                let (book, usual) =
                    (toy_box.book()?, TableRequest { seed: Some(1), ..Default::default() });
                let setup = (book.set_up)(book, usual.build(book)?)?;
                let series = Series { setup, bots: vec![Bot::Sergeant; 2], seed: 1 };
                let pricing = Pricing::new(series, kind, &toy_box.troop)?;
                work(move |progress| {
                    Ok(Findings::Price {
                        price: pricing.run(BATTLES_FOR_A_PRICE, progress)?.into(),
                    })
                })
            }
            &Self::Fair { ref toy_box, target, seed } => {
                let toy_box = ToyBox::read("your toy box", toy_box)?;
                let fair = Fair::new(
                    toy_box.book()?,
                    &toy_box.counts(),
                    toy_box.troop.clone(),
                    target,
                    seed.into(),
                )?;
                work(move |progress| {
                    Ok(Findings::Fair { fair: fair.run(BATTLES_FOR_A_SPLIT, progress)?.into() })
                })
            }
            Self::Review(file) => {
                let Save::Game(record) = save::read(file.as_bytes()).map_err(Failure::fault)?
                else {
                    return Err(Failure::not_found("game"));
                };
                let game = Opened::check(*record).map_err(Failure::fault)?.resume()?;
                let reviewer = Reviewer::new(game)?;
                work(move |progress| {
                    Ok(Findings::Review { review: reviewer.run(progress)?.into() })
                })
            }
        })
    }
}
