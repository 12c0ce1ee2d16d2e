//! GOAL-10: a battle as it stands, written as a scenario.

mod goals;

use super::{Deploy, Referee, Refusal, Rulebook};
use crate::army::{Health, Men, Post, Role, Roster};
use crate::scenario::{ConditionEntry, Number, Pen, Play, RuleValue, ScenarioFile, UnitEntry};
use crate::table::{FigureId, Heading, Length, Placement, Point, TerrainKind, UnitId};

/// Where figures move singly, those of a unit that are further apart than this are written as separate units.
const APART: Length = Length::cm(8);

pub struct Position<'a, R: Rulebook> {
    pub rules: &'a R,
    pub roster: &'a Roster<R::Marks>,
    /// There is none beside a real table.
    pub placement: Option<&'a Placement>,
    pub hideouts: &'a [Deploy],
    /// By unit: its place and facing, in a game where a formation has its own.
    pub posts: Vec<Option<(Point, Heading)>>,
}

impl Referee {
    pub fn position(&self) -> Result<ScenarioFile, Refusal> {
        let battle = self.battle();
        if battle.outcome().is_some() || battle.turns_begun() == 0 {
            return Err(Refusal::new(
                "no-position",
                "Only a battle that is under way can be saved as a scenario.",
            ));
        }
        let setup = self.setup().altered(|file| battle.write_position(file));
        let why_not =
            |why| Refusal::new("no-position", format!("This position cannot be a scenario: {why}"));
        Ok(ScenarioFile::clone(&setup.map_err(why_not)?.file))
    }
}

