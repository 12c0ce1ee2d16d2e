//! A table for any number of sides, on which each has the same ground, turned round the middle.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::scenario::{Number, ScenarioFile, SideEntry, TerrainEntry};

/// How far a side's zone reaches from its first unit, as a share of the table.
const ZONE: f64 = 0.05;

/// Makes one from the first side's end of a surprise table.
pub fn arrange(file: &mut ScenarioFile, names: &[&str]) {
    let (width, depth) = (file.table.width.0, file.table.depth.0);
    let across = (depth * (0.95 + 0.14 * names.len() as f64)).round();
    let point = |pair: &[Number]| DVec2::new(pair[0].0, pair[1].0);
    // From the middle of the new table, whose south edge is the old one's, moved in a little.
    let offset = |pair: &[Number]| point(pair) - DVec2::new(width / 2.0, across * 0.47);
    let turned = |pair: &[Number], side: usize| {
        let (sin, cos) = libm::sincos(-TAU * side as f64 / names.len() as f64);
        let at = offset(pair).rotate(DVec2::new(cos, sin)) + across / 2.0;
        at.to_array().map(|it| Number((it * 100.0).round() / 100.0)).to_vec()
    };
    let is_in_wedge = |piece: &&TerrainEntry| {
        let corners = piece.polygon.iter().chain(&piece.line).flatten().chain(&piece.at);
        let middle =
            corners.clone().map(|it| offset(it)).sum::<DVec2>() / corners.clone().count() as f64;
        libm::atan2(middle.x, -middle.y).abs() < TAU / 2.0 / names.len() as f64
            && corners.into_iter().all(|it| offset(it).length() < across * 0.48)
            && !["road", "water", "bridge"].contains(&piece.kind.as_str())
    };
    let wedge: Vec<_> = file.terrain.iter().filter(is_in_wedge).cloned().collect();
    let copy = |side: usize, piece: &TerrainEntry| {
        let all = |pairs: &Vec<Vec<Number>>| pairs.iter().map(|it| turned(it, side)).collect();
        TerrainEntry {
            polygon: piece.polygon.as_ref().map(all),
            line: piece.line.as_ref().map(all),
            at: piece.at.as_ref().map(|at| turned(at, side)),
            ..piece.clone()
        }
    };
    let sides = 0..names.len();
    file.terrain =
        sides.clone().flat_map(|side| wedge.iter().map(move |it| copy(side, it))).collect();
    let model = file.side[0].unit.clone();
    let side = |side: usize| {
        let mut unit = model.clone();
        for unit in &mut unit {
            unit.at = unit.at.as_ref().map(|at| turned(at, side));
            unit.facing = Some(Number((360.0 * side as f64 / names.len() as f64).round()));
        }
        let corner = |(x, y): (f64, f64)| {
            let at = [width / 2.0 + x * ZONE * across, (1.0 + y) * ZONE * across];
            turned(&at.map(Number), side)
        };
        let zone = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into();
        SideEntry { name: names[side].into(), zone: Some(zone), unit, ..SideEntry::default() }
    };
    file.side = sides.map(side).collect();
    (file.table.width, file.table.depth) = (Number(across), Number(across));
}
