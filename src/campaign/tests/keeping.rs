use serde_json::json;

use super::{Campaign, FALCON, LION, commanded_by, report, skirmishing};

#[test]
fn a_result_is_applied_once_and_can_be_corrected_until_the_next_battle_begins() {
    let wrong =
        || report(json!({"winner": 0, "captured": [7], "removed": [{"figure": 0, "roll": 2}]}));
    let right = || report(json!({"winner": 1, "removed": [{"figure": 5}]}));
    let (mut war, mut faultless) = (skirmishing(json!({})), skirmishing(json!({})));
    faultless.settle(1, right(), false).unwrap();

    war.settle(1, wrong(), false).unwrap();
    war.buy(LION, json!({"cavalry": 14})).unwrap();
    let once = war.clone();
    war.settle(1, wrong(), false).unwrap();
    assert_eq!(war, once);
    assert_eq!(war.refuses(|war| war.settle(1, right(), false)), "already-settled");
    war.settle(1, right(), true).unwrap();
    assert_eq!(war, faultless);
    war.begin(2).unwrap();
    assert_eq!(war.refuses(|war| war.settle(1, wrong(), true)), "too-late");
}

#[test]
fn a_correction_rolls_nobodys_dice_again() {
    let mut war = skirmishing(json!({}));
    let mut rolls = |figures: &[u32]| {
        let removed: Vec<_> = figures.iter().map(|figure| json!({"figure": figure})).collect();
        war.settle(1, report(json!({"winner": 0, "removed": removed})), true).unwrap();
        war.battles[0].result.clone().unwrap().returns
    };
    assert_eq!(rolls(&[4, 5, 6])[..], rolls(&[0, 1, 4, 5, 6])[2..]);
}

#[test]
fn the_dice_that_were_seen_stand_in_a_copy_and_after_a_result_is_withdrawn() {
    let everyone = |winner| {
        let removed: Vec<_> = (0..8).map(|figure| json!({"figure": figure})).collect();
        report(json!({"winner": winner, "removed": removed}))
    };
    let returns = |war: &Campaign| war.battles[0].result.clone().unwrap().returns;
    let mut war = skirmishing(json!({}));
    war.fight_as("game");
    war.settle(1, everyone(0), false).unwrap();
    let seen = returns(&war);

    war.move_house(2, |game| Some(game.into()));
    war.settle(1, report(json!({"winner": 0})), true).unwrap();
    let mut copy: Campaign = serde_json::from_value(json!(war)).unwrap();
    copy.move_house(3, |game| Some(game.into()));
    copy.settle(1, everyone(1), true).unwrap();
    assert_eq!(returns(&copy), seen);
    assert_eq!(copy.reopen("game"), Ok(true));
    copy.settle(1, everyone(0), false).unwrap();
    assert_eq!(returns(&copy), seen);
}

#[test]
fn reopening_the_last_battle_takes_back_the_campaigns_end() {
    let mut war = skirmishing(json!({"rules": {"campaign_battles": 1}}));
    war.fight_as("game");
    let under_way = war.clone();
    war.settle(1, report(json!({"winner": 0, "captured": [7]})), false).unwrap();
    assert!(war.is_over());
    assert_eq!([war.reopen("game"), war.reopen("game")], [Ok(true), Ok(false)]);
    assert_eq!(war, under_way);
}

#[test]
fn a_report_that_cannot_be_true_is_refused() {
    let mut war = skirmishing(json!({}));
    for wrong in [
        json!({"winner": 2}),
        json!({"winner": null, "conceded_early": true}),
        json!({"winner": 0, "conceded_early": true, "removed": [{"figure": 1}]}),
        json!({"winner": 0, "baggage": [2]}),
        json!({"winner": 0, "removed": [{"figure": 8}]}),
        json!({"winner": 0, "removed": [{"figure": 1}, {"figure": 1}]}),
        json!({"winner": 0, "removed": [{"figure": 1, "roll": 13}]}),
        json!({"winner": 0, "captured": [4]}),
    ] {
        assert_eq!(war.refuses(|war| war.settle(1, report(wrong), false)), "bad-report");
    }
    assert_eq!(war.refuses(|war| war.settle(2, report(json!({"winner": 0})), false)), "not-begun");
}

#[test]
fn old_results_stand_when_the_rules_have_changed_since() {
    let mut war = skirmishing(json!({}));
    war.ends(json!({"winner": 0}), &[(5, [3, 4])]);
    let mut stored = json!(war);
    let rules = &mut stored["charter"]["rules"];
    (rules["infantry_return"], rules["victor_income"]) = (json!(2), json!(99));
    rules["an_option_since_retired"] = json!(true);
    let mut opened: Campaign = serde_json::from_value(stored).unwrap();
    assert_eq!(opened.shown()["battles"], war.shown()["battles"]);
    assert_eq!((opened.savings(), opened.ids(FALCON)), ([56, 46], vec![4, 6, 7]));
    opened.begin(2).unwrap();
    assert!(opened.set_table("fifty-points", Default::default()).unwrap().is_some());
}

#[test]
fn a_charter_that_could_not_be_played_is_refused_with_its_cause() {
    let twins =
        json!([{"name": "Lion", "commander": "person"}, {"name": "Lion", "commander": "random"}]);
    for (key, value, cause) in [
        ("name", json!(" "), "1 to 60 letters"),
        ("sides", twins, "two sides are called"),
        ("sides", commanded_by(["person", "major"]), "unknown commander"),
        ("rules", json!({"campaign_battles": 0}), "campaign_battles is"),
        ("rules", json!({"prise": 1}), "\"prize\""),
        ("turn_limit", json!(0), "for people only"),
    ] {
        let mut charter = json!({"name": "War", "sides": commanded_by(["random"; 2])});
        charter[key] = value;
        let error = Campaign::new(serde_json::from_value(charter).unwrap(), 1).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
