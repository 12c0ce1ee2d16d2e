//! Keeps the page's types in step with the routes.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::invitations;
use crate::api::{self, catalogue, games, lab};
use crate::campaign::{CampaignView, Charter};
use crate::format::RuleSet;
use crate::rules::Preview;
use crate::session;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/api/types.ts");

/// Each type's declaration, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_none() {
            return;
        }
        let declaration =
            format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        match self.0.insert(T::ident(&config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_pages_typescript_is_up_to_date() {
    let mut types = Declarations::default();
    types.visit::<api::builder::BuilderGame>();
    types.visit::<api::builder::Inspection>();
    types.visit::<api::builder::mine::MyScenario>();
    types.visit::<api::builder::sight::Lookout>();
    types.visit::<api::builder::sight::Panorama>();
    types.visit::<crate::builder::TableRequest>();
    types.visit::<session::CampaignCard>();
    types.visit::<CampaignView>();
    types.visit::<Charter>();
    types.visit::<session::CampaignSeatView>();
    types.visit::<session::Fought>();
    types.visit::<session::Handover>();
    types.visit::<games::Renewal>();
    types.visit::<invitations::Invitations>();
    types.visit::<invitations::Welcome>();
    types.visit::<session::Undo>();
    types.visit::<session::BattleResult>();
    types.visit::<session::NewBattle>();
    types.visit::<session::Purchase>();
    types.visit::<catalogue::Catalogue>();
    types.visit::<catalogue::Joined>();
    types.visit::<catalogue::JoinRequest>();
    types.visit::<games::Appraisal>();
    types.visit::<catalogue::RulePage>();
    types.visit::<games::GameCard>();
    types.visit::<games::NewGame>();
    types.visit::<lab::house_rules::RuleFile>();
    types.visit::<lab::jobs::JobView>();
    types.visit::<lab::jobs::NewJob>();
    types.visit::<lab::jobs::Rerun>();
    types.visit::<api::odds::OddsGame>();
    types.visit::<api::odds::OddsView>();
    types.visit::<api::odds::Situation>();
    types.visit::<api::print::PrintRequest>();
    types.visit::<crate::rules::Replay>();
    types.visit::<session::Imported>();
    types.visit::<api::importing::ImportedZip>();
    types.visit::<session::Branch>();
    types.visit::<RuleSet>();
    types.visit::<api::toy_box::KeptToy>();
    types.visit::<api::toy_box::ToyTrial>();
    types.visit::<api::toy_box::TrialBattle>();
    types.visit::<api::toy_box::FairSplit>();
    types.visit::<session::Act>();
    types.visit::<session::Ask>();
    types.visit::<session::Concede>();
    types.visit::<session::Consent>();
    types.visit::<session::SeatView>();
    types.visit::<Preview>();
    types.visit::<crate::browser::EngineMessage>();
    types.visit::<crate::browser::EngineOutcome>();
    let heading =
        "// Generated from the Rust types. Refresh with `UPDATE_TYPES=1 cargo test typescript`.\n";
    let wanted =
        types.0.into_values().fold(heading.to_owned(), |file, declaration| file + &declaration);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &wanted).unwrap();
    }
    let found = std::fs::read_to_string(FILE).unwrap();
    assert!(found.lines().eq(wanted.lines()), "run `UPDATE_TYPES=1 cargo test typescript`");
}
