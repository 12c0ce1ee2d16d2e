//! What a person is asked, how they answer, and what they see before they confirm.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::EnumMessage;
use ts_rs::TS;

use super::umpire::Query;
use super::{Mark, Refusal, Tone};
use crate::odds::Chances;
use crate::scenario::{Choice, Word, pick};
use crate::table::{FigureId, Length, Point, Posts, UnitId};

/// What one side may do now. `finish`, or failing that the first offer as it stands, is always legal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Prompt {
    /// What to do, in one line.
    pub text: String,
    /// Nobody else should watch this being answered.
    pub secret: bool,
    pub offers: Vec<Offer>,
    /// The label of the button that ends this side's part in the phase: the offer "finish".
    pub finish: Option<String>,
    /// There is nothing to decide but to finish. This can depend on the side's secrets.
    pub idle: bool,
    /// Everything has been decided. The offers are only for a change of mind.
    pub ready: bool,
    /// In place of offers: a question about real dice, or a real table.
    pub query: Option<Query>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    pub id: String,
    pub label: String,
    /// Tapping this unit chooses the offer.
    pub unit: Option<UnitId>,
    /// Tapping this figure chooses the offer, sooner than one for his unit.
    pub figure: Option<FigureId>,
    /// The player may pick any of these figures for it, and picking one chooses the offer. The
    /// preview then has the marks and spots, and needs no point. If none is picked, it is for all.
    pub among: Vec<FigureId>,
    /// What to do once it is chosen, in one line.
    pub text: String,
    /// The label of the button that sends it.
    pub confirm: String,
    pub gesture: Gesture,
    /// Drawn while it is chosen: where the unit can go, what it can see.
    pub marks: Vec<Mark>,
    /// Points worth choosing, offered as buttons.
    pub spots: Vec<Spot>,
    /// It has been answered already, and is offered again only for a change of mind.
    #[serde(skip)]
    pub answered: bool,
}

impl Offer {
    pub fn new(
        id: impl Into<String>,
        label: impl Into<String>,
        gesture: Gesture,
        text: impl Into<String>,
        confirm: &str,
    ) -> Self {
        let (id, label, text, confirm) = (id.into(), label.into(), text.into(), confirm.into());
        Self {
            id,
            label,
            unit: None,
            figure: None,
            among: Vec::new(),
            text,
            confirm,
            gesture,
            marks: Vec::new(),
            spots: Vec::new(),
            answered: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    /// No point is needed: fill in the preview's settings, if it has any, and confirm.
    Choose,
    /// One point of the table.
    Point,
    /// A destination, after any number of waypoints.
    Move,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Spot {
    pub label: String,
    pub detail: String,
    pub at: Point,
}

impl Spot {
    pub fn suggested(at: Point) -> Self {
        Self { label: "A good spot".into(), detail: String::new(), at }
    }
}

/// The id of an offer, a handle or a setting that stands for one figure.
pub fn man_id(figure: FigureId) -> String {
    format!("man-{}", figure.0)
}

pub fn unit_id(unit: UnitId) -> String {
    format!("unit-{}", unit.0)
}

/// A person's answer to a prompt. The rulebook turns it into an action, filling in what is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// The id of an offer, "finish" or "hint".
    pub offer: String,
    /// Those picked from `among` the offer's figures.
    #[serde(default)]
    pub figures: Vec<FigureId>,
    /// The gesture's points, in order.
    #[serde(default)]
    pub points: Vec<Point>,
    /// Where the preview's handles have been dragged, by their ids.
    #[serde(default)]
    pub handles: BTreeMap<String, Point>,
    /// The choices made in the preview's settings, by their ids.
    #[serde(default)]
    pub settings: BTreeMap<String, String>,
    /// For a query.
    #[serde(default)]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub numbers: Vec<usize>,
}

impl Answer {
    pub const FINISH: &str = "finish";
    /// What the sergeant would do. Its preview says why.
    pub const HINT: &str = "hint";
    /// On a real table. Its preview lists the entries, and its `numbers` are an entry and a choice.
    pub const OVERRULE: &str = "overrule";
    pub const MOST_POINTS: usize = 16;

    pub fn to(offer: &str) -> Self {
        Self { offer: offer.into(), ..Self::default() }
    }

    /// The last point given, for a gesture that needs one.
    pub fn point(&self) -> Result<Point, Refusal> {
        self.points
            .last()
            .copied()
            .ok_or_else(|| Refusal::new("no-point", "Choose a spot on the table first."))
    }

    /// These figures, with any that have been dragged at their new places.
    pub fn adjusted(&self, posts: Posts) -> Posts {
        posts
            .into_iter()
            .map(|(figure, at)| (figure, self.handles.get(&man_id(figure)).copied().unwrap_or(at)))
            .collect()
    }

    /// What was chosen in a setting, if anything was.
    pub fn chosen<T: Word>(&self, setting: &str) -> Result<Option<T>, Refusal> {
        self.chosen_among(setting, T::all().map(|it| (it.word(), it)))
    }

    pub fn chosen_among<'a, T>(
        &self,
        setting: &str,
        choices: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Result<Option<T>, Refusal> {
        let read = |typed: &String| {
            pick(typed, "choice", choices).map_err(|why| Refusal::new("bad-choice", why))
        };
        self.settings.get(setting).map(read).transpose()
    }
}

/// What would come of an answer. It is legal unless there is a refusal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Preview {
    pub refusal: Option<Refusal>,
    pub remarks: Vec<Remark>,
    pub outline: Option<Outline>,
    pub sums: Vec<Sum>,
    pub chances: Option<Chances>,
    pub marks: Vec<Mark>,
    /// For figures that have been picked, in place of the offer's.
    pub spots: Vec<Spot>,
    pub handles: Vec<Handle>,
    pub settings: Vec<Setting>,
}

impl Preview {
    /// Figures where they would stand, each of whom can be dragged.
    pub fn of_ghosts(
        posts: &[(FigureId, Point)],
        radius: impl Fn(FigureId) -> Length,
        label: impl Fn(FigureId) -> String,
    ) -> Self {
        let ghost = |&(figure, at): &(FigureId, Point)| Mark::Ghost {
            figure,
            at,
            facing: None,
            pose: None,
            tone: Tone::Plain,
        };
        let handle = |&(figure, at): &(FigureId, Point)| Handle {
            id: man_id(figure),
            label: label(figure),
            at,
            radius: radius(figure),
            figure: Some(figure),
        };
        Self {
            marks: posts.iter().map(ghost).collect(),
            handles: posts.iter().map(handle).collect(),
            ..Self::default()
        }
    }

