//! Keeps the page's types in step with the routes.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::store::CampaignCard;
use super::{catalogue, games, invitations, lab};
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
    types.visit::<super::builder::BuilderGame>();
    types.visit::<super::builder::Inspection>();
    types.visit::<super::builder::mine::MyScenario>();
    types.visit::<super::builder::sight::Lookout>();
    types.visit::<super::builder::sight::Panorama>();
    types.visit::<crate::builder::TableRequest>();
    types.visit::<CampaignCard>();
    types.visit::<CampaignView>();
    types.visit::<Charter>();
    types.visit::<session::CampaignSeatView>();
    types.visit::<session::Fought>();
    types.visit::<session::Handover>();
    types.visit::<invitations::Renewal>();
    types.visit::<invitations::Invitations>();
    types.visit::<invitations::Welcome>();
    types.visit::<session::Undo>();
    types.visit::<session::BattleResult>();
    types.visit::<session::NewBattle>();
    types.visit::<session::Purchase>();
    types.visit::<catalogue::Catalogue>();
    types.visit::<games::Appraisal>();
    types.visit::<catalogue::RulePage>();
    types.visit::<games::GameCard>();
    types.visit::<games::NewGame>();
    types.visit::<lab::house_rules::RuleFile>();
    types.visit::<lab::jobs::JobView>();
    types.visit::<lab::jobs::NewJob>();
    types.visit::<lab::jobs::Rerun>();
    types.visit::<super::odds::OddsGame>();
    types.visit::<super::odds::OddsView>();
    types.visit::<super::odds::Situation>();
    types.visit::<super::print::PrintRequest>();
    types.visit::<crate::rules::Replay>();
    types.visit::<session::Imported>();
    types.visit::<session::Branch>();
    types.visit::<RuleSet>();
    types.visit::<session::Act>();
    types.visit::<session::Ask>();
    types.visit::<session::Concede>();
    types.visit::<session::Consent>();
    types.visit::<session::SeatView>();
    types.visit::<Preview>();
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
