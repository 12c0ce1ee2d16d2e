//! All that one series shows: who won, how, how soon, at what cost and where.

use serde::Serialize;
use strum::{EnumMessage, VariantArray};
use ts_rs::TS;

use super::fought::{Ending, Grid, Row};
use super::series::{Progress, Series};
use super::statistics::{Share, mean};
use super::tally::{Sort, Tally};
use super::{Report, verdict};
use crate::rules::{Refusal, Setup};
use crate::scenario::Battlefield;
use crate::table::SideId;

#[derive(Clone, Serialize, TS)]
pub struct Study {
    #[serde(flatten)]
    pub report: Report,
    /// Fewer battles were played than were asked for.
    pub stopped: bool,
    /// Whether it is fair, in plain words.
    pub verdict: String,
    /// Only those that happened.
    pub endings: Vec<EndingCount>,
    /// Each of the scenario's own goals that can win, and then winning on points if any battle was.
    pub goals: Vec<GoalCount>,
    /// Shortest first, and only those that happened.
    pub lengths: Vec<LengthCount>,
    pub first_move: Option<FirstMove>,
    pub units: Vec<UnitLosses>,
    pub fallen: Fallen,
    /// A battle of each sort, to watch.
    pub examples: Vec<Example>,
}

#[derive(Clone, Serialize, TS)]
pub struct EndingCount {
    pub ending: Ending,
    pub label: &'static str,
    pub battles: usize,
}

#[derive(Clone, Serialize, TS)]
pub struct GoalCount {
    pub text: String,
    /// Those that it decided.
    pub battles: usize,
}

#[derive(Clone, Serialize, TS)]
pub struct LengthCount {
    pub turns: u32,
    pub battles: usize,
}

#[derive(Clone, Serialize, TS)]
pub struct FirstMove {
    /// The decided battles that went to the side which moved first.
    pub wins: Share,
    pub text: String,
}

#[derive(Clone, Serialize, TS)]
pub struct UnitLosses {
    pub side: SideId,
    pub name: String,
    pub figures: usize,
    pub mean_lost: f64,
}

/// Where figures fell.
#[derive(Clone, Serialize, TS)]
pub struct Fallen {
    #[serde(flatten)]
    pub grid: Grid,
    /// By side: the figures that it lost in each square, in all the battles.
    pub sides: Vec<Vec<usize>>,
}

#[derive(Clone, Serialize, TS)]
pub struct Example {
    pub label: String,
    pub seed: u64,
}

impl Study {
    /// `each` is handed every battle's row, in order.
    pub fn run(
        series: &Series,
        battles: usize,
        progress: &Progress,
        mut each: impl FnMut(&Row),
    ) -> Result<Self, Refusal> {
        let field = &series.setup.field;
        let mut tally = Tally::new(field);
        progress.begin("Playing", battles);
        series.play(0..battles, progress, |fought| {
            tally.add(field, &fought);
            each(&fought.row);
        })?;
        let endings = Ending::VARIANTS.iter().zip(tally.endings);
        Ok(Self {
            report: Report::of(series, &tally),
            stopped: tally.battles < battles,
            verdict: verdict::fairness(field, &tally),
            endings: (endings.filter(|(_, sort)| sort.count > 0))
                .map(|(&ending, sort)| EndingCount {
                    ending,
                    label: ending.get_message().unwrap_or_default(),
                    battles: sort.count,
                })
                .collect(),
            goals: goals(series, &tally),
            lengths: (tally.lengths.iter())
                .map(|(&turns, sort)| LengthCount { turns, battles: sort.count })
                .collect(),
            first_move: verdict::first_move(field, &tally)
                .map(|(wins, text)| FirstMove { wins, text }),
            units: losses(field, &tally),
            examples: examples(field, &tally),
            fallen: Fallen { grid: Grid::over(field.size), sides: tally.fell },
        })
    }
}

fn goals(series: &Series, tally: &Tally) -> Vec<GoalCount> {
    let Setup { field, file, .. } = &series.setup;
    let goals = field.own_goals.iter().zip(&tally.goals).zip(&file.goal);
    let winning = goals.filter(|(_, entry)| entry.points.is_none());
    let on_points =
        (tally.on_points.count > 0).then_some(("The most points win.", &tally.on_points));
    (winning.map(|((goal, sort), _)| (goal.text.as_str(), sort)).chain(on_points))
        .map(|(text, sort)| GoalCount { text: text.into(), battles: sort.count })
        .collect()
}

/// Units of which nothing counts, such as a wagon, are left out.
fn losses(field: &Battlefield, tally: &Tally) -> Vec<UnitLosses> {
    let mut figures = vec![0; field.units.len()];
    for figure in field.figures.iter().filter(|figure| figure.counts) {
        figures[figure.unit.index()] += 1 + field.units[figure.unit.index()].returns as usize;
    }
    let units = field.units.iter().zip(figures).zip(&tally.lost);
    (units.filter(|&((_, figures), _)| figures > 0))
        .map(|((unit, figures), &lost)| UnitLosses {
            side: unit.side,
            name: unit.name.clone(),
            figures,
            mean_lost: mean(lost, tally.battles),
        })
        .collect()
}

pub(super) fn examples(field: &Battlefield, tally: &Tally) -> Vec<Example> {
    let wins = verdict::teams(field).map(|team| {
        (format!("A win for {}", verdict::team_name(field, team)), tally.wins[team.index()])
    });
    let length = |sort: Option<&Sort>| sort.copied().unwrap_or_default();
    let others = [
        ("A draw", tally.draws),
        ("Out of turns", tally.endings[Ending::TurnLimit as usize]),
        ("The shortest", length(tally.lengths.values().next())),
        ("The longest", length(tally.lengths.values().next_back())),
    ];
    wins.chain(others.map(|(label, sort)| (label.into(), sort)))
        .filter_map(|(label, sort)| Some(Example { label, seed: sort.seed? }))
        .collect()
}
