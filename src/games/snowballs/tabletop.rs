//! Play on the screen: what may be done, how a person asks for it, and what the computer does.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::Snowballs;
use super::prepare::RADIUS;
use super::turn::Note;
use crate::chance::BotRng;
use crate::odds::hit_chances;
use crate::rules::{
    Answer, Deploy, Deployment, Gesture, Mark, MayWait, Offer, OnTable, Preview, Prompt, Refusal,
    Style, Survey, Tone, Turn, deploy, man_id,
};
use crate::table::{Along, Change, FigureId, Heading, Path, Point, Ranks, Shape, SideId, UnitId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Deploy(Deploy),
    Run {
        child: FigureId,
        to: Point,
    },
    Throw {
        child: FigureId,
        target: FigureId,
    },
    Pack {
        child: FigureId,
    },
    /// Does nothing with its go, or has the rest of its set-up done for it.
    Finish,
}

pub type View<'a> = crate::rules::View<'a, Snowballs>;

impl Deployment for Snowballs {
    fn arrange(
        survey: Survey<Self>,
        unit: UnitId,
        at: Point,
        zone: Option<&Shape>,
    ) -> Option<Deploy> {
        let (size, ahead) = (survey.rules.layout.size, Self::facing(survey, unit).ahead());
        let is_free = |_, spot: Point, mates: &[(FigureId, Point)]| {
            let mut taken = survey.table.placement.on_table().chain(mates.iter().copied());
            zone.is_none_or(|zone| zone.contains(spot))
                && taken.all(|it| !spot.is_nearer_than(RADIUS * 2, it.1))
        };
        let ranks = Ranks { size, radius: RADIUS, spacing: RADIUS * 4, ahead };
        Some(Deploy { unit, at, posts: ranks.round(at, survey.roster.men_of(unit), is_free)? })
    }

    fn open(turn: &mut Turn<Self, OnTable<Self>>) -> MayWait {
        turn.roll_for_first()?;
        deploy::hand_to(turn, turn.roster.first)
    }

    fn begin(turn: &mut Turn<Self, OnTable<Self>>) -> MayWait {
        turn.begin_turn()
    }
}

pub fn play(turn: &mut Turn<Snowballs, OnTable<Snowballs>>, action: &Action) -> MayWait {
    let side = turn.roster.active();
    match *action {
        Action::Deploy(ref gang) => {
            deploy::set_out(turn, gang);
            return deploy::hand_on(turn);
        }
        Action::Finish if turn.roster.turn == 0 => return Ok(()),
        Action::Run { child, to } => {
            let from = turn.facts.table.placement.at(child);
            let (path, facing) = (Path::straight(from, to), Heading::between(from, to));
            turn.context.note(|| Note::Ran(child));
            turn.facts.change(Change::Walk { figure: child, path, facing }, turn.context);
        }
        Action::Throw { child, target } => turn.pelt(child, target)?,
        Action::Pack { child } => {
            turn.sealed[side.index()] = Some(child);
            turn.context.note(|| Note::Packed(side));
        }
        Action::Finish => {}
    }
    turn.end_go()
}

pub fn concede(turn: &mut Turn<Snowballs, OnTable<Snowballs>>, side: SideId) -> MayWait {
    turn.concede(side);
    match turn.roster.turn {
        _ if !turn.roster.waiting.has(side) => Ok(()),
        0 => deploy::hand_on(turn),
        _ => turn.end_go(),
    }
}

