//! A record as it is watched: its events, turn by turn. No rule is run, and no secret is held.

use serde::Serialize;
use ts_rs::TS;

use super::referee::{scene_after, verdict};
use super::{Event, Luck, Record, Scene, Setup};
use crate::mission::Verdict;
use crate::scenario::Battlefield;
use crate::table::{Change, FigureId, Pose, SideId, Sides};

#[derive(Serialize, TS)]
pub struct Replay {
    pub field: Battlefield,
    /// By side: "person", or a bot's id.
    pub commanders: Vec<String>,
    pub events: Vec<Event>,
    /// The set-up, and then each turn.
    pub chapters: Vec<Chapter>,
    /// The turns that a new game can start from.
    pub branches: Vec<u32>,
    /// Something has been put on the table. Beside a real one, nothing ever is.
    pub has_map: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Chapter {
    /// 0 is the set-up.
    pub turn: u32,
    /// The place of its first event in the whole log.
    pub from: usize,
}

impl Replay {
    /// `setup` is the record's own scenario.
    pub fn of(setup: &Setup, record: &Record) -> Self {
        let verdict = record.verdict();
        let points = record.branch_points(verdict.is_some()).into_iter();
        let is_placing =
            |change: &Change| matches!(change, Change::Place { .. } | Change::Lay { .. });
        let field = match verdict {
            None if !setup.field.hidden.is_empty() => {
                setup.field.as_known_to(Sides::NONE, &scene_after(setup, &record.steps).placement)
            }
            _ => Battlefield::clone(&setup.field),
        };
        Self {
            field,
            commanders: record.commanders.clone(),
            events: record.log(usize::MAX),
            chapters: record.chapters(),
            branches: points.map(|(turn, _)| turn).collect(),
            has_map: record.events().flat_map(|event| &event.changes).any(is_placing),
            verdict,
        }
    }

    /// Each chapter's turn, and its events.
    pub fn turns(&self) -> impl Iterator<Item = (u32, &[Event])> {
        let ends = self.chapters.iter().skip(1).map(|next| next.from).chain([self.events.len()]);
        self.chapters.iter().zip(ends).map(|(it, end)| (it.turn, &self.events[it.from..end]))
    }
}

impl Event {
    /// The turn that it sets the clock to, or back to.
    pub(super) fn turn(&self) -> Option<u32> {
        let restored = self.restore.as_ref().map(|scene| &scene.clock);
        self.clock.as_ref().or(restored).map(|clock| clock.turn)
    }
}

impl Record {
    pub fn verdict(&self) -> Option<Verdict> {
        verdict(self.latest.as_ref()?.outcome, self.events().next_back())
    }

    /// A turn that was begun and then taken back is part of the turn that play went back to.
    pub fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = vec![Chapter { turn: 0, from: 0 }];
        // A turn's heading may come a little before its first phase sets the clock.
        let mut heading = None;
        for (place, event) in self.events().enumerate() {
            heading = heading.or(event.heading.then_some(place));
            let Some(turn) = event.turn() else { continue };
            let from = heading.take().unwrap_or(place);
            chapters.truncate(chapters.partition_point(|chapter| chapter.turn <= turn));
            if chapters.last().is_some_and(|last| last.turn < turn) {
                chapters.push(Chapter { turn, from });
            }
        }
        // And the battle may end, with a heading of its own, between the two.
        let is_cut_off = |&from: &usize| self.events().skip(from + 1).any(|event| event.heading);
        let turn = chapters.last().map_or(0, |last| last.turn.saturating_add(1));
        chapters.extend(heading.filter(is_cut_off).map(|from| Chapter { turn, from }));
        chapters
    }
}

impl Luck {
    /// Of all that a side rolled among these events, and did not take back.
    pub fn of(side: SideId, events: &[Event]) -> Self {
        let own = Event::standing(events).into_iter().filter(|event| event.side == Some(side));
        own.filter_map(|event| event.luck).fold(Self::default(), |sum, luck| Self {
            expected: sum.expected + luck.expected,
            rolled: sum.rolled.saturating_add(luck.rolled),
        })
    }
}

impl Scene {
    /// The side that a figure fights for now.
    pub fn side_of(&self, field: &Battlefield, figure: FigureId) -> SideId {
        let own = field.units[field.figures[figure.index()].unit.index()].side;
        self.placement.stand(figure).captor.unwrap_or(own)
    }

    pub fn is_lost(&self, figure: FigureId) -> bool {
        matches!(self.placement.stand(figure).pose, Pose::Down | Pose::Removed)
    }

    /// The figures that make up a side's strength, lost or not.
    pub fn army(&self, field: &Battlefield, side: SideId) -> impl Iterator<Item = FigureId> {
        let figures = (0..field.figures.len()).map(FigureId::at);
        figures
            .filter(move |&it| field.figures[it.index()].counts && self.side_of(field, it) == side)
    }
}
