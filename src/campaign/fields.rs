//! Turning a scenario's table and the two armies into an ordinary battle.

use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use super::force::Soldier;
use super::{Campaign, Charter};
use crate::games::ringmail::{Options, Ringmail};
use crate::games::{built_in, built_in_ids_of};
use crate::rules::{Refusal, Rulebook, Setup};
use crate::scenario::{Number, Play, Rules, ScenarioError, TroopEntry, UnitEntry, folded, pick};

const MOST_IN_UNIT: usize = 9;

/// Every table but a siege's, whose forces are the book's to choose (RM-18), and those with goals for their own units.
static FIELDS: LazyLock<Vec<(&str, Setup)>> = LazyLock::new(|| {
    let setups = built_in_ids_of(Ringmail::ID).filter_map(|id| Some((id, built_in(id).ok()?)));
    setups
        .filter(|(_, setup)| setup.file.objective.kind != "siege" && setup.file.goal.is_empty())
        .collect()
});

/// What a new campaign can be made of.
#[derive(Serialize, TS)]
pub struct Prospectus {
    /// The built-in scenarios on whose tables its battles may be fought.
    fields: Vec<&'static str>,
    /// The keys of the options that shape a campaign most.
    chief_rules: [&'static str; 2],
}

impl Prospectus {
    pub fn new() -> Self {
        Self {
            fields: FIELDS.iter().map(|&(id, _)| id).collect(),
            chief_rules: ["campaign_battles", "starting_points"],
        }
    }
}

/// The tables are taken in turn, unless the players choose.
pub fn suggested(fought: usize) -> &'static str {
    FIELDS[fought % FIELDS.len()].0
}

/// A charter's toys, checked, with the ready-made ones that they speak of.
pub fn with_ready_made(charter: &Charter) -> Result<Vec<TroopEntry>, ScenarioError> {
    let (book, mut toys) = (FIELDS[0].1.book, charter.troop.clone());
    book.troops(&charter.rules, &toys)?;
    TroopEntry::bring_in(&mut toys, (book.ready_made)(), []);
    Ok(toys)
}

/// Checks a charter by setting a small battle up under it, and spells out every option.
pub fn rehearse(charter: &Charter) -> Result<Rules, ScenarioError> {
    let field = &FIELDS[0].1;
    let rules = (field.book.rules)(&charter.rules)?;
    let setup = duel(charter)?;
    if charter.is_for_computers() {
        setup.check_for_computers()?;
    }
    Ok(rules.into_iter().map(|rule| (rule.key.into(), rule.value)).collect())
}

fn duel(charter: &Charter) -> Result<Setup, ScenarioError> {
    let lone = || vec![Soldier { id: 0, kind: "infantry".into(), name: String::new() }];
    set_up(&FIELDS[0].1, charter, 1, &[lone(), lone()], Play::Screen)
}

impl Campaign {
    /// A battle of one man a side, for what depends only on the campaign's rules.
    pub fn rehearsal(&self) -> Result<Setup, ScenarioError> {
        duel(&self.charter)
    }

    /// The battle that is under way, on one of the fields. There is none if it has a game already.
    pub fn set_table(&self, field: &str, play: Play) -> Result<Option<Setup>, Refusal> {
        let fields = FIELDS.iter().map(|(id, setup)| (*id, setup));
        let field = pick(field, "field", fields).map_err(|why| Refusal::new("no-field", why))?;
        self.set_table_on(field, play)
    }

    /// The same on any Ringmail scenario's table. Its first two sides are the campaign's.
    pub fn set_table_on(&self, field: &Setup, play: Play) -> Result<Option<Setup>, Refusal> {
        if field.book.id != Ringmail::ID {
            let text = format!(
                "A campaign is fought in Ringmail, and that table is for {}.",
                field.book.title
            );
            return Err(Refusal::new("no-field", text));
        }
        let Some(battle) = self.under_way().filter(|battle| battle.game.is_none()) else {
            return Ok(None);
        };
        set_up(field, &self.charter, self.battles.len(), &battle.fielded, play).map(Some).map_err(
            |why| Refusal::new("no-room", format!("These armies need another field: {why}")),
        )
    }

    /// Notes the game that was made from `set_table`.
    pub fn fight_as(&mut self, game: &str) {
        if let Some(battle) = self.battles.last_mut() {
            battle.game = Some(game.into());
        }
    }
}

fn set_up(
    field: &Setup,
    charter: &Charter,
    battle: usize,
    fielded: &[Vec<Soldier>; 2],
    play: Play,
) -> Result<Setup, ScenarioError> {
    let agreed = field.rules.iter().filter_map(|rule| charter.rules.get_key_value(rule.key));
    let options = charter.options()?;
    field.altered(|file| {
        file.name = format!("{}, battle {battle}", charter.name);
        (file.description, file.play) = (None, play);
        file.turn_limit = charter.turn_limit.map(|turns| Number(turns.into())).or(file.turn_limit);
        file.rules.extend(agreed.map(|(key, value)| (key.clone(), value.clone())));
        file.first_turn = None;
        file.without_loose_ends(|file| {
            file.side.truncate(2);
            file.side.iter_mut().for_each(|side| side.unit.clear());
        });
        for ((entry, side), figures) in file.side.iter_mut().zip(&charter.sides).zip(fielded) {
            entry.alignment = side.dark.then(|| "dark".into());
            (entry.team, entry.already_lost, entry.points) = (None, None, None);
            entry.unit = figures
                .chunk_by(|a, b| a.kind == b.kind)
                .flat_map(|alike| units(&options, alike))
                .collect();
        }
        file.carry(&charter.troop);
        // A campaign may be between "A" and "a", which a battle would not tell apart.
        let [first, mut second] = charter.sides.each_ref().map(|side| side.name.clone());
        if first != second && folded(&first) == folded(&second) {
            second += " #2";
        }
        file.rename_sides(&[first, second]);
    })
}

/// Figures of one kind, in even units that have no place yet. Engines and fantasy figures stand alone.
fn units(options: &Options, figures: &[Soldier]) -> Vec<UnitEntry> {
    let (word, kind) = (&figures[0].kind, options.kind(&figures[0].kind));
    let names = &options.troops[kind];
    let unit = |name, count: usize| UnitEntry {
        name,
        figures: [(word.clone(), count.into())].into(),
        ..UnitEntry::default()
    };
    let title = match word.as_str() {
        "archer" => "Bows",
        "infantry" => "Foot",
        "cavalry" => "Horse",
        _ if kind.share > 0 && !names.is_alone => &names.label,
        _ => {
            let alone =
                |figure: &Soldier| unit(format!("{} the {}", figure.name, names.nouns[0]), 1);
            return figures.iter().map(alone).collect();
        }
    };
    let count = figures.len().div_ceil(MOST_IN_UNIT);
    let name = |nth| if count == 1 { title.into() } else { format!("{title} {}", nth + 1) };
    (0..count).map(|nth| unit(name(nth), (figures.len() + nth) / count)).collect()
}
