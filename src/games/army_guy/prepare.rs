//! Checks that a scenario makes sense in this game, and works out what never changes.

use strum::VariantArray;

use super::ArmyGuy;
use super::odds::HitChance;
use super::rules::options::Options;
use super::rules::tabletop::landscape::Landscape;
use super::rules::tabletop::set_up::{self, Place};
use super::rules::tabletop::{BASE, Survey, Tabletop};
use super::rules::troops::Kind;
use super::rules::turn::{Objective, Roster, Terms};
use crate::scenario::{Fault, Key, Layout, Side, Sight, Word};
use crate::table::{
    Change, Edge, GOALS, Heading, Length, Point, Posts, Shape, SideId, Size, UnitId, is_shut_in,
};

/// AG-3: how far on to the table a side starts that walks in from an edge.
const ENTRY: Length = Length::micrometres(76_200);

pub fn prepare(layout: Layout, options: Options) -> Result<ArmyGuy, Fault> {
    let objective: Objective = layout.objective()?;
    check_sides(&layout, &options, objective)?;
    let mut rules = ArmyGuy {
        muster: muster(&layout)?,
        land: Landscape::new(&layout.terrain, layout.size, options.climb),
        places: if options.chance_encounter {
            encounter_places(layout.size)
        } else {
            own_places(&layout)
        },
        hit_chance: HitChance::new(),
        terms: Terms { options, objective, turn_limit: layout.turn_limit },
        line_up: Vec::new(),
        can_swap_places: false,
        layout,
    };
    if rules.layout.is_on_screen() {
        line_up(&mut rules)?;
        check_zones(&mut rules)?;
        if !rules.layout.has_begun && !rules.terms.options.chance_encounter {
            check_ways_out(&rules)?;
        }
    }
    Ok(rules)
}

fn check_sides(layout: &Layout, options: &Options, objective: Objective) -> Result<(), Fault> {
    layout.check_enemies()?;
    layout.check_no_camps_or_tags()?;
    layout.check_props(objective == Objective::Flag, false)?;
    layout.check_room(BASE)?;
    if options.chance_encounter && layout.sides.len() > 2 {
        return Err(Key::top("rules")
            .and("chance_encounter")
            .fault("a chance encounter is for two sides (AG-3)."));
    }
    Ok(())
}

fn muster(layout: &Layout) -> Result<Roster, Fault> {
    let mut roster =
        Roster { teams: layout.sides.iter().map(|side| side.team).collect(), ..Roster::default() };
    for (index, unit) in layout.units.iter().enumerate() {
        unit.check_no_formation()?;
        roster.enlist(unit.side, UnitId::at(index), unit.kinds()?);
    }
    for (index, side) in layout.sides.iter().enumerate() {
        let kinds = || roster.men_on(SideId::at(index)).map(|man| roster.man(man).kind);
        let is_full = |kind: Kind| kinds().filter(|&it| it == kind).count() >= kind.in_a_platoon;
        if Kind::all().all(is_full) && !kinds().any(|kind| kind.leads) {
            return Err(side.key.fault(format!(
                "{} has a platoon, which must have an officer (AG-1).",
                side.name
            )));
        }
    }
    Ok(roster)
}

fn own_places(layout: &Layout) -> Vec<Place> {
    let place = |side: &Side| Place {
        name: format!(
            "the {}",
            Heading::between(layout.size.centre(), side.zone.centre()).compass_point()
        ),
        zone: side.zone.clone(),
        edge: side.edge,
        flag: side.flag,
        is_roomy: true,
    };
    layout.sides.iter().map(place).collect()
}

/// AG-3: the central half of the table, and then each edge.
fn encounter_places(size: Size) -> Vec<Place> {
    let corner = |(x, y)| Point::new(size.width.scaled(x), size.depth.scaled(y));
    let zone = Shape::Polygon {
        corners: [(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75)].map(corner).into(),
    };
    let entry = |&edge: &Edge| {
        let across = edge.distance(size, size.centre()) * 2;
        Place {
            name: format!("the {}", edge.word()),
            zone: edge.strip(size, (ENTRY.real() / across.real()).min(0.25)),
            edge,
            flag: None,
            is_roomy: true,
        }
    };
    [Place { name: "the middle".into(), zone, edge: Edge::South, flag: None, is_roomy: true }]
        .into_iter()
        .chain(Edge::VARIANTS.iter().map(entry))
        .collect()
}

/// Arranges the units that have a place. In a chance encounter none has.
fn line_up(rules: &mut ArmyGuy) -> Result<(), Fault> {
    if rules.terms.options.chance_encounter {
        return Ok(());
    }
    let is_inside = |at: Point| {
        rules.land.barrier(at, at).filter(|piece| piece.contains(at)).map(|piece| piece.kind.word())
    };
    for side in &rules.layout.sides {
        if side.flag.is_some_and(|flag| !rules.land.can_stand(flag)) {
            return Err(side.key.and("flag").fault("a flag must stand where a man could."));
        }
    }
    let (mut table, mut line_up) = (Tabletop::new(rules), Vec::new());
    for (index, unit) in rules.layout.units.iter().enumerate() {
        let (Some(at), key) = (unit.at, unit.key.and("at")) else { continue };
        if let Some(kind) = is_inside(at) {
            return Err(key.fault(format!("{} would be inside a {kind}.", unit.name)));
        }
        let posts = set_up::arrange(
            Survey { rules, roster: &rules.muster, table: &table },
            UnitId::at(index),
            at,
            unit.facing,
            None,
        );
        let posts = posts.ok_or_else(|| rules.layout.no_room_for(UnitId::at(index)))?;
        for &(figure, at) in &posts {
            table.placement.apply(&Change::Place { figure, at, facing: unit.facing });
        }
        line_up.push((UnitId::at(index), posts));
    }
    rules.line_up = line_up;
    Ok(())
}

