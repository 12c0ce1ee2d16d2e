//! What never changes in a battle, described for people.

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use crate::army::{Man, Marks, Role, Strength, Troops};
use crate::mission::{Area, NamedThing};
use crate::scenario::{Character, Layout, Play, TroopNote};
use crate::table::{
    AreaId, Edge, FigureId, Length, Measure, Placement, Pose, Prop, PropId, Shape, SideId, Sides,
    Size, Stand, Terrain, TerrainKind, UnitId,
};

/// `sides`, `units` and `figures` are listed by their ids.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Battlefield {
    pub name: String,
    pub description: String,
    pub rulebook: &'static str,
    /// The rulebook's title.
    pub game: &'static str,
    pub play: Play,
    /// How to win, in a sentence.
    pub goal: String,
    pub goal_rule: &'static str,
    /// The scenario's own goals and orders for units, apart from those that are secret.
    pub briefing: Vec<Advice>,
    #[serde(skip)]
    #[ts(skip)]
    pub secret_briefing: Vec<Advice>,
    /// Each of its own goals, secret or not, in order.
    #[serde(skip)]
    #[ts(skip)]
    pub own_goals: Vec<Advice>,
    /// GOAL-8: the units that begin in hiding. An enemy is not told the name of one that he has not seen.
    pub hidden: Vec<UnitId>,
    /// The places and things that they speak of.
    pub areas: Vec<AreaInfo>,
    pub things: Vec<ThingInfo>,
    /// 0 is none.
    pub turn_limit: u32,
    /// What the book calls a turn.
    pub turn_name: &'static str,
    pub phases: Vec<&'static str>,
    /// The fallen are kept in view, beside the table.
    pub graveyard: bool,
    /// The height of terrain makes a difference.
    pub has_heights: bool,
    /// Nobody goes indoors, so buildings keep their roofs on.
    pub roofed: bool,
    /// Men can go into a forest, in a game where heights count.
    pub has_open_forests: bool,
    /// How tall a man of the book is, in a game that measures what each can see.
    pub statures: Option<Statures>,
    /// The width of a hex, if the players may lay a hex mat to measure by.
    pub hexes: Option<Length>,
    /// What each kind of figure costs, in a game whose armies are bought.
    pub prices: Vec<Price>,
    /// Where the scenario departs from what the book recommends. It can be played all the same.
    pub advice: Vec<Advice>,
    pub measure: Measure,
    pub size: Size,
    pub terrain: Vec<Terrain>,
    /// What each kind of terrain on this table does in this game.
    pub legend: Vec<Meaning>,
    /// Each kind of figure on this table that is not as the book has it.
    pub toys: Vec<TroopNote>,
    pub sides: Vec<SideInfo>,
    pub units: Vec<UnitInfo>,
    pub figures: Vec<FigureInfo>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Statures {
    pub standing: Stature,
    pub prone: Stature,
}

