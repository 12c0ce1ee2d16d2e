use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn cm(x: i64, y: i64) -> Point {
    Point::new(Length::cm(x), Length::cm(y))
}

fn polygon(corners: &[(i64, i64)]) -> Shape {
    Shape::Polygon { corners: corners.iter().map(|&(x, y)| cm(x, y)).collect() }
}

fn piece(shape: Shape) -> Terrain {
    Terrain::new(TerrainKind::Hill, shape, Length::ZERO)
}

/// A square of 30 cm with a notch 10 cm wide cut 20 cm down into its top.
fn horseshoe() -> Shape {
    polygon(&[(0, 0), (30, 0), (30, 30), (20, 30), (20, 10), (10, 10), (10, 30), (0, 30)])
}

#[test]
fn a_line_that_only_touches_is_clear() {
    let square = polygon(&[(10, 10), (20, 10), (20, 20), (10, 20)]);
    assert!(!square.is_crossed(cm(0, 20), cm(20, 0)), "a corner");
    assert!(!square.is_crossed(cm(0, 10), cm(30, 10)), "along a side");
    assert!(square.is_crossed(cm(0, 0), cm(30, 30)), "corner to corner");
    assert!(square.is_crossed(cm(0, 20), Point::new(Length::cm(20), Length::micrometres(1))));

    let disc = Shape::Disc { at: cm(0, 0), radius: Length::cm(12) };
    assert!(!disc.is_crossed(cm(20, 0), cm(0, 15)), "the tangent of a 15-20-25 triangle");
    assert!(disc.is_crossed(cm(20, 0), Point::new(Length::ZERO, Length::micrometres(149_999))));
}

#[test]
fn a_concave_polygon_leaves_its_notch_open() {
    assert!(!horseshoe().contains(cm(15, 20)));
    assert!(!horseshoe().is_crossed(cm(15, 40), cm(15, 10)));
    assert!(!horseshoe().is_crossed(cm(10, 30), cm(20, 10)), "corner to corner, across the notch");
    assert!(horseshoe().is_crossed(cm(15, 40), cm(15, 9)));
    assert_eq!(horseshoe().distance(cm(14, 25)), Length::cm(4));
}

#[test]
fn tangled_polygons_are_known() {
    assert!(polygon(&[(0, 0), (10, 10), (10, 0), (0, 10)]).is_tangled(), "a bow tie");
    assert!(polygon(&[(0, 0), (5, 5), (10, 10)]).is_tangled(), "no area");
    assert!(
        !polygon(&[(0, 0), (5, 0), (10, 0), (5, 5)]).is_tangled(),
        "a corner that does not turn"
    );
    assert!(!horseshoe().is_tangled());
}

#[test]
fn stretches_join_across_pieces_and_notice_gaps() {
    let strip = |from, to| {
        piece(Shape::Strip { line: vec![cm(from, 0), cm(to, 0)], width: Length::cm(10) })
    };
    let along = |pieces: &[Terrain]| Stretches::of(pieces, cm(0, 3), cm(60, 3)).is_whole_line();
    // 3 cm off the middle, a round end of radius 5 reaches 4 cm further.
    assert!(along(&[strip(0, 30), strip(38, 60)]));
    assert!(!along(&[strip(0, 30), strip(39, 60)]));
}

#[test]
fn a_distance_never_reads_as_its_limit_when_it_is_over() {
    let show =
        |inches| Measure::In.show_against(Measure::In.length(inches), Measure::In.length(12.0));
    assert_eq!(show(12.02), ("12.02 in".into(), "12 in".into()));
    assert_eq!(show(12.0).0, "12 in");
    assert_eq!(show(11.99).0, "12 in");
    assert_eq!(show(12.000_04).0, "12.00004 in");
}

#[test]
fn a_route_takes_the_short_way_round() {
    let wall = polygon(&[(10, -30), (20, -30), (20, 10), (10, 10)]);
    let path = route(cm(0, 0), cm(30, 0), wall.spine(), |from, to| !wall.is_crossed(from, to));
    assert_eq!(path.unwrap().points(), [cm(0, 0), cm(10, 10), cm(20, 10), cm(30, 0)]);
}

fn square(least: i64, most: i64) -> Shape {
    polygon(&[(least, least), (most, least), (most, most), (least, most)])
}