impl<R: Rulebook> Position<'_, R> {
    /// `file` is the battle's own scenario.
    pub fn write(&self, file: &mut ScenarioFile) {
        let (roster, turn) = (self.roster, self.roster.turn);
        let name: String = file.name.chars().take(60).collect();
        file.name = format!("{name}, from {} {turn}", self.rules.mission.turn_name);
        file.first_turn = Some(Number(turn.into()));
        file.lesson.clear();
        if file.play == Play::RealDice {
            file.play = Play::Screen;
        }
        self.write_goals(file);
        self.placement.into_iter().for_each(|placement| self.write_table(placement, file));

        let entries: Vec<_> = file.side.iter_mut().flat_map(|side| side.unit.drain(..)).collect();
        for (unit, entry) in (0..).map(UnitId).zip(entries) {
            self.write_unit(unit, entry, file);
        }
        for ((side, entry), strength) in roster.sides().zip(&mut file.side).zip(roster.strengths())
        {
            let points = self.rules.mission.plot.points(roster, roster.leader_of(side), |_| true);
            let lost = strength.began - strength.left;
            entry.already_lost = (lost > 0).then(|| lost.into());
            entry.points =
                (points > 0 && roster.leader_of(side) == side).then(|| Number(points.into()));
        }
        let mut sides = roster.sides();
        let in_play = roster.sides_in_play();
        file.without_loose_ends(|file| {
            file.side.retain(|_| sides.next().is_some_and(|it| in_play.has(it)))
        });
    }

    fn write_table(&self, placement: &Placement, file: &mut ScenarioFile) {
        let (pen, mission) = (Pen(self.rules.layout.measure), &self.rules.mission);
        let mut pieces = 0..;
        file.terrain.retain(|_| {
            pieces
                .next()
                .is_some_and(|it| placement.breached().iter().all(|gone| gone.index() != it))
        });
        file.terrain.extend(placement.terrain().iter().map(|piece| pen.terrain(piece, |at| at)));
        file.boxed.clear();
        // Everyone is on the table already, so nobody walks on.
        file.rules.entry("chance_encounter".into()).and_modify(|it| *it = RuleValue::Switch(false));
        for thing in &mission.things[mission.plot.things.len()..] {
            let at = placement.prop_at(thing.home.unwrap_or(thing.id)).map(|at| pen.pair(at));
            match thing.owner {
                Some(side) => file.side[side.index()].flag = at,
                None => file.objective.at = at,
            }
        }
    }

    fn write_unit(&self, unit: UnitId, mut entry: UnitEntry, file: &mut ScenarioFile) {
        let (roster, duty) = (self.roster, self.roster.progress.duty(unit));
        let (side, pen) = (roster.side_of(unit).index(), Pen(self.rules.layout.measure));
        entry.waits.take_if(|_| !duty.is_held);
        entry.returns = (duty.returns > 0).then(|| Number(duty.returns.into()));
        let men: Men =
            roster.men_of(unit).filter(|&man| roster.man(man).health() == Health::Fit).collect();
        match duty.post {
            Post::Hiding => {
                let hideout = self.hideouts.iter().find(|it| it.unit == unit);
                entry.at = hideout.map(|it| pen.pair(it.at)).or(entry.at);
                return file.side[side].unit.push(entry);
            }
            Post::InReserve | Post::Due => {
                entry.arrives.take_if(|_| duty.post == Post::Due);
                return file.side[side].unit.push(in_reserve(entry, roster.turn));
            }
            Post::Fielded if men.is_empty() && duty.returns > 0 => {
                entry.returns = (duty.returns > 1).then(|| Number((duty.returns - 1).into()));
                return file.side[side].unit.push(in_reserve(entry, roster.turn + 1));
            }
            Post::Fielded => (entry.arrives, entry.hidden) = (None, None),
        }
        // Its later waves are whole, so they become a unit of their own.
        let is_thinned = men.len() < roster.unit(unit).figures.len();
        if duty.returns > 0 && is_thinned && !self.is_named(unit) {
            let lost = Some(self.rules.unit_name(unit));
            let next = UnitEntry {
                name: format!("{} again", entry.name.chars().take(70).collect::<String>()),
                at: None,
                arrives: Some(ConditionEntry { lost, ..Default::default() }),
                returns: (duty.returns > 1).then(|| Number((duty.returns - 1).into())),
                ..entry.clone()
            };
            file.side[side].unit.push(next);
            entry.returns = None;
        }
        entry.enters.take_if(|_| entry.returns.is_none());
        entry.formation = R::formation(roster, unit).map(Into::into);
        let is_whole = R::KEEPS_TOGETHER || duty.returns > 0 || self.is_named(unit);
        for group in self.groups(men, is_whole) {
            let mut entry = UnitEntry { figures: Default::default(), ..entry.clone() };
            for man in group.iter().map(|&man| roster.man(man)) {
                // A gun's limber comes with it.
                if man.role != Role::ForShow || man.kind != roster.unit(unit).kind {
                    let word = self.rules.troops[man.kind].word.clone();
                    entry.figures.entry(word).or_insert(Number(0.0)).0 += 1.0;
                }
            }
            if let Some(placement) = self.placement {
                let (at, facing) = self.post(placement, unit, &group);
                let degrees = Heading::default().clockwise_to(facing);
                (entry.at, entry.facing) = (Some(pen.pair(at)), Some(Number(degrees.into())));
            }
            file.side[roster.man(group[0]).side.index()].unit.push(entry);
        }
    }

    fn post(&self, placement: &Placement, unit: UnitId, group: &[FigureId]) -> (Point, Heading) {
        let middle = Point::middle(group.iter().map(|&man| placement.at(man))).unwrap_or_default();
        let nearest =
            group.iter().map(|&man| placement.stand(man)).min_by_key(|it| it.at.distance(middle));
        let nearest = nearest.unwrap_or_default();
        // The middle of a scattered unit may be where nobody can stand.
        let post = self.posts.get(unit.index()).copied().flatten();
        let (at, facing) = post.unwrap_or((nearest.at, nearest.facing));
        (self.off_the_wall(at), facing)
    }

    /// A unit may be half-way over a wall, but a scenario cannot begin with one there.
    fn off_the_wall(&self, at: Point) -> Point {
        let layout = &self.rules.layout;
        let walls = || layout.terrain.iter().filter(|piece| piece.kind == TerrainKind::Wall);
        let is_clear = |&at: &Point| {
            layout.size.holds(at, Length::ZERO)
                && walls().all(|wall| wall.shape.distance(at) > Length::mm(1))
        };
        let ring = |cm| {
            let way = |eighth: u8| Heading::degrees(45.0 * f64::from(eighth)).ahead();
            (0..8).map(move |eighth| at.shifted(way(eighth) * Length::cm(cm).real()))
        };
        (0..100).flat_map(ring).find(is_clear).unwrap_or(at)
    }

    /// Those who fight for one side and stand near each other.
    fn groups(&self, men: Men, is_whole: bool) -> Vec<Men> {
        let is_with = |one: FigureId, other: FigureId| {
            let is_near = |it: &Placement| it.at(one).within(APART, it.at(other));
            self.roster.man(one).side == self.roster.man(other).side
                && (is_whole || self.placement.is_none_or(is_near))
        };
        let mut groups = Vec::<Men>::new();
        for man in men {
            match groups.iter_mut().find(|group| is_with(group[0], man)) {
                Some(group) => group.push(man),
                None => groups.push(Men::from_elem(man, 1)),
            }
        }
        groups
    }
}

fn in_reserve(entry: UnitEntry, turn: u32) -> UnitEntry {
    let now = || ConditionEntry { turn: Some(Number(turn.into())), ..Default::default() };
    let at = entry.at.clone().filter(|_| entry.arrives.is_some() && entry.enters.is_none());
    UnitEntry { arrives: entry.arrives.clone().or_else(|| Some(now())), at, hidden: None, ..entry }
}
