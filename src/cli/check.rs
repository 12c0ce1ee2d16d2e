use anyhow::Result;

use super::inputs::ScenarioChoice;
use crate::scenario::counted;

/// Checks a scenario, and says what is wrong and where
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tinwar check mine.toml\n  tinwar check all-arms --rule hard_shots=true"
)]
pub struct Check {
    #[command(flatten)]
    scenario: ScenarioChoice,
}

impl Check {
    pub fn run(self) -> Result<String> {
        let field = self.scenario.set_up()?.field;
        let [width, depth] =
            [field.size.width, field.size.depth].map(|side| field.measure.show(side));
        let terrain = counted(field.terrain.len(), "piece", "pieces");
        let mut report =
            format!("{} is ready to play.\n  {}. {}\n", field.name, field.game, field.goal);
        report += &format!("  The table is {width} by {depth}, with {terrain} of terrain.\n");
        for side in field.side_ids() {
            let units = field.units.iter().filter(|unit| unit.side == side).count();
            let figures = field
                .figures
                .iter()
                .filter(|figure| figure.counts && field.units[figure.unit.index()].side == side)
                .count();
            let points = field.sides[side.index()].points;
            let cost =
                points.map_or_else(String::new, |points| format!(", costing {points} points"));
            report += &format!(
                "  {}: {} in {}{cost}.\n",
                field.side_name(side),
                counted(figures, "figure", "figures"),
                counted(units, "unit", "units")
            );
        }
        for line in field.briefing.iter().chain(&field.secret_briefing) {
            let is_secret = field.secret_briefing.contains(line);
            report += &format!("  {}{}\n", if is_secret { "Secret: " } else { "" }, line.text);
        }
        for advice in &field.advice {
            report += &format!("  Advice: {} [{}]\n", advice.text, advice.rule);
        }
        Ok(report)
    }
}