fn disc(x: i64, y: i64, radius: i64) -> Shape {
    Shape::Disc { at: cm(x, y), radius: Length::cm(radius) }
}

fn strip(from: Point, to: Point, width: i64) -> Shape {
    Shape::Strip { line: vec![from, to], width: Length::cm(width) }
}

#[test]
fn a_shape_is_brushed_only_by_a_line_strictly_within_reach() {
    let (from, to) = (cm(-50, 25), cm(50, 25));
    for shape in [square(10, 20), disc(0, 10, 10), strip(cm(0, 0), cm(0, 18), 4)] {
        assert!(!shape.is_brushed(Length::cm(5), from, to), "{shape:?}");
        assert!(shape.is_brushed(Length::micrometres(50_001), from, to), "{shape:?}");
    }
    assert!(square(0, 30).is_brushed(Length::cm(1), cm(10, 10), cm(20, 20)), "wholly inside");
    assert!(!horseshoe().is_brushed(Length::cm(5), cm(15, 40), cm(15, 15)), "down the notch");
}

#[test]
fn shapes_overlap_when_they_cross_or_one_holds_the_other() {
    let bar = polygon(&[(-10, 14), (40, 14), (40, 16), (-10, 16)]);
    for (one, other, overlap) in [
        (square(0, 30), square(10, 20), true),
        (square(0, 30), square(0, 30), true),
        (square(0, 30), bar, true),
        (square(0, 30), disc(15, 15, 1), true),
        (square(0, 30), disc(15, 15, 90), true),
        (square(0, 30), disc(33, 34, 6), true),
        (square(0, 30), disc(33, 34, 5), false),
        (square(0, 30), square(31, 40), false),
        (horseshoe(), disc(15, 20, 5), false),
        (strip(cm(0, 0), cm(20, 0), 4), strip(cm(0, 4), cm(20, 4), 4), false),
        (strip(cm(0, 0), cm(20, 0), 4), strip(cm(0, 4), cm(20, 4), 5), true),
    ] {
        assert_eq!([one.overlaps(&other), other.overlaps(&one)], [overlap; 2], "{one:?} {other:?}");
    }
}

#[test]
fn depth_is_the_way_to_the_outline_and_less_than_nothing_outside() {
    let depths = [cm(4, 20), cm(10, 20), cm(14, 20), cm(-3, -4)].map(|at| horseshoe().depth(at));
    assert_eq!(depths, [4, 0, -4, -5].map(Length::cm));
    assert_eq!([7, 2].map(|radius| disc(0, 0, radius).depth(cm(3, 4))), [2, -3].map(Length::cm));
    assert_eq!(strip(cm(0, 0), cm(20, 0), 6).depth(cm(10, 1)), Length::cm(2));
}

#[test]
fn a_moved_shape_turns_clockwise_about_its_centre() {
    let moved = |shape: Shape| shape.moved(cm(50, 50), Heading::degrees(90.0));
    let (north, east) = (polygon(&[(0, 0), (6, 0), (3, 9)]), [(47, 53), (47, 47), (56, 50)]);
    assert_eq!(moved(north), polygon(&east));
    assert_eq!(moved(strip(cm(0, 0), cm(0, 20), 2)), strip(cm(40, 50), cm(60, 50), 2));
    assert_eq!(moved(disc(1, 2, 3)), disc(50, 50, 3));
}

#[test]
fn a_skirt_keeps_its_clearance_and_leads_all_the_way_round() {
    let (clearance, spike) = (Length::cm(2), polygon(&[(0, 14), (30, 15), (0, 16)]));
    for shape in [horseshoe(), spike, disc(15, 15, 15), strip(cm(0, 15), cm(30, 15), 4)] {
        let skirt = shape.skirt(clearance);
        let is_close = |&at: &Point| (clearance..clearance * 2).contains(&shape.distance(at));
        assert!(skirt.iter().all(is_close), "{shape:?}");
        for (from, to) in [(cm(25, -9), cm(25, 39)), (cm(-9, 15), cm(39, 15))] {
            let is_clear = |from, to| !shape.is_brushed(clearance, from, to);
            assert!(route(from, to, &skirt, is_clear).is_some(), "{shape:?}");
        }
    }
}

