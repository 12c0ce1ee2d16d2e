//! Calling for real dice to be thrown, or real cards drawn.

use std::cmp::Ordering;

use serde::Serialize;
use ts_rs::TS;

use super::Query;
use crate::chance::{Card, Need, Spread};
use crate::mission::Occasion;
use crate::odds::{Chances, likelihood, named_chances};
use crate::rules::{Prompt, Sum, TO_HEAL, Words};
use crate::scenario::{Layout, Subject, counted};
use crate::table::{FigureId, SideId, Sides};

/// It is answered by the offer "faces", with every face in `numbers`; by "tally", with the place of
/// a result for each tally; or by "roll", which has the program do it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Throw {
    /// A card's face is 1 if it is black and 2 if it is red.
    pub is_cards: bool,
    pub handfuls: Vec<Handful>,
    /// A quicker way to say how they fell.
    pub tallies: Vec<Tally>,
    /// The result of this throw and the rest of its roll, all at once. It is answered by "whole".
    pub whole: Option<Tally>,
    /// The most that the places of the tallies' results may add up to.
    pub most_tallied: Option<usize>,
    pub sums: Vec<Sum>,
    pub chances: Option<Chances>,
    pub riddle: Option<Riddle>,
    /// The faces that follow those of the tallies, by their place in the throw.
    #[serde(skip)]
    untallied: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Handful {
    pub side: SideId,
    pub label: String,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tally {
    pub label: String,
    pub results: Vec<String>,
    /// For each result, faces that would give it.
    #[serde(skip)]
    faces: Vec<Vec<u8>>,
}

/// The sum behind a throw, for a child to do first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Riddle {
    pub question: String,
    pub answer: i32,
}

impl Riddle {
    /// There is none if there is nothing to add.
    pub fn of(need: &Need) -> Option<Self> {
        let question = format!("{} = ?", need.terms());
        (!need.is_plain()).then(|| Self { question, answer: need.total() })
    }
}

/// The chances of each of two sides coming off worse, from how the first's harm compares with the second's.
pub fn losing_more(names: [&str; 2], deed: &str, worse: &Spread<Ordering>) -> Chances {
    let [first, second] = [Ordering::Greater, Ordering::Less]
        .map(|order| likelihood(&worse.chance_that(|&it| it == order)));
    let summary = Subject::side(names[0]).says(format!("{deed}: {first}. {}: {second}", names[1]));
    let name = |order: &Ordering| match order {
        Ordering::Greater => names[0].into(),
        Ordering::Equal => "Neither".into(),
        Ordering::Less => names[1].into(),
    };
    named_chances(summary, deed, worse, name)
}

/// How far a roll has got.
#[derive(Clone, Copy)]
pub struct Throwing<'a> {
    /// The throws that it has had so far.
    pub earlier: &'a [Vec<u8>],
    /// The dice or cards that are wanted now.
    pub count: usize,
}

/// A throw being written.
pub struct Call {
    side: SideId,
    rule: &'static str,
    text: String,
    throw: Throw,
}

impl Call {
    pub fn new(side: SideId, rule: &'static str, text: impl Into<String>) -> Self {
        Self { side, rule, text: text.into(), throw: Throw::default() }
    }

    /// ALL-6
    pub fn roll_off(rule: &'static str, layout: &Layout, sides: Sides, now: Throwing) -> Self {
        let each = now.count / sides.iter().count();
        let dice = counted(each, "die", "dice");
        let text = match now.earlier {
            [] => format!("Roll {dice} each. The highest goes first."),
            _ => "A tie! Roll again.".into(),
        };
        let name = |side: SideId| layout.sides[side.index()].name.clone();
        let win = |winner| {
            let faces = sides.iter().flat_map(|side| vec![1 + u8::from(side == winner); each]);
            (name(winner), faces.collect())
        };
        let call = Self::new(sides.first().unwrap_or_default(), rule, text);
        let call = sides.iter().fold(call, |call, side| call.handful(side, name(side), each));
        call.tally("Who won?", sides.iter().map(win))
    }

    /// TOY-6
    pub fn healing(rules: &impl Words, healer: FigureId, patient: FigureId) -> Self {
        let text = format!("{} treats {}.", rules.man_name(healer), rules.man_name(patient));
        let sum = Sum { label: "1 die".into(), text: format!("{TO_HEAL} or more"), rule: "TOY-6" };
        let call = Self::new(rules.muster.man(healer).side, "TOY-6", text).dice(1).sum(sum);
        call.either("What came of it?", ["No better", "Healed"])
    }

    /// GOAL-5
    pub fn for_plot(rules: &impl Words, occasion: Occasion, need: Option<u8>) -> Self {
        let words = rules.wording();
        let text = format!("Roll a die for {}.", words.occasion(occasion));
        let call = Self::new(words.owner(occasion).unwrap_or_default(), "GOAL-5", text).dice(1);
        let sum =
            |need| Sum { label: "1 die".into(), text: format!("{need} or more"), rule: "GOAL-5" };
        need.map(sum).into_iter().fold(call, Self::sum)
    }

