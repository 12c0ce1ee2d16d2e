//! The roster as the umpire sees it, and changes it.

use super::Seen;
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::objective::{Objective, TREASURE};
use crate::games::ringmail::rules::troops::Figure;
use crate::games::ringmail::rules::turn::{Health, Power, Roster};
use crate::rules::umpire::Entries;
use crate::scenario::{Subject, capitalised, listed};
use crate::table::{FigureId, Heading, PieceId, Sides, Terrain, TerrainKind, UnitId};

impl Ringmail {
    /// "the gate", or "the north weak wall" if there are several.
    pub(in crate::games::ringmail) fn wall_name(&self, piece: PieceId) -> String {
        let (terrain, wall) = (&self.layout.terrain, &self.layout.terrain[piece.index()]);
        let noun = if wall.kind == TerrainKind::Gate { "gate" } else { "weak wall" };
        if terrain.iter().filter(|other| other.kind == wall.kind).count() == 1 {
            return format!("the {noun}");
        }
        let camp = self.camps[self.terms.defender.unwrap_or_default().index()];
        let way = |wall: &Terrain| Heading::between(camp, wall.shape.centre()).compass_point();
        let alike =
            terrain.iter().filter(|other| other.kind == wall.kind && way(other) == way(wall));
        let name = format!("the {} {noun}", way(wall));
        if alike.count() == 1 {
            name
        } else {
            format!("{name} (piece {} on the map)", piece.index() + 1)
        }
    }

    /// What a figure can do once, with each one's name.
    fn powers(&self, figure: FigureId) -> Vec<(Power, &'static str)> {
        let caster = self.terms.alignments[self.terms.figure(figure).side.index()];
        self.terms.kind(figure).powers.iter().map(|&power| (power, power.name(caster))).collect()
    }
}

pub fn reminders(rules: &Ringmail, roster: &Roster) -> Vec<(UnitId, String)> {
    let of = |id| {
        let (man, figure) = (roster.man(id), rules.terms.figure(id));
        let spent = rules.powers(id).into_iter().filter(|&(power, _)| man.has_spent(power));
        let spent = listed(spent.map(|(_, name)| name));
        let texts = [
            (!spent.is_empty()).then(|| format!("has spent his {spent}")),
            man.frightened.then(|| "is frightened".into()),
            (man.side != figure.side).then(|| format!("is {} now", rules.whose(man.side))),
            (roster.is_carrying(id)).then(|| "has the treasure".into()),
        ];
        texts
            .into_iter()
            .flatten()
            .map(move |text| (figure.unit, format!("{} {text}", rules.figure_name(id))))
    };
    roster.those(|man| !man.is_removed()).flat_map(of).collect()
}

pub fn entries(rules: &Ringmail, roster: &mut Roster, seen: &mut Seen, entries: &mut Entries) {
    let states =
        [("Standing", Health::Fit), ("Beaten", Health::Down), ("Removed", Health::Removed)];
    let sides = || rules.muster.sides().map(|side| (rules.side_name(side), side));
    for (index, figure) in rules.terms.figures.iter().enumerate() {
        let id = FigureId::at(index);
        entries.of(figure.unit);
        if roster.unit(figure.unit).full > 1 {
            entries.of_man(rules.figure_name(id));
        }
        entries.health(roster, id, &states, |health| health == Health::Removed);
        for (power, what) in rules.powers(id) {
            entries.switch(
                format!("Has spent his {what}"),
                &mut roster.man_mut(id).spent[power as usize],
            );
        }
        if !figure.kind.is_troop() {
            entries.pick("Belongs to", &mut roster.man_mut(id).side, sides());
        } else if rules.terms.objective == Objective::Capture {
            entries.carrier("Has the treasure", roster, id, TREASURE);
        }
        let is_dreaded = |it: &Figure| {
            rules.muster.are_enemies(it.side, figure.side)
                && it.kind.casts()
                && figure.dreads(rules.terms.alignments[it.side.index()])
        };
        if rules.terms.figures.iter().any(is_dreaded) {
            entries.switch("Frightened", &mut roster.man_mut(id).frightened);
        }
        if figure.kind.shoots() || figure.kind.casts() || figure.kind.plenty().is_some() {
            entries.member("Has acted in this phase", &mut seen.acted, id);
        }
    }
    entries.of(None);
    for (name, side) in sides().filter(|&(_, side)| rules.muster.rival(side).is_some()) {
        let mut has_it = roster.plundered.has(side);
        if entries.switch(Subject::side(name).does("has taken the baggage"), &mut has_it) {
            roster.plundered = if has_it {
                roster.plundered.with(side)
            } else {
                roster.plundered.without(Sides::only(side))
            };
        }
    }
    entries.switch("Moves are given on the phone", &mut seen.by_phone);
    let walls = rules.layout.terrain.iter().enumerate();
    for (index, _) in
        walls.filter(|(_, it)| matches!(it.kind, TerrainKind::Gate | TerrainKind::WeakWall))
    {
        let piece = PieceId::at(index);
        entries.member(
            format!("{} is down", capitalised(&rules.wall_name(piece))),
            &mut seen.breached,
            piece,
        );
    }
}
