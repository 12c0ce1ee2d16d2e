//! The sheets that are made of panels: a game's reference, and a campaign's record.

use maud::{Markup, html};

use super::{Pack, sheet};
use crate::campaign::CampaignSheet;
use crate::handout::{Block, Panel};

/// More house rules than this are counted and not named, so that the reference keeps to its page.
const MOST_NAMED: usize = 4;

impl Pack<'_> {
    pub(super) fn reference(&self) -> Markup {
        let changed: Vec<_> = self.setup.rules.iter().filter(|it| it.value != it.default).collect();
        let body = html! {
            div.columns { @for topic in &self.handout.reference { (panel(topic)) } }
            @if !changed.is_empty() {
                footer {
                    b { "House rules on this page: " }
                    @for rule in changed.iter().take(MOST_NAMED) { (rule.label) ": " (rule.value.to_string()) ". " }
                    @if changed.len() > MOST_NAMED { "And " (changed.len() - MOST_NAMED) " more." }
                }
            }
        };
        sheet("reference", self.setup.field.game, "Quick reference", body)
    }

    pub(super) fn campaign(&self, campaign: &CampaignSheet) -> Markup {
        let body = html! {
            @if !campaign.standing.is_empty() { p.lead { (campaign.standing) } }
            div.written { (panel(&campaign.battles)) }
            div.columns { @for topic in &campaign.rules { (panel(topic)) } }
            div.pair.written { @for army in &campaign.armies { (panel(army)) } }
        };
        sheet("campaign", &campaign.name, "Campaign sheet", body)
    }
}

/// Keeps a number on the same line as its unit.
fn unbroken(text: &str) -> String {
    let words = text.split_inclusive(' ').map(|word| match word.strip_suffix(' ') {
        Some(number) if number.parse::<f64>().is_ok() && !number.ends_with('.') => {
            format!("{number}\u{a0}")
        }
        _ => word.into(),
    });
    words.collect()
}

fn panel(panel: &Panel) -> Markup {
    html! {
        article {
            h2 { (panel.title) " " small { (panel.cites) } }
            @for block in &panel.blocks {
                @match block {
                    Block::Point(lead, text) => p { @if !lead.is_empty() { b { (lead) } " " } (unbroken(text)) },
                    Block::Steps(steps) => ol {
                        @for (lead, text) in steps { li { b { (lead) "." } " " (text) } }
                    },
                    Block::Table(rows) => (table(rows)),
                }
            }
        }
    }
}

pub(super) fn table(rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            thead { tr { @for cell in rows.iter().take(1).flatten() { th { (cell) } } } }
            tbody {
                @for row in rows.iter().skip(1) {
                    tr {
                        @for (column, cell) in row.iter().enumerate() {
                            @if column == 0 { th scope="row" { (cell) } } @else { td { (cell) } }
                        }
                    }
                }
            }
        }
    }
}
