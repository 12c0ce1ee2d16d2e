//! The print pack: all that a real table needs, as one HTML file. It knows no game's rules.
//!
//! `pdf` sets the same markup, and reads the `data-` attributes. A new kind of element needs a
//! place there as well as in `pack.css`.

mod briefings;
mod cut_outs;
mod panels;
mod rosters;
mod set_up;
mod sticks;

#[cfg(test)]
mod tests;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

pub use self::set_up::opening_scene;
use super::look::Look;
use crate::campaign::{Campaign, CampaignSheet};
use crate::handout::Handout;
use crate::rules::Setup;
use crate::scenario::{Battlefield, ConditionEntry, ScenarioError, ScenarioFile, UnitEntry};
use crate::table::Sides;

/// In millimetres, as all sizes on paper are here. Any printer can reach this near the edge.
const MARGIN: f64 = 12.0;

#[derive(Clone, Copy, Debug, Default, Deserialize, IntoStaticStr, VariantArray, TS)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> [f64; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, VariantArray, TS)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[ts(rename = "PackPart")]
pub enum Part {
    Campaign,
    Reference,
    Map,
    Briefings,
    Rosters,
    Tokens,
    Measures,
}

/// What is to be printed.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PrintOrder {
    #[serde(default)]
    pub paper: Paper,
    /// If it is empty, all that are usual.
    #[serde(default)]
    pub parts: Vec<Part>,
}

impl PrintOrder {
    fn parts_or<'a>(&'a self, usual: &'a [Part]) -> &'a [Part] {
        if self.parts.is_empty() { usual } else { &self.parts }
    }
}

/// A scenario's pack. Its campaign sheet, if that is asked for, is blank.
pub fn pack(setup: &Setup, order: &PrintOrder) -> Result<String, ScenarioError> {
    pack_for(setup, order, None)
}

/// With only the briefings of some sides, if they are given.
pub fn pack_for(
    setup: &Setup,
    order: &PrintOrder,
    readers: Option<Sides>,
) -> Result<String, ScenarioError> {
    use Part::*;
    // A book that has a measure of its own keeps it, so its map must too.
    let is_mixed = setup.file.ruler.is_some() && setup.handout().measure != setup.field.measure;
    let by_the_book = is_mixed.then(|| setup.altered(|file| file.ruler = None)).transpose()?;
    let setup = by_the_book.as_ref().unwrap_or(setup);
    let parts = order.parts_or(&[Reference, Map, Briefings, Rosters, Tokens, Measures]);
    let sheet = parts.contains(&Campaign).then(|| CampaignSheet::blank(setup)).transpose()?;
    let open = without_hidden_units(setup);
    let pack = Pack {
        whole: setup,
        readers,
        ..Pack::new(open.as_ref().unwrap_or(setup), order.paper, parts)
    };
    Ok(pack.page(&setup.field.name, sheet.as_ref()))
}

/// GOAL-8. None if it has none.
fn without_hidden_units(setup: &Setup) -> Option<Setup> {
    setup.field.hidden.first()?;
    // A side must have a unit. This one is on no roster or map.
    let stand_in = || UnitEntry {
        name: "Hidden".into(),
        figures: (setup.book.builder_menu)()
            .toys
            .into_iter()
            .take(1)
            .map(|it| (it.kind, 1.into()))
            .collect(),
        hidden: Some(true),
        ..UnitEntry::default()
    };
    let remove = |file: &mut ScenarioFile| {
        file.goal.clear();
        file.event.clear();
        for unit in file.side.iter_mut().flat_map(|side| &mut side.unit) {
            unit.waits = None;
            unit.arrives
                .iter_mut()
                .for_each(|it| *it = ConditionEntry { turn: Some(1.into()), ..Default::default() });
        }
        for side in &mut file.side {
            side.unit.retain(|unit| unit.hidden != Some(true));
            if side.unit.is_empty() {
                side.unit.push(stand_in());
            }
        }
    };
    let mut open = setup.altered(remove).ok()?;
    let Battlefield { goal, areas, .. } = Battlefield::clone(&setup.field);
    open.field = Battlefield { goal, areas, ..Battlefield::clone(&open.field) }.into();
    Some(open)
}

pub fn campaign_pack(campaign: &Campaign, order: &PrintOrder) -> Result<String, ScenarioError> {
    const USUAL: [Part; 3] = [Part::Campaign, Part::Reference, Part::Measures];
    let (parts, setup) = (order.parts_or(&USUAL), campaign.rehearsal()?);
    if !parts.iter().all(|part| USUAL.contains(part)) {
        let why = "a campaign's pack has only these parts: campaign, reference and measures.";
        return Err(ScenarioError::new(why));
    }
    let sheet = parts.contains(&Part::Campaign).then(|| campaign.sheet());
    Ok(Pack::new(&setup, order.paper, parts).page(&campaign.charter().name, sheet.as_ref()))
}

struct Pack<'a> {
    /// What everyone may know, and all that there is.
    setup: &'a Setup,
    whole: &'a Setup,
    readers: Option<Sides>,
    handout: Handout,
    looks: Vec<Look>,
    paper: Paper,
    parts: &'a [Part],
}

impl<'a> Pack<'a> {
    fn new(setup: &'a Setup, paper: Paper, parts: &'a [Part]) -> Self {
        let (handout, looks) = (setup.handout(), Look::all(&setup.field));
        Self { setup, whole: setup, readers: None, handout, looks, paper, parts }
    }

    fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }

    fn page(&self, title: &str, campaign: Option<&CampaignSheet>) -> String {
        let [width, height] = self.paper.size();
        let paper = format!(
            "@page {{ size: {width}mm {height}mm; margin: {MARGIN}mm; }}
             :root {{ --width: {width}mm; --height: {height}mm; --margin: {MARGIN}mm; }}"
        );
        let field = &self.whole.field;
        let has_plot = !field.briefing.is_empty() || !field.secret_briefing.is_empty();
        let page = html! {
            (DOCTYPE)
            html lang="en" data-width=(width) data-height=(height) data-margin=(MARGIN) {
                head {
                    meta charset="utf-8";
                    title { (title) ": the print pack" }
                    style { (PreEscaped(paper)) (PreEscaped(include_str!("pack.css"))) }
                }
                body {
                    @if let Some(sheet) = campaign { (self.campaign(sheet)) }
                    @if self.has(Part::Reference) { (self.reference()) }
                    @if self.has(Part::Map) { (self.set_up()) }
                    @if self.has(Part::Briefings) && (has_plot || self.parts.len() == 1) { (self.briefings()) }
                    @if self.has(Part::Rosters) { (self.rosters()) }
                    (self.cut_outs())
                }
            }
        };
        page.into_string()
    }
}

/// Starts a page. What does not fit runs on to the next.
fn sheet(class: &str, title: &str, kicker: &str, body: Markup) -> Markup {
    html! {
        section class={"sheet " (class)} {
            header { h1 { (title) } p { (kicker) } }
            (body)
        }
    }
}

/// To a hundredth, which keeps the markup short.
fn neat(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
