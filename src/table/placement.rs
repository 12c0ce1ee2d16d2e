//! Where everything stands, and the changes that alone may alter that.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use super::blocks::{Blocks, FEW_FIGURES};
use super::{Bounds, FigureId, Heading, Path, PieceId, Point, SideId, Terrain};

/// The place of every figure and prop, each listed by its id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Placement {
    figures: Vec<Stand>,
    props: Vec<Prop>,
    /// The pieces that players have laid, besides the scenario's own.
    terrain: Vec<Terrain>,
    /// The scenario's own pieces that have been opened or toppled.
    breached: Vec<PieceId>,
    #[serde(skip)]
    blocks: Blocks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Stand {
    pub at: Point,
    pub facing: Heading,
    pub pose: Pose,
    /// Hits that stay on him.
    pub markers: u8,
    /// The lives that he has lost, if he has several.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    #[ts(as = "Option<u8>", optional)]
    pub wounds: u8,
    /// The side that has captured it, if it is not with its own.
    pub captor: Option<SideId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Pose {
    /// Not yet deployed.
    #[default]
    Boxed,
    Standing,
    /// Lying down by choice.
    Prone,
    /// A rider on foot.
    Dismounted,
    /// Hit, and still on the table.
    Down,
    Removed,
}

/// A thing that is fought over, such as a flag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Prop {
    pub id: PropId,
    /// Names its picture: "cone", "flag".
    pub kind: std::borrow::Cow<'static, str>,
    pub side: Option<SideId>,
    /// Where it lies, or last lay.
    pub at: Point,
    pub carrier: Option<FigureId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PropId(pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Change {
    /// Stands a figure on the table.
    Place {
        figure: FigureId,
        at: Point,
        facing: Heading,
    },
    Walk {
        figure: FigureId,
        path: Path,
        facing: Heading,
    },
    Face {
        figure: FigureId,
        facing: Heading,
    },
    Pose {
        figure: FigureId,
        pose: Pose,
    },
    Markers {
        figure: FigureId,
        markers: u8,
    },
    Wounds {
        figure: FigureId,
        wounds: u8,
    },
    Capture {
        figure: FigureId,
        captor: Option<SideId>,
    },
    Breach {
        piece: PieceId,
    },
    Lay {
        piece: Terrain,
    },
    /// Adds a prop, or replaces the one with its id.
    Prop {
        prop: Prop,
    },
    /// Takes a prop off the table.
    Withdraw {
        prop: PropId,
    },
}

impl Stand {
    fn place(&self) -> Option<Point> {
        (!matches!(self.pose, Pose::Boxed | Pose::Removed)).then_some(self.at)
    }
}

impl Placement {
    /// An empty table, with this many figures in the box.
    pub fn boxed(figures: usize) -> Self {
        Self { figures: vec![Stand::default(); figures], ..Self::default() }
    }

    pub fn apply(&mut self, change: &Change) {
        match *change {
            Change::Place { figure, at, facing } => {
                self.alter(figure, |stand| {
                    let (pose, wounds) = (Pose::Standing, stand.wounds);
                    *stand = Stand { at, facing, pose, wounds, ..Stand::default() }
                });
            }
            Change::Walk { figure, ref path, facing } => {
                self.alter(figure, |stand| (stand.at, stand.facing) = (path.end(), facing));
            }
            Change::Face { figure, facing } => self.alter(figure, |stand| stand.facing = facing),
            Change::Pose { figure, pose } => self.alter(figure, |stand| stand.pose = pose),
            Change::Markers { figure, markers } => {
                self.alter(figure, |stand| stand.markers = markers)
            }
            Change::Wounds { figure, wounds } => self.alter(figure, |stand| stand.wounds = wounds),
            Change::Capture { figure, captor } => self.alter(figure, |stand| stand.captor = captor),
            Change::Breach { piece } => self.breached.push(piece),
            Change::Lay { ref piece } => self.terrain.push(piece.clone()),
            Change::Withdraw { prop } => self.props.retain(|other| other.id != prop),
            Change::Prop { ref prop } => {
                self.props.retain(|other| other.id != prop.id);
                self.props.push(prop.clone());
            }
        }
    }

    /// Changes also come from files, so one that names no figure of ours does nothing.
    fn alter(&mut self, figure: FigureId, alter: impl FnOnce(&mut Stand)) {
        self.figures.get_mut(figure.index()).map(alter);
        let figures = &self.figures;
        self.blocks.update(figure.index(), figures.len(), |it| figures[it].place());
    }

    pub fn stands(&self) -> &[Stand] {
        &self.figures
    }

    pub fn stand(&self, figure: FigureId) -> Stand {
        self.figures[figure.index()]
    }

    pub fn at(&self, figure: FigureId) -> Point {
        self.stand(figure).at
    }

    /// Every figure on the table, standing or not, with its place.
    pub fn on_table(&self) -> impl Iterator<Item = (FigureId, Point)> + Clone {
        let figures = self.figures.iter().enumerate();
        figures.filter_map(|(index, stand)| Some((FigureId::at(index), stand.place()?)))
    }

    /// Those of them whose middles are within some bounds.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = (FigureId, Point)> + Clone {
        let near = self.blocks.near(bounds, self.figures.len());
        near.filter(move |&index| bounds.holds(self.figures[index].at))
            .filter_map(|index| Some((FigureId::at(index), self.figures[index].place()?)))
    }

    /// The nearest so many to a point who are wanted, in no order. In a small battle it is all who are.
    pub fn around(
        &self,
        at: Point,
        count: usize,
        is_wanted: impl Fn(FigureId) -> bool,
    ) -> impl Iterator<Item = FigureId> {
        let mut found = SmallVec::<[(i64, FigureId); FEW_FIGURES]>::new();
        let (mut furthest, is_great) = (i64::MAX, self.figures.len() > FEW_FIGURES);
        self.blocks.outwards(at, self.figures.len(), |run| {
            let standing = run.filter_map(|it| Some((FigureId::at(it), self.figures[it].place()?)));
            for (figure, there) in standing {
                let square = (there.whole() - at.whole()).length_squared();
                if square <= furthest && is_wanted(figure) {
                    found.push((square, figure));
                }
            }
            // Thinning them out is slow, so after the first time it waits for some more.
            if is_great && found.len() > count + if furthest == i64::MAX { 0 } else { count } {
                furthest = found.select_nth_unstable(count).1.0;
                found.truncate(count);
            }
            furthest
        });
        if is_great && found.len() > count {
            found.select_nth_unstable(count);
            found.truncate(count);
        }
        found.into_iter().map(|(_, figure)| figure)
    }

    pub fn terrain(&self) -> &[Terrain] {
        &self.terrain
    }

    pub fn breached(&self) -> &[PieceId] {
        &self.breached
    }

    pub fn props(&self) -> &[Prop] {
        &self.props
    }

    pub fn prop(&self, id: PropId) -> Option<&Prop> {
        self.props.iter().find(|prop| prop.id == id)
    }

    /// Where a prop is now, in its carrier's hands or on the ground.
    pub fn prop_at(&self, id: PropId) -> Option<Point> {
        self.prop(id).map(|prop| prop.carrier.map_or(prop.at, |carrier| self.at(carrier)))
    }
}
