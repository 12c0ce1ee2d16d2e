//! The set-up map, and the measurements by which a real table is laid out from it.

use maud::{Markup, html};

use super::panels::table;
use super::{Pack, neat, sheet};
use crate::handout::row;
use crate::paper::ground::Scale;
use crate::paper::map::Map;
use crate::rules::{Referee, Scene, Setup};
use crate::scenario::{Layout, Play, Subject, Word, capitalised, counted, whose};
use crate::table::{Change, Length, Measure, Point, Prop, Shape, SideId, Terrain, UnitId};

impl Pack<'_> {
    pub(super) fn set_up(&self) -> Markup {
        let field = &*self.setup.field;
        let layout = Layout::check(&self.setup.file).expect("it was checked when it was set up");
        let scene = opening_scene(self.setup);
        let plan = Plan { pack: self, layout, scene, measure: field.measure };
        let overlay = plan.overlay();
        let map = Map { overlay: Some(&overlay), ..Map::of(field, &plan.scene) };
        let turn = field.turn_name.to_lowercase();
        let body = html! {
            p.lead { (field.description) }
            p {
                b { "To win: " } (field.goal)
                @if field.turn_limit > 0 {
                    " Time is up after " (counted(field.turn_limit as usize, &turn, &format!("{turn}s"))) "."
                }
            }
            figure { (map) (map.key()) }
            p.note {
                "North is up. Measure in from the west and south edges, in "
                (if plan.measure == Measure::Cm { "centimetres" } else { "inches" })
                ", to the middle of each thing. A long piece is given by its ends."
            }
            div.columns {
                @for (title, rows) in [("Terrain", plan.terrain()), ("Forces", plan.forces())] {
                    @if rows.len() > 1 { article { h2 { (title) } (table(&rows)) } }
                }
            }
        };
        sheet("set-up", &field.name, "Setting up", body)
    }
}

/// The table as the game on the screen begins, since one with real toys or dice begins with a bare one.
pub fn opening_scene(setup: &Setup) -> Scene {
    match setup.altered(|file| file.play = Play::Screen) {
        Ok(on_screen) => Referee::start(on_screen, 0, Vec::new()).scene().clone(),
        Err(_) => props_alone(setup),
    }
}

/// Real toys may be more than the screen has room for. The cone, flags and camps are where they would be with fewer.
fn props_alone(setup: &Setup) -> Scene {
    let thinned = setup.altered(|file| {
        file.play = Play::Screen;
        let units = file.side.iter_mut().flat_map(|side| &mut side.unit);
        units
            .flat_map(|unit| unit.figures.values_mut())
            .for_each(|count| count.0 = count.0.min(1.0));
    });
    let mut scene = setup.empty_scene();
    if let Ok(thinned) = thinned {
        for prop in Referee::start(thinned, 0, Vec::new()).scene().placement.props() {
            scene.placement.apply(&Change::Prop { prop: Prop { carrier: None, ..prop.clone() } });
        }
    }
    scene
}

struct Plan<'a> {
    pack: &'a Pack<'a>,
    layout: Layout,
    /// Before anyone has made a choice.
    scene: Scene,
    measure: Measure,
}

