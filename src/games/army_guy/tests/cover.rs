//! Sight and cover, in cases whose shares come from similar triangles.
//!
//! In `DUEL` the men are 20 in apart. An edge `h` high, a share `t` of the way from an eye `e`
//! high, hides the target up to `e + (h - e) / t`.

use super::*;

fn duel(terrain: &str) -> Table {
    Table::armed(&format!("{DUEL}; {terrain}"))
}

#[track_caller]
fn assert_hidden(seen: f64, hidden: f64, tall: f64) {
    let wanted = 100.0 * (1.0 - hidden / tall);
    assert!((seen - wanted).abs() < 0.02, "{seen}% is seen, not {wanted}%");
}

/// A tall screen, half way, that hides so many sixteenths of the target from the east.
fn screen(strips: u8) -> String {
    format!("block 3 box {},19.9 40,20", 30.0 + (0.375 - f64::from(strips) * 0.75 / 16.0) / 2.0)
}

#[test]
fn ag_9_a_low_wall_hides_the_man_beside_it_and_not_the_man_he_shoots_at() {
    let table = duel("wall 0.75 box 20,28 40,29");
    assert_hidden(table.seen(0, 1), 1.4 - 0.65 / 0.95, 1.5);
    assert_eq!(table.needs(0, 1), [8, 9, 10]);
    assert_eq!(table.seen(1, 0), 100.0);
    assert_eq!(duel("wall 0.75 box 20,11 40,12").needs(0, 1), [6, 7, 8]);
}

#[test]
fn ag_9_a_wall_above_the_eye_hides_by_its_near_edge() {
    assert_hidden(duel("wall 1.44 box 20,20 40,29").seen(0, 1), 1.4 + 0.04 / 0.5, 1.5);
    assert_eq!(duel("wall 1.45 box 20,20 40,29").seen(0, 1), 0.0);
}

#[test]
fn ag_9_of_two_walls_the_higher_skyline_counts() {
    let table = duel("wall 1.2 box 20,19 40,20; wall 0.75 box 20,28 40,29");
    assert_hidden(table.seen(0, 1), 1.4 - 0.2 / 0.5, 1.5);
}

#[test]
fn ag_9_a_corner_on_the_line_hides_half_of_each_man() {
    let table = duel("building 4 box 30,18 40,22");
    assert_eq!([table.seen(0, 1), table.seen(1, 0)], [50.0; 2]);
}

#[test]
fn ag_9_a_corner_and_a_low_wall_add_up() {
    let table = duel("building 4 box 30,18 40,22; wall 1 box 20,14 40,20");
    assert_hidden(table.seen(0, 1), (1.5 + 0.6) / 2.0, 1.5);
    assert_eq!(table.needs(0, 1)[0], 9);
}

#[test]
fn ag_9_a_disc_hides_what_lies_between_its_tangents() {
    assert_eq!(duel("rock 3 disc 31,20 1").seen(0, 1), 50.0);
    // Half way, a post 3/16 in thick casts a shadow of 3/8 in.
    assert_eq!(duel("rock 3 disc 30,20 0.09375").seen(0, 1), 50.0);
    assert_eq!(duel("rock 3 disc 30,20 0.1875").seen(0, 1), 0.0);
    // Rays pass up to 0.34 in from its centre, so on average they leave it at y = 27.98.
    assert_hidden(duel("rock 0.75 disc 30,27 1").seen(0, 1), 1.4 - 0.65 / 0.899_05, 1.5);
}

#[test]
fn ag_9_a_turned_piece_hides_by_its_turned_shape() {
    let seen = |piece: &str, x: f64, degrees: f64| {
        let mut table = Table::opened(&format!("{DUEL}; block 3 box {piece} x1"), &[]);
        table.act(&lay(0, (x, 20.0), degrees), &[6, 6, 1, 1]);
        table.seen(0, 1)
    };
    assert_eq!([seen("0,0 10,1", 33.0, 0.0), seen("0,0 10,1", 33.0, 90.0)], [0.0, 100.0]);
    let x = 30.0 + 2.0_f64.sqrt();
    assert_eq!([seen("0,0 2,2", x, 0.0), seen("0,0 2,2", x, 45.0)], [100.0, 50.0]);
}

#[test]
fn ag_9_a_man_on_a_low_block_sees_over_a_wall_and_is_seen_over_it() {
    let wall = "wall 1.5 box 20,24 40,25";
    assert_eq!([duel(wall).seen(0, 1), duel(wall).seen(1, 0)], [0.0; 2]);
    let table = duel(&format!("{wall}; block 1 box 28,8 32,12"));
    assert_hidden(table.seen(0, 1), 2.4 - 0.9 / 0.75, 1.5);
    assert_hidden(table.seen(1, 0), 1.4 + 0.1 / 0.25 - 1.0, 1.5);
}

