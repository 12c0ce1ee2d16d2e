//! Play on the screen: what may be done, how a person asks for it, and what the computer does.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Snowballs;
use super::prepare::RADIUS;
use super::turn::{Note, Roster};
use crate::chance::BotRng;
use crate::odds::hit_chances;
use crate::rules::{
    Answer, Gesture, Mark, MayWait, Offer, Preview, Prompt, Refusal, StepContext, Style, Tone,
    man_id,
};
use crate::table::{Along, Change, FigureId, Heading, Path, Placement, Point, Pose};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub roster: Roster,
    pub placement: Placement,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Run { child: FigureId, to: Point },
    Throw { child: FigureId, target: FigureId },
    Wait,
}

/// This game has no secrets, so a side sees the whole state.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub rules: &'a Snowballs,
    pub state: &'a State,
}

impl Snowballs {
    pub fn set_out(&self, context: &mut StepContext<Note>) -> MayWait<State> {
        let (mut roster, mut placement) = (self.muster(), Placement::boxed(self.children.len()));
        context.note(|| Note::Opened);
        for (index, &(unit, at)) in self.children.iter().enumerate() {
            let (figure, facing) = (FigureId::at(index), self.layout.units[unit.index()].facing);
            context.change(&mut placement, Change::Place { figure, at, facing });
        }
        self.begin(&mut roster, context)?;
        Ok(State { roster, placement })
    }

    pub fn act(
        &self,
        State { roster, placement }: &mut State,
        action: Action,
        context: &mut StepContext<Note>,
    ) -> MayWait {
        match action {
            Action::Run { child, to } => {
                let from = placement.at(child);
                let (path, facing) = (Path::straight(from, to), Heading::between(from, to));
                context.note(|| Note::Ran(child));
                context.change(placement, Change::Walk { figure: child, path, facing });
            }
            Action::Throw { child, target } => {
                if self.pelt(roster, [child, target], context)? {
                    context.change(placement, Change::Pose { figure: target, pose: Pose::Removed });
                }
            }
            Action::Wait => {}
        }
        self.end_go(roster, context);
        Ok(())
    }
}

impl View<'_> {
    pub fn check(self, action: Action) -> Result<(), Refusal> {
        let (options, [ours, theirs]) = (&self.rules.options, self.gangs());
        let require = |holds: bool, rule, code, text| {
            if holds { Ok(()) } else { Err(Refusal::by(rule, code, text)) }
        };
        match action {
            Action::Run { child, to } if ours.contains(&child) => {
                let is_near = self.at(child).within(options.run, to);
                require(is_near, "SB-2", "too-far", "That is too far to run.")?;
                require(self.has_room(child, to), "ALL-4", "no-room", "There is no room there.")
            }
            Action::Throw { child, target }
                if ours.contains(&child) && theirs.contains(&target) =>
            {
                let is_near = self.at(child).within(options.range, self.at(target));
                require(is_near, "SB-3", "out-of-range", "That is too far to throw.")
            }
            Action::Wait => Ok(()),
            _ => Err(Refusal::not_offered()),
        }
    }

    pub fn prompt(self) -> Prompt {
        let run = |child| Offer {
            figure: Some(child),
            marks: vec![Mark::disc(self.at(child), self.rules.options.run, Tone::Faint)],
            ..Offer::new(man_id(child), self.rules.name(child), Gesture::Move, "Where to?", "Run")
        };
        let throw = Offer::new("throw", "Throw a snowball", Gesture::Point, "At whom?", "Throw");
        Prompt {
            text: "Choose a child to run, or throw a snowball.".into(),
            offers: self.gangs()[0].iter().copied().map(run).chain([throw]).collect(),
            finish: Some("Wait".into()),
            ..Prompt::default()
        }
    }

    pub fn interpret(self, answer: &Answer) -> Result<Action, Refusal> {
        let [ours, theirs] = self.gangs();
        match answer.offer.as_str() {
            Answer::FINISH => Ok(Action::Wait),
            "throw" => {
                let target = self.nearest(&theirs, answer.point()?);
                Ok(Action::Throw { child: self.nearest(&ours, self.at(target)), target })
            }
            offer => {
                let child = ours.into_iter().find(|&child| man_id(child) == offer);
                Ok(self.run(child.ok_or_else(Refusal::not_offered)?, answer.point()?))
            }
        }
    }

    pub fn preview(self, action: Action) -> Preview {
        let tone = Tone::Plain;
        match action {
            Action::Run { child, to } => Preview {
                marks: vec![Mark::Ghost { figure: child, at: to, facing: None, pose: None, tone }],
                ..Preview::default()
            },
            Action::Throw { child, target } => Preview {
                marks: vec![Mark::Line { from: self.at(child), to: self.at(target), tone }],
                chances: Some(hit_chances(&super::odds::hits(&self.rules.options))),
                ..Preview::default()
            },
            Action::Wait => Preview::default(),
        }
    }

    /// The sergeant throws if he can, and otherwise closes in.
    pub fn decide(self, tactics: Style, rng: &mut BotRng) -> Action {
        let [ours, theirs] = self.gangs();
        let pairs = ours.iter().map(|&child| (child, self.nearest(&theirs, self.at(child))));
        let pair = pairs.min_by_key(|&(child, target)| self.at(child).distance(self.at(target)));
        let (child, target) = pair.expect("a gang that has a go has a child");
        let best_first =
            [Action::Throw { child, target }, self.run(child, self.at(target)), Action::Wait];
        let legal: Vec<_> = best_first.into_iter().filter(|&it| self.check(it).is_ok()).collect();
        *legal.choose(rng).filter(|_| tactics == Style::Random).unwrap_or(&legal[0])
    }

    /// As far towards a point as the child can get, so that any tap is a legal move.
    fn run(self, child: FigureId, towards: Point) -> Action {
        let way = Path::straight(self.at(child), towards).cut_to(self.rules.options.run);
        let mut stops = Along::every(1).map(|along| way.point(along));
        let to = stops.find(|&to| self.has_room(child, to));
        Action::Run { child, to: to.unwrap_or(way.start()) }
    }

    fn has_room(self, child: FigureId, to: Point) -> bool {
        let mut others = self.state.placement.on_table().filter(|&(other, _)| other != child);
        self.rules.layout.size.holds(to, RADIUS)
            && others.all(|(_, at)| !to.is_nearer_than(RADIUS * 2, at))
    }

    /// The gang whose go it is, and then its enemy.
    fn gangs(self) -> [Vec<FigureId>; 2] {
        let roster = &self.state.roster;
        [roster.active, roster.active.opponent()].map(|side| self.rules.gang(roster, side))
    }

    fn nearest(self, gang: &[FigureId], to: Point) -> FigureId {
        let nearest = gang.iter().copied().min_by_key(|&child| self.at(child).distance(to));
        nearest.expect("the game is over once a gang is empty")
    }

    fn at(self, child: FigureId) -> Point {
        self.state.placement.at(child)
    }
}
