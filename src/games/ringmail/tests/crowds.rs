//! What must hold of any Move (RM-6 and ALL-4), tried on seeded crowds among terrain.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::chance::{BotRng, bot_rng};
use crate::games::ringmail::rules::tabletop::march::{self, Walk};
use crate::games::ringmail::rules::troops::Build;
use crate::table::TerrainKind;

const TERRAIN: &str = "forest 24,24 28,29; rock 3 42,26 45,28; fence 0.2 31,31 38,32; \
    water 2 0,35 72,37; bridge 32,33 37,39; castle-wall 2 42,56 42,43 48,43; \
    gate 2 48,43 52,43; castle-wall 2 52,43 56,43 56,56 42,56; blue camps 49,50";
/// Figures a side, besides the one in its corner.
const ARMY: u16 = 16;
const SEEDS: u64 = 20;
/// A point that is rounded to a micrometre may be a few out.
const ROUNDING: Length = Length::micrometres(20);

/// An order that does not depend on the figures' numbers.
#[derive(Clone, Copy)]
enum Intent {
    Stand,
    Go(Xy),
    /// The enemy at this place in his army.
    Chase(u16),
}

fn crowd(rng: &mut BotRng) -> String {
    let bare = Table::marching(TERRAIN);
    let grid = (0..144).map(|cell| [cell % 12, cell / 12].map(|step| 18.0 + f64::from(step) * 3.1));
    let mut places: Vec<_> = grid
        .filter(|&[x, y]| bare.survey().land().can_stand(Build::ENGINE, inches((x, y))))
        .collect();
    places.shuffle(rng);
    let kinds = [&TROOPS[..], &["engine", "infantry", "cavalry"]].concat();
    let unit = |(number, [x, y]): (u16, [f64; 2])| {
        let side = if number < ARMY { "red" } else { "blue" };
        format!("{side} {} {x},{y} @{}; ", kinds.choose(rng).unwrap(), rng.random_range(0..360))
    };
    (0..ARMY * 2).zip(places).map(unit).collect::<String>() + TERRAIN
}

/// Many make for the same spot, or after the same few enemies.
fn intents(rng: &mut BotRng) -> Vec<Intent> {
    let anywhere = |rng: &mut BotRng| (rng.random_range(15.0..58.0), rng.random_range(15.0..58.0));
    let rally = anywhere(rng);
    let intent = |_| match rng.random_range(0..10) {
        0 => Intent::Stand,
        1..=3 => Intent::Go(rally),
        4..=5 => Intent::Go(anywhere(rng)),
        6..=7 => Intent::Chase(rng.random_range(0..2)),
        _ => Intent::Chase(rng.random_range(0..ARMY)),
    };
    (0..ARMY * 2).map(intent).collect()
}

/// A figure's number, from his place in the crowd.
fn number(table: &Table, place: u16) -> u16 {
    match table.rules.layout.sides[0].name.as_str() {
        "red" => place + 1,
        _ if place < ARMY => place + ARMY + 2,
        _ => place - ARMY,
    }
}

fn orders(table: &Table, intents: &[Intent]) -> Vec<(u16, Order)> {
    let order = |(place, intent): (u16, &Intent)| {
        let (figure, enemies) = (number(table, place), if place < ARMY { ARMY } else { 0 });
        match *intent {
            Intent::Stand => (figure, Order::Hold),
            Intent::Go(goal) => table.go(figure, goal),
            Intent::Chase(quarry) => table.chase(figure, number(table, enemies + quarry)),
        }
    };
    (0..).zip(intents).map(order).collect()
}

