use serde_json::json;

use super::{FALCON, LION, campaign, commanded_by, skirmishing};
use crate::campaign::Campaign;
use crate::games::ringmail::Kind;
use crate::table::SideId;

#[test]
fn sides_whose_names_differ_only_in_case_are_told_apart_in_battle() {
    let sides = json!([{"name": "A", "commander": "person"}, {"name": "a", "commander": "person"}]);
    let field = super::campaign(json!({"sides": sides})).rehearsal().unwrap().field;
    assert_eq!([&field.sides[0].name, &field.sides[1].name], ["A", "a #2"]);
}

#[test]
fn rm_24_each_side_has_50_points_to_spend_at_rm_4s_prices() {
    let mut war = campaign(json!({}));
    assert_eq!(war.savings(), [50, 50]);
    assert_eq!(war.refuses(|war| war.buy(LION, json!({"archer": 17}))), "too-dear");
    war.buy(LION, json!({"infantry": 25})).unwrap();
    assert_eq!(war.refuses(|war| war.begin(1)), "no-troops");
    war.buy(FALCON, json!({"cavalry": 12})).unwrap();
    war.buy(FALCON, json!({"Engine": 2, "archer": 3, "cavalry": 4})).unwrap();
    war.begin(1).unwrap();
    assert_eq!(war.savings(), [0, 50 - 10 - 9 - 16]);
    assert_eq!((war.mixture(LION), war.mixture(FALCON)), ([0, 0, 0, 25], [2, 3, 4, 0]));
}

#[test]
fn rm_24_fantasy_figures_cost_10_and_are_sold_only_by_agreement() {
    let wanted = || json!({"hero": 1, "wizard": 1, "knight": 1, "monster": 1});
    assert_eq!(campaign(json!({})).refuses(|war| war.buy(LION, wanted())), "no-fantasy");
    let mut war = campaign(json!({"fantasy": true}));
    war.buy(LION, wanted()).unwrap();
    assert_eq!(war.shown()["sides"][0]["savings"], 10);
}

#[test]
fn an_order_that_makes_no_sense_is_refused() {
    let mut war = campaign(json!({"sides": commanded_by(["person", "sergeant"])}));
    for (side, figures, code) in [
        (LION, json!({"engine": 3}), "too-many-engines"),
        (LION, json!({"infantry": usize::MAX, "Infantry": 1}), "too-many-troops"),
        (LION, json!({"dragon": 1}), "unknown-kind"),
        (FALCON, json!({}), "not-your-side"),
        (SideId(2), json!({}), "not-your-side"),
    ] {
        assert_eq!(war.refuses(|war| war.buy(side, figures)), code);
    }
    assert_eq!(war.refuses(|war| war.begin(0)), "stale");
    assert_eq!(skirmishing(json!({})).refuses(|war| war.buy(LION, json!({}))), "stale");
}

#[test]
fn rm_3_the_builder_warns_of_a_type_that_is_more_than_a_figure_or_a_tenth_off_its_share() {
    let mut war = campaign(json!({"rules": {"starting_points": 200}}));
    let mut warnings = |archer: u32, cavalry: u32, infantry: u32| {
        let army = json!({"engine": 1, "archer": archer, "cavalry": cavalry, "infantry": infantry});
        war.buy(LION, army).unwrap();
        war.shown()["sides"][0]["advice"].as_array().unwrap().clone()
    };
    // Of 9, the shares are 1, 3 and 5, and one figure is allowed.
    assert!(warnings(2, 3, 4).is_empty());
    let [warning] = &warnings(3, 2, 4)[..] else { panic!("only the archers are two off") };
    assert!(warning["text"].as_str().unwrap().starts_with("Lion has 3 archers, where about 1 "));
    // Of 36, they are 4, 12 and 20, and 3.6 are allowed.
    assert_eq!([warnings(7, 12, 17).len(), warnings(8, 10, 18).len()], [0, 1]);
}

#[test]
fn rm_3_the_sergeant_buys_the_stock_army_and_then_makes_good_its_losses() {
    let mut war = campaign(json!({"sides": commanded_by(["sergeant"; 2])}));
    war.begin(1).unwrap();
    assert_eq!((war.mixture(LION), war.savings()), ([1, 2, 5, 9], [1, 1]));
    // Figures 11 and 12 are cavalry, and 16 is the engine. The loser then has 11 points.
    war.ends(json!({"winner": 1}), &[(11, [1, 1]), (12, [1, 1]), (16, [1, 1])]);
    assert_eq!(war.mixture(LION), [1, 2, 4, 10]);
}

#[test]
fn whatever_the_computers_buy_is_legal_and_fits_every_field() {
    for (seed, points) in (0..).zip([2, 6, 50, 50, 250]) {
        let sides = commanded_by(["sergeant", "random"]);
        let rules = json!({"starting_points": points, "victor_income": points});
        let charter = json!({"name": "War", "sides": sides, "fantasy": seed > 2, "rules": rules});
        let mut war = Campaign::new(serde_json::from_value(charter).unwrap(), seed).unwrap();
        for battle in 1..=4 {
            war.forces.iter().for_each(|force| war.market().check(force).unwrap());
            war.begin(battle).unwrap();
            let field = war.shown()["stage"]["field"].take();
            assert!(war.set_table(field.as_str().unwrap(), Default::default()).unwrap().is_some());
            war.ends(json!({"winner": battle % 2}), &[]);
        }
        let army = war.forces[0].army(&war.options());
        assert_eq!(
            (army.ratio_warnings(&war.options()), army.like(Kind::named("hero")) > 0),
            (vec![], seed > 2)
        );
    }
}
