//! Two scenarios, or two sets of options, played on the same seeds.

use serde::Serialize;
use ts_rs::TS;

use super::evidence::RISK;
use super::fought::Row;
use super::outcomes::{Outcomes, Pooled};
use super::series::{Progress, Series, in_order};
use super::statistics::{Pairs, Share};
use super::study::{Example, examples};
use super::tally::Tally;
use super::verdict::{NOTHING_PLAYED, percent, team_name, warnings};
use super::{Report, Warning};
use crate::rules::Refusal;
use crate::table::SideId;

pub struct Compare {
    /// Before and after.
    series: [Series; 2],
    /// The side that is measured in each.
    sides: [SideId; 2],
}

#[derive(Clone, Serialize, TS)]
pub struct Comparison {
    /// The pairs that were played.
    pub battles: usize,
    pub seed: u64,
    pub stopped: bool,
    /// The side that is measured, with its allies.
    pub side: String,
    pub verdict: String,
    /// Its share of the decided battles before and after, which is what the verdict is about.
    pub decided: [Share; 2],
    /// Its wins among all the battles come first, and then the draws.
    pub differences: Vec<Difference>,
    /// Before and after.
    pub reports: [Report; 2],
    pub examples: [Vec<Example>; 2],
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Serialize, TS)]
pub struct Difference {
    pub measure: &'static str,
    pub label: String,
    /// It is a share of the battles, and not an average.
    pub is_share: bool,
    pub before: f64,
    pub after: f64,
    pub difference: f64,
    /// Null if there were too few battles to give one.
    pub ci95: Option<[f64; 2]>,
    /// It is more than luck, allowing for there being several lines. Its interval is then clear of zero.
    pub detectable: bool,
}

struct Measure {
    id: &'static str,
    /// `{}` stands for the side.
    label: &'static str,
    is_share: bool,
    read: fn(&Row, SideId, &Series) -> usize,
}

const MEASURES: [Measure; 5] = [
    Measure {
        id: "wins",
        label: "Won by {}",
        is_share: true,
        read: |row, side, _| row.outcome.winners.has(side).into(),
    },
    Measure {
        id: "draws",
        label: "Drawn",
        is_share: true,
        read: |row, _, _| row.outcome.winners.is_empty().into(),
    },
    Measure {
        id: "turns",
        label: "Turns",
        is_share: false,
        read: |row, _, _| row.outcome.turns as usize,
    },
    Measure {
        id: "lost",
        label: "Figures lost by {}",
        is_share: false,
        read: |row, side, series| lost(row, side, series, true),
    },
    Measure {
        id: "enemy-lost",
        label: "Figures lost by the enemy",
        is_share: false,
        read: |row, side, series| lost(row, side, series, false),
    },
];

fn lost(row: &Row, side: SideId, series: &Series, by_allies: bool) -> usize {
    let sides = &series.setup.field.sides;
    (sides.iter().zip(row.lost))
        .filter(|(other, _)| (other.team == sides[side.index()].team) == by_allies)
        .map(|(_, lost)| usize::from(lost))
        .sum()
}

impl Compare {
    /// The side is followed into the second scenario by its name, or else by its place in the list.
    pub fn new(before: Series, after: Series, side: SideId) -> Self {
        let (name, field) = (before.setup.field.side_name(side), &after.setup.field);
        let namesake = field.side_ids().find(|&other| field.side_name(other) == name);
        let twin = namesake.unwrap_or(SideId::at(side.index().min(field.sides.len() - 1)));
        Self { series: [before, after], sides: [side, twin] }
    }

