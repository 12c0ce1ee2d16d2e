//! A scene as an SVG map, north up. It reads in greyscale.

use maud::{Markup, Render, html};

use super::ground::{self, Scale};
use super::look::Look;
use crate::rules::Scene;
use crate::scenario::Battlefield;
use crate::table::{FigureId, Heading, PieceId, Point, Pose, Prop, SideId, Terrain, UnitId};

/// A figure is drawn larger than life where his shape could not otherwise be told.
const LEAST_RADIUS: f64 = 5.0;
const LETTERS: f64 = 15.0;
/// For its height, in bold, in as wide a face as DejaVu Sans.
const LETTER_WIDTH: f64 = 0.7;

/// Put it in a template, or call `render`. The scene must have the field's figures.
pub struct Map<'a> {
    pub field: &'a Battlefield,
    pub scene: &'a Scene,
    /// Each map in a document needs its own.
    pub id: &'a str,
    /// The ways that figures came to where they are.
    pub trails: &'a [(FigureId, Vec<Point>)],
    /// Lines of fire.
    pub shots: &'a [[Point; 2]],
    /// Each is marked with a cross where he last stood.
    pub fallen: &'a [FigureId],
    /// Drawn over the terrain, in the units of `Scale`.
    pub overlay: Option<&'a Markup>,
}

impl<'a> Map<'a> {
    pub fn of(field: &'a Battlefield, scene: &'a Scene) -> Self {
        Self { field, scene, id: "map", trails: &[], shots: &[], fallen: &[], overlay: None }
    }

    /// A list of the sides' shapes and the terrain's hatchings.
    pub fn key(&self) -> Markup {
        html! {
            ul.key {
                @for (side, look) in self.field.sides.iter().zip(Look::all(self.field)) {
                    li { (look.emblem()) " " (side.name) }
                }
                @for kind in ground::kinds(&self.terrain()) {
                    li { (ground::swatch(kind, self.id)) " " (kind.name()) }
                }
            }
        }
    }

    /// The scenario's pieces that still stand, and those laid in play.
    fn terrain(&self) -> Vec<&'a Terrain> {
        let placement = &self.scene.placement;
        let own = self.field.terrain.iter().enumerate();
        let standing =
            own.filter(|&(index, _)| !placement.breached().contains(&PieceId::at(index)));
        standing.map(|(_, piece)| piece).chain(placement.terrain()).collect()
    }

    fn scale(&self) -> Scale {
        Scale::of(self.field)
    }

    fn radius(&self, figure: FigureId) -> f64 {
        self.scale().length(self.field.figures[figure.index()].radius).max(LEAST_RADIUS)
    }

    fn side_of(&self, figure: FigureId) -> SideId {
        self.scene.side_of(self.field, figure)
    }

    /// Moves and scales a drawing that is 10 in radius to a figure's base.
    fn onto(&self, figure: FigureId) -> String {
        let (x, y) = self.scale().point(self.scene.placement.at(figure));
        format!("translate({x} {y})scale({:.2})", self.radius(figure) / 10.0)
    }

    /// A man who is up has a stroke to show the way he faces.
    fn figure(&self, figure: FigureId, look: Look) -> Markup {
        let stand = self.scene.placement.stand(figure);
        let degrees = Heading::default().clockwise_to(stand.facing);
        html! {
            g transform=(self.onto(figure)) opacity=[(stand.pose == Pose::Down).then_some(0.4)] {
                title { (self.field.figures[figure.index()].label) }
                path d=(look.base) fill=(look.fill) stroke=(look.ink) stroke-width="1.6" {}
                @if stand.pose != Pose::Down {
                    path d="M0 0V-7" transform={"rotate(" (degrees) ")"} stroke=(look.on_fill) stroke-width="3" {}
                }
            }
        }
    }

    fn prop(&self, prop: &Prop, looks: &[Look]) -> Markup {
        let at = self.scene.placement.prop_at(prop.id).unwrap_or(prop.at);
        let (x, y) = self.scale().point(at);
        let look = prop.side.and_then(|side| looks.get(side.index()));
        let outline = match &*prop.kind {
            "flag" => "M0 0V-26L18-20L0-13Z",
            "cone" => "M-9 4L-2-16H2L9 4Z",
            "home" | "camp" | "plundered-camp" => "M-13 9L0-13L13 9H4L0 0L-4 9Z",
            "treasure" => "M-10 7V-4Q0-13 10-4V7ZM-10-2H10",
            _ => "M0-13L3-4L12-4L5 2L8 11L0 6L-8 11L-5 2L-12-4L-3-4Z",
        };
        // Of things in one place, such as a flag and its home, only the top one is named.
        let placement = &self.scene.placement;
        let top = placement.props().iter().rfind(|other| placement.prop_at(other.id) == Some(at));
        let is_named = top.is_none_or(|top| top.id == prop.id);
        html! {
            g transform={"translate(" (x) " " (y) ")"} {
                path d=(outline) fill=(look.map_or("#ffb020", |look| look.plastic)) stroke="#222" stroke-width="1.6" {}
                @if is_named {
                    text y="22" font-size="12" font-style="italic" stroke="#fff" stroke-width="3" { (self.field.prop_name(prop)) }
                }
            }
        }
    }

    /// Each unit's name, above or below its men, wherever it covers least.
    fn names(&self, looks: &[Look]) -> Markup {
        let (scale, placement) = (self.scale(), &self.scene.placement);
        let (width, depth) = scale.size();
        let up = || placement.on_table().filter(|&(it, _)| placement.stand(it).pose != Pose::Down);
        // The middle and half the width of everything that a name should not cover.
        let mut taken: Vec<_> = up().map(|(it, at)| (scale.point(at), self.radius(it))).collect();
        let mut names = Vec::new();
        for (index, unit) in self.field.units.iter().enumerate() {
            let men =
                || up().filter(|(it, _)| self.field.figures[it.index()].unit == UnitId::at(index));
            let Some(middle) = Point::middle(men().map(|(_, at)| at)) else { continue };
            let Some((man, at)) = men().min_by_key(|(_, at)| at.distance(middle)) else { continue };
            let half =
                (unit.name.chars().count() as f64 * LETTERS * LETTER_WIDTH / 2.0).min(width / 2.0);
            let (x, y) = scale.point(at);
            let x = x.min(width - half).max(half);
            let rows = [0.0, 0.6, 1.2, 2.0].map(|row| self.radius(man) + LETTERS * (0.8 + row));
            let spots = rows.into_iter().flat_map(|gap| [y + gap, y - gap]);
            let covered = |y: &f64| {
                let is_under = |&&((other_x, other_y), reach): &&((f64, f64), f64)| {
                    (other_x - x).abs() < half + reach && (other_y - y).abs() < LETTERS
                };
                taken.iter().filter(is_under).map(|&(_, reach)| reach as usize).sum::<usize>()
            };
            let inside = spots.filter(|y| (LETTERS / 2.0..depth - LETTERS / 2.0).contains(y));
            let y = inside.min_by_key(covered).unwrap_or(y);
            taken.push(((x, y), half));
            names.push((unit, x.round(), y.round()));
        }
        html! {
            g font-size=(LETTERS) font-weight="600" stroke="#fff" stroke-width="3.5" {
                @for (unit, x, y) in names {
                    text x=(x) y=(y + 5.0) fill=(looks[unit.side.index()].ink) { (unit.name) }
                }
            }
        }
    }
}

