//! Telling people who have never read the book how to lay the table out.

use std::collections::BTreeMap;

use super::{Ask, Asked, Umpire};
use crate::rules::MayWait;
use crate::scenario::{Subject, Word, counted, listed, the};

impl<R: Umpire> Asked<'_, R> {
    /// Asks a game's first question. `by_the_book` says where units go, unless the scenario places them all (ALL-9).
    /// It is empty if the question has said so itself.
    pub fn set_out<T>(&self, mut ask: Ask<T>, rule: &'static str, by_the_book: &str) -> MayWait<T> {
        let (rules, layout) = (self.rules, &self.rules.layout);
        let [width, depth] = [layout.size.width, layout.size.depth].map(|it| rules.shown(it));
        ask.remind(
            "ALL-9",
            format!("Clear a space about {width} wide and {depth} deep. {}", self.scenery()),
        );
        let edges = layout
            .sides
            .iter()
            .map(|it| Subject::side(&it.name).says(format!("has the {} edge", it.edge.word())));
        let is_mapped = rules.muster.sides().all(|side| layout.unplaced(side).next().is_none());
        let (rule, how) = if is_mapped && !by_the_book.is_empty() {
            ("ALL-9", "Stand each unit where the map shows it.")
        } else {
            (rule, by_the_book)
        };
        if !how.is_empty() {
            ask.remind(rule, format!("{}. {how}", listed(edges)));
        }
        // Only people can tell when it has been seen, so they must know where it is.
        for brief in layout.mission.plot.briefs.iter().filter(|brief| brief.is_hidden) {
            let (unit, hides) =
                (&layout.units[brief.unit.index()], rules.unit_that(brief.unit, "hides"));
            if let (Some(at), Some(_)) = (unit.at, layout.computer(unit.side)) {
                let [east, north] = [at.x(), at.y()].map(|it| rules.shown(it));
                let text = format!(
                    "{hides} {east} from the west edge and {north} from the south. Put a coin there, and the toys once they are found."
                );
                ask.remind("GOAL-8", text);
            }
        }
        let reserves = layout.mission.plot.briefs.iter().filter(|brief| brief.arrives.is_some());
        let reserves = listed(reserves.map(|brief| layout.unit_name(brief.unit)));
        if !reserves.is_empty() {
            ask.remind("GOAL-6", format!("Keep these in the box for now: {reserves}."));
        }
        let areas = layout.mission.areas().iter().filter(|area| area.shape().is_some());
        let names = listed(areas.map(|area| the(&area.name)));
        if !names.is_empty() {
            ask.remind("GOAL-2", format!("Mark {names}, as on the map."));
        }
        let computers = layout.sides.iter().filter(|side| side.computer.is_some());
        let computers = listed(computers.map(|side| &side.name));
        let dice = layout.has_computer().then(|| {
            let placing = if is_mapped { "" } else { " Spread its units out evenly." };
            let text = format!("The computer commands {computers}. It asks what its toys can see, and you move them as it says.{placing}");
            ask.remind("ALL-10", text);
            ask.switch("We will roll the computer's dice", None, false)
        });
        let said = self.interview.ask(ask)?;
        self.memory.borrow_mut().lends_its_dice = said.is_on(dice);
        Ok(said.choice)
    }

    fn scenery(&self) -> String {
        let mut counts = BTreeMap::new();
        for piece in self.rules.layout.all_terrain() {
            *counts.entry(piece.kind.nouns()).or_insert(0) += 1;
        }
        match listed(counts.into_iter().map(|([one, many], count)| counted(count, &one, &many))) {
            pieces if pieces.is_empty() => "It needs no scenery.".into(),
            pieces => format!("Books, boxes and cloths will do for its scenery: {pieces}."),
        }
    }
}
