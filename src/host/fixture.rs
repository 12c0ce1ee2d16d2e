//! Makes the database among the fixtures of the present format, if it is missing.

use super::SystemEntropy;
use super::store::Database;
use crate::format::fixtures::{folder, writing};
use crate::format::{CampaignRow, GameRow, RuleSet};
use crate::session::{self, RecordKind, Seats, Store, StoredScenario, Write};

#[test]
#[ignore = "it writes in the repository"]
fn write_fixtures() {
    let scratch = tempfile::tempdir().unwrap();
    let (database, skirmish) = (Database::open(scratch.path()).unwrap(), writing::skirmish());
    session::add_game(&database, &SystemEntropy, &skirmish).unwrap();
    let rules = "name = 'Hard shots'\nrulebook = 'toy-soldiers'\nrules = { hard_shots = true }";
    database.keep_rule_set(&RuleSet::read("", rules).unwrap()).unwrap();
    let (name, text) = (skirmish.setup().field.name.clone(), skirmish.record().scenario.clone());
    let id = uuid::Uuid::max().to_string();
    database.keep_scenario(&StoredScenario { id, name, text }, 1).unwrap();

    let (id, (campaign, battle)) = ("c".repeat(32), writing::campaign());
    let game = campaign.game_under_way().unwrap();
    let seats = || Seats::for_commanders(&campaign.commanders(), &SystemEntropy);
    database
        .write(&[
            Write::AddCampaign(CampaignRow::new(&id, 0, &campaign)),
            Write::Seats(RecordKind::Campaign, &id, &seats()),
            Write::AddGame(GameRow { campaign: Some(&id), ..GameRow::new(game, &battle) }),
            Write::Seats(RecordKind::Game, game, &seats()),
        ])
        .unwrap();
    database.close().unwrap();

    let copy = folder().join("tinwar.sqlite");
    if !copy.exists() {
        std::fs::create_dir_all(folder()).unwrap();
        let database = rusqlite::Connection::open(scratch.path().join("tinwar.sqlite")).unwrap();
        database.execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
    }
}
