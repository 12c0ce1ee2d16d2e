//! What this game adds to the roster, and the orders that a figure can be given.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::army::{self, Health};
use crate::games::ringmail::rules::objective::Objective;
use crate::games::ringmail::rules::options::Options;
use crate::games::ringmail::rules::troops::{Alignment, Figure, Kind, Stats};
use crate::table::{FigureId, Heading, Length, Path, PieceId, Point, SideId, Sides};

/// What the sides have agreed before the battle.
pub struct Terms {
    pub options: Options,
    pub objective: Objective,
    /// RM-18: who is besieged.
    pub defender: Option<SideId>,

    pub alignments: Vec<Alignment>,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    SetUp,
    Engine,
    Range,
    Melee,
    Move,
}

pub type Roster = army::Roster<Marks>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// RM-6: the sides that act now, and with initiative the side that moves after.
    pub acting: Sides,
    pub moves_next: Option<SideId>,
    /// RM-26: the sides that have taken the enemy's baggage.
    pub plundered: Sides,
}

impl army::Marks for Marks {
    type Stats = Stats;
    type Phase = Phase;
    type Unit = ();
    type Man = ManMarks;
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ManMarks {
    /// RM-22: he has failed against light or darkness this turn.
    pub frightened: bool,
    /// RM-14: it has been taken this turn.
    pub just_taken: bool,
    /// By `Power`.
    pub spent: [bool; 4],
}

/// Something that can be done once a battle (RM-21, RM-23).
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Power {
    Fireball,
    Lightning,
    Light,
    /// Any one of a knight's three.
    Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Missile {
    Stone,
    Fireball,
    Lightning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    /// He does nothing in this phase.
    Hold,
    Throw {
        missile: Missile,
        at: Point,
    },
    /// Or darkness.
    Light,
    Dispel {
        target: FigureId,
    },
    Restore {
        fallen: FigureId,
    },
    Shoot {
        target: FigureId,
    },
    /// He walks the path, and then goes after his quarry. Given no facing, he faces the nearest enemy.
    March {
        path: Path,
        quarry: Option<FigureId>,
        facing: Option<Heading>,
    },
    OpenGate {
        gate: PieceId,
    },
}

/// At most one for each figure, in the order of their ids.
pub type Orders = Vec<(FigureId, Order)>;

pub fn order_of(orders: &[(FigureId, Order)], figure: FigureId) -> Option<&Order> {
    orders.binary_search_by_key(&figure, |&(figure, _)| figure).ok().map(|index| &orders[index].1)
}

/// A new order takes the place of an old one.
pub fn give(orders: &mut Orders, figure: FigureId, order: Order) {
    match orders.binary_search_by_key(&figure, |&(figure, _)| figure) {
        Ok(index) => orders[index].1 = order,
        Err(index) => orders.insert(index, (figure, order)),
    }
}

/// What a figure does in the Engine phase, apart from where he aims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Throw(Missile),
    Light,
    Dispel(FigureId),
    Restore(FigureId),
}

impl Order {
    pub fn feat(&self) -> Option<Feat> {
        match *self {
            Self::Throw { missile, .. } => Some(Feat::Throw(missile)),
            Self::Light => Some(Feat::Light),
            Self::Dispel { target } => Some(Feat::Dispel(target)),
            Self::Restore { fallen } => Some(Feat::Restore(fallen)),
            _ => None,
        }
    }

    pub fn power(&self, kind: Kind) -> Option<Power> {
        self.feat()?.power(kind)
    }
}

impl Feat {
    /// What it costs a figure of this kind, if he can do it only once.
    pub fn power(self, kind: Kind) -> Option<Power> {
        let powers: &[_] = match self {
            Self::Throw(missile) if kind.plenty() == Some(missile) => &[],
            Self::Throw(Missile::Stone) => &[],
            Self::Throw(Missile::Fireball) => &[Power::Fireball],
            Self::Throw(Missile::Lightning) => &[Power::Lightning],
            Self::Light => &[Power::Light, Power::Deed],
            Self::Dispel(_) | Self::Restore(_) => &[Power::Deed],
        };
        powers.iter().copied().find(|power| kind.powers.contains(power))
    }
}

impl Power {
    pub fn name(self, caster: Alignment) -> &'static str {
        match self {
            Self::Fireball => "fireball",
            Self::Lightning => "lightning",
            Self::Light => caster.spell(),
            Self::Deed => "deed",
        }
    }
}

impl ManMarks {
    pub fn has_spent(&self, power: Power) -> bool {
        self.spent[power as usize]
    }
}

impl Terms {
    pub fn figure(&self, figure: FigureId) -> &Figure {
        &self.figures[figure.index()]
    }

    pub fn kind(&self, figure: FigureId) -> Kind {
        self.figure(figure).kind
    }
}

impl Roster {
    /// RM-6: those who will leave when the phase ends.
    pub fn falling(&self) -> Vec<FigureId> {
        self.those(|man| man.health() == Health::Down).collect()
    }

    /// RM-23: those whom a knight of this side could bring back.
    pub fn restorable(&self, terms: &Terms, side: SideId) -> impl Iterator<Item = FigureId> {
        self.those(move |man| man.side == side && man.health() == Health::Removed)
            .filter(|&figure| terms.kind(figure).is_troop())
    }

    /// RM-4 and RM-17
    pub fn allowance(&self, terms: &Terms, figure: FigureId) -> Length {
        let full = terms.kind(figure).allowance(&terms.options);
        if self.is_carrying(figure) { full.min(terms.options.carrier_move) } else { full }
    }

    /// RM-14 and RM-22: the figures that take orders in Move.
    pub fn movers(&self, side: SideId) -> impl Iterator<Item = FigureId> + Clone {
        self.men_on(side).filter(|&figure| self.obeys(figure))
    }

    pub fn obeys(&self, figure: FigureId) -> bool {
        let man = self.man(figure);
        !man.frightened && !man.just_taken && !self.is_held(man.unit)
    }

    /// RM-26: the side whose baggage it could take. There is none in a battle of more than two.
    pub fn rival(&self, side: SideId) -> Option<SideId> {
        (self.sides().count() == 2).then(|| side.opponent())
    }
}