/// Heights above a figure's feet.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Stature {
    pub eye: Length,
    pub tall: Length,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Meaning {
    pub kind: TerrainKind,
    pub text: String,
    pub rule: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct AreaInfo {
    pub id: AreaId,
    pub name: String,
    pub shape: Shape,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ThingInfo {
    pub prop: PropId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Price {
    pub kind: String,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Advice {
    /// Whose army it is about, if it is about an army.
    pub side: Option<SideId>,
    pub text: String,
    pub rule: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SideInfo {
    pub name: String,
    /// What the game calls the side in this place. It has that colour, unless its own name has one.
    pub usual_name: &'static str,
    pub edge: Edge,
    /// Where it sets out its units.
    pub zone: Shape,
    /// The first side of its team, which may be itself.
    pub team: SideId,
    /// The losses that beat it, in a game that ends that way.
    pub beaten_at: Option<usize>,
    /// GOAL-10: its losses before the battle was taken up.
    #[serde(skip_serializing_if = "num_traits::Zero::is_zero")]
    #[ts(as = "Option<usize>", optional)]
    pub already_lost: usize,
    /// What its army costs, in a game with prices.
    pub points: Option<u32>,
    /// On a real table, if the computer commands it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub computer: Option<Character>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct UnitInfo {
    pub name: String,
    pub side: SideId,
    /// GOAL-6: how many times it comes back after being wiped out.
    #[serde(skip_serializing_if = "num_traits::Zero::is_zero")]
    #[ts(as = "Option<u32>", optional)]
    pub returns: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FigureInfo {
    pub unit: UnitId,
    /// Names its picture.
    pub kind: String,
    pub label: String,
    /// Words that vary its picture: "large", "undead".
    pub traits: Vec<&'static str>,
    /// A letter or two to show beside it, where figures are known one by one.
    pub tag: Option<String>,
    /// It is part of its side's strength, and not just for show.
    pub counts: bool,
    pub radius: Length,
    pub lives: u8,
    /// How tall it is, in a game that measures what each figure can see.
    pub statures: Option<Statures>,
}

impl FigureInfo {
    fn unknown(unit: UnitId) -> Self {
        let (kind, label, traits, radius) = Default::default();
        Self {
            unit,
            kind,
            label,
            traits,
            tag: None,
            counts: false,
            radius,
            lives: 1,
            statures: None,
        }
    }

    pub fn of<M: Marks>(man: &Man<M>, troops: &Troops<M::Stats>, radius: Length) -> Self {
        let names = &troops[man.kind];
        Self {
            unit: man.unit,
            kind: names.look.as_ref().unwrap_or(&man.kind.book().kind).clone(),
            label: names.label.clone(),
            traits: Vec::new(),
            tag: None,
            counts: man.role == Role::Fighter,
            radius,
            lives: man.kind.lives(),
            statures: None,
        }
    }
}

impl Battlefield {
    /// The parts that come straight from the scenario, under a game's id and title. The game fills in the rest.
    pub fn of(
        layout: &Layout,
        [rulebook, game]: [&'static str; 2],
        meaning: impl Fn(TerrainKind) -> Meaning,
    ) -> Self {
        let on_table = |kind: &TerrainKind| layout.all_terrain().any(|piece| piece.kind == *kind);
        let (kinds, mission) = (TerrainKind::VARIANTS.iter().copied(), &layout.mission);
        let area = |(id, area): (AreaId, &Area)| {
            Some(AreaInfo { id, name: area.name.clone(), shape: area.shape()?.clone() })
        };
        let thing =
            |it: &NamedThing| ThingInfo { prop: it.prop, name: mission.area(it.area).name.clone() };
        Self {
            name: layout.name.clone(),
            description: layout.description.clone(),
            rulebook,
            game,
            play: layout.play,
            goal: String::new(),
            goal_rule: "",
            briefing: Vec::new(),
            secret_briefing: Vec::new(),
            own_goals: Vec::new(),
            hidden: Vec::new(),
            areas: (0..).map(AreaId).zip(mission.areas()).filter_map(area).collect(),
            things: mission.plot.things.iter().map(thing).collect(),
            turn_limit: layout.turn_limit,
            turn_name: "Turn",
            phases: Vec::new(),
            graveyard: false,
            has_heights: false,
            roofed: false,
            has_open_forests: false,
            statures: None,
            hexes: None,
            prices: Vec::new(),
            advice: Vec::new(),
            measure: layout.told_in(),
            size: layout.size,
            terrain: layout.terrain.clone(),
            legend: kinds.filter(on_table).map(meaning).collect(),
            toys: Vec::new(),
            sides: layout
                .sides
                .iter()
                .map(|side| SideInfo {
                    name: side.name.clone(),
                    usual_name: "",
                    edge: side.edge,
                    zone: side.zone.clone(),
                    team: side.team,
                    beaten_at: None,
                    already_lost: 0,
                    points: None,
                    computer: side.computer,
                })
                .collect(),
            units: layout
                .units
                .iter()
                .map(|unit| UnitInfo { name: unit.name.clone(), side: unit.side, returns: 0 })
                .collect(),
            figures: Vec::new(),
        }
    }

    /// GOAL-8: with nothing said of the enemy's units that have not been seen. Their ids stay, with no names or kinds.
    pub fn as_known_to(&self, sides: Sides, placement: &Placement) -> Self {
        let mut field = self.clone();
        let team = |side: SideId| self.sides[side.index()].team;
        for &unit in &self.hidden {
            let side = self.units[unit.index()].side;
            let mut members =
                self.figures.iter().zip(placement.stands()).filter(|(it, _)| it.unit == unit);
            if sides.iter().any(|it| team(it) == team(side))
                || members.any(|(_, it)| *it != Stand::default())
            {
                continue;
            }
            field.units[unit.index()] = UnitInfo { name: String::new(), side, returns: 0 };
            field
                .figures
                .iter_mut()
                .filter(|it| it.unit == unit)
                .for_each(|it| *it = FigureInfo::unknown(unit));
            (field.sides[side.index()].points, field.sides[side.index()].beaten_at) = (None, None);
            field.advice.clear();
        }
        let labels: Vec<_> = field.figures.iter().map(|figure| &figure.label).collect();
        let is_only_hidden = |label: &String| {
            !labels.contains(&label) && self.figures.iter().any(|it| it.label == *label)
        };
        field.toys.retain(|toy| !is_only_hidden(&toy.label));
        field
    }

    /// As the scenario names it, or else by its kind.
    pub fn prop_name(&self, prop: &Prop) -> String {
        let thing = self.things.iter().find(|thing| thing.prop == prop.id);
        thing.map_or_else(|| prop.kind.replace('-', " "), |thing| thing.name.clone())
    }

    pub fn side_name(&self, side: SideId) -> &str {
        &self.sides[side.index()].name
    }

    /// By side, going only by what can be seen.
    pub fn strengths(&self, placement: &Placement) -> Vec<Strength> {
        let strength = |side: SideId| {
            let own = self.figures.iter().enumerate();
            let own =
                own.filter(|(_, man)| man.counts && self.units[man.unit.index()].side == side);
            let is_left =
                |(id, _): &(usize, _)| placement.stand(FigureId::at(*id)).pose != Pose::Removed;
            let team = self.sides[side.index()].team;
            Strength {
                team,
                left: own.clone().filter(is_left).count(),
                began: own.count(),
                escaped: 0,
            }
        };
        self.side_ids().map(strength).collect()
    }

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len()).map(SideId::at)
    }
}
