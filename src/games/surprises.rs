//! What every surprise table promises, over hundreds of seeds, sizes and boxes of toys in each game.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs;
use rand::RngExt;

use super::book;
use crate::builder::TableRequest;
use crate::chance::bot_rng;
use crate::scenario::{Battlefield, Number, ScenarioFile, Sight, TableEntry};
use crate::table::TerrainKind::{self, *};
use crate::table::{Edge, Length, Measure, Point, Stretches};

const SEEDS: u64 = 200;

/// From the rule pages.
struct Game {
    id: &'static str,
    /// In inches: the smallest table's sides.
    smallest: [f64; 2],
    /// The radius of the widest base, in inches, and what stops or slows it.
    widest: f64,
    obstacles: &'static [TerrainKind],
    cover: &'static [TerrainKind],
}

#[test]
fn toy_soldiers() {
    holds(&Game {
        id: "toy-soldiers",
        smallest: [21.0, 14.0],
        widest: 0.5,
        obstacles: &[Water],
        cover: &[Ditch, Wall, Fence, Hedge, Forest, Building, Rock],
    });
}

#[test]
fn army_guy() {
    holds(&Game {
        id: "army-guy",
        smallest: [19.0, 12.0],
        widest: 0.375,
        obstacles: &[Block, Building, Rock, Wall, Hedge],
        cover: &[Block, Building, Rock, Wall, Hedge],
    });
}

#[test]
fn small_wars() {
    holds(&Game {
        id: "small-wars",
        smallest: [28.0, 19.0],
        widest: 1.5,
        obstacles: &[Building, Rock, Block],
        cover: &[Forest, Wall, Fence, Hedge, Ditch, Building],
    });
}

#[test]
fn ringmail() {
    holds(&Game {
        id: "ringmail",
        smallest: [43.0, 28.0],
        widest: 1.5,
        obstacles: &[Forest, Rock, Building, Block, Wall, Hedge, Fence, Water, Ditch],
        cover: &[Forest, Rock, Building, Wall, Hedge],
    });
}

/// A third are the usual table, with any toys. The rest have a few men: on the smallest table, on
/// a dining table, and on any up to five times the smallest.
fn request(game: &Game, seed: u64) -> TableRequest {
    let (builder_menu, mut rng) = ((book(game.id).unwrap().builder_menu)(), bot_rng(seed, 1));
    let [long, short] = game.smallest;
    let size = match seed % 12 {
        0..4 => None,
        4 => Some([long, short]),
        5 => Some([71.0, 35.0]),
        _ => {
            let mut sides = [long, short].map(|least| rng.random_range(least..5.0 * long).round());
            sides.rotate_left(seed as usize % 2);
            Some(sides)
        }
    };
    let mut toys = BTreeMap::new();
    for toy in builder_menu.toys.iter().filter(|_| size.is_none()) {
        toys.insert(toy.kind.clone(), rng.random_range(0..=toy.usual + 1));
    }
    *toys.entry(builder_menu.toys[0].kind.clone()).or_default() += 3;
    let table = size.map(|[width, depth]| TableEntry {
        unit: "in".into(),
        width: Number(width),
        depth: Number(depth),
    });
    TableRequest { table, toys: vec![toys], troops: Vec::new(), seed: Some(seed) }
}

fn holds(game: &Game) {
    let book = book(game.id).unwrap();
    let mut seen = Vec::new();
    for seed in 0..SEEDS {
        let request = request(game, seed);
        let case = format!("{}, seed {seed}, {:?}, {:?}", game.id, request.table, request.toys);
        let toys = f64::from(request.toys[0].values().sum::<u16>());
        let file = request.build(book).unwrap_or_else(|why| panic!("{case}: {why}"));
        for side in &file.side {
            let counts = side.unit.iter().flat_map(|unit| unit.figures.values());
            assert_eq!(counts.map(|count| count.0).sum::<f64>(), toys, "{case}");
        }
        let field = super::read("", &file.to_toml()).unwrap().field;
        assert!(is_the_same_from_both_ends(&field), "{case}");
        assert!(has_cover_near_both_sides(game, &field), "{case}");
        assert!(has_a_way_through(game, &field), "{case}");
        assert_eq!(fire_lane(game, &file, &field, seed), None, "{case}");
        assert!(!seen.contains(&field.terrain), "{case} is an earlier table again");
        seen.push(field.terrain.clone());
    }
}