#[test]
fn stretches_know_their_span_and_how_often_the_line_goes_in() {
    let across = |shapes: &[Shape], from: i64| {
        let pieces: Vec<_> = shapes.iter().cloned().map(piece).collect();
        let stretches = Stretches::of(&pieces, cm(from, 20), cm(from + 100, 20));
        let in_cm = |share: f64| from + (share * 100.0).round() as i64;
        assert_eq!(
            Stretches::span_in(&shapes[0], cm(from, 20), cm(from + 100, 20)),
            stretches.span()
        );
        let mut inside = Vec::new();
        Stretches::cut_by([&stretches].into_iter(), |(start, end)| {
            inside.push(stretches.hold(start.midpoint(end)));
        });
        let entries = inside.windows(2).filter(|pair| *pair == [false, true]).count();
        (stretches.span().map(|(start, end)| (in_cm(start), in_cm(end))), entries)
    };
    assert_eq!(across(&[horseshoe()], -10), (Some((0, 30)), 2));
    assert_eq!(across(&[horseshoe()], 5), (Some((5, 30)), 1), "starting inside is not going in");
    assert_eq!(across(&[horseshoe()], 40), (None, 0));
    assert_eq!(across(&[disc(50, 23, 5)], 0), (Some((46, 54)), 1));
    assert_eq!(across(&[strip(cm(20, 20), cm(60, 20), 4)], 0), (Some((18, 62)), 1));
    assert_eq!(across(&[square(10, 40), square(15, 25)], 0), (Some((10, 40)), 1));
}

#[test]
fn a_roadmap_takes_the_cheaper_of_over_and_round() {
    // Over is 40 cm and the toll. Round is 25 + 10 + 25.
    let wall = polygon(&[(15, -90), (25, -90), (25, 20), (15, 20)]);
    let way = |toll: Option<i64>, to: Point| {
        let cost = |from: Point, to: Point| {
            let toll = if wall.is_crossed(from, to) { toll? } else { 0 };
            Some(from.distance(to) + Length::cm(toll))
        };
        let roadmap = Roadmap::new(wall.spine().into());
        let path = roadmap.route(cm(0, 0), to, cost);
        assert_eq!(roadmap.route(cm(0, 0), to, cost), path, "from the legs that it remembers");
        path.map(|path| path.points().to_vec())
    };
    let (goal, round) = (cm(40, 0), [cm(0, 0), cm(15, 20), cm(25, 20), cm(40, 0)]);
    assert_eq!(way(Some(19), goal).unwrap(), [cm(0, 0), goal]);
    assert_eq!(way(Some(21), goal).unwrap(), round);
    assert_eq!(way(None, goal).unwrap(), round);
    assert_eq!(way(None, cm(0, 0)).unwrap(), [cm(0, 0)]);
    assert_eq!(way(None, cm(20, 0)), None);
}

/// On a coarse grid, so that lines often graze corners and run along sides.
fn any_point() -> impl Strategy<Value = Point> {
    (-2..9_i64, -2..9_i64).prop_map(|(x, y)| cm(x * 5, y * 5))
}

fn any_shape() -> impl Strategy<Value = Shape> {
    let size = || (1..4_i64).prop_map(|fives| Length::cm(fives * 5));
    prop_oneof![
        Just(horseshoe()),
        prop::collection::vec(any_point(), 3..6)
            .prop_map(|corners| Shape::Polygon { corners })
            .prop_filter("tangled", |shape| !shape.is_tangled()),
        (prop::collection::vec(any_point(), 2..4), size())
            .prop_map(|(line, width)| Shape::Strip { line, width }),
        (any_point(), size()).prop_map(|(at, radius)| Shape::Disc { at, radius }),
    ]
}

