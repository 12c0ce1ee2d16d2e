use serde_json::json;

use super::{FALCON, LION, campaign, report, skirmishing};
use crate::games::ringmail::Aftermath;
use crate::rules::Referee;

#[test]
fn rm_25_each_removed_figure_returns_on_his_own_number_and_not_on_one_less() {
    let mut war = skirmishing(json!({}));
    let lions = [(0, [3, 4]), (1, [2, 6]), (2, [3, 3]), (3, [5, 1])];
    let falcons = [(4, [3, 3]), (5, [6, 1]), (6, [1, 4]), (7, [2, 3])];
    war.ends(json!({"winner": null}), &[lions, falcons].concat());
    assert_eq!((war.ids(LION), war.ids(FALCON)), (vec![0, 1, 2, 3], vec![]));
    let rolls = &war.battles[0].result.as_ref().unwrap().returns;
    let kept: Vec<_> = rolls.iter().map(|roll| (roll.figure.id, roll.faces.unwrap())).collect();
    assert_eq!(kept, [lions, falcons].concat());
}

#[test]
fn rm_25_heroes_wizards_and_knights_return_on_5_and_monsters_on_6() {
    let mut war = campaign(json!({"fantasy": true}));
    for side in [LION, FALCON] {
        war.buy(side, json!({"hero": 1, "wizard": 1, "knight": 1, "monster": 1})).unwrap();
    }
    war.begin(1).unwrap();
    let totals = [5, 5, 5, 6, 4, 4, 4, 5];
    let rolls: Vec<_> = (0..).zip(totals.map(|total| [1, total - 1])).collect();
    war.ends(json!({"winner": 0}), &rolls);
    assert_eq!((war.ids(LION), war.ids(FALCON)), (vec![0, 1, 2, 3], vec![]));
}

#[test]
fn rm_25_a_win_pays_20_a_loss_10_a_draw_15_and_each_prize_5_and_savings_are_kept() {
    let mut war = skirmishing(json!({}));
    war.ends(json!({"winner": 0}), &[]);
    assert_eq!(war.savings(), [36 + 20, 36 + 10]);
    war.fight(json!({"winner": null, "baggage": [0, 1]}));
    assert_eq!(war.savings(), [56 + 15 + 5, 46 + 15 + 5]);
    war.buy(LION, json!({"cavalry": 19})).unwrap();
    war.fight(json!({"winner": 1, "baggage": [1], "prize": [1]}));
    assert_eq!(war.savings(), [10, 66 + 20 + 5 + 5]);
    let lions = war.ledger.iter().filter(|entry| entry.side == LION);
    let lines: Vec<_> = lions.map(|entry| (entry.points, entry.balance)).collect();
    assert_eq!(lines, [(50, 50), (-14, 36), (20, 56), (15, 71), (5, 76), (-76, 0), (10, 10)]);
}

#[test]
fn rm_25_rolls_made_with_real_dice_can_be_typed_in() {
    let mut war = skirmishing(json!({}));
    let removed = json!([{"figure": 1, "roll": 7}, {"figure": 5, "roll": 8}]);
    war.settle(1, report(json!({"winner": 0, "removed": removed})), false).unwrap();
    assert_eq!((war.ids(LION), war.ids(FALCON)), (vec![0, 2, 3], vec![4, 5, 6, 7]));
}

#[test]
fn rm_26_a_captured_engine_changes_owner_and_a_third_waits_in_reserve() {
    let mut war = skirmishing(json!({}));
    war.ends(json!({"winner": 0}), &[]);
    war.buy(LION, json!({"engine": 1})).unwrap();
    war.begin(2).unwrap();
    // The Falcon's engine is taken, then smashed, and is mended for its captor.
    war.ends(json!({"winner": 0, "captured": [7]}), &[(7, [3, 3])]);
    assert_eq!((war.ids(LION), war.ids(FALCON)), (vec![0, 1, 2, 3, 8, 7], vec![4, 5, 6]));

    let engines = |war: &super::Campaign| {
        war.shown()["battles"].as_array().unwrap().last().unwrap()["engines"].clone()
    };
    war.begin(3).unwrap();
    assert_eq!(engines(&war), json!([3, 8]));
    assert_eq!(
        war.refuses(|war| war.settle(3, report(json!({"winner": 1, "captured": [7]})), false)),
        "bad-report"
    );
    war.ends(json!({"winner": 0}), &[(3, [1, 1])]);
    war.begin(4).unwrap();
    assert_eq!(engines(&war), json!([8, 7]));
}

