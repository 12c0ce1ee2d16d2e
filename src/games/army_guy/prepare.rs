//! Checks that a scenario makes sense in this game, and works out what never changes.

use strum::VariantArray;

use super::ArmyGuy;
use super::odds::HitChance;
use super::rules::objective::Objective;
use super::rules::options::Options;
use super::rules::tabletop::deploy::in_ranks;
use super::rules::tabletop::ground::with_ditches_dug;
use super::rules::tabletop::landscape::Landscape;
use super::rules::tabletop::set_up::Place;
use super::rules::tabletop::{BASE, Survey};
use super::rules::troops::{Kind, Stats};
use super::rules::turn::{Roster, Terms};
use super::tactics::fire;
use crate::rules::{Scenario, State, Tabletop, deploy};
use crate::scenario::{Armies, Fault, Key, Layout, Side, Sight, Word};
use crate::scenario::{Subject, Unit};
use crate::table::{
    Change, Edge, GOALS, Heading, Length, Point, Posts, Shape, SideId, Size, UnitId, is_shut_in,
};

/// AG-3: how far on to the table a side starts that walks in from an edge.
const ENTRY: Length = Length::micrometres(76_200);

pub fn prepare(layout: Layout, armies: Armies<Stats>, options: Options) -> Result<ArmyGuy, Fault> {
    let layout = with_ditches_dug(layout, &options);
    let objective: Objective = layout.objective()?;
    check_sides(&layout, &options, objective)?;
    let (muster, mission) = (muster(&layout, &armies)?, objective.mission(&layout));
    let hit_chance = HitChance::new(armies.troops.all().count());
    let mut rules = ArmyGuy {
        land: Landscape::new(&layout.terrain, layout.size, &options)
            .for_troops(&armies.troops, &options),
        worths: armies
            .troops
            .all()
            .map(|kind| fire::worth_of(&options, &hit_chance, kind))
            .collect(),
        places: if options.chance_encounter {
            encounter_places(layout.size)
        } else {
            own_places(&layout)
        },
        hit_chance,
        widest: muster.men.iter().map(|man| man.kind.radius()).max().unwrap_or_default(),
        terms: Terms { options, objective },
        can_swap_places: false,
        scenario: Scenario::new(layout, armies, muster, mission),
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

fn muster(layout: &Layout, armies: &Armies<Stats>) -> Result<Roster, Fault> {
    let roster: Roster = layout.muster(armies, Unit::fighters)?;
    for (index, side) in layout.sides.iter().enumerate() {
        let kinds = || roster.men_on(SideId::at(index)).map(|man| roster.man(man).kind);
        let is_full =
            |kind: Kind| kinds().filter(|it| it.original() == kind).count() >= kind.in_a_platoon;
        if Kind::all().all(is_full) && !kinds().any(|kind| kind.leads) {
            return Err(side.key.fault(
                Subject::side(&side.name).does("has a platoon, which must have an officer (AG-1)."),
            ));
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
    for side in &rules.layout.sides {
        if side.flag.is_some_and(|flag| !rules.land.can_stand(flag)) {
            return Err(side.key.and("flag").fault("a flag must stand where a man could."));
        }
    }
    let units = rules.muster.all_units().filter(|&unit| !rules.mission.plot.is_reserve(unit));
    let placed: Vec<_> =
        units.filter(|unit| rules.layout.units[unit.index()].at.is_some()).collect();
    (rules.scenario.placed, _) = deploy::line_up(rules, &placed)?;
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
    // A scenario's own goals are written for the places that it gives.
    let is_even = rules.placed.is_empty() && rules.mission.plot.is_empty();
    rules.can_swap_places = crowded.is_none() && is_even && sides().all(fits_anywhere);
    Ok(())
}

/// A unit for which there would be no room, if its side were set out in a place.
fn left_over(rules: &ArmyGuy, side: SideId, place: usize) -> Option<UnitId> {
    let (mut table, Place { zone, edge, .. }) = (State::boxed(rules).table, &rules.places[place]);
    let put = |table: &mut Tabletop<_>, posts: &Posts| {
        for &(figure, at) in posts {
            table.placement.apply(&Change::Place { figure, at, facing: edge.facing() });
        }
    };
    rules.placed.iter().for_each(|unit| put(&mut table, &unit.posts));
    let units = rules.layout.units_of(side).filter(|&it| !rules.mission.plot.is_reserve(it));
    let units: Vec<_> = units
        .filter(|unit| rules.layout.units[unit.index()].at.is_none() || rules.placed.is_empty())
        .collect();
    let mut units_in_order = units.iter().copied().enumerate();
    let left_over = units_in_order.find(|&(index, unit)| {
        let survey = Survey { rules, roster: &rules.muster, table: &table };
        let arrange = |centre| in_ranks(survey, unit, centre, edge.facing(), Some(zone));
        // To arrange a unit in the middle of a crowd is slow, so that is tried last.
        let wanted = zone.spread(edge.facing().ahead(), index, units.len());
        let is_empty = |centre: &Point| {
            zone.contains(*centre)
                && !table.placement.on_table().any(|(_, at)| at.within(BASE * 3, *centre))
        };
        let centres = || zone.centres_for(rules.muster.men_of(unit).count(), wanted);
        let empty = [wanted].into_iter().chain(centres()).filter(is_empty);
        let posts = empty.chain([zone.centre()]).chain(centres()).find_map(arrange);
        posts.map(|posts| put(&mut table, &posts)).is_none()
    });
    left_over.map(|(_, unit)| unit)
}

/// ALL-9: nobody is set out where he can neither reach an enemy nor see out.
fn check_ways_out(rules: &ArmyGuy) -> Result<(), Fault> {
    let (Scenario { layout, muster, .. }, land) = (&rules.scenario, &rules.land);
    let free_ground = |side: SideId| {
        let zone = &layout.sides[side.index()].zone;
        zone.all_over(zone.centre()).filter(|&at| land.can_stand(at))
    };
    for side in muster.sides() {
        let Some(unit) = layout.unplaced(side).next() else { continue };
        let is_enemy = |other: &SideId| muster.are_enemies(side, *other);
        let placed = rules.placed.iter().filter(|it| is_enemy(&muster.side_of(it.unit)));
        let boxed = muster.sides().filter(is_enemy).filter(|&it| layout.unplaced(it).count() > 0);
        let enemy: Vec<_> =
            placed.map(|unit| unit.posts[0].1).chain(boxed.flat_map(free_ground)).collect();
        let own: Vec<_> = free_ground(side).collect();
        let has_a_way = |goals| own.iter().any(|&at| land.leads_to(at, goals));
        if own.is_empty() || enemy.is_empty() || enemy.chunks(GOALS).any(has_a_way) {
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