fn mirrored(point: Point) -> Point {
    Point::new(Length::cm(123) - point.x(), point.y())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn blocking_is_the_same_both_ways_and_on_a_mirrored_table(shape in any_shape(), from in any_point(), to in any_point()) {
        let mirror = match shape.clone() {
            Shape::Polygon { corners } => Shape::Polygon { corners: corners.into_iter().map(mirrored).collect() },
            Shape::Strip { line, width } => Shape::Strip { line: line.into_iter().map(mirrored).collect(), width },
            Shape::Disc { at, radius } => Shape::Disc { at: mirrored(at), radius },
        };
        let blocked = shape.is_crossed(from, to);
        prop_assert_eq!(piece(shape).is_crossed(to, from), blocked);
        prop_assert_eq!(piece(mirror).is_crossed(mirrored(from), mirrored(to)), blocked);
    }

    #[test]
    fn blocking_and_stretches_agree_with_points_along_the_line(shape in any_shape(), from in any_point(), to in any_point()) {
        let samples: Vec<_> = (0..=400).map(|step| from.part_way(to, f64::from(step) / 400.0)).collect();
        let nudges = (0..36).map(|tenth| Heading::degrees(f64::from(tenth) * 10.0).ahead() * 50.0);
        let well_inside = |point: &Point| nudges.clone().all(|nudge| shape.contains(point.shifted(nudge)));
        let furthest = |point: &Point| shape.distance(*point);
        let stretches = Stretches::of(&[piece(shape.clone())], from, to);
        if samples.iter().any(well_inside) {
            prop_assert!(shape.is_crossed(from, to) && !stretches.is_empty());
        }
        if samples.iter().map(furthest).min() > Some(Length::mm(2)) {
            prop_assert!(!shape.is_crossed(from, to) && stretches.is_empty());
        }
        if samples.iter().map(furthest).max() > Some(Length::micrometres(50)) {
            prop_assert!(!stretches.is_whole_line());
        }
    }

    #[test]
    fn a_shape_that_surely_screens_a_fan_is_crossed_by_each_line_of_it(shape in any_shape(), from in any_point(), ends in [any_point(), any_point()]) {
        if shape.surely_screens(from, ends) {
            prop_assert!((0..=10).all(|tenth| shape.is_crossed(from, ends[0].part_way(ends[1], f64::from(tenth) / 10.0))));
        }
    }

    #[test]
    fn the_index_finds_every_piece_on_a_line_in_order(discs in prop::collection::vec((-50..90_i64, -50..90_i64, 1..9_i64), 0..140), from in any_point(), to in any_point()) {
        let pieces: Pieces = discs.into_iter().map(|(x, y, radius)| piece(disc(x, y, radius))).collect();
        let is_brushed = |piece: &&Terrain| piece.shape.is_brushed(Length::cm(3), from, to);
        prop_assert!(pieces.along(Length::cm(3), from, to).filter(is_brushed).eq(pieces.all().iter().filter(is_brushed)));
    }

    #[test]
    fn routes_cost_what_dijkstra_finds(wall in any_shape(), bog in any_shape(), turnings in prop::collection::vec(any_point(), 0..10), from in any_point(), to in any_point()) {
        let shortest = |cost: &dyn Fn(Point, Point) -> Option<Length>| {
            let onward = |&here: &Point| turnings.iter().chain([&to]).filter_map(move |&next| Some((next, cost(here, next)?.whole())));
            pathfinding::prelude::dijkstra(&from, onward, |&here| here == to).map(|(_, cost)| cost)
        };
        let length = |from: Point, to| (!wall.is_crossed(from, to)).then(|| from.distance(to));
        let cost = |from, to| Some(length(from, to)? + Length::cm(if bog.is_crossed(from, to) { 7 } else { 0 }));
        let plain = route(from, to, &turnings, |from, to| length(from, to).is_some()).map(|path| path.length().whole());
        let tolled = Roadmap::new(turnings.clone()).route(from, to, cost);
        let tolled = tolled.map(|path| path.legs().map(|(from, to)| cost(from, to).unwrap().whole()).sum());
        for (found, least) in [(plain, shortest(&length)), (tolled, shortest(&cost))] {
            // Each leg is rounded to a micrometre.
            prop_assert!(from == to || found.zip(least).map_or(found == least, |(found, least)| (found - least).abs() < 5));
        }
    }

    #[test]
    fn a_place_leads_to_another_just_when_a_route_is_found(west in 5..30_i64, gap in 0..3_i64, rocks in prop::collection::vec((0..60_i64, 0..60_i64), 0..6)) {
        let walls = [polygon(&[(-5, 29), (west, 29), (west, 31), (-5, 31)]), polygon(&[(west + gap * 2, 29), (65, 29), (65, 31), (west + gap * 2, 31)])];
        let shapes: Vec<_> = walls.into_iter().chain(rocks.into_iter().map(|(x, y)| disc(x, y, 2))).collect();
        let (radius, size) = (Length::mm(12), Size { width: Length::cm(60), depth: Length::cm(60) });
        let passable = |from, to| !shapes.iter().any(|shape| shape.is_brushed(radius, from, to));
        let obstacles: Vec<_> = shapes.iter().map(|shape| (shape, radius)).collect();
        let turnings = turnings(&obstacles, (size, radius), Length::mm(1), |at| passable(at, at));
        let (from, to) = (cm(50, 5), cm(45, 55));
        let is_found = route(from, to, &turnings, passable).is_some();
        prop_assert_eq!(Roadmap::new(turnings).leads_to(from, &[to], passable), is_found);
        prop_assert!(gap == 2 || !is_found);
    }

    #[test]
    fn a_cut_path_is_as_long_as_it_may_be_and_no_longer(points in prop::collection::vec(any_point(), 1..5), most in 0..900_000_i64) {
        let (path, most) = (Path::try_from(points).unwrap(), Length::micrometres(most));
        let (cut, wanted) = (path.cut_to(most).length(), most.min(path.length()));
        prop_assert!(cut <= wanted && wanted - cut <= Length::micrometres(4));
    }

    #[test]
    fn a_huddle_is_centred_and_spaced(count in 1..60_usize, degrees in 0.0..360.0) {
        let places = huddle(count, Length::cm(3), Heading::degrees(degrees).ahead());
        prop_assert!(places.len() == count && places.iter().sum::<glam::DVec2>().length() < 1.0);
        for (index, place) in places.iter().enumerate() {
            prop_assert!(places[..index].iter().all(|other| other.distance(*place) > 29_999.0));
        }
    }
}

