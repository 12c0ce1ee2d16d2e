//! Declaring shots: who can be seen, and how well.

use serde::{Deserialize, Serialize};

use super::landscape::{Glimpse, STRIPS};
use super::{BASE, OnTable, Survey};
use crate::games::army_guy::rules::combat::{Cover, HIGHEST};
use crate::games::army_guy::rules::turn::{Declared, Turn};
use crate::table::{Change, FigureId, Heading, Length};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    pub firer: FigureId,
    pub target: FigureId,
    /// AG-15: with `split_fire`, how many shots he gives this target. Otherwise all that he has.
    pub shots: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadAim {
    /// It names someone who is not there, or has no shots left.
    Muddled,
    /// AG-4
    Friend,
    /// AG-15
    NoSplitting,
    /// AG-9
    Unseen,
    /// AG-13
    OutOfRange,
    /// AG-10
    Impossible(Cover),
}

pub fn glimpse(survey: Survey, firer: FigureId, target: FigureId) -> Glimpse {
    survey.land().glimpse(survey.stance(firer), survey.stance(target), STRIPS)
}

/// ALL-1
pub fn range(survey: Survey, firer: FigureId, target: FigureId) -> Length {
    survey.at(firer).distance(survey.at(target)) - BASE
}

/// The shots that an aim declares, if it is legal.
pub fn measure(survey: Survey, Aim { firer, target, shots }: Aim) -> Result<Declared, BadAim> {
    let (roster, options) = (survey.roster, survey.options());
    let side_of = |man: FigureId| {
        roster.men.get(man.index()).filter(|man| !man.is_removed()).map(|man| man.side)
    };
    if side_of(firer) != Some(roster.active()) {
        return Err(BadAim::Muddled);
    }
    if !roster.are_enemies(roster.active(), side_of(target).ok_or(BadAim::Muddled)?) {
        return Err(BadAim::Friend);
    }
    let left = roster.shots_left(options, firer);
    let count = shots.unwrap_or(left.len() as u8);
    if count == 0 || usize::from(count) > left.len() {
        return Err(BadAim::Muddled);
    }
    if usize::from(count) < left.len() && !options.split_fire {
        return Err(BadAim::NoSplitting);
    }
    let cover = Cover::when_seen(options, glimpse(survey, firer, target).percentage_seen())
        .ok_or(BadAim::Unseen)?;
    let shot = roster.shot(firer, target, cover);
    if !shot.weapon.reaches(options, range(survey, firer, target)) {
        return Err(BadAim::OutOfRange);
    }
    if shot.need(options, left.start).total() > HIGHEST {
        return Err(BadAim::Impossible(cover));
    }
    Ok(Declared { firer, target, shots: left.start..left.start + count, cover })
}

/// Each enemy whom a man could hit, as all his remaining shots at him.
pub fn open_to(survey: Survey<'_>, firer: FigureId) -> impl Iterator<Item = Declared> {
    let enemies = survey.roster.men_against(survey.roster.man(firer).side);
    enemies.filter_map(move |target| measure(survey, Aim { firer, target, shots: None }).ok())
}

/// No firer is among the `aims` twice.
pub fn play(turn: &mut Turn<OnTable>, aims: &[Aim]) {
    let survey = turn.facts.survey(turn.roster);
    let declared: Vec<_> = aims.iter().filter_map(|&aim| measure(survey, aim).ok()).collect();
    turn.declare(&declared);
    for &Aim { firer, target, .. } in aims {
        let placement = &turn.facts.table.placement;
        let facing = Heading::between(placement.at(firer), placement.at(target));
        turn.facts.change(Change::Face { figure: firer, facing }, turn.context);
    }
}
