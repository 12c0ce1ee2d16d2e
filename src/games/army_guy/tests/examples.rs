//! The book's example.

use super::*;

#[test]
fn example_a_and_b_wound_the_gunner_c_kills_a_rifleman_and_d_is_wasted() {
    let mut table = Table::new(
        "green rrrr 14,6 16,6 44,10 46,10; tan rg 45,30 15,30; wall 0.75 box 10,28 20,29",
    );
    let (rifleman, gunner) = (4, 5);
    assert_eq!(table.next_turns(2), "green tan");
    table.go(0, 0.0, 4.0);
    table.go(1, 0.0, 4.0);
    table.finish();

    assert_eq!([table.needs(0, gunner), table.needs(1, gunner)], [[11, 12]; 2]);
    // The book misprints the last as 7.
    assert_eq!(table.needs(2, rifleman), [6, 7, 8]);
    table.act(&declare(&[(0, gunner), (1, gunner), (2, rifleman), (3, rifleman)]), &[]);
    let (a, b, c) = ([5, 6, 6, 5], [6, 6, 1, 1], [3, 3, 3, 4, 4, 4]);
    table.act(&Action::Roll, &[&a[..], &b, &c].concat());

    assert_eq!((table.man(gunner).hits, table.man(gunner).is_removed()), (2, false));
    assert_eq!(table.state.table.placement.stand(FigureId(gunner)).markers, 2);
    assert!(table.man(rifleman).is_removed());
    assert_eq!(table.clock(), (2, "tan", Phase::Move));
}