/// The parts of a walk of 1 m on which a base overlaps a block that lies across it.
fn brushing(west: i64, east: i64, radius: i64) -> Stretches {
    let block = piece(polygon(&[(west, -10), (east, -10), (east, 10), (west, 10)]));
    Stretches::brushing([&block], Length::cm(radius), cm(0, 0), cm(100, 0))
}

fn percentage(stretches: &Stretches) -> f64 {
    (stretches.share() * 100_000.0).round() / 1_000.0
}

#[test]
fn a_base_brushes_a_piece_for_its_radius_to_each_side() {
    assert_eq!([0, 5, 30].map(|radius| percentage(&brushing(20, 40, radius))), [20.0, 30.0, 70.0]);
    let post = piece(Shape::Disc { at: cm(50, 4), radius: Length::cm(2) });
    let past =
        |radius, to| percentage(&Stretches::brushing([&post], Length::cm(radius), cm(0, 0), to));
    assert_eq!([past(3, cm(100, 0)), past(2, cm(100, 0)), past(60, cm(0, 0))], [6.0, 0.0, 100.0]);
}

#[test]
fn stretches_that_overlap_count_once() {
    let both = |west, east| percentage(&brushing(20, 40, 0).and(brushing(west, east, 0)));
    assert_eq!([both(10, 30), both(25, 35), both(60, 70)], [30.0, 20.0, 30.0]);
}

#[test]
fn a_stretch_can_be_cut_short_cut_in_two_or_cut_away() {
    let rest = |west, east| percentage(&brushing(20, 40, 0).without(&brushing(west, east, 0)));
    assert_eq!([rest(35, 50), rest(25, 35), rest(10, 50), rest(60, 70)], [15.0, 10.0, 0.0, 20.0]);
}

#[test]
fn headings_are_compared_and_turned_the_short_way_round() {
    let [left, right, south] = [350.0, 30.0, 170.0].map(Heading::degrees);
    assert_eq!([right, left, south].map(|other| left.angle_to(other)), [40, 0, 180]);
    assert_eq!(right.angle_to(left), 40);
    let turned = [0.0, 0.5, 1.0].map(|share| left.part_way(right, share));
    assert_eq!(turned, [left, Heading::degrees(10.0), right]);
    assert_eq!(right.part_way(left, 0.25), Heading::degrees(20.0));
}

#[test]
fn a_crowd_is_tried_round_fewer_centres_and_the_nearest_first() {
    let zone = polygon(&[(0, 0), (150, 0), (150, 150), (0, 150)]);
    let centres = |figures| zone.centres_for(figures, cm(74, 74));
    assert_eq!([1, 49, 200, 2_000].map(|figures| centres(figures).count()), [225, 225, 45, 6]);
    assert_eq!(centres(2_000).next(), Some(cm(75, 75)));
}
