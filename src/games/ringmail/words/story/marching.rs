//! RM-6 in words: who went where, and at whom.

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::tabletop::Base;
use crate::games::ringmail::rules::troops::INCH;
use crate::games::ringmail::rules::turn::Stride;
use crate::rules::Scene;
use crate::scenario::{Subject, counted, listed};
use crate::table::{FigureId, Heading, Measure, Point, SideId, UnitId};

/// The most deeds of a side that are told of.
const MOST_TOLD: usize = 4;

/// What a unit did, the most stirring first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Charges(UnitId),
    Advances(UnitId),
    FallsBack(UnitId),
    Shifts,
}

/// A sentence for each side that moved. The scene is the one before the Move.
pub fn told(rules: &Ringmail, scene: &Scene, strides: &[Stride]) -> String {
    let base = |(figure, at)| Base { figure, kind: rules.terms.kind(figure), at };
    let mut ends: Vec<_> = scene.placement.on_table().map(base).collect();
    for stride in strides {
        if let Ok(place) = ends.binary_search_by_key(&stride.figure, |it| it.figure) {
            ends[place].at = stride.to;
        }
    }
    let marchers = Marchers { rules, scene, ends };
    let sentence = |side: SideId| {
        let own: Vec<_> = strides.iter().filter(|it| marchers.side(it.figure) == side).collect();
        let units = own.chunk_by(|a, b| marchers.unit(a.figure) == marchers.unit(b.figure));
        let mut deeds: Vec<_> = units.map(|strides| (marchers.deed(strides), strides)).collect();
        deeds.sort_by_key(|&(deed, _)| deed);
        let alike = deeds.chunk_by(|a, b| a.0 == b.0 && a.0 != Deed::Shifts);
        let untold: usize = alike.clone().skip(MOST_TOLD).map(<[_]>::len).sum();
        let army = rules.side_subject(side);
        let clauses = alike.take(MOST_TOLD).map(|units| marchers.clause(&army, units));
        let more = counted(untold, "more unit", "more units");
        let rest = (untold > 0).then(|| format!("{} {more}", army.agreeing("moves")));
        (!own.is_empty()).then(|| format!("{army} {}.", in_turn(clauses.chain(rest).collect())))
    };
    rules.muster.sides().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

struct Marchers<'a> {
    rules: &'a Ringmail,
    scene: &'a Scene,
    /// Everyone, as the Move leaves them.
    ends: Vec<Base>,
}

impl Marchers<'_> {
    fn unit(&self, figure: FigureId) -> UnitId {
        self.rules.muster.man(figure).unit
    }

    fn side(&self, figure: FigureId) -> SideId {
        self.scene.placement.stand(figure).captor.unwrap_or(self.rules.muster.man(figure).side)
    }

    /// Of those of one unit who moved.
    fn deed(&self, strides: &[&Stride]) -> Deed {
        let side = self.side(strides[0].figure);
        let enemies = || {
            self.ends.iter().filter(|it| self.rules.muster.are_enemies(side, self.side(it.figure)))
        };
        let met = |&&Stride { figure, to: at, .. }: &&Stride| {
            let man = Base { figure, kind: self.rules.terms.kind(figure), at };
            enemies().find(|&&enemy| man.touches(enemy))
        };
        if let Some(enemy) = strides.iter().find_map(met) {
            return Deed::Charges(self.unit(enemy.figure));
        }
        let (from, to) = middles(strides);
        let was = |enemy: &Base| self.scene.placement.at(enemy.figure);
        let Some(enemy) = enemies().min_by_key(|it| was(it).distance(to)) else {
            return Deed::Shifts;
        };
        let gained = was(enemy).distance(from) - was(enemy).distance(to);
        match gained.real() / from.distance(to).max(INCH).real() {
            0.5.. => Deed::Advances(self.unit(enemy.figure)),
            ..-0.5 => Deed::FallsBack(self.unit(enemy.figure)),
            _ => Deed::Shifts,
        }
    }

    /// Of units that did the same.
    fn clause(&self, army: &Subject, units: &[(Deed, &[&Stride])]) -> String {
        let layout = &self.rules.layout;
        let who = |&(_, strides): &(Deed, &[&Stride])| {
            let unit = self.unit(strides[0].figure);
            let name = &layout.units[unit.index()].name;
            let left = self.ends.iter().filter(|it| self.unit(it.figure) == unit).count();
            if strides.len() < left {
                format!("{} of {} {name}", strides.len(), army.agreeing("its"))
            } else {
                name.clone()
            }
        };
        let (who, (deed, strides)) = (listed(units.iter().map(who)), units[0]);
        let (from, to) = middles(strides);
        let inches = Measure::In.count(from.distance(to)).round();
        let name = |enemy| layout.unit_name(enemy);
        let (verb, rest) = match deed {
            Deed::Charges(enemy) => ("charges", format!("{} with {who}", name(enemy))),
            Deed::Advances(enemy) => ("sends", format!("{who} towards {}", name(enemy))),
            Deed::FallsBack(enemy) => ("pulls", format!("{who} back from {}", name(enemy))),
            Deed::Shifts if inches < 2.0 => ("shuffles", format!("{who} about")),
            Deed::Shifts => (
                "moves",
                format!("{who} {inches} in {}", Heading::between(from, to).compass_point()),
            ),
        };
        format!("{} {rest}", army.agreeing(verb))
    }
}

/// Where some figures began, and where they ended.
fn middles(strides: &[&Stride]) -> (Point, Point) {
    let middle =
        |end: fn(&&Stride) -> Point| Point::middle(strides.iter().map(end)).unwrap_or_default();
    (middle(|it| it.from), middle(|it| it.to))
}

/// Clauses have lists of their own, so a comma comes before the last one too.
fn in_turn(mut clauses: Vec<String>) -> String {
    let last = clauses.pop().unwrap_or_default();
    if clauses.is_empty() { last } else { format!("{}, and {last}", clauses.join(", ")) }
}
