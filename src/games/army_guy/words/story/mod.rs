//! The battle in words: each note as a line of the log, with its dice and tokens.

mod briefing;
mod sums;

pub use briefing::{field, open_ground, piece_meaning};
pub use sums::{distance, going, kill_chances, sum, weapon_name};

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::combat::{self, Roll, Shot};
use crate::games::army_guy::rules::objective::owner_of;
use crate::games::army_guy::rules::troops::Weapon;
use crate::games::army_guy::rules::turn::{Declared, Note, Phase};
use crate::mission::Ending;
use crate::rules::News;
use crate::rules::{Clock, DiceRow, Die, Event, Luck, Mark, Scene, Token, Tone};
use crate::scenario::{Word, counted, listed};
use crate::table::{FigureId, Sides};

impl ArmyGuy {
    /// Each side's men are lettered from A, and after Z from A2.
    fn letter(&self, man: FigureId) -> String {
        let side = self.muster.man(man).side;
        let place =
            man.index() - self.muster.men.iter().take_while(|other| other.side != side).count();
        let letter = char::from(b'A' + (place % 26) as u8);
        if place < 26 { letter.into() } else { format!("{letter}{}", place / 26 + 1) }
    }

    /// "Rifleman A"
    pub(super) fn name(&self, man: FigureId) -> String {
        format!("{} {}", self.troops[self.muster.man(man).kind].label, self.letter(man))
    }

    /// "Green's Rifleman A"
    pub(super) fn full_name(&self, man: FigureId) -> String {
        format!("{} {}", self.whose(self.muster.man(man).side), self.name(man))
    }

    fn man_says(&self, rule: &str, man: FigureId, deed: impl AsRef<str>) -> Event {
        Event::says(rule, format!("{} {}", self.full_name(man), deed.as_ref()))
            .by(self.muster.man(man).side)
    }
}