#[test]
fn ag_9_a_block_hides_the_boots_on_it_only_from_below() {
    let table = duel("block 1 box 28,8 32,12");
    assert_eq!([table.seen(0, 1), table.seen(1, 0)], [100.0; 2]);
    assert_hidden(table.with_prone(1).seen(1, 0), 0.3 + 0.7 / 0.9 - 1.0, 1.5);
}

#[test]
fn ag_9_figures_and_flat_terrain_and_what_is_behind_him_block_nothing() {
    let table = Table::armed(
        "green rr 30,10 30,11; tan rr 30,29 30,30; water 0 box 0,15 60,25; block 4 box 20,31 40,33",
    );
    assert_eq!(table.seen(0, 3), 100.0);
}

#[test]
fn ag_9_any_glimpse_is_enough_and_none_is_not() {
    let lines = |strips| format!("green rr 30,10 5,10; tan r 30,30; {}", screen(strips));
    assert_eq!(Table::aiming(&lines(15)).needs(0, 2), [10, 11, 12]);
    assert_eq!(Table::aiming(&lines(16)).ruling(&declare(&[(0, 2)])), "AG-9 out-of-sight");
}

#[test]
fn ag_9_one_man_may_see_another_who_cannot_see_him() {
    let table = duel("wall 0.4 box 20,28 40,29").with_prone(1);
    assert_hidden(table.seen(0, 1), 1.4 - 1.0 / 0.95, 0.4);
    assert_eq!(table.seen(1, 0), 0.0);
}

#[test]
fn ag_8_a_low_wall_both_hides_and_blinds_a_prone_man() {
    let table = duel("wall 0.75 box 20,28 40,29").with_prone(1);
    assert_eq!([table.seen(0, 1), table.seen(1, 0)], [0.0; 2]);
}

#[test]
fn ag_8_a_prone_man_looks_up_over_a_distant_wall() {
    let table = duel("wall 0.5 box 20,20 40,21").with_prone(0);
    assert_hidden(table.seen(0, 1), 0.3 + 0.2 / 0.5, 1.5);
    assert_eq!(table.seen(1, 0), 100.0);
}

#[test]
fn ag_11_each_band_includes_its_limit_and_no_more() {
    // It hides 2 micrometres of him.
    let sliver = format!("wall {} box 20,19 40,20", 0.7 + HAIR);
    for (strips, seen, need) in [(2, 87.5, 6), (6, 62.5, 7), (10, 37.5, 8), (12, 25.0, 9)] {
        let table = duel(&screen(strips));
        assert_eq!((table.seen(0, 1), table.needs(0, 1)[0]), (seen, need));
        assert_eq!(duel(&format!("{}; {sliver}", screen(strips))).needs(0, 1)[0], need + 1);
    }
}

#[test]
fn ag_11_a_wall_that_shows_exactly_a_quarter_is_not_full_cover() {
    // 1.4 - 0.22 / 0.8 = 1.125
    let need = |height: f64| duel(&format!("wall {height} box 20,25 40,26")).needs(0, 1)[0];
    assert_eq!([need(1.18), need(1.18 + HAIR)], [9, 10]);
}

#[test]
fn ag_11_a_prone_man_takes_the_greater_of_3_and_his_cover() {
    let need = |terrain: &str| duel(terrain).with_prone(1).needs(0, 1)[0];
    assert_eq!([0, 8, 12, 13].map(|strips| need(&screen(strips))), [9, 9, 9, 10]);
}

#[test]
fn all_5_a_ray_that_only_touches_a_corner_is_clear() {
    // The westmost strip's middle is 8,930 micrometres out, so its ray is 4,465 out at half way.
    let seen = |out: f64| duel(&format!("block 3 box 20,19 {},20", 30.0 - out * HAIR)).seen(0, 1);
    assert_eq!([seen(4_465.0), seen(4_464.0)], [100.0, 93.75]);
}

#[test]
fn pitfall_1_a_mirrored_table_gives_the_mirrored_glimpse() {
    let glimpses = |x: &dyn Fn(f64) -> f64| {
        let table = Table::new(&format!(
            "green r {},10; tan r {},30; hill 2 box {},16 {},20; rock 0.75 disc {},28 1",
            x(20.0),
            x(40.0),
            x(20.0),
            x(30.0),
            x(38.5)
        ));
        [(0, 1), (1, 0)].map(|(a, b)| aim::glimpse(table.survey(), FigureId(a), FigureId(b)).hidden)
    };
    let mut partly_seen = 0;
    for nudge in (0..40).map(|step| f64::from(step) / 8.0) {
        let shifted = |x: f64| if x == 30.0 { 23.0 + nudge } else { x };
        let (plain, mut mirrored) = (glimpses(&shifted), glimpses(&|x| 60.0 - shifted(x)));
        mirrored.iter_mut().for_each(|strips| strips.reverse());
        assert_eq!(plain, mirrored, "{nudge}");
        partly_seen += usize::from(plain[0].first() != plain[0].last());
    }
    assert!(partly_seen > 0);
}
