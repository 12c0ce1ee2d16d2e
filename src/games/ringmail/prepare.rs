//! Checks that a scenario makes sense in this game, and works out what never changes.

use super::Ringmail;
use super::rules::objective::Objective;
use super::rules::options::Options;
use super::rules::tabletop::landscape::{Land, Landscape};
use super::rules::tabletop::{CAMP_RADIUS, Survey, castle};
use super::rules::troops::{Alignment, Build, Figure, INCH, Kind, Stats, Tag};
use super::rules::turn::{Roster, Terms};
use crate::army::Role;
use crate::rules::{Scenario, deploy};
use crate::scenario::{Armies, Fault, Key, Layout, Side, Subject, Unit, Word, pick, whose};
use crate::table::{Length, Point, Shape, SideId, UnitId, nearest_spot};

/// The least depth of a zone, on a table too small for the start lines.
const LEAST_ZONE: Length = Length::micrometres(INCH.whole() * 6);

pub fn prepare(layout: Layout, armies: Armies<Stats>, options: Options) -> Result<Ringmail, Fault> {
    let options = Options { troops: armies.troops.clone(), ..options };
    let objective: Objective = layout.objective()?;
    layout.check_up_to_eight_sides()?;
    layout.check_no_box()?;
    layout.check_props(false, objective == Objective::Capture)?;
    layout.check_room(Build::ENGINE.radius * 2)?;
    check_castle(&layout, objective)?;

    let mut figures = Vec::new();
    let role = |kind: Kind| (kind, if kind.is_troop() { Role::Fighter } else { Role::Support });
    let muster: Roster = layout.muster(&armies, |unit, kinds| {
        let id = UnitId::at(figures.last().map_or(0, |last: &Figure| last.unit.index() + 1));
        figures.extend(enlist(id, unit, kinds.clone())?);
        Ok(((), kinds.into_iter().map(role).collect()))
    })?;
    let line_up: Vec<_> = muster.strengths().iter().map(|side| side.began).collect();
    if let Some((side, _)) = layout.sides.iter().zip(&line_up).find(|&(_, &troops)| troops == 0) {
        return Err(side.key.fault(
            Subject::side(&side.name).says("has no troops, and engines cannot fight alone."),
        ));
    }

    let sides = || layout.sides.iter();
    let defender = defender(&layout, objective, &line_up)?;
    let camps: Vec<_> = sides().map(|side| camp(&layout, &options, side)).collect();
    let owner = |at: Point| {
        let nearest = muster.sides().min_by_key(|side| camps[side.index()].distance(at));
        defender.or(nearest).unwrap_or_default()
    };
    let mission = objective.mission(&layout, &camps, defender);
    let mut rules = Ringmail {
        landscape: Landscape::new(
            layout.size,
            &layout.terrain,
            castle::sections(&layout.terrain, &camps, owner),
            armies.troops.all().map(Kind::build),
        ),
        zones: sides().map(|side| zone(&layout, &options, side)).collect(),
        camps,
        check_chances: Default::default(),
        terms: Terms {
            options,
            objective,
            defender,
            alignments: sides().map(alignment).collect::<Result<_, _>>()?,
            figures,
        },
        scenario: Scenario::new(layout, armies, muster, mission),
    };
    if rules.layout.is_on_screen() {
        stand_them_up(&mut rules)?;
    }
    Ok(rules)
}

fn check_castle(layout: &Layout, objective: Objective) -> Result<(), Fault> {
    let pieces = || layout.terrain.iter().enumerate().filter(|(_, piece)| piece.kind.is_castle());
    for (index, piece) in pieces() {
        let (key, name) = (Key::top("terrain").and(index), piece.kind.name());
        match piece.shape {
            Shape::Strip { width, .. } if width >= castle::LEAST_WIDTH => {}
            Shape::Strip { .. } => {
                return Err(key.and("width").fault(format!(
                    "a {name} is at least 1 in wide, so that men can stand on it."
                )));
            }
            _ => {
                return Err(key.fault(format!(
                    "a {name} is drawn as a line, so that it has an inside and an outside."
                )));
            }
        }
    }
    if objective == Objective::Siege && pieces().next().is_none() {
        return Err(Key::top("objective")
            .and("kind")
            .fault("a siege needs a castle-wall, weak-wall or gate (RM-18)."));
    }
    Ok(())
}

fn enlist(
    id: UnitId,
    unit: &Unit,
    kinds: Vec<Kind>,
) -> Result<impl Iterator<Item = Figure>, Fault> {
    unit.check_no_formation()?;
    let tags = unit.tags.iter().map(|typed| Tag::read(typed, "tag"));
    let tags: Vec<_> =
        tags.collect::<Result<_, _>>().map_err(|why| unit.key.and("tags").fault(why))?;
    if tags.contains(&Tag::Large) && tags.contains(&Tag::Small) {
        return Err(unit.key.and("tags").fault("a unit cannot be both large and small."));
    }
    Ok(kinds.into_iter().map(move |kind| {
        let tags = if kind.is_troop() { tags.clone() } else { Vec::new() };
        Figure { kind, unit: id, side: unit.side, tags }
    }))
}

