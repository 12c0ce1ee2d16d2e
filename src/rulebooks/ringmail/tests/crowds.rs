//! What must hold of any Move (RM-6 and ALL-4), tried on seeded crowds among terrain.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::chance::{Whim, whim};
use crate::rulebooks::ringmail::troops::Build;

const TERRAIN: &str = "forest 24,24 28,29; rock 3 42,26 45,28; fence 0.2 31,31 38,32; \
    water 2 0,35 72,37; bridge 32,33 37,39; castle-wall 2 42,56 42,43 48,43; \
    gate 2 48,43 52,43; castle-wall 2 52,43 56,43 56,56 42,56; blue camps 49,50";
/// Figures a side, besides the one in its corner.
const ARMY: u16 = 16;
const SEEDS: u64 = 20;

/// An order that does not depend on the figures' numbers.
#[derive(Clone, Copy)]
enum Wish {
    Stand,
    Go(Xy),
    /// The enemy at this place in his army.
    Chase(u16),
}

fn crowd(whim: &mut Whim) -> String {
    let bare = Table::marching(TERRAIN);
    let grid = (0..144).map(|cell| [cell % 12, cell / 12].map(|step| 18.0 + f64::from(step) * 3.1));
    let mut places: Vec<_> = grid
        .filter(|&[x, y]| bare.survey().land().can_stand(Build::Engine, inches((x, y))))
        .collect();
    places.shuffle(whim);
    let kinds = [&TROOPS[..], &["engine", "infantry", "cavalry"]].concat();
    let unit = |(number, [x, y]): (u16, [f64; 2])| {
        let side = if number < ARMY { "red" } else { "blue" };
        format!("{side} {} {x},{y} @{}; ", kinds.choose(whim).unwrap(), whim.random_range(0..360))
    };
    (0..ARMY * 2).zip(places).map(unit).collect::<String>() + TERRAIN
}

/// Many make for the same spot, or after the same few enemies.
fn wishes(whim: &mut Whim) -> Vec<Wish> {
    let anywhere = |whim: &mut Whim| (whim.random_range(15.0..58.0), whim.random_range(15.0..58.0));
    let rally = anywhere(whim);
    let wish = |_| match whim.random_range(0..10) {
        0 => Wish::Stand,
        1..=3 => Wish::Go(rally),
        4..=5 => Wish::Go(anywhere(whim)),
        6..=7 => Wish::Chase(whim.random_range(0..2)),
        _ => Wish::Chase(whim.random_range(0..ARMY)),
    };
    (0..ARMY * 2).map(wish).collect()
}

/// A figure's number, from his place in the crowd.
fn number(table: &Table, place: u16) -> u16 {
    match table.rules.layout.sides[0].name.as_str() {
        "red" => place + 1,
        _ if place < ARMY => place + ARMY + 2,
        _ => place - ARMY,
    }
}

fn orders(table: &Table, wishes: &[Wish]) -> Vec<(u16, Order)> {
    let order = |(place, wish): (u16, &Wish)| {
        let (figure, enemies) = (number(table, place), if place < ARMY { ARMY } else { 0 });
        match *wish {
            Wish::Stand => (figure, Order::Hold),
            Wish::Go(goal) => table.go(figure, goal),
            Wish::Chase(quarry) => table.chase(figure, number(table, enemies + quarry)),
        }
    };
    (0..).zip(wishes).map(order).collect()
}

#[test]
fn rm_6_a_move_is_the_same_when_the_sides_are_listed_the_other_way_round() {
    let mut engaged = 0;
    for seed in 0..SEEDS {
        let whim = &mut whim(seed, 0);
        let lines = crowd(whim);
        let mut tables =
            ["", "blue first"].map(|order| Table::marching(&format!("{lines}; {order}")));
        for _ in 0..4 {
            let wishes = wishes(whim);
            let [one, other] = tables.each_mut().map(|table| {
                table.order(&orders(table, &wishes), "");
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
