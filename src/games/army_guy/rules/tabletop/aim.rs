//! Declaring shots: who can be seen, and how well.

use serde::{Deserialize, Serialize};

use super::landscape::{Glimpse, STRIPS};
use super::{OnTable, Survey};
use crate::army::Men;
use crate::games::army_guy::rules::combat::{Cover, HIGHEST};
use crate::games::army_guy::rules::troops::INSPIRING_REACH;
use crate::games::army_guy::rules::turn::{Declared, Turn};
use crate::table::{Change, FigureId, Heading};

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
    /// TOY-3
    Armoured,
    /// AG-10
    Impossible { cover: Cover, is_inspired: bool },
}

pub fn glimpse(survey: Survey, firer: FigureId, target: FigureId) -> Glimpse {
    survey.land().glimpse(survey.stance(firer), survey.stance(target), STRIPS)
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
    let kind = &roster.man(firer).kind;
    let cover = Cover::against(kind, options, glimpse(survey, firer, target).percentage_seen())
        .ok_or(BadAim::Unseen)?;
    if !kind.reaches(options, survey.gap(firer, target)) {
        return Err(BadAim::OutOfRange);
    }
    if !kind.can_harm(&roster.man(target).kind) {
        return Err(BadAim::Armoured);
    }
    let is_inspired = survey.is_inspired(roster.active(), [firer].into_iter(), INSPIRING_REACH);
    let (shots, splashed) = (left.start..left.start + count, splashed(survey, firer, target));
    let declared = Declared { firer, target, shots, cover, is_inspired, splashed };
    if roster.shot(&declared).need(options, left.start).total() > HIGHEST {
        return Err(BadAim::Impossible { cover, is_inspired });
    }
    Ok(declared)
}

/// TOY-4: the others whom his blast could harm, with any part of a base under a disc round the target.
fn splashed(survey: Survey, firer: FigureId, target: FigureId) -> Men {
    let kind = &survey.roster.man(firer).kind;
    let Some(width) = kind.blast() else { return Men::new() };
    let is_struck = |&(man, at): &(FigureId, _)| {
        ![firer, target].contains(&man)
            && survey.at(target).within(width.scaled(0.5) + survey.radius(man), at)
            && kind.can_harm(&survey.roster.man(man).kind)
    };
    survey.table.placement.on_table().filter(is_struck).map(|(man, _)| man).collect()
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