fn alignment(side: &Side) -> Result<Alignment, Fault> {
    let read = side.alignment.as_ref().map(|typed| Alignment::read(typed, "alignment"));
    read.unwrap_or(Ok(Alignment::Good)).map_err(|why| side.key.and("alignment").fault(why))
}

/// RM-18: the side that is named, or else the weaker.
fn defender(
    layout: &Layout,
    objective: Objective,
    troops: &[usize],
) -> Result<Option<SideId>, Fault> {
    let key = Key::top("objective").and("defender");
    match (&layout.defender, objective) {
        (Some(name), Objective::Siege) => {
            let sides = layout.sides.iter().map(|side| side.name.as_str()).zip((0..).map(SideId));
            pick(name, "side", sides).map(Some).map_err(|why| key.fault(why))
        }
        (None, Objective::Siege) if troops.len() > 2 => {
            Err(key
                .fault("with more than two sides, say who is besieged: defender = \"its name\"."))
        }
        (None, Objective::Siege) if troops[0] == troops[1] => Err(key
            .fault("the sides are of one size, so say who is besieged: defender = \"its name\".")),
        (None, Objective::Siege) => Ok(Some(SideId::at(usize::from(troops[1] < troops[0])))),
        (Some(_), _) => Err(key.fault("only the objective \"siege\" has a defender.")),
        (None, _) => Ok(None),
    }
}

/// RM-1: from the side's own edge to the middle of the table, and to its start line.
pub fn depths(layout: &Layout, options: &Options, side: &Side) -> (Length, Length) {
    let half = side.edge.distance(layout.size, layout.size.centre());
    (half, (half - options.start_line).max(LEAST_ZONE.min(half.scaled(0.6))))
}

fn zone(layout: &Layout, options: &Options, side: &Side) -> Shape {
    let (half, line) = depths(layout, options, side);
    if side.has_own_zone {
        side.zone.clone()
    } else {
        side.edge.strip(layout.size, line.real() / half.real() / 2.0)
    }
}

/// RM-1
fn camp(layout: &Layout, options: &Options, side: &Side) -> Point {
    let (size, (half, line)) = (layout.size, depths(layout, options, side));
    let behind = side.edge.facing().ahead() * (line - options.camp_behind - half).real();
    let usual = if side.has_own_zone { side.zone.centre() } else { size.centre().shifted(behind) };
    side.camp.unwrap_or(size.clamp(usual, CAMP_RADIUS))
}

/// Finds room for the units that have a place, and makes sure that the others would fit their zones.
fn stand_them_up(rules: &mut Ringmail) -> Result<(), Fault> {
    let (placed, lined_up) = deploy::line_up(rules, &rules.layout.units_to_find_room_for())?;
    let survey = lined_up.survey(rules);
    if !rules.layout.has_begun {
        check_ways_out(survey)?;
    }
    if rules.terms.objective == Objective::Capture {
        check_prizes(rules, survey.land())?;
    }
    rules.scenario.placed = placed;
    Ok(())
}

/// ALL-9. It is judged for a man on foot, as horse may be left behind where foot go on, and an engine throws over walls.
fn check_ways_out(survey: Survey) -> Result<(), Fault> {
    let (layout, landscape) = (&survey.rules.layout, &survey.rules.landscape);
    for side in survey.roster.sides() {
        let enemy = survey.enemy_ground(side);
        let is_shut_in = |&unit: &UnitId| {
            let first = survey.roster.men_of(unit).find(|&man| survey.kind(man).is_troop());
            first.is_some_and(|man| landscape.shuts_in(Build::FOOT, survey.at(man), &enemy))
        };
        if let Some(unit) = layout.unplaced(side).find(is_shut_in) {
            return Err(layout.shut_in(unit));
        }
    }
    Ok(())
}

/// RM-17: the treasure can be picked up, and brought to either camp.
fn check_prizes(rules: &Ringmail, land: Land) -> Result<(), Fault> {
    let has_room = |at| land.can_stand(Build::FOOT, at);
    if !has_room(rules.layout.objective_point()) {
        return Err(Key::top("objective")
            .and("at")
            .fault("nobody could stand where the treasure lies. Give it another `at`."));
    }
    for (side, camp) in rules.layout.sides.iter().zip(rules.camps.iter().copied()) {
        let (ahead, step) = (side.edge.facing().ahead(), CAMP_RADIUS.scaled(0.25));
        nearest_spot(camp, ahead, step, 5, has_room).ok_or_else(|| {
            let why =
                format!("nobody could reach {} camp. Give it another `camp`.", whose(&side.name));
            side.key.and("camp").fault(why)
        })?;
    }
    Ok(())
}