impl View<'_> {
    pub fn check(self, action: &Action) -> Result<(), Refusal> {
        let (options, [ours, theirs]) = (&self.survey.rules.options, self.gangs());
        let require = |holds: bool, rule, code, text| {
            if holds { Ok(()) } else { Err(Refusal::by(rule, code, text)) }
        };
        match *action {
            Action::Deploy(ref gang) if gang.is_due(self.survey, self.side) => {
                let zone = Some(deploy::zone_of(self.survey, gang.unit));
                let fits = Snowballs::arrange(self.survey, gang.unit, gang.at, zone).as_ref()
                    == Some(gang);
                fits.then_some(()).ok_or_else(Refusal::out_of_zone)
            }
            Action::Pack { child } if ours.contains(&child) => Ok(()),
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
            Action::Finish => Ok(()),
            _ => Err(Refusal::not_offered()),
        }
    }

    pub fn prompt(self) -> Prompt {
        if self.is_setting_up() {
            return deploy::prompt(self.survey, self.side, ["a gang", "in your zone"], None);
        }
        let run = |child| Offer {
            figure: Some(child),
            marks: vec![Mark::disc(self.at(child), self.survey.rules.options.run, Tone::Faint)],
            ..Offer::new(
                man_id(child),
                self.survey.rules.name(child),
                Gesture::Move,
                "Where to?",
                "Run",
            )
        };
        let throw = Offer::new("throw", "Throw a snowball", Gesture::Point, "At whom?", "Throw");
        let pack = Offer::new("pack", "Pack a hard one", Gesture::Point, "For whom?", "Pack");
        Prompt {
            text: "Choose a child to run, or throw a snowball.".into(),
            offers: self.gangs()[0].iter().copied().map(run).chain([throw, pack]).collect(),
            finish: Some("Wait".into()),
            ..Prompt::default()
        }
    }

    pub fn interpret(self, answer: &Answer) -> Result<Action, Refusal> {
        let [ours, theirs] = self.gangs();
        match answer.offer.as_str() {
            Answer::FINISH => Ok(Action::Finish),
            _ if self.is_setting_up() => {
                deploy::interpret(self.survey, self.side, answer).map(Action::Deploy)
            }
            "pack" => Ok(Action::Pack { child: self.nearest(&ours, answer.point()?) }),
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

    pub fn preview(self, action: &Action) -> Preview {
        let (tone, rules) = (Tone::Plain, self.survey.rules);
        match *action {
            Action::Deploy(ref gang) => {
                Preview::of_ghosts(&gang.posts, |_| RADIUS, |child| rules.name(child))
            }
            Action::Run { child, to } => Preview {
                marks: vec![Mark::Ghost { figure: child, at: to, facing: None, pose: None, tone }],
                ..Preview::default()
            },
            Action::Throw { child, target } => Preview {
                marks: vec![Mark::Line { from: self.at(child), to: self.at(target), tone }],
                chances: Some(hit_chances(&super::odds::hits(
                    rules.options.needs(*self.orders == Some(child)),
                ))),
                ..Preview::default()
            },
            Action::Pack { .. } | Action::Finish => Preview::default(),
        }
    }

    /// The sergeant throws if he can, and otherwise closes in.
    pub fn decide(self, tactics: Style, rng: &mut BotRng) -> Action {
        if let Some(gang) = deploy::next_for(self.survey, self.side) {
            return Action::Deploy(gang);
        }
        let [ours, theirs] = self.gangs();
        let pairs = ours.iter().map(|&child| (child, self.nearest(&theirs, self.at(child))));
        let pair = pairs.min_by_key(|&(child, target)| self.at(child).distance(self.at(target)));
        let (child, target) = pair.expect("a gang that has a go has a child");
        let best_first = [
            Action::Throw { child, target },
            self.run(child, self.at(target)),
            Action::Pack { child },
        ];
        let legal: Vec<_> = best_first.into_iter().filter(|it| self.check(it).is_ok()).collect();
        legal.choose(rng).filter(|_| tactics == Style::Random).unwrap_or(&legal[0]).clone()
    }

    /// As far towards a point as the child can get, so that any tap is a legal move.
    fn run(self, child: FigureId, towards: Point) -> Action {
        let way = Path::straight(self.at(child), towards).cut_to(self.survey.rules.options.run);
        let mut stops = Along::every(1).map(|along| way.point(along));
        let to = stops.find(|&to| self.has_room(child, to));
        Action::Run { child, to: to.unwrap_or(way.start()) }
    }

    fn has_room(self, child: FigureId, to: Point) -> bool {
        let mut others =
            self.survey.table.placement.on_table().filter(|&(other, _)| other != child);
        self.survey.rules.layout.size.holds(to, RADIUS)
            && others.all(|(_, at)| !to.is_nearer_than(RADIUS * 2, at))
    }

    fn is_setting_up(self) -> bool {
        self.survey.roster.turn == 0
    }

    /// Its own children, and then its enemies. There are none to choose from until all are set out.
    fn gangs(self) -> [Vec<FigureId>; 2] {
        let roster = self.survey.roster;
        let gangs = [roster.men_on(self.side).collect(), roster.men_against(self.side).collect()];
        if self.is_setting_up() { Default::default() } else { gangs }
    }

    fn nearest(self, gang: &[FigureId], to: Point) -> FigureId {
        let nearest = gang.iter().copied().min_by_key(|&child| self.at(child).distance(to));
        nearest.expect("the game is over once a gang is empty")
    }

    fn at(self, child: FigureId) -> Point {
        self.survey.table.placement.at(child)
    }
}
