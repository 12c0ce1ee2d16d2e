//! Goals, arrivals and their conditions, as sentences.

use crate::mission::{Condition, Entry, Goal, Mission, Occasion, Prize, UnitBrief, Who};
use crate::scenario::{Layout, Subject, Word, counted, listed, whose};
use crate::table::{AreaId, SideId, UnitId};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub layout: &'a Layout,
    pub mission: &'a Mission,
}

/// "the Bridge", but "Hill 203", "Ash's Farm", "The Mill" and "Мост".
pub fn the(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default().to_lowercase();
    let stands_alone = ["the", "a", "an", "our", "their"].contains(&first.as_str())
        || name.contains(|letter: char| letter.is_ascii_digit() || "'’".contains(letter))
        || !name.contains(|letter: char| letter.is_ascii_alphabetic());
    if stands_alone { name.into() } else { format!("the {name}") }
}

impl Wording<'_> {
    pub fn goal(self, goal: &Goal) -> String {
        let (side, clause) = (self.layout.side_subject(goal.side), self.clause(&goal.when, true));
        let is_own_deed = goal.when.who() == Some(Who::Side(goal.side));
        let clause = match clause.strip_prefix(&format!("{side} ")).filter(|_| is_own_deed) {
            Some(deed) => format!("{} {deed}", side.agreeing("it")),
            None => clause,
        };
        let points = |points: u32| counted(points as usize, "point", "points");
        side.says(match goal.prize {
            Prize::Victory => format!("wins when {clause}."),
            Prize::Points(score) => format!("scores {} when {clause}.", points(score)),
            Prize::PointsEachTurn(score) => {
                format!("scores {} each {} that {clause}.", points(score), self.mission.turn_name)
            }
        })
    }

    /// All that a unit is told, each with its rule.
    pub fn brief(self, brief: &UnitBrief) -> Vec<(String, &'static str)> {
        let (unit, place) = (self.layout.unit_subject(brief.unit), self.entry(brief));
        let when = |condition| self.clause(condition, true);
        let times = match brief.returns {
            1 => "once".into(),
            times => format!("up to {times} times"),
        };
        let lines = [
            brief.is_hidden.then(|| (unit.does("begins in hiding."), "GOAL-8")),
            (brief.arrives.as_ref())
                .map(|it| (unit.says(format!("arrives {place} when {}.", when(it))), "GOAL-6")),
            (brief.returns > 0).then(|| {
                let returns = unit.does("is wiped out, it comes back");
                (format!("If {returns} {place}, {times}."), "GOAL-6")
            }),
            (brief.waits.as_ref())
                .map(|it| (format!("{unit} may not move until {}.", when(it)), "GOAL-7")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// "from the north edge"
    pub fn entry(self, brief: &UnitBrief) -> String {
        let show = |length| self.layout.told_in().show(length);
        match brief.enters {
            Entry::OwnEdge => {
                format!("from {} own edge", self.layout.unit_subject(brief.unit).agreeing("its"))
            }
            Entry::Edge(edge) => format!("from the {} edge", edge.word()),
            Entry::Area(area) => format!("at {}", self.area(area)),
            Entry::At(at) => {
                format!("{} from the west edge and {} from the south", show(at.x()), show(at.y()))
            }
        }
    }

    /// What a die is rolled for: "the arrival of Green's Relief".
    pub fn occasion(self, occasion: Occasion) -> String {
        match occasion {
            Occasion::Goal(goal) => {
                format!("{} goal", whose(&self.side(self.mission.plot.goals[goal].side)))
            }
            Occasion::Event(event) => match self.mission.plot.events[event].name.as_str() {
                "" => "what happens next".into(),
                name => the(name),
            },
            Occasion::Arrival(unit) => format!("{} to arrive", self.layout.unit_name(unit)),
            Occasion::Release(unit) => format!("{} to move off", self.layout.unit_name(unit)),
        }
    }

    /// Whose it is, if it is anyone's.
    pub fn owner(self, occasion: Occasion) -> Option<SideId> {
        let side_of = |unit: UnitId| self.layout.units[unit.index()].side;
        match occasion {
            Occasion::Goal(goal) => Some(self.mission.plot.goals[goal].side),
            Occasion::Event(_) => None,
            Occasion::Arrival(unit) | Occasion::Release(unit) => Some(side_of(unit)),
        }
    }

    /// That a condition is so, or that it is not: "Green holds the Bridge for 2 turns running".
    pub fn clause(self, condition: &Condition, is_so: bool) -> String {
        let (turn, verb) = (self.mission.turn_name, |yes, no| if is_so { yes } else { no });
        let turns = |count: u32| counted(count as usize, turn, &format!("{turn}s"));
        let has = |who, done: String| match who {
            Who::Anyone => format!("{} has {done}", verb("someone", "nobody")),
            _ => self.who(who).says(format!("{} {done}", verb("has", "has not"))),
        };
        let some = |who, figures: usize, done: String| match figures {
            1 => has(who, done),
            _ => format!("{}{} have {done}", verb("", "fewer than "), self.figures(who, figures)),
        };
        match *condition {
            Condition::Turn(number) => {
                format!("{turn} {number} {}", verb("has come", "has not come"))
            }
            Condition::TimeUp => verb("time is up", "time is not up").into(),
            Condition::Roll(6) if is_so => "a die shows 6".into(),
            Condition::Roll(need) if is_so => format!("a die shows {need} or more"),
            Condition::Roll(need) => format!("a die shows less than {need}"),
            Condition::Holds { who: Who::Anyone, area, turns: 1 } => {
                format!("{} holds {}", verb("someone", "nobody"), self.area(area))
            }
            Condition::Holds { who, area, turns: 1 } => self.who(who).says(format!(
                "{} {}",
                verb("holds", "does not hold"),
                self.area(area)
            )),
            Condition::Holds { who, area, turns: count } => {
                has(who, format!("held {} for {} running", self.area(area), turns(count)))
            }
            Condition::Reached { who, area, figures } => {
                some(who, figures, format!("reached {}", self.area(area)))
            }
            Condition::Left { who, area, figures } => {
                some(who, figures, format!("got away by {}", self.area(area)))
            }
            Condition::Lost { who, figures: None } => {
                self.who(who).does(verb("is lost", "is not lost"))
            }
            Condition::Lost { who, figures: Some(count) } => {
                let figures = counted(count, "figure", "figures");
                self.who(who).says(format!("has lost {}{figures}", verb("", "fewer than ")))
            }
            Condition::Alive { who, figures: 1 } => self.who(who).does(verb("is alive", "is lost")),
            Condition::Alive { who, figures } => {
                let bound = verb("at least", "fewer than");
                self.who(who).says(format!("has {bound} {figures} figures left"))
            }
            Condition::Carried { who, thing } => has(who, format!("got {}", self.thing(thing))),
            Condition::Delivered { who, thing, to } => {
                has(who, format!("brought {} to {}", self.thing(thing), self.area(to)))
            }
            Condition::BringsHome { side, .. } => has(Who::Side(side), "brought it home".into()),
            Condition::Destroyed { who, thing } if is_so => {
                has(who, format!("destroyed {}", self.thing(thing)))
            }
            Condition::Destroyed { thing, .. } => {
                format!("nobody has destroyed {}", self.thing(thing))
            }
            Condition::Happened { event, turns: 0 } => {
                format!(
                    "{} {} happened",
                    self.occasion(Occasion::Event(event)),
                    verb("has", "has not")
                )
            }
            Condition::Happened { event, turns: count } => {
                let name = self.occasion(Occasion::Event(event));
                format!("it is {} {} since {name}", verb("at least", "not yet"), turns(count))
            }
            Condition::Points { who, points } => {
                has(who, format!("scored {}", counted(points as usize, "point", "points")))
            }
            Condition::All(ref parts) => self.joined(parts, is_so, is_so),
            Condition::Any(ref parts) => self.joined(parts, is_so, !is_so),
            Condition::Not(ref part) => self.clause(part, !is_so),
        }
    }

    /// Brackets keep an "or" inside an "and" from being misread.
    fn joined(self, parts: &[Condition], is_so: bool, needs_all: bool) -> String {
        let clauses =
            parts.iter().map(|part| match (part.leaves().len(), self.clause(part, is_so)) {
                (1, clause) => clause,
                (_, clause) if parts.len() == 1 => clause,
                (_, clause) => format!("({clause})"),
            });
        if needs_all { listed(clauses) } else { clauses.collect::<Vec<_>>().join(", or ") }
    }

    pub fn area(self, area: AreaId) -> String {
        the(&self.mission.area(area).name)
    }

    pub fn thing(self, thing: usize) -> String {
        the(self.mission.thing_name(thing))
    }

    pub(super) fn side(self, side: SideId) -> String {
        self.layout.sides[side.index()].name.clone()
    }

    pub(super) fn who(self, who: Who) -> Subject {
        match who {
            Who::Anyone => Subject::side("Anyone"),
            Who::Side(side) => self.layout.side_subject(side),
            Who::Unit(unit) => self.layout.unit_subject(unit),
        }
    }

    /// "3 of Green's figures"
    fn figures(self, who: Who, count: usize) -> String {
        match who {
            Who::Anyone => format!("{count} figures"),
            Who::Side(side) => format!("{count} of {} figures", whose(&self.side(side))),
            Who::Unit(_) => format!("{count} of {}", self.who(who)),
        }
    }
}
