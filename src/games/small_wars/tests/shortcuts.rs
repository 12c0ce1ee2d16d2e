//! The quick reckonings that spare most of the measuring agree with it.

use super::*;
use crate::games::small_wars::rules::tabletop::drill::Post;
use crate::games::small_wars::rules::tabletop::plan::Parade;

const UNITS: [&str; 4] = ["infantry +drummer", "infantry x7 column", "cavalry", "artillery x6"];

fn headings(every: usize) -> impl Iterator<Item = Heading> {
    (0..360).step_by(every).map(|degrees| Heading::degrees(degrees.into()))
}

#[test]
fn no_figures_are_nearer_than_the_least_gap_at_any_strength() {
    for (ours, theirs) in UNITS.into_iter().flat_map(|ours| UNITS.map(|theirs| (ours, theirs))) {
        let mut table = Table::new(&format!("red {ours} 30,10; blue {theirs} 36,22 @130"));
        let (unit, enemy) = (UnitId(1), UnitId(2));
        for strength in 1..=table.unit(1).full {
            table.state.roster.set_strength(unit, strength);
            let survey = table.survey();
            for (&form, facing) in survey
                .unit(unit)
                .kind
                .forms()
                .iter()
                .flat_map(|form| headings(25).map(move |facing| (form, facing)))
            {
                let post = Post { facing, ..survey.post(unit) };
                let least = survey.least_gap(unit, form, post, enemy);
                for base in survey.bases_at(unit, form, post) {
                    assert!(post.at.distance(base.at) + base.radius <= survey.spread(unit));
                    assert!(survey.bases(enemy).iter().all(|other| base.gap(other) >= least));
                }
            }
        }
    }
}

#[test]
fn on_an_empty_table_a_parade_uses_the_whole_move_and_no_more() {
    let (unit, most) = (UnitId(1), Measure::In.length(4.0));
    for entry in UNITS {
        let table = Table::new(&format!("red {entry} 30,30; {FAR}"));
        let (survey, start) = (table.survey(), table.survey().post(unit).at);
        for &form in survey.unit(unit).kind.forms() {
            for (way, facing) in
                headings(50).flat_map(|way| headings(35).map(move |facing| (way, facing)))
            {
                let end = Parade::new(survey, unit, form).march(way, most * 2, facing, most);
                let march =
                    March { unit, form, path: Path::straight(start, end.at), facing: end.facing };
                let spare = most - march.length(survey).1;
                assert!(
                    (Length::ZERO..Length::micrometres(10)).contains(&spare),
                    "{entry}: {march:?}"
                );
            }
        }
    }
}
