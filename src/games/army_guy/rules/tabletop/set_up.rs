//! Setting the table: laying terrain, picking sides, and whose turn it is to deploy (AG-2, AG-3).

use super::{OnTable, RADIUS, Survey};
use crate::chance::{self, BotRng};
use crate::games::army_guy::rules::turn::{Note, Phase, Throw, Turn};
use crate::rules::{MayWait, deploy};
use crate::table::{Edge, Heading, Point, Shape, SideId, Terrain};

/// Somewhere that a side may start from.
#[derive(Clone, Debug)]
pub struct Place {
    /// "the south"
    pub name: String,
    pub zone: Shape,
    pub edge: Edge,
    pub flag: Option<Point>,
    /// AG-3: the side that walks on has room here.
    pub is_roomy: bool,
}

/// Why a piece may not be laid there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLay {
    OffTable,
    OnTerrain,
    OnMenOrFlags,
}

/// A piece from the box, turned and put down with its centre at a point.
pub fn piece(survey: Survey, sort: usize, at: Point, turned: Heading) -> Option<Terrain> {
    let (piece, _) =
        survey.rules.layout.boxed.get(sort).filter(|_| survey.table.boxed[sort] > 0)?;
    Some(Terrain::new(piece.kind, piece.shape.moved(at, turned), piece.height))
}

/// AG-2: dice decide where the rest of a side's pieces go, so that each such table is new.
pub fn shake(turn: &mut Turn<OnTable>) -> MayWait {
    let (side, table) = (turn.roster.active(), &mut turn.facts.table);
    for face in turn.context.dice_for(|| Throw::Shake(side)).pool(4)? {
        table.shake = table.shake.wrapping_mul(7).wrapping_add(face.into());
    }
    turn.context.note(|| Note::Shook { side });
    Ok(())
}

/// What the next piece is placed by, when nobody chooses.
pub fn bot_rng(survey: Survey) -> BotRng {
    chance::bot_rng(survey.table.shake.into(), survey.table.placement.terrain().len())
}

/// All the terrain that is down.
pub fn laid(survey: Survey<'_>) -> impl Iterator<Item = &Terrain> {
    survey.rules.layout.terrain.iter().chain(survey.table.placement.terrain())
}

pub fn judge_lay(survey: Survey, piece: &Terrain) -> Result<(), BadLay> {
    let flags = survey.rules.places.iter().filter_map(|place| place.flag);
    let mut toys = survey
        .table
        .placement
        .on_table()
        .map(|(man, at)| (survey.radius(man), at))
        .chain(flags.map(|at| (RADIUS, at)));
    if !piece
        .shape
        .spine()
        .iter()
        .all(|&point| survey.rules.layout.size.holds(point, piece.shape.rim()))
    {
        Err(BadLay::OffTable)
    } else if laid(survey).any(|other| other.shape.overlaps(&piece.shape)) {
        Err(BadLay::OnTerrain)
    } else if toys.any(|(radius, at)| piece.is_brushed(radius, at, at)) {
        Err(BadLay::OnMenOrFlags)
    } else {
        Ok(())
    }
}

pub fn free_places(survey: Survey<'_>) -> impl Iterator<Item = usize> {
    let is_free = move |&place: &usize| {
        survey.rules.places[place].is_roomy && !survey.table.places.contains(&Some(place))
    };
    (0..survey.rules.places.len()).filter(is_free)
}

/// The side has picked it, or been left it.
pub fn place_of(survey: Survey<'_>, side: SideId) -> &Place {
    &survey.rules.places[survey.table.places[side.index()].unwrap_or(side.index())]
}

/// Gives the next thing to be done to the side at this place in the rotation, or the first
/// after it that has anything to do.
pub fn pass_on(turn: &mut Turn<OnTable>, from: usize) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let rotation = &turn.roster.rotation;
    let is_in = |side: &SideId| survey.roster.sides_in_play().has(*side);
    let has_place = |side: &SideId| survey.table.places[side.index()].is_some();
    let mut in_turn =
        rotation.iter().copied().cycle().skip(from).take(rotation.len()).filter(is_in);
    let next = match turn.roster.phase {
        Phase::Terrain => {
            in_turn.next().filter(|_| survey.table.boxed.iter().any(|&count| count > 0))
        }
        Phase::Sides => survey
            .table
            .picking
            .iter()
            .copied()
            .find(is_in)
            .filter(|_| free_places(survey).count() > 1),
        _ => in_turn.filter(has_place).find(|&side| deploy::has_more(survey, side)),
    };
    match (next, turn.roster.phase) {
        (Some(side), phase) => turn.enter(phase, side),
        (None, Phase::Terrain) => settle_who_picks(turn)?,
        (None, Phase::Sides) => take_places(turn)?,
        // AG-3: the defender is down, so the other side may now pick its edge.
        (None, _) if !rotation.iter().all(has_place) => begin(turn, Phase::Sides)?,
        (None, _) => turn.begin_round()?,
    }
    Ok(())
}

fn begin(turn: &mut Turn<OnTable>, phase: Phase) -> MayWait {
    turn.roster.phase = phase;
    pass_on(turn, 0)
}

/// The roll comes after the terrain, so that nobody knows which side he is building for.
fn settle_who_picks(turn: &mut Turn<OnTable>) -> MayWait {
    let rules = turn.facts.rules;
    if rules.terms.options.chance_encounter {
        // AG-3: the defender sets out in the middle, not knowing the edge that the other side
        // will pick. That side moves first.
        turn.roster.rotation.reverse();
        turn.facts.table.places[0] = Some(0);
        turn.facts.table.picking = vec![SideId(1)];
        begin(turn, Phase::Deploy)?;
    } else {
        turn.roster.rotation = turn.roll_for_sides()?;
        if rules.can_swap_places {
            turn.facts.table.picking = turn.roster.rotation.iter().rev().copied().collect();
        }
        begin(turn, Phase::Sides)?;
    }
    Ok(())
}

pub fn pick(turn: &mut Turn<OnTable>, side: SideId, place: usize) {
    turn.facts.table.places[side.index()] = Some(place);
    turn.facts.table.picking.retain(|&picker| picker != side);
    turn.context.note(|| Note::Picked { side, place });
}

/// Sides that had no pick take what is left, and play will run clockwise from the first to move.
fn take_places(turn: &mut Turn<OnTable>) -> MayWait {
    let rules = turn.facts.rules;
    for side in turn.roster.sides() {
        let (table, is_in) = (&turn.facts.table, turn.roster.sides_in_play().has(side));
        let left = free_places(turn.facts.survey(turn.roster))
            .next()
            .filter(|_| table.places[side.index()].is_none());
        match left {
            Some(place) if is_in && table.picking.contains(&side) => pick(turn, side, place),
            Some(place) => turn.facts.table.places[side.index()] = Some(place),
            None => {}
        }
        let at = place_of(turn.facts.survey(turn.roster), side).flag.filter(|_| is_in);
        if let Some((flag, at)) = rules.mission.flag_of(side).zip(at) {
            deploy::put_thing(turn, flag, at);
        }
    }
    let survey = turn.facts.survey(turn.roster);
    let bearing =
        |side| Heading::between(rules.layout.size.centre(), place_of(survey, side).zone.centre());
    let mut rotation = turn.roster.rotation.clone();
    let first = bearing(rotation[0]);
    rotation[1..].sort_by_key(|&side| first.clockwise_to(bearing(side)));
    turn.roster.rotation = rotation;
    begin(turn, Phase::Deploy)
}