impl Render for Map<'_> {
    fn render(&self) -> Markup {
        let (scale, looks, placement) =
            (self.scale(), Look::all(self.field), &self.scene.placement);
        let (width, depth) = scale.size();
        let look = |figure| looks[self.side_of(figure).index()];
        html! {
            svg.map xmlns="http://www.w3.org/2000/svg" role="img"
                aria-label={"A map of " (self.field.name)}
                viewBox=(format!("-42 -12 {:.1} {:.1}", width + 60.0, depth + 38.0))
                font-family="system-ui, sans-serif" stroke-linejoin="round" stroke-linecap="round"
            {
                rect width=(width) height=(depth) fill="#fdfdf6" {}
                // An inner svg cuts off terrain that hangs over the edge.
                svg width=(width) height=(depth) { (ground::terrain(scale, &self.terrain(), self.id)) (ground::areas(scale, &self.field.areas)) }
                (ground::grid(self.field))
                rect width=(width) height=(depth) fill="none" stroke="#333" stroke-width="2" {}
                @if let Some(overlay) = self.overlay { (overlay) }
                g fill="none" {
                    @for (figure, trail) in self.trails {
                        path d=(scale.through(trail)) stroke=(look(*figure).ink) stroke-width="1.5" opacity="0.45" {}
                    }
                    @for shot in self.shots {
                        path d=(scale.through(shot)) stroke="#c2410c" stroke-width="1.6" stroke-dasharray="1 5" {}
                    }
                }
                @for (figure, _) in placement.on_table() { (self.figure(figure, look(figure))) }
                @for &figure in self.fallen {
                    g transform=(self.onto(figure)) {
                        path d=(look(figure).base) fill=(look(figure).fill) stroke=(look(figure).ink) opacity="0.3" {}
                        path d="M-9-9L9 9M9-9L-9 9" stroke="#b5271d" stroke-width="3.5" {}
                    }
                }
                g text-anchor="middle" paint-order="stroke" {
                    @for prop in placement.props() { (self.prop(prop, &looks)) }
                    (self.names(&looks))
                }
            }
        }
    }
}
