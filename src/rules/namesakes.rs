//! No two choices in one prompt may read the same, whatever a scenario has called things.

use std::collections::{BTreeMap, BTreeSet};

use super::umpire::{Input, Query};
use super::{Preview, Prompt, Spot};
use crate::table::{Heading, Point};

impl Prompt {
    pub(super) fn with_choices_told_apart(mut self) -> Self {
        number(self.offers.iter_mut().map(|offer| (&mut offer.label, "")));
        self.offers.iter_mut().for_each(|offer| locate(&mut offer.spots));
        self.query.iter_mut().for_each(Query::tell_choices_apart);
        self
    }
}

impl Preview {
    pub(super) fn with_choices_told_apart(mut self) -> Self {
        locate(&mut self.spots);
        number(self.settings.iter_mut().map(|row| (&mut row.label, "")));
        self
    }
}

impl Query {
    fn tell_choices_apart(&mut self) {
        number(self.buttons.iter_mut().map(|button| (&mut button.label, &*button.detail)));
        number(self.rows.iter_mut().map(|row| (&mut row.label, "")));
        for row in &mut self.rows {
            if let Input::Pick { choices } = &mut row.input {
                number(choices.iter_mut().map(|choice| (choice, "")));
            }
        }
    }
}

/// Says which way each of some like spots lies from the rest: "The weak wall (west)".
fn locate(spots: &mut [Spot]) {
    for mut alike in namesakes(spots.iter_mut(), |spot| (spot.label.clone(), spot.detail.clone())) {
        let middle = Point::middle(alike.iter().map(|spot| spot.at)).unwrap_or_default();
        let way = |spot: &Spot| match spot.at {
            at if at == middle => "middle",
            at => Heading::between(middle, at).compass_point(),
        };
        if alike.iter().map(|spot| way(spot)).collect::<BTreeSet<_>>().len() == alike.len() {
            alike.iter_mut().for_each(|spot| spot.label += &format!(" ({})", way(spot)));
        }
    }
    number(spots.iter_mut().map(|spot| (&mut spot.label, &*spot.detail)));
}

/// Each choice is a label, and the detail that is shown with it.
fn number<'a>(choices: impl Iterator<Item = (&'a mut String, &'a str)>) {
    for alike in namesakes(choices, |(label, detail)| (label.to_string(), detail.to_string())) {
        for (nth, (label, _)) in alike.into_iter().enumerate() {
            *label += &format!(" (no. {})", nth + 1);
        }
    }
}

/// The groups of two or more that have the same words.
fn namesakes<T>(
    all: impl Iterator<Item = T>,
    words: impl Fn(&T) -> (String, String),
) -> Vec<Vec<T>> {
    let mut groups = BTreeMap::<_, Vec<T>>::new();
    all.for_each(|it| groups.entry(words(&it)).or_default().push(it));
    groups.into_values().filter(|group| group.len() > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Length;

    fn labels(places: &[[i64; 2]]) -> Vec<String> {
        let spot = |&[x, y]: &[i64; 2]| Spot {
            label: "Wall".into(),
            detail: String::new(),
            at: Point::new(Length::cm(1) * x, Length::cm(1) * y),
        };
        let mut spots: Vec<_> = places.iter().map(spot).collect();
        locate(&mut spots);
        spots.into_iter().map(|spot| spot.label).collect()
    }

    #[test]
    fn like_spots_are_told_apart_by_the_compass_or_else_by_number() {
        assert_eq!(labels(&[[5, 5]]), ["Wall"]);
        assert_eq!(labels(&[[40, 5], [10, 5]]), ["Wall (east)", "Wall (west)"]);
        assert_eq!(
            labels(&[[5, 1], [5, 2], [5, 3]]),
            ["Wall (south)", "Wall (middle)", "Wall (north)"]
        );
        assert_eq!(
            labels(&[[1, 5], [2, 5], [9, 5]]),
            ["Wall (no. 1)", "Wall (no. 2)", "Wall (no. 3)"]
        );
    }
}
