//! A page for each side, with its goals and its secrets. Nothing else in the pack has a secret.

use maud::{Markup, html};

use super::{Pack, sheet};
use crate::scenario::{Advice, counted, whose};
use crate::table::{SideId, UnitId};

impl Pack<'_> {
    pub(super) fn briefings(&self) -> Markup {
        let sides =
            self.whole.field.side_ids().filter(|&side| self.readers.is_none_or(|it| it.has(side)));
        html! { @for side in sides { (self.briefing(side)) } }
    }

    fn briefing(&self, side: SideId) -> Markup {
        let field = &*self.whole.field;
        let team = |side: SideId| field.sides[side.index()].team;
        let is_ours = |line: &&Advice| line.side.map(team) == Some(team(side));
        let topics: [(_, Vec<_>); 3] = [
            ("Your goals and orders", field.briefing.iter().filter(is_ours).collect()),
            ("For your eyes only", field.secret_briefing.iter().filter(is_ours).collect()),
            (
                "What you know of the enemy",
                field.briefing.iter().filter(|it| !is_ours(it)).collect(),
            ),
        ];
        let (turn, handout) = (field.turn_name.to_lowercase(), self.whole.handout());
        let hidden = field.hidden.iter().filter(|unit| field.units[unit.index()].side == side);
        let body = html! {
            p.lead { (field.description) }
            p {
                b { "To win: " } (field.goal)
                @if field.turn_limit > 0 {
                    " Time is up after " (counted(field.turn_limit as usize, &turn, &format!("{turn}s"))) "."
                }
            }
            @for (title, lines) in topics.iter().filter(|(_, lines)| !lines.is_empty()) {
                article {
                    h2 { (title) }
                    @for line in lines { p { (line.text) " " small { (line.rule) } } }
                }
            }
            @for &unit in hidden {
                div.unit {
                    h3 { (field.units[unit.index()].name) }
                    div { (self.hideout(unit)) }
                    (super::rosters::ticks(&handout.rosters[unit.index()]))
                }
            }
        };
        sheet("briefing", &field.name, &format!("{} briefing", whose(field.side_name(side))), body)
    }

    fn hideout(&self, unit: UnitId) -> String {
        let file = &self.whole.file;
        let entry = file.side.iter().flat_map(|side| &side.unit).nth(unit.index());
        match entry.and_then(|entry| entry.at.as_deref()) {
            Some([west, south]) => {
                let word = file.table.unit.trim().to_lowercase();
                format!(
                    "It hides {} {word} from the west edge and {} {word} from the south.",
                    west.0, south.0
                )
            }
            _ => "Write down where it hides:".into(),
        }
    }
}