impl Plan<'_> {
    fn number(&self, length: Length) -> String {
        // Adding zero turns -0 into 0.
        ((self.measure.count(length) * 20.0).round() / 20.0 + 0.0).to_string()
    }

    fn place(&self, at: Point) -> [String; 2] {
        [at.x(), at.y()].map(|length| self.number(length))
    }

    fn span(&self, from: Point, to: Point) -> [String; 2] {
        let ([a, b], [c, d]) = (self.place(from), self.place(to));
        [(a, c), (b, d)].map(|(from, to)| if from == to { from } else { format!("{from} to {to}") })
    }

    /// The unit's middle and its first figure's facing, if the scenario places it.
    fn post(&self, unit: UnitId) -> Option<(Point, &'static str)> {
        let (field, placement) = (&self.pack.setup.field, &self.scene.placement);
        placement.on_table().find(|(it, _)| field.figures[it.index()].unit == unit)?;
        let unit = &self.layout.units[unit.index()];
        Some((unit.at?, unit.facing.compass_point()))
    }

    /// Where a side sets out, if it has anything to set out.
    fn zone(&self, side: SideId) -> Option<&Shape> {
        let plot = &self.layout.mission.plot;
        let mut units =
            self.layout.units_of(side).filter(|&it| !plot.is_reserve(it) && !plot.is_hidden(it));
        let is_free = units.any(|unit| self.post(unit).is_none());
        self.pack.handout.zones.get(side.index())?.as_ref().filter(|_| is_free)
    }

    fn extent(&self, shape: &Shape) -> String {
        match shape {
            Shape::Disc { radius, .. } => format!("{} across", self.number(*radius * 2)),
            Shape::Strip { width, .. } => format!("{} wide", self.number(*width)),
            Shape::Polygon { .. } => {
                let [least, most] = shape.bounds();
                self.place(Point::nearest(most - least)).join(" × ")
            }
        }
    }

    /// Its middle, or the ends of a long one.
    fn whereabouts(&self, shape: &Shape) -> [String; 2] {
        match (shape, shape.spine()) {
            (Shape::Strip { .. }, &[first, .., last]) => self.span(first, last),
            _ => self.place(shape.in_bounds([0.5, 0.5])),
        }
    }

    fn size(&self, piece: &Terrain) -> String {
        let extent = self.extent(&piece.shape);
        let is_tall = self.pack.setup.field.has_heights && piece.height > Length::ZERO;
        let height = neat(self.measure.count(piece.height));
        if is_tall { format!("{extent}, {height} high") } else { extent }
    }

    fn terrain(&self) -> Vec<Vec<String>> {
        let standing = self.layout.terrain.iter().enumerate().map(|(index, piece)| {
            let [west, south] = self.whereabouts(&piece.shape);
            let name = format!("{}. {}", index + 1, capitalised(&piece.kind.name()));
            row(name, [west, south, self.size(piece)])
        });
        let boxed = self.layout.boxed.iter().map(|(piece, count)| {
            let length: Length = piece.shape.legs().map(|(from, to)| from.distance(to)).sum();
            let size = match piece.shape {
                Shape::Strip { .. } => {
                    format!("{} long, {}", self.number(length), self.size(piece))
                }
                _ => self.size(piece),
            };
            row(format!("{count} × {}", piece.kind.name()), ["any", "any", &size])
        });
        let areas = self.pack.setup.field.areas.iter().map(|area| {
            let [west, south] = self.whereabouts(&area.shape);
            row(capitalised(&area.name), [west, south, self.extent(&area.shape)])
        });
        let heading = row("Piece", ["West", "South", "Size"]);
        [heading].into_iter().chain(standing).chain(boxed).chain(areas).collect()
    }

    fn forces(&self) -> Vec<Vec<String>> {
        let field = &self.pack.setup.field;
        let plot = &self.layout.mission.plot;
        let is_shown = |&unit: &UnitId| !plot.is_reserve(unit) && !plot.is_hidden(unit);
        let units = (0..field.units.len()).map(UnitId::at).filter(is_shown).map(|unit| {
            let zone = self.zone(field.units[unit.index()].side).map(Shape::bounds);
            let ([west, south], facing) = match (self.post(unit), zone) {
                (Some((at, facing)), _) => (self.place(at), facing),
                (_, Some([least, most])) => {
                    (self.span(Point::nearest(least), Point::nearest(most)), "any")
                }
                _ => (["any"; 2].map(String::from), "any"),
            };
            row(self.layout.unit_name(unit), [west, south, facing.into()])
        });
        let props = self.scene.placement.props().iter().map(|prop| {
            let kind = field.prop_name(prop);
            let owner = prop.side.map(|side| format!("{} {kind}", whose(field.side_name(side))));
            let [west, south] = self.place(prop.at);
            row(owner.unwrap_or_else(|| capitalised(&kind)), [west, south, String::new()])
        });
        [row("Who", ["West", "South", "Facing"])].into_iter().chain(units).chain(props).collect()
    }

    /// The table's size, the zones, and a number on each piece.
    fn overlay(&self) -> Markup {
        let field = &*self.pack.setup.field;
        let scale = Scale::of(field);
        let (width, depth) = scale.size();
        let [across, along] = [field.size.width, field.size.depth]
            .map(|side| format!("{} {}", self.number(side), self.measure.word()));
        html! {
            g text-anchor="middle" paint-order="stroke" font-size="17" {
                path d={"M0-26v16m0-8H" (width) "m0-8v16M" (width + 10.0) " 0h16m-8 0V" (depth) "m-8 0h16"} fill="none" stroke="#555" {}
                g stroke="#fff" stroke-width="14" font-weight="600" {
                    text x=(width / 2.0) y="-12" { (across) }
                    text transform={"translate(" (width + 12.0) " " (depth / 2.0) ")rotate(90)"} { (along) }
                }
                @for side in field.side_ids() {
                    @if let Some(zone) = self.zone(side) {
                        @let (ink, (x, y)) = (self.pack.looks[side.index()].ink, scale.point(zone.centre()));
                        path d={(scale.through(zone.spine())) "Z"} fill="none" stroke=(ink) stroke-width="2.5" stroke-dasharray="10 8" {}
                        text x=(x) y=(y + 30.0) fill=(ink) stroke="#fff" stroke-width="4" font-style="italic" { (Subject::side(field.side_name(side)).does("sets out here")) }
                    }
                }
                @for (index, piece) in field.terrain.iter().enumerate() {
                    @let (x, y) = number_at(scale, &piece.shape);
                    circle cx=(x) cy=(y) r="11" fill="#fff" stroke="#333" {}
                    text x=(x) y=(y + 5.0) font-size="14" font-weight="700" { (index + 1) }
                }
            }
        }
    }
}

/// On a piece, or just above one so small that its number would hide it. Rivers and roads cross
/// in the middle, so a line has its number nearer to one end.
fn number_at(scale: Scale, shape: &Shape) -> (f64, f64) {
    let at = match (shape, shape.spine()) {
        (Shape::Strip { .. }, &[first, second, ..]) => first.part_way(second, 0.3),
        _ => shape.centre(),
    };
    let ([least, most], (x, y), (width, depth)) = (shape.bounds(), scale.point(at), scale.size());
    let extent = scale.length(Length::nearest((most - least).max_element()));
    let y = if extent < 36.0 { y - extent / 2.0 - 12.0 } else { y };
    (x.min(width - 12.0).max(12.0), y.min(depth - 12.0).max(12.0))
}
