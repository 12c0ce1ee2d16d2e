//! A record as it is watched: its events, turn by turn. No rule is run, and no secret is held.

use serde::Serialize;
use ts_rs::TS;

use super::referee::verdict;
use super::{Event, Field, Luck, Record, Scene, Setup, Verdict};
use crate::table::{FigureId, Pose, SideId};

#[derive(Serialize, TS)]
pub struct Replay {
    pub field: Field,
    /// By side: "person", or a bot's id.
    pub commanders: Vec<String>,
    pub events: Vec<Event>,
    /// The set-up, and then each turn.
    pub chapters: Vec<Chapter>,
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
        let battle = setup.resume(&record.latest).ok();
        Self {
            field: Field::clone(&setup.field),
            commanders: record.commanders.clone(),
            events: record.events().cloned().collect(),
            chapters: record.chapters(),
            verdict: battle.and_then(|battle| verdict(&*battle, record.events().next_back())),
        }
    }

    /// Each chapter's turn, and its events.
    pub fn turns(&self) -> impl Iterator<Item = (u32, &[Event])> {
        let ends = self.chapters.iter().skip(1).map(|next| next.from).chain([self.events.len()]);
        self.chapters.iter().zip(ends).map(|(it, end)| (it.turn, &self.events[it.from..end]))
    }
}

impl Record {
    /// A turn that was begun and then taken back is part of the turn that play went back to.
    pub fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = vec![Chapter { turn: 0, from: 0 }];
        // A turn's heading may come a little before its first phase sets the clock.
        let mut heading = None;
        for (place, event) in self.events().enumerate() {
            heading = event.heading.then_some(place).or(heading);
            let restored = event.restore.as_ref().map(|scene| &scene.clock);
            let Some(turn) = event.clock.as_ref().or(restored).map(|it| it.turn) else { continue };
            let from = heading.take().unwrap_or(place);
            chapters.truncate(chapters.partition_point(|chapter| chapter.turn <= turn));
            if chapters.last().is_some_and(|last| last.turn < turn) {
                chapters.push(Chapter { turn, from });
            }
        }
        chapters
    }
}

impl Luck {
    /// Of all that a side rolled among these events.
    pub fn of(side: SideId, events: &[Event]) -> Self {
        let own = events.iter().filter(|event| event.side == Some(side));
        own.filter_map(|event| event.luck).fold(Self::default(), |sum, luck| Self {
            expected: sum.expected + luck.expected,
            rolled: sum.rolled.saturating_add(luck.rolled),
        })
    }
}

impl Scene {
    /// The side that a figure fights for now.
    pub fn side_of(&self, field: &Field, figure: FigureId) -> SideId {
        let own = field.units[field.figures[figure.index()].unit.index()].side;
        self.placement.stand(figure).captor.unwrap_or(own)
    }

    pub fn is_lost(&self, figure: FigureId) -> bool {
        matches!(self.placement.stand(figure).pose, Pose::Down | Pose::Removed)
    }

    /// The figures that make up a side's strength, lost or not.
    pub fn army(&self, field: &Field, side: SideId) -> impl Iterator<Item = FigureId> {
        let figures = (0..field.figures.len()).map(FigureId::at);
        figures
            .filter(move |&it| field.figures[it.index()].counts && self.side_of(field, it) == side)
    }
}
