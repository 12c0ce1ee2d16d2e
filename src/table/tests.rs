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