    pub fn handful(mut self, side: SideId, label: impl Into<String>, count: usize) -> Self {
        self.throw.handfuls.push(Handful { side, label: label.into(), count });
        self
    }

    /// The caller's own dice.
    pub fn dice(self, count: usize) -> Self {
        let side = self.side;
        self.handful(side, counted(count, "die", "dice"), count)
    }

    pub fn tally(
        mut self,
        label: impl Into<String>,
        results: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Self {
        let (results, faces) = results.into_iter().unzip();
        self.throw.tallies.push(Tally { label: label.into(), results, faces });
        self
    }

    /// Each result comes with faces for all the throws that it would take.
    pub fn whole(
        mut self,
        label: String,
        results: impl Iterator<Item = (String, Vec<u8>)>,
    ) -> Self {
        let (results, faces) = results.unzip();
        self.throw.whole = Some(Tally { label, results, faces });
        self
    }

    /// For dice that are added up.
    pub fn total(self, label: impl Into<String>, dice: usize) -> Self {
        let faces = |total: usize| (0..dice).map(|die| ((total + die) / dice) as u8).collect();
        self.tally(label, (dice..=dice * 6).map(|total| (total.to_string(), faces(total))))
    }

    /// For dice of which a 6 scores and a 1 does not.
    pub fn scoring(self, label: impl Into<String>, dice: usize) -> Self {
        self.how_many(label, dice, [1, 6])
    }

    /// The same, for one die.
    pub fn either(self, label: &str, [no, yes]: [&str; 2]) -> Self {
        self.tally(label, [(no.into(), vec![1]), (yes.into(), vec![6])])
    }

    /// For two handfuls that are paired off from the highest down: how many pairs each side lost.
    pub fn paired(mut self, labels: [String; 2], dice: [usize; 2]) -> Self {
        // The second side throws threes, and the first side's spare dice are its lowest.
        let pairs = dice[0].min(dice[1]);
        self.throw.untallied =
            [vec![3; pairs], vec![1; dice[0] - pairs], vec![3; dice[1]]].concat();
        self.throw.most_tallied = Some(pairs);
        labels.into_iter().zip([2, 6]).fold(self, |call, (label, face)| {
            call.tally(label, (0..=pairs).map(|lost| (lost.to_string(), vec![face; lost])))
        })
    }

    pub fn hand(mut self, side: SideId, label: String, cards: usize) -> Self {
        self.throw.is_cards = true;
        let reds = format!("Red cards for {label}");
        self.handful(side, label, cards).how_many(reds, cards, [Card::BLACK.0, Card::RED.0])
    }

    fn how_many(self, label: impl Into<String>, count: usize, [no, yes]: [u8; 2]) -> Self {
        let faces = |scored| (0..count).map(|nth| if nth < scored { yes } else { no }).collect();
        self.tally(label, (0..=count).map(|scored| (scored.to_string(), faces(scored))))
    }

    pub fn sum(mut self, sum: Sum) -> Self {
        self.throw.sums.push(sum);
        self
    }

    pub fn chances(mut self, chances: impl Into<Option<Chances>>) -> Self {
        self.throw.chances = chances.into();
        self
    }

    pub fn riddle(mut self, riddle: Option<Riddle>) -> Self {
        self.throw.riddle = riddle;
        self
    }

    /// Any side that has a hand in the throw may say how it fell.
    pub(super) fn prompts(self) -> Vec<(SideId, Prompt)> {
        let sides: Sides =
            self.throw.handfuls.iter().map(|it| it.side).chain([self.side]).collect();
        let is_for_all = sides.iter().count() > 1;
        let query =
            Query { rule: self.rule, is_for_all, throw: Some(self.throw), ..Query::default() };
        let prompt = Prompt { text: self.text, query: Some(query), ..Prompt::default() };
        sides.iter().map(|side| (side, prompt.clone())).collect()
    }
}

impl Throw {
    pub(super) fn faces(&self, typed: &[usize]) -> Option<Vec<u8>> {
        let face = |&face: &usize| match (self.is_cards, face) {
            (false, 1..=6) => Some(face as u8),
            (true, 1) => Some(Card::BLACK.0),
            (true, 2) => Some(Card::RED.0),
            _ => None,
        };
        typed.iter().map(face).collect()
    }

    pub(super) fn throws_for(&self, places: &[usize]) -> Option<Vec<Vec<u8>>> {
        let (whole, &[place]) = (self.whole.as_ref()?, places) else { return None };
        let count = self.handfuls.iter().map(|it| it.count).sum();
        Some(whole.faces.get(place)?.chunks(count).map(Vec::from).collect())
    }

    pub(super) fn tallied(&self, places: &[usize]) -> Option<Vec<u8>> {
        let each = self.tallies.iter().zip(places).map(|(tally, &at)| tally.faces.get(at).cloned());
        let mut faces = each.collect::<Option<Vec<_>>>()?.concat();
        faces.extend(self.untallied.iter().skip(faces.len()));
        let fits = |most| places.iter().sum::<usize>() <= most;
        (places.len() == self.tallies.len() && self.most_tallied.is_none_or(fits)).then_some(faces)
    }
}
