//! Finding the best of many choices without weighing them all.

/// The choice that is worth most, if any is worth more than `to_beat`, with its worth.
///
/// Each comes with a ceiling: a cheap figure that its worth cannot pass. They are weighed from the
/// highest ceiling down, until none that is left could win. `weigh` is told the worth to beat, and
/// may give up with `None` as soon as it knows that a choice falls short.
pub fn best_of<C, T>(
    choices: impl IntoIterator<Item = (f64, C)>,
    mut to_beat: f64,
    mut weigh: impl FnMut(&C, f64) -> Option<(f64, T)>,
) -> Option<(f64, T)> {
    let (mut ceilings, choices): (Vec<_>, Vec<_>) = (choices.into_iter())
        .filter(|&(ceiling, _)| ceiling > to_beat)
        .enumerate()
        .map(|(index, (ceiling, choice))| ((ceiling, index), choice))
        .unzip();
    ceilings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = None;
    for (ceiling, index) in ceilings {
        if ceiling <= to_beat {
            break;
        }
        if let Some(better) = weigh(&choices[index], to_beat).filter(|found| found.0 > to_beat) {
            to_beat = better.0;
            best = Some(better);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The winner, and the choices that were weighed.
    fn search(to_beat: f64) -> (Option<char>, String) {
        let choices = [(3.0, ('a', 3.0)), (9.0, ('b', 1.0)), (5.0, ('c', 4.0)), (4.5, ('d', 2.0))];
        let mut weighed = String::new();
        let best = best_of(choices, to_beat, |&(name, worth), _| {
            weighed.push(name);
            Some((worth, name))
        });
        (best.map(|(_, name)| name), weighed)
    }

    #[test]
    fn only_choices_that_could_still_win_are_weighed() {
        assert_eq!(search(0.0), (Some('c'), "bcd".into()));
        assert_eq!(search(4.5), (None, "bc".into()));
    }
}
