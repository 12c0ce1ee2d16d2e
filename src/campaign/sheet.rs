//! A campaign on paper: as it stands, with room to carry it on in pencil.

use super::Campaign;
use super::force::Force;
use crate::games::ringmail::{Kind, Options, Ringmail};
use crate::handout::{Panel, row};
use crate::rules::{Rulebook, Setup, Words};
use crate::scenario::{OptionReader, ScenarioError, make_troops, whose};
use crate::table::SideId;

/// An army's list has this many lines, and a few to spare if that is not enough.
const LINES: usize = 22;
const SPARE_LINES: usize = 4;

pub struct CampaignSheet {
    pub name: String,
    pub standing: String,
    pub battles: Panel,
    pub rules: Vec<Panel>,
    pub armies: [Panel; 2],
}

impl CampaignSheet {
    /// For a campaign that is kept only on paper, between a scenario's sides and under its rules.
    pub fn blank(setup: &Setup) -> Result<Self, ScenarioError> {
        if setup.book.id != Ringmail::ID {
            return Err(ScenarioError::new(format!("{} has no campaigns.", setup.book.title)));
        }
        let options = Options::read(&mut OptionReader::new(&setup.file.rules));
        let options = Options { troops: make_troops(&setup.file.troop, &options)?, ..options };
        let names = SideId::BOTH.map(|side| setup.field.side_name(side));
        let force = Force { savings: options.campaign.starting_points.into(), ..Force::default() };
        Ok(Self {
            name: format!("A {} campaign", Ringmail::TITLE),
            standing: String::new(),
            battles: battles(&options, names, Vec::new()),
            rules: rules(&options, |_| true),
            armies: names.map(|name| army(&options, name, &force)),
        })
    }
}

impl Campaign {
    /// What has been ordered is not on it until it is paid for.
    pub fn sheet(&self) -> CampaignSheet {
        let (options, names) = (self.options(), SideId::BOTH.map(|side| self.name(side)));
        let fought = self.battles.iter().map(|battle| {
            let winner = battle
                .result
                .as_ref()
                .map_or("", |result| result.report.winner.map_or("A draw", |side| self.name(side)));
            let since = || self.ledger.iter().skip(battle.entries);
            let figures = |side: SideId| {
                let force = &battle.forces[side.index()];
                let income = battle.result.as_ref().map(|result| {
                    since()
                        .take(result.entries)
                        .filter(|it| it.side == side)
                        .map(|it| it.points)
                        .sum::<i32>()
                });
                let after = income.map(|income| force.savings.saturating_add_signed(income));
                [
                    force.owned(&options).cost(&options).to_string(),
                    income.map(|income| format!("+{income}")).unwrap_or_default(),
                    after.map(|savings| savings.to_string()).unwrap_or_default(),
                ]
            };
            row(winner, SideId::BOTH.into_iter().flat_map(figures))
        });
        CampaignSheet {
            name: self.charter.name.clone(),
            standing: self.standing(),
            battles: battles(&options, names, fought.collect()),
            rules: rules(&options, |kind| self.charter.allows(kind)),
            armies: [0, 1].map(|side| army(&options, names[side], &self.forces[side])),
        }
    }
}

fn battles(options: &Options, names: [&str; 2], fought: Vec<Vec<String>>) -> Panel {
    let columns = |name: &str| [format!("{} army", whose(name)), "Income".into(), "Savings".into()];
    let heading =
        row("Battle", ["Winner".into()].into_iter().chain(names.into_iter().flat_map(columns)));
    let lines = fought.into_iter().chain(std::iter::repeat(vec![String::new(); heading.len() - 1]));
    let rows = (1..=options.campaign.battles).zip(lines).map(|(battle, line)| row(battle, line));
    Panel::new("The battles", "RM-26").table(&heading, rows)
}

fn rules(options: &Options, allows: impl Fn(Kind) -> bool) -> Vec<Panel> {
    let pay = &options.campaign;
    let steps = [
        ("Returns", "Roll two dice for each figure that was removed.".into()),
        (
            "Income",
            format!(
                "A win pays {}, a draw {} and a loss {}. The baggage or another prize pays {} more.",
                pay.victor_income, pay.draw_income, pay.loser_income, pay.prize
            ),
        ),
        ("Buy", "What is not spent is kept.".into()),
    ];
    let kinds: Vec<_> = options.troops.named().filter(|&kind| allows(kind)).collect();
    let short = |&kind: &Kind| {
        options.troops[kind]
            .label
            .chars()
            .take(if kinds.len() > 4 { 3 } else { usize::MAX })
            .collect::<String>()
    };
    let prices = [
        row("Points", kinds.iter().map(|&kind| kind.cost(options))),
        row("Returns on", kinds.iter().map(|&kind| format!("{}+", options.returns[kind]))),
    ];
    vec![
        Panel::new("After each battle", "RM-25").steps(steps),
        Panel::new("Prices", "RM-4").table(row("", kinds.iter().map(short)), prices),
    ]
}

fn army(options: &Options, name: &str, force: &Force) -> Panel {
    let mut figures: Vec<_> =
        force.figures.iter().map(|it| (options.kind(&it.kind), &it.name)).collect();
    figures.sort_by_key(|&(kind, _)| kind);
    let lines = figures.iter().map(|&(kind, name)| {
        row(name, [&*options.troops[kind].label, &format!("{}+", options.returns[kind]), ""])
    });
    let spare = LINES.saturating_sub(figures.len()).max(SPARE_LINES);
    let lines = lines.chain(std::iter::repeat_n(vec![String::new(); 4], spare));
    Panel::new(format!("{name}: {} points to spend", force.savings), "")
        .table(["Name", "Kind", "Returns on", "Removed"], lines)
}
