use super::*;

fn fractions<K: Ord + Clone>(spread: &Spread<K>) -> Vec<(K, String)> {
    spread.chances().map(|(outcome, chance)| (outcome.clone(), chance.to_string())).collect()
}

#[test]
fn enumeration_weighs_rolls_of_different_lengths() {
    // A 6 and then 4 or more: 1/6 x 1/2.
    let spread = Spread::enumerate(|chance| Ok(chance.pool(1)?[0] == 6 && chance.pool(1)?[0] >= 4));
    assert_eq!(fractions(&spread), [(false, "11/12".into()), (true, "1/12".into())]);
}

#[test]
fn two_dice_added_up_make_seven_once_in_six() {
    let die = Spread::enumerate(|chance| Ok(u32::from(chance.pool(1)?[0])));
    assert_eq!(Spread::sum([&die, &die]).chance_that(|&total| total == 7).to_string(), "1/6");
}

#[test]
fn long_fractions_come_to_their_lowest_terms() {
    let power = |base: u32, power: u32| num_bigint::BigUint::from(base).pow(power);
    // Neighbours have no factor in common, and nor have powers of different primes.
    let lowest = [
        (power(3, 500), power(7, 400)),
        (power(6, 300), power(6, 300) + 1_u8),
        (power(5, 2), power(2, 900)),
        (power(0, 1), power(1, 1)),
        (power(1, 1), power(1, 1)),
    ];
    for (part, whole) in lowest {
        for common in [0, 1, 37, 40, 700].map(|times| power(10, times)) {
            let reduced = fraction::lowest_terms(&(&part * &common), &(&whole * &common));
            assert_eq!((reduced.numer(), reduced.denom()), (&part, &whole));
        }
    }
}

#[test]
fn a_roll_off_is_never_tied_and_is_even() {
    let spread =
        Spread::enumerate(|chance| chance.roll_off(2, 1)).map(|faces| faces[0].cmp(&faces[1]));
    assert_eq!(
        fractions(&spread),
        [(std::cmp::Ordering::Less, "1/2".into()), (std::cmp::Ordering::Greater, "1/2".into())]
    );
    assert!(
        (0..500)
            .map(|step| Seeded::new(1, step).roll_off(2, 1).unwrap())
            .all(|faces| faces[0] != faces[1])
    );
}

#[test]
fn seeded_dice_are_fair_and_differ_from_step_to_step() {
    let faces: Vec<_> = (0..6_000).flat_map(|step| Seeded::new(5, step).dice(10)).collect();
    let count = |face| faces.iter().filter(|&&rolled| rolled == face).count() as f64;
    let chi_squared: f64 = (1..=6).map(|face| (count(face) - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(chi_squared < 20.5, "the 99.9% point for five degrees of freedom");
    assert_eq!(Seeded::new(5, 1).dice(20), Seeded::new(5, 1).dice(20));
    assert_ne!(Seeded::new(5, 1).dice(20), Seeded::new(5, 2).dice(20));
}

#[test]
fn typed_dice_say_when_they_did_not_fit() {
    let fitted = |faces: &[u8]| {
        let mut dice = Typed::new(faces);
        dice.pool(2).unwrap();
        dice.fitted()
    };
    assert_eq!([fitted(&[3]), fitted(&[3, 4]), fitted(&[3, 4, 5])], [false, true, false]);
    assert_eq!([fitted(&[1, 6]), fitted(&[0, 6]), fitted(&[1, 7])], [true, false, false]);
}

#[test]
fn a_pack_has_each_card_once_and_a_fresh_one_follows_it() {
    let cards = Seeded::new(3, 0).cards(104).unwrap();
    assert_ne!(cards[..52], cards[52..]);
    for pack in cards.chunks(52) {
        let mut pack = pack.to_vec();
        pack.sort();
        assert!(pack.iter().map(|card| card.0).eq(1..=52));
    }
}

#[test]
fn hearts_and_diamonds_are_red() {
    let named = [1, 26, 27, 52].map(Card).map(|card| (card.rank(), card.suit(), card.is_red()));
    assert_eq!(named, [("A", '♠', false), ("K", '♣', false), ("A", '♥', true), ("K", '♦', true)]);
}
