//! The rosters: each side's units, with boxes to tick; a track of the turns; a card for each toy; and what the terrain does.

use maud::{Markup, html};

use super::{Pack, sheet};
use crate::handout::Ticks;
use crate::scenario::{TroopNote, capitalised};
use crate::table::UnitId;

/// The length of the track in a battle with no limit, and the most that are drawn.
const TURNS: [u32; 2] = [30, 60];

impl Pack<'_> {
    pub(super) fn rosters(&self) -> Markup {
        let field = &*self.setup.field;
        let turns = if field.turn_limit == 0 { TURNS[0] } else { field.turn_limit.min(TURNS[1]) };
        let body = html! {
            p.track { b { (field.turn_name) } @for turn in 1..=turns { i { (turn) } } }
            div.pair {
                @for (id, side) in field.side_ids().zip(&field.sides) {
                    article {
                        h2 {
                            span { (self.looks[id.index()].emblem()) " " (side.name) }
                            @if let Some(points) = side.points { small { (points) " points" } }
                        }
                        @if let Some(text) = self.handout.thresholds.get(id.index()) { p { (text) } }
                        @for (place, (unit, lines)) in field.units.iter().zip(&self.handout.rosters).enumerate() {
                            @if unit.side == id && !field.hidden.contains(&UnitId::at(place)) {
                                div.unit {
                                    h3 { (unit.name) }
                                    (ticks(lines))
                                }
                            }
                        }
                    }
                }
            }
            @if !field.toys.is_empty() {
                div.pair { @for toy in &field.toys { (card(toy)) } }
            }
            article.legend {
                h2 { "On this table" }
                div.columns {
                    p { b { "To win." } " " (field.goal) }
                    @for meaning in &field.legend {
                        p { b { (capitalised(&meaning.kind.name())) "." } " " (meaning.text) }
                    }
                }
            }
        };
        sheet("rosters", &field.name, "Rosters", body)
    }
}

pub(super) fn ticks(lines: &[Ticks]) -> Markup {
    html! {
        @for line in lines { p { span { (line.label) } span { @for _ in 0..line.boxes { i {} } } } }
    }
}

fn card(toy: &TroopNote) -> Markup {
    html! {
        div.unit.toy {
            h3 { (toy.label) @if let Some(whose) = &toy.whose { " of " (whose) } }
            div { (toy.summary) }
            ul { @for line in &toy.stats { li { b { (line.text) "." } " " (line.help) " " small { (line.rule) } } } }
        }
    }
}
