//! The print pack: all that a real table needs, as one HTML file. It knows no game's rules.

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

use super::look::Look;
use crate::campaign::{Campaign, CampaignSheet};
use crate::handout::Handout;
use crate::rules::Setup;
use crate::scenario::ScenarioError;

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
    use Part::*;
    let parts = order.parts_or(&[Reference, Map, Rosters, Tokens, Measures]);
    let sheet = parts.contains(&Campaign).then(|| CampaignSheet::blank(setup)).transpose()?;
    Ok(Pack::new(setup, order.paper, parts).page(&setup.field.name, sheet.as_ref()))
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
    setup: &'a Setup,
    handout: Handout,
    looks: Vec<Look>,
    paper: Paper,
    parts: &'a [Part],
}

impl<'a> Pack<'a> {
    fn new(setup: &'a Setup, paper: Paper, parts: &'a [Part]) -> Self {
        Self { setup, handout: setup.handout(), looks: Look::all(&setup.field), paper, parts }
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
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    title { (title) ": the print pack" }
                    style { (PreEscaped(paper)) (PreEscaped(include_str!("pack.css"))) }
                }
                body {
                    @if let Some(sheet) = campaign { (self.campaign(sheet)) }
                    @if self.has(Part::Reference) { (self.reference()) }
                    @if self.has(Part::Map) { (self.set_up()) }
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