pub fn tell(rules: &ArmyGuy, note: &Note, scene: &Scene) -> Event {
    let at = |man| scene.placement.at(man);
    let flag = |flag| format!("{} flag!", rules.whose(owner_of(flag)));
    match *note {
        Note::Shared(News::Took { man, thing }) => {
            rules.man_says("AG-4", man, format!("takes {}", flag(thing)))
        }
        Note::Shared(News::Dropped { man, thing }) => {
            rules.man_says("AG-4", man, format!("drops {}", flag(thing)))
        }
        Note::Shared(News::Wounded { man, lost, left }) => {
            rules.wounded(man, &rules.full_name(man), lost, left)
        }
        Note::Shared(News::Treated { healer, patient, face }) => rules.treated(
            [healer, patient],
            [healer, patient].map(|man| rules.full_name(man)),
            face,
        ),
        Note::Shared(News::Deployed { unit }) => {
            let unit = &rules.layout.units[unit.index()];
            rules.side_says("ALL-9", unit.side, format!("sets out {}.", unit.name))
        }
        Note::Shared(ref news) => rules.report(news, |winners, why| ending(rules, winners, why)),
        Note::NewRound { round } => {
            Event { text: format!("Round {round}"), heading: true, ..Event::default() }
        }
        Note::Began { round, phase, side } => Event {
            clock: Some(Clock { turn: round, phase: <&str>::from(phase).into() }),
            sweep: phase == Phase::Move,
            side: Some(side),
            ..Event::default()
        },
        Note::Moved { side, ref moves } => match moves.as_slice() {
            [moved] => rules.man_says("AG-7", moved.man, format!("{}.", going(rules, moved))),
            _ => {
                let each = moves
                    .iter()
                    .map(|moved| format!("{} {}", rules.letter(moved.man), going(rules, moved)));
                rules.side_says("AG-7", side, format!("moves: {}.", listed(each)))
            }
        },
        Note::WithdrewFlag { owner } => {
            rules.side_does("ALL-11", owner, "takes its flag away, so the flag cannot be won.")
        }
        Note::Stayed { side, is_everyone: true, .. } => {
            Event::pass("AG-5", &rules.layout, side, "nobody moves")
        }
        Note::Stayed { side, men, .. } => {
            rules.side_says("AG-5", side, format!("leaves {} unmoved.", counted(men, "man", "men")))
        }
        Note::HeldFire { side } => Event::pass("AG-5", &rules.layout, side, "nobody shoots"),
        Note::NoShots { side, too_early: true } => {
            rules.side_says("AG-6", side, "may not shoot yet.")
        }
        Note::NoShots { side, too_early: false } => {
            rules.side_says("AG-9", side, "has no shot this turn.")
        }
        Note::Declared { side, ref declared } => {
            let each = declared.iter().map(|declared| {
                format!("{} at {}", rules.letter(declared.firer), rules.full_name(declared.target))
            });
            let token = |declared: &Declared| Token {
                id: format!("aim-{}-{}", declared.firer.0, declared.target.0),
                mark: Mark::Counter { side, from: at(declared.firer), at: at(declared.target) },
            };
            Event {
                tokens: declared.iter().map(token).collect(),
                ..rules.side_says("AG-5", side, format!("declares: {}.", listed(each)))
            }
        }
        Note::Fired { ref declared, shot, ref rolls } => {
            let (from, to) = (at(declared.firer), at(declared.target));
            let attack = match shot.firer.weapon {
                Weapon::HandToHand => Mark::Ring { figure: declared.target, tone: Tone::Bad },
                _ => Mark::Shot { from, to },
            };
            let width = shot.firer.blast().filter(|_| combat::hits(rolls) > 0);
            let burst = width.map(|width| Mark::Burst { at: to, radius: width.scaled(0.5) });
            Event {
                marks: [attack].into_iter().chain(burst).collect(),
                ..fired(rules, declared, shot, rolls)
            }
        }
        Note::Splashed { man, hits } => Event {
            marks: vec![Mark::Ring { figure: man, tone: Tone::Bad }],
            ..rules.man_says(
                "TOY-4",
                man,
                format!("is caught in the blast: {}.", counted(hits, "hit", "hits")),
            )
        },
        Note::Wasted { ref declared } => Event {
            marks: vec![Mark::Shot { from: at(declared.firer), to: at(declared.target) }],
            ..rules.man_says(
                "AG-15",
                declared.firer,
                format!("wastes his shots: {} has already fallen.", rules.name(declared.target)),
            )
        },
        Note::Killed { man } => Event {
            sound: Some("taps".into()),
            ..rules.man_says("AG-16", man, "falls, and goes to the graveyard. Hand on heart!")
        },
        Note::Shook { side } => rules.side_does("AG-2", side, "lets the dice scatter its pieces."),
        Note::Laid { side, kind, fitted: true } => {
            rules.side_says("AG-2", side, format!("puts down a {}.", kind.word()))
        }
        Note::Laid { side, kind, fitted: false } => {
            rules.side_says("AG-2", side, format!("finds no room for a {}.", kind.word()))
        }
        Note::Picked { side, place } => {
            let rule = if rules.terms.options.chance_encounter { "AG-3" } else { "AG-2" };
            rules.side_says(rule, side, format!("will start from {}.", rules.places[place].name))
        }
        Note::Trails { ref paths } => {
            let token = |(man, points): &(FigureId, Vec<_>)| Token {
                id: format!("trail-{}", man.0),
                mark: Mark::Path { points: points.clone(), tone: Tone::Faint },
            };
            Event {
                tokens: paths.iter().filter(|(_, points)| points.len() > 1).map(token).collect(),
                ..Event::default()
            }
        }
    }
}

/// Shots that need the same share a row, so that a gunner's 28 take seven at most.
fn fired(rules: &ArmyGuy, declared: &Declared, shot: Shot, rolls: &[Roll]) -> Event {
    let side = rules.muster.man(declared.firer).side;
    let first = shot.need(&rules.terms.options, declared.shots.start);
    let row = |alike: &[Roll]| DiceRow {
        side,
        label: if alike[0].need == first.total() {
            format!("Needing {first}")
        } else {
            format!("Then {}", alike[0].need)
        },
        dice: alike
            .iter()
            .flat_map(|roll| roll.faces.map(|face| Die { face, scored: roll.is_hit() }))
            .collect(),
        per_roll: 2,
    };
    let deed = if shot.firer.weapon == Weapon::HandToHand { "attacks" } else { "fires at" };
    let hits = combat::hits(rolls);
    let result = if hits == 0 { "no hits".into() } else { counted(hits, "hit", "hits") };
    Event {
        dice: rolls.chunk_by(|a, b| a.need == b.need).map(row).collect(),
        luck: Some(Luck {
            expected: rolls.iter().map(|roll| rules.hit_chance.of(roll.need)).sum(),
            rolled: hits as u32,
        }),
        ..rules.man_says(
            "AG-10",
            declared.firer,
            format!("{deed} {}: {result}.", rules.full_name(declared.target)),
        )
    }
}

fn ending(rules: &ArmyGuy, winners: Sides, why: Ending) -> Option<Event> {
    let win = (!winners.is_empty()).then(|| rules.win(winners));
    match why {
        Ending::Objective(_) => {
            Some(Event::says("AG-4", format!("{} by bringing the enemy's flag home.", win?)))
        }
        _ => None,
    }
}
