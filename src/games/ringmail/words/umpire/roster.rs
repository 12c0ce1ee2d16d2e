//! The roster as the umpire sees it, and changes it.

use super::Seen;
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::turn::{Health, Objective, Power, Roster};
use crate::rules::umpire::Entries;
use crate::scenario::{capitalised, listed};
use crate::table::{
    FigureId, Heading, PieceId, Pose, SideId, Sides, Stand, Terrain, TerrainKind, UnitId,
};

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

pub fn stands(rules: &Ringmail, roster: &Roster) -> Vec<Stand> {
    let stands = roster.men.iter().zip(&rules.terms.figures).map(|(man, figure)| {
        let pose = match man.state {
            Health::Standing => Pose::Standing,
            Health::Falling => Pose::Down,
            Health::Removed => Pose::Removed,
        };
        Stand {
            pose,
            captor: Some(man.side).filter(|&side| side != figure.side),
            ..Stand::default()
        }
    });
    stands.collect()
}

pub fn reminders(rules: &Ringmail, roster: &Roster) -> Vec<(UnitId, String)> {
    let of = |id| {
        let (man, figure) = (roster.man(id), rules.terms.figure(id));
        let spent = rules.powers(id).into_iter().filter(|&(power, _)| man.has_spent(power));
        let spent = listed(spent.map(|(_, name)| name));
        let texts = [
            (!spent.is_empty()).then(|| format!("has spent his {spent}")),
            man.frightened.then(|| "is frightened".into()),
            (man.side != figure.side).then(|| format!("is {}'s now", rules.side_name(man.side))),
            (roster.carrier == Some(id)).then(|| "has the treasure".into()),
        ];
        texts
            .into_iter()
            .flatten()
            .map(move |text| (figure.unit, format!("{} {text}", rules.figure_name(id))))
    };
    roster.those(|man| man.state != Health::Removed).flat_map(of).collect()
}

pub fn entries(rules: &Ringmail, roster: &mut Roster, seen: &mut Seen, entries: &mut Entries) {
    let states =
        [("Standing", Health::Standing), ("Beaten", Health::Falling), ("Removed", Health::Removed)];
    let sides = SideId::BOTH.map(|side| (rules.side_name(side), side));
    for (index, man) in roster.men.iter_mut().enumerate() {
        let (id, figure) = (FigureId::at(index), &rules.terms.figures[index]);
        entries.of(figure.unit);
        if rules.units[figure.unit.index()].len() > 1 {
            entries.of_man(rules.figure_name(id));
        }
        if entries.pick("State", &mut man.state, states) && man.state == Health::Removed {
            roster.carrier.take_if(|carrier| *carrier == id);
        }
        for (power, what) in rules.powers(id) {
            entries.switch(format!("Has spent his {what}"), &mut man.spent[power as usize]);
        }
        if !figure.kind.is_troop() {
            entries.pick("Belongs to", &mut man.side, sides);
        } else if rules.terms.objective == Objective::Capture {
            entries.holder("Has the treasure", &mut roster.carrier, id);
        }
        if rules.terms.figures.iter().any(|it| it.side != figure.side && it.kind.casts())
            && figure.dreads(rules.terms.alignments[figure.side.opponent().index()])
        {
            entries.switch("Frightened", &mut man.frightened);
        }
        if figure.kind.shoots() || figure.kind.casts() || !figure.kind.is_troop() {
            entries.member("Has acted in this phase", &mut seen.acted, id);
        }
    }
    entries.of(None);
    for (name, side) in sides {
        let mut has_it = roster.plundered.has(side);
        if entries.switch(format!("{name} has taken the baggage"), &mut has_it) {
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