fn is_the_same_from_both_ends(field: &Battlefield) -> bool {
    let opposite = |at: &Point| Point::new(field.size.width - at.x(), field.size.depth - at.y());
    field.terrain.iter().all(|piece| {
        field.terrain.iter().any(|twin| {
            (twin.kind, twin.height, twin.shape.rim())
                == (piece.kind, piece.height, piece.shape.rim())
                && piece.shape.spine().iter().all(|at| twin.shape.spine().contains(&opposite(at)))
        })
    })
}

/// Within the third of the table that is nearest to each.
fn has_cover_near_both_sides(game: &Game, field: &Battlefield) -> bool {
    field.sides.iter().all(|side| {
        let home = side.edge.strip(field.size, 1.0 / 3.0);
        let mut cover = field.terrain.iter().filter(|piece| game.cover.contains(&piece.kind));
        cover.any(|piece| home.contains(piece.shape.centre()))
    })
}

/// The point that is these shares of the way along the first side's edge, and towards the second's.
fn place(field: &Battlefield, along: f64, onward: f64) -> Point {
    let [x, y] = if field.sides[0].edge == Edge::West { [onward, along] } else { [along, onward] };
    Point::new(field.size.width.scaled(x), field.size.depth.scaled(y))
}

/// The widest base walks a grid from edge to edge, touching nothing and keeping its feet dry.
fn has_a_way_through(game: &Game, field: &Battlefield) -> bool {
    let radius = Measure::In.length(game.widest);
    let bridges = || field.terrain.iter().filter(|piece| piece.kind == Bridge);
    let is_clear = |from: Point, to: Point| {
        let mut obstacles = field.terrain.iter().filter(|it| game.obstacles.contains(&it.kind));
        obstacles.all(|piece| match piece.kind {
            Water => {
                !piece.is_near(from, to)
                    || Stretches::of([piece], from, to).lie_within(&Stretches::of(
                        bridges(),
                        from,
                        to,
                    ))
            }
            _ => !piece.is_brushed(radius, from, to),
        })
    };
    [16, 96].into_iter().any(|steps: i32| {
        let at = |(x, y): (i32, i32)| {
            let [x, y] = [x, y].map(|nth| f64::from(nth) / f64::from(steps));
            field.size.clamp(place(field, x, y), radius)
        };
        let onward = |&(x, y): &(i32, i32)| {
            let next = [(x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)].into_iter();
            let on_grid = next.filter(|&(x, y)| x.min(y) >= 0 && x.max(y) <= steps);
            on_grid.filter(|&next| is_clear(at((x, y)), at(next))).collect::<Vec<_>>()
        };
        bfs(&(steps / 2, 0), onward, |&(_, y)| y == steps).is_some()
    })
}

/// By the rulebook's own sight, between men with their backs to the edges: straight across, and at random.
fn fire_lane(
    game: &Game,
    file: &ScenarioFile,
    field: &Battlefield,
    seed: u64,
) -> Option<[Point; 2]> {
    let (sight, mut rng) = ((book(game.id).unwrap().sight)(file).unwrap(), bot_rng(seed, 0));
    let straight = (0..=60).map(|nth| [f64::from(nth) / 60.0; 2]);
    let mut lines = straight.chain((0..240).map(|_| rng.random())).map(|[from, to]: [f64; 2]| {
        [place(field, from, 0.0), place(field, to, 1.0)]
            .map(|at| field.size.clamp(at, Length::mm(13)))
    });
    lines.find(|&[from, to]| sight(from, to) != Sight::Hidden)
}