#[test]
fn rm_26_a_campaign_is_five_battles_and_most_wins_takes_it() {
    let mut war = skirmishing(json!({}));
    war.ends(json!({"winner": 0}), &[(0, [1, 1]), (2, [1, 1]), (3, [1, 1])]);
    for winner in [json!(0), json!(1), json!(null)] {
        war.fight(json!({"winner": winner, "baggage": [1]}));
    }
    assert!(!war.is_over());
    war.fight(json!({"winner": null}));
    assert_eq!(war.standing(), "Lion wins the campaign, by 2 battles to 1.");
    assert_eq!(war.refuses(|war| war.begin(6)), "campaign-over");
}

#[test]
fn rm_26_equal_wins_are_decided_by_army_value_plus_savings() {
    let winner = |result, rolls: &[_]| {
        let mut war = skirmishing(json!({"rules": {"campaign_battles": 1}}));
        war.ends(result, rolls);
        war.champion.unwrap().winner
    };
    let (archer, horse, engine) = ((0, [1, 1]), (2, [1, 1]), (3, [1, 1]));
    let plunder = || json!({"winner": null, "baggage": [0]});
    assert_eq!(winner(plunder(), &[horse]), Some(LION), "5 gained, 4 lost");
    assert_eq!(winner(plunder(), &[engine]), None, "5 gained, 5 lost");
    assert_eq!(winner(plunder(), &[archer, horse]), Some(FALCON), "5 gained, 7 lost");
}

#[test]
fn rm_26_a_side_with_no_troops_and_no_points_forfeits_until_it_can_pay_for_some() {
    let mut war = skirmishing(json!({"rules": {"starting_points": 14, "loser_income": 1}}));
    war.ends(json!({"winner": 0}), &[(4, [1, 1]), (5, [1, 1]), (6, [1, 1])]);
    assert!(war.shown()["stage"]["forfeit"].as_str().unwrap().starts_with("Falcon has no troops"));
    war.begin(2).unwrap();
    assert!(war.set_table("fifty-points", Default::default()).unwrap().is_none());
    assert_eq!((war.wins(LION), war.savings()), (2, [40, 2]));
    assert_eq!(war.refuses(|war| war.begin(3)), "no-troops");
    war.buy(FALCON, json!({"infantry": 1})).unwrap();
    war.begin(3).unwrap();
    assert!(war.under_way().is_some());
}

#[test]
fn rm_26_a_games_figures_baggage_and_treasure_are_read_back_by_their_campaign_ids() {
    let mut war = skirmishing(json!({"rules": {"cavalry_move": 20}}));
    war.ends(json!({"winner": 0}), &[(0, [1, 1])]);
    war.buy(LION, json!({"archer": 1, "infantry": 10})).unwrap();
    war.begin(2).unwrap();
    let setup = war.set_table("the-kings-treasure", Default::default()).unwrap().unwrap();
    assert_eq!(setup.file.rules["cavalry_move"].to_string(), "20");
    let kinds: Vec<_> = setup.field.figures.iter().map(|figure| &figure.kind).collect();
    let fielded = war.battles[1].fielded.iter().flatten();
    assert_eq!(kinds, fielded.map(|figure| &figure.kind).collect::<Vec<_>>());

    let mut game = Referee::start(setup, 1, Vec::new());
    assert!(!Aftermath::of(&game).unwrap().is_over);
    game.commit(game.propose_concession(LION).unwrap());
    // The Lion's new archer comes first in the game, and his 14 figures end with the engine.
    let mut record = game.record().clone();
    let mut latest = json!(record.latest);
    latest["figures"][0]["health"] = json!("removed");
    latest["placement"]["figures"][0]["pose"] = json!("removed");
    latest["figures"][13]["side"] = json!(1);
    latest["marks"]["battle"]["plundered"] = json!(0b01);
    latest["outcome"]["cause"] = json!("objective");
    record.latest = serde_json::from_value(latest).unwrap();
    let expected = json!({"winner": 1, "removed": [{"figure": 8}], "captured": [3], "baggage": [0], "prize": [1]});
    let game = Referee::resume(game.setup().clone(), record).unwrap();
    assert_eq!(war.report(2, &Aftermath::of(&game).unwrap()), Ok(report(expected)));
}

#[test]
fn rm_25_house_rules_change_each_income() {
    let rules = json!({"victor_income": 1, "loser_income": 2, "draw_income": 4, "prize": 8});
    let mut war = skirmishing(json!({"rules": rules}));
    war.ends(json!({"winner": 0}), &[]);
    war.fight(json!({"winner": null, "baggage": [1]}));
    assert_eq!(war.savings(), [36 + 1 + 4, 36 + 2 + 4 + 8]);
}

#[test]
fn rm_26_a_side_that_concedes_before_any_figure_is_removed_gains_no_points() {
    let mut war = skirmishing(json!({}));
    war.ends(json!({"winner": 1, "conceded_early": true, "baggage": [0, 1]}), &[]);
    assert_eq!(war.savings(), [36, 36 + 20 + 5]);
}