#[test]
fn rm_6_a_move_is_the_same_when_the_sides_are_listed_the_other_way_round() {
    let mut engaged = 0;
    for seed in 0..SEEDS {
        let rng = &mut bot_rng(seed, 0);
        let lines = crowd(rng);
        let mut tables =
            ["", "blue first"].map(|order| Table::marching(&format!("{lines}; {order}")));
        for _ in 0..4 {
            let intents = intents(rng);
            let [one, other] = tables.each_mut().map(|table| {
                table.order(&orders(table, &intents), "");
                let figures = (0..ARMY * 2).map(|place| number(table, place));
                let stand = |man| {
                    (table.at(man), table.facing(man), table.survey().is_engaged(FigureId(man)))
                };
                figures.map(stand).collect::<Vec<_>>()
            });
            assert_eq!(one, other, "seed {seed}");
            engaged += one.iter().filter(|(.., is_engaged)| *is_engaged).count();
        }
    }
    assert!(engaged > 500, "the crowds seldom met: {engaged}");
}

/// What is wrong with a walk, judged from the scenario's own shapes.
fn fault(table: &Table, walk: &Walk, orders: &Orders) -> Option<&'static str> {
    let (survey, kind) = (table.survey(), table.survey().kind(walk.figure));
    let radius = kind.radius() - ROUNDING;
    let pieces = |kind| survey.rules.layout.terrain.iter().filter(move |piece| piece.kind == kind);
    let brushes = |kind| {
        pieces(kind)
            .any(|piece| walk.path.legs().any(|(from, to)| piece.is_brushed(radius, from, to)))
    };
    let footsteps = || {
        walk.path.legs().flat_map(|(from, to)| {
            (0..=50).map(move |step| from.part_way(to, f64::from(step) / 50.0))
        })
    };
    let is_wet = |at| {
        pieces(TerrainKind::Water).any(|water| water.shape.depth(at) > ROUNDING)
            && pieces(TerrainKind::Bridge).all(|bridge| bridge.shape.distance(at) > ROUNDING)
    };
    let is_in_castle = |at: Point| {
        let [x, y] = [at.x(), at.y()].map(|length| Measure::In.count(length));
        (41.2..56.8).contains(&x) && (42.2..56.8).contains(&y)
    };
    let mut still =
        survey.enemies(walk.figure).filter(|enemy| orders.contains(&(enemy.figure, Order::Hold)));
    let tramples = still.any(|enemy| {
        walk.path
            .legs()
            .any(|(from, to)| enemy.at.distance_to_line(from, to) < radius + enemy.kind.radius())
    });
    let faults = [
        (walk.path.start() != survey.at(walk.figure), "starts elsewhere"),
        (walk.path.length() > table.options().moves[kind] + ROUNDING, "goes too far"),
        (!survey.land().size().holds(walk.path.end(), kind.radius()), "leaves the table"),
        (
            [TerrainKind::Forest, TerrainKind::Rock, TerrainKind::Fence].into_iter().any(brushes),
            "goes through an obstacle",
        ),
        (
            !kind.is_foot() && (brushes(TerrainKind::CastleWall) || brushes(TerrainKind::Gate)),
            "mounts a wall",
        ),
        (
            footsteps().any(|at| is_in_castle(at) != is_in_castle(walk.path.start())),
            "crosses a wall",
        ),
        (footsteps().any(is_wet), "wades"),
        (tramples, "goes through an enemy who stands still"),
    ];
    faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
}

#[test]
fn all_4_nobody_goes_too_far_or_through_anything_or_ends_on_top_of_anybody() {
    for seed in 0..SEEDS {
        let rng = &mut bot_rng(seed, 1);
        let mut table = Table::marching(&crowd(rng));
        for _ in 0..4 {
            let orders = orders(&table, &intents(rng));
            let all: Orders =
                orders.iter().map(|(man, order)| (FigureId(*man), order.clone())).collect();
            let walks = march::run(table.survey(), SideId::BOTH.into_iter().collect(), |_| &all);
            for walk in &walks {
                assert_eq!(fault(&table, walk, &all), None, "seed {seed}: {walk:?}");
            }
            table.order(&orders, "");
            assert!(walks.iter().all(|walk| walk.path.end() == table.at(walk.figure.0)));
            let bases: Vec<_> = table.survey().all_bases().collect();
            for (index, base) in bases.iter().enumerate() {
                assert!(
                    bases[..index].iter().all(|&other| base.gap(other) >= Length::ZERO),
                    "seed {seed}"
                );
            }
        }
    }
}