    /// A knob that is dragged round `pivot` to turn something.
    pub fn knob(&mut self, id: &str, label: &str, pivot: Point, at: Point, radius: Length) {
        self.handles.push(Handle { id: id.into(), label: label.into(), at, radius, figure: None });
        self.marks.extend([
            Mark::Path { points: vec![pivot, at], tone: Tone::Faint },
            Mark::disc(at, radius, Tone::Good),
        ]);
    }

    pub fn remark(&mut self, tone: Tone, rule: &'static str, text: impl Into<String>) {
        self.remarks.push(Remark { text: text.into(), rule, tone });
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Remark {
    pub text: String,
    pub rule: &'static str,
    pub tone: Tone,
}

/// A figure as a firer sees it: a rectangle, hidden from the foot up.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Outline {
    pub figure: FigureId,
    pub width: Length,
    pub height: Length,
    /// For each of some equal upright strips, from the firer's left: the share of it that is hidden.
    pub hidden: Vec<f64>,
    pub caption: String,
    pub rule: &'static str,
}

/// The arithmetic of a roll.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Sum {
    /// Who rolls what: "5 rifle dice".
    pub label: String,
    /// "4 + 1 forest + 1 being shot at = 6"
    pub text: String,
    pub rule: &'static str,
}

/// A part of the answer that can be dragged to adjust it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Handle {
    pub id: String,
    pub label: String,
    pub at: Point,
    pub radius: Length,
    /// The figure that it stands for, if any.
    pub figure: Option<FigureId>,
}

/// One row of a form: choose one of a few.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Setting {
    pub id: String,
    pub label: String,
    pub detail: String,
    /// Tapping this unit steps to the next choice.
    pub unit: Option<UnitId>,
    pub choices: Vec<Choice>,
    pub chosen: Cow<'static, str>,
}

impl Setting {
    /// A choice among all of a sort.
    pub fn of<T: Word + EnumMessage>(
        id: impl Into<String>,
        label: impl Into<String>,
        chosen: T,
    ) -> Self {
        Self::among(id, label, T::all(), chosen)
    }

    pub fn among<T: Word + EnumMessage>(
        id: impl Into<String>,
        label: impl Into<String>,
        choices: impl IntoIterator<Item = T>,
        chosen: T,
    ) -> Self {
        Self::between(id, label, choices.into_iter().map(Choice::of).collect(), chosen.word())
    }

    pub fn between(
        id: impl Into<String>,
        label: impl Into<String>,
        choices: Vec<Choice>,
        chosen: &str,
    ) -> Self {
        let chosen = chosen.to_owned().into();
        Self {
            id: id.into(),
            label: label.into(),
            detail: String::new(),
            unit: None,
            choices,
            chosen,
        }
    }
}
