//! Adding a side to a battle, wherever there is room for one.

use serde::Deserialize;
use strum::VariantArray;
use ts_rs::TS;

use crate::rules::Setup;
use crate::scenario::{
    Layout, Pen, ScenarioError, ScenarioFile, SideEntry, UnitEntry, Word, folded,
};
use crate::table::{Edge, Length, Shape, SideId};

/// A zone's share of the edge that it is on, and of the way across the table.
const WIDTH: f64 = 0.3;
const DEPTH: f64 = 0.2;
/// The least gap between it and an enemy, as a share of the table's shorter side.
const ELBOW_ROOM: f64 = 0.12;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Joiner {
    /// The side whose army and goals it copies.
    pub like: SideId,
    /// It is on that side's team. If not, it fights for itself.
    pub is_ally: bool,
}

impl Joiner {
    pub fn join(self, setup: &Setup) -> Result<Setup, ScenarioError> {
        let (file, layout) = (&*setup.file, Layout::check(&setup.file)?);
        let model = file.side.get(self.like.index());
        let model = model.ok_or_else(|| ScenarioError::new("This battle has no such side."))?;
        let is_free = |name: &&str| !file.names().contains(&folded(name));
        let name = (setup.book.builder_menu)().side_names.into_iter().find(is_free);
        let name =
            name.ok_or_else(|| ScenarioError::new("This battle has all the sides that it can."))?;
        let join_at = |(edge, zone): (Edge, Shape)| {
            let side = SideEntry {
                name: name.into(),
                edge: Some(edge.word().into()),
                zone: Some(zone.spine().iter().map(|&at| Pen(layout.measure).pair(at)).collect()),
                alignment: model.alignment.clone(),
                rules: model.rules.clone(),
                unit: army_like(file, model),
                ..SideEntry::default()
            };
            setup.altered(|file| self.add(file, side))
        };
        let mut tries = self.zones(setup, &layout).into_iter().map(join_at);
        let first = tries
            .next()
            .unwrap_or_else(|| Err(ScenarioError::new("This table has no room for another side.")));
        first.or_else(|why| tries.find(Result::is_ok).unwrap_or(Err(why)))
    }

    fn add(self, file: &mut ScenarioFile, mut side: SideEntry) {
        let (names, model) = (file.names(), file.side[self.like.index()].name.clone());
        let goals = file.goal.iter().filter(|it| folded(&it.side) == folded(&model));
        let mut goals: Vec<_> = goals.filter(|it| !it.when.mentions(&names)).cloned().collect();
        goals.iter_mut().for_each(|goal| goal.side.clone_from(&side.name));
        file.goal.extend(goals);
        if self.is_ally {
            let team = format!("{model} and friends");
            side.team = Some(file.side[self.like.index()].team.get_or_insert(team.into()).clone());
        }
        file.side.push(side);
    }

    /// Round the table's rim. An enemy's best is furthest from everyone, and an ally's is nearest to its friend.
    fn zones(self, setup: &Setup, layout: &Layout) -> Vec<(Edge, Shape)> {
        let size = layout.size;
        let places = |side: SideId| {
            let zone = &setup.field.sides[side.index()].zone;
            let placed = layout.units_of(side).filter_map(|unit| layout.units[unit.index()].at);
            let is_boxed = layout.unplaced(side).next().is_some();
            // A side that sets out all along its edge keeps the middle of it.
            placed.chain(is_boxed.then(|| zone.centre())).collect::<Vec<_>>()
        };
        let gap = |zone: &Shape, is_of: &dyn Fn(SideId) -> bool| {
            let others = setup.field.side_ids().filter(|&side| is_of(side)).flat_map(places);
            others.map(|at| zone.distance(at)).min().unwrap_or(size.width + size.depth)
        };
        let is_friend = |side: SideId| {
            self.is_ally && layout.sides[side.index()].team == layout.sides[self.like.index()].team
        };
        let zone = |edge: Edge, from: f64| {
            let strip = edge.strip(size, DEPTH);
            let is_across = matches!(edge, Edge::North | Edge::South);
            let corner = |(along, across)| {
                strip.in_bounds(if is_across { [along, across] } else { [across, along] })
            };
            let corners = [(from, 0.0), (from + WIDTH, 0.0), (from + WIDTH, 1.0), (from, 1.0)];
            (edge, Shape::Polygon { corners: corners.map(corner).into() })
        };
        let starts = [(1.0 - WIDTH) / 2.0, 0.0, 1.0 - WIDTH];
        let mut zones: Vec<_> =
            Edge::VARIANTS.iter().flat_map(|&edge| starts.map(|from| zone(edge, from))).collect();
        let room = size.width.min(size.depth).scaled(ELBOW_ROOM);
        zones.retain(|(_, zone)| {
            gap(zone, &|side| !is_friend(side)) >= room && gap(zone, &is_friend) > Length::ZERO
        });
        zones.sort_by_cached_key(|(_, zone)| {
            let from_friends = if self.is_ally { gap(zone, &is_friend) } else { Length::ZERO };
            from_friends - gap(zone, &|side| !is_friend(side))
        });
        zones
    }
}

/// With no places, and without the units that a goal is about. A copy of a hidden one would give it away.
fn army_like(file: &ScenarioFile, model: &SideEntry) -> Vec<UnitEntry> {
    let mut file = file.clone();
    let copy = |unit: &UnitEntry| {
        let is_named = file.conditions_mut().any(|it| it.mentions(&model.names_for(unit)));
        let UnitEntry { name, formation, tags, figures, rules, .. } = unit.clone();
        (!is_named && unit.hidden != Some(true)).then(|| UnitEntry {
            name,
            formation,
            tags,
            figures,
            rules,
            ..UnitEntry::default()
        })
    };
    model.unit.iter().filter_map(copy).collect()
}