    /// Plays this many battles of each.
    pub fn run(self, battles: usize, progress: &Progress) -> Result<Comparison, Refusal> {
        let [before, after] = &self.series;
        let fields = [&before.setup.field, &after.setup.field];
        let mut tallies = fields.map(|field| Tally::new(field));
        let mut pairs = [Pairs::default(); MEASURES.len()];
        let mut outcomes = [Outcomes::default(), Outcomes::default()];
        progress.begin("Playing", 2 * battles);
        let fight = |number| {
            let pair = before.fight(number, progress)?.zip(after.fight(number, progress)?);
            Ok(pair.map(<[_; 2]>::from))
        };
        in_order(0..battles, progress, fight, |pair| {
            for at in 0..2 {
                tallies[at].add(fields[at], &pair[at]);
                outcomes[at].add(&pair[at].row, self.sides[at]);
            }
            for (pairs, Measure { read, .. }) in pairs.iter_mut().zip(&MEASURES) {
                let read = |at: usize| read(&pair[at].row, self.sides[at], &self.series[at]);
                pairs.add(read(0), read(1));
            }
        })?;
        let side = match [0, 1].map(|at| team_name(fields[at], self.sides[at])) {
            [first, second] if first == second => first,
            [first, second] => format!("{first} (then {second})"),
        };
        let differences: Vec<_> =
            MEASURES.iter().zip(pairs).map(|(measure, pairs)| measure.of(pairs, &side)).collect();
        let about = |(tally, when)| warnings(tally).into_iter().map(move |it| it.about(when));
        Ok(Comparison {
            battles: tallies[0].battles,
            seed: before.seed,
            stopped: tallies[0].battles < battles,
            verdict: match tallies[0].battles {
                0 => NOTHING_PLAYED.into(),
                _ => verdict(&outcomes, &side) + &on_draws(&differences[1]),
            },
            decided: outcomes.each_ref().map(Outcomes::share),
            side,
            differences,
            reports: [0, 1].map(|at| Report::of(&self.series[at], &tallies[at])),
            examples: [0, 1].map(|at| examples(fields[at], &tallies[at])),
            warnings: tallies.iter().zip(["Before", "After"]).flat_map(about).collect(),
        })
    }
}

impl Measure {
    fn of(&self, pairs: Pairs, side: &str) -> Difference {
        let [before, after] = pairs.means();
        Difference {
            measure: self.id,
            label: self.label.replace("{}", side),
            is_share: self.is_share,
            before,
            after,
            difference: pairs.change(),
            ci95: interval(pairs, self.is_share),
            detectable: is_detectable(pairs, self.is_share),
        }
    }
}

fn interval(pairs: Pairs, is_share: bool) -> Option<[f64; 2]> {
    if is_share { pairs.share_interval() } else { pairs.average_interval() }
}

pub(super) fn is_detectable(pairs: Pairs, is_share: bool) -> bool {
    interval(pairs, is_share).is_some_and(|[least, most]| least > 0.0 || most < 0.0)
        && pairs.has_changed(RISK / MEASURES.len() as f64)
}

/// It goes by the decided battles, since a change that only removes draws gives every side more wins.
pub(super) fn verdict(outcomes: &[Outcomes], side: &str) -> String {
    let ([before, after], pooled) = ([0, 1].map(|at| outcomes[at].share()), Pooled::of(outcomes));
    let Some((change, interval)) = pooled.change() else {
        let when = match (before.of, after.of) {
            (0, 0) => "before and after",
            (0, _) => "before",
            _ => "after",
        };
        return format!(
            "There is no telling whom it helps: every battle {when} the change was a draw."
        );
    };
    let [least, most] = interval.map(|end| format!("{:+.1}", end * 100.0));
    let judgement = match change > 0.0 {
        _ if !pooled.differs() => "No detectable difference in who wins.".into(),
        true => format!("The change helps {side}."),
        false => format!("The change hurts {side}."),
    };
    format!(
        "{judgement} {side} won {} of the decided battles before and {} after: {:+.1} points \
         (likely {least} to {most}).",
        percent(before.rate),
        percent(after.rate),
        change * 100.0
    )
}

fn on_draws(draws: &Difference) -> String {
    if !draws.detectable {
        return String::new();
    }
    let way = if draws.difference > 0.0 { "rose" } else { "fell" };
    format!(" Draws {way} from {} to {}.", percent(draws.before), percent(draws.after))
}