/// ALL-9: each army must fit its own place. AG-2 and AG-3: nobody may pick, or be left, one that it does not fit.
fn check_zones(rules: &mut ArmyGuy) -> Result<(), Fault> {
    let sides = || rules.muster.sides();
    if rules.terms.options.chance_encounter {
        let left_over =
            [0, 1, 2, 3, 4].map(|place| left_over(rules, SideId::at(place.min(1)), place));
        let raiders = left_over[1..].iter().copied().collect::<Option<Vec<_>>>().map(|it| it[0]);
        if let Some(unit) = left_over[0].or(raiders).filter(|_| !rules.layout.has_begun) {
            let unit = &rules.layout.units[unit.index()];
            let why = format!("there is no room for {} in a chance encounter (AG-3).", unit.name);
            return Err(unit.key.and("figures").fault(why));
        }
        for (place, unit) in rules.places.iter_mut().zip(left_over).skip(1) {
            place.is_roomy = unit.is_none() || raiders.is_some();
        }
        return Ok(());
    }
    let crowded = sides().find_map(|side| left_over(rules, side, side.index()));
    if let Some(unit) = crowded.filter(|_| !rules.layout.has_begun) {
        return Err(rules.layout.no_room_for(unit));
    }
    let fits_anywhere = |side| {
        sides().all(|other| other == side || left_over(rules, side, other.index()).is_none())
    };
    rules.can_swap_places =
        crowded.is_none() && rules.line_up.is_empty() && sides().all(fits_anywhere);
    Ok(())
}

/// A unit for which there would be no room, if its side were set out in a place.
fn left_over(rules: &ArmyGuy, side: SideId, place: usize) -> Option<UnitId> {
    let (mut table, Place { zone, edge, .. }) = (Tabletop::new(rules), &rules.places[place]);
    let put = |table: &mut Tabletop, posts: &Posts| {
        for &(figure, at) in posts {
            table.placement.apply(&Change::Place { figure, at, facing: edge.facing() });
        }
    };
    rules.line_up.iter().for_each(|(_, posts)| put(&mut table, posts));
    let units = rules.layout.units_of(side);
    let units: Vec<_> = units
        .filter(|unit| rules.layout.units[unit.index()].at.is_none() || rules.line_up.is_empty())
        .collect();
    let mut units_in_order = units.iter().copied().enumerate();
    let left_over = units_in_order.find(|&(index, unit)| {
        let survey = Survey { rules, roster: &rules.muster, table: &table };
        let arrange = |centre| set_up::arrange(survey, unit, centre, edge.facing(), Some(zone));
        // To arrange a unit in the middle of a crowd is slow, so that is tried last.
        let wanted = zone.spread(edge.facing().ahead(), index, units.len());
        let is_empty = |centre: &Point| {
            zone.contains(*centre)
                && !table.placement.on_table().any(|(_, at)| at.within(BASE * 3, *centre))
        };
        let empty = [wanted].into_iter().chain(zone.all_over(wanted)).filter(is_empty);
        let posts = empty.chain([zone.centre()]).chain(zone.all_over(wanted)).find_map(arrange);
        posts.map(|posts| put(&mut table, &posts)).is_none()
    });
    left_over.map(|(_, unit)| unit)
}

/// ALL-9: nobody is set out where he can neither reach an enemy nor see out.
fn check_ways_out(rules: &ArmyGuy) -> Result<(), Fault> {
    let ArmyGuy { layout, land, muster, .. } = rules;
    let free_ground = |side: SideId| {
        let zone = &layout.sides[side.index()].zone;
        zone.all_over(zone.centre()).filter(|&at| land.can_stand(at))
    };
    for side in muster.sides() {
        let Some(unit) = layout.unplaced(side).next() else { continue };
        let is_enemy = |other: &SideId| muster.are_enemies(side, *other);
        let placed =
            rules.line_up.iter().filter(|(it, _)| is_enemy(&layout.units[it.index()].side));
        let boxed = muster.sides().filter(is_enemy).filter(|&it| layout.unplaced(it).count() > 0);
        let enemy: Vec<_> =
            placed.map(|(_, posts)| posts[0].1).chain(boxed.flat_map(free_ground)).collect();
        let own: Vec<_> = free_ground(side).collect();
        let has_a_way = |goals| own.iter().any(|&at| land.leads_to(at, goals));
        if own.is_empty() || enemy.chunks(GOALS).any(has_a_way) {
            continue;
        }
        let sees = |from, to| super::builder_menu::sight(rules, from, to) != Sight::Hidden;
        let is_shut =
            |&at: &Point| is_shut_in(at, layout.size, |at| land.leads_to(at, &enemy), sees);
        if own.iter().step_by(own.len().div_ceil(GOALS)).all(is_shut) {
            return Err(layout.shut_in(unit));
        }
    }
    Ok(())
}
