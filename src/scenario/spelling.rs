//! Respelling the words that a file may have in any case.

use super::{ScenarioFile, folded};

impl ScenarioFile {
    /// The file must have been checked, so that no unit lists one kind in two spellings.
    pub fn spell_plainly(&mut self) {
        let plain = |word: &str| word.trim().to_lowercase();
        let mut words = vec![&mut self.rulebook, &mut self.table.unit, &mut self.objective.kind];
        words.extend(self.terrain.iter_mut().chain(&mut self.boxed).map(|piece| &mut piece.kind));
        for side in &mut self.side {
            if let Some(defender) = &mut self.objective.defender
                && plain(defender) == plain(&side.name)
            {
                defender.clone_from(&side.name);
            }
            words.extend(side.edge.iter_mut().chain(&mut side.alignment));
            for unit in &mut side.unit {
                words.extend(unit.formation.iter_mut().chain(&mut unit.tags));
                unit.figures = unit.figures.iter().map(|(kind, &n)| (folded(kind), n)).collect();
            }
        }
        words.into_iter().for_each(|word| *word = plain(word));
    }
}
