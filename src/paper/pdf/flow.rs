//! A column of text as a list of strips, between which a page or a column may break.

use std::rc::Rc;

use super::drawing::Mark;

/// Between two columns.
const GUTTER: f64 = 7.0;

/// A line, a table's row or a picture. Its top left is the origin.
#[derive(Clone, Default)]
pub struct Strip {
    pub height: f64,
    pub marks: Vec<Mark>,
    /// The space under it, unless it ends a column.
    pub gap: f64,
    pub keeps_with_next: bool,
    /// A table's headings, which go over it if it starts a column.
    pub headings: Option<Rc<Strip>>,
}

impl Strip {
    pub fn new(height: f64, marks: Vec<Mark>) -> Self {
        Self { height, marks, ..Self::default() }
    }

    /// Several as one.
    pub fn stack(strips: &[Self]) -> Self {
        let (mut y, mut marks) = (0.0, Vec::new());
        for strip in with_headings(strips) {
            marks.push(Mark::at(0.0, y, strip.marks.clone()));
            y += strip.height + strip.gap;
        }
        Self { gap: strips.last().map_or(0.0, |it| it.gap), ..Self::new(height(strips), marks) }
    }

    /// Two columns as one strip. `width` is that of both.
    pub fn beside(left: &[Self], right: &[Self], width: f64) -> Self {
        let (mut left, right) = (Self::stack(left), Self::stack(right));
        left.marks.push(Mark::at(second_column(width), 0.0, right.marks));
        Self { height: left.height.max(right.height), gap: left.gap.max(right.gap), ..left }
    }

    /// Moved right and down, within the same column.
    pub fn inset(self, x: f64, y: f64) -> Self {
        Self { height: self.height + y, marks: vec![Mark::at(x, y, self.marks)], ..self }
    }
}

pub fn column_width(width: f64) -> f64 {
    (width - GUTTER) / 2.0
}

pub fn second_column(width: f64) -> f64 {
    column_width(width) + GUTTER
}

fn with_headings(strips: &[Strip]) -> impl Iterator<Item = &Strip> {
    strips.first().and_then(|it| it.headings.as_deref()).into_iter().chain(strips)
}

pub fn height(strips: &[Strip]) -> f64 {
    let whole: f64 = with_headings(strips).map(|it| it.height + it.gap).sum();
    whole - strips.last().map_or(0.0, |it| it.gap)
}

/// With more space under the last.
pub fn spaced(mut strips: Vec<Strip>, gap: f64) -> Vec<Strip> {
    if let Some(last) = strips.last_mut() {
        last.gap += gap;
    }
    strips
}

/// So that no break falls among them, if that can be helped.
pub fn kept_together(mut strips: Vec<Strip>) -> Vec<Strip> {
    strips.iter_mut().rev().skip(1).for_each(|it| it.keeps_with_next = true);
    strips
}

fn may_break(strips: &[Strip], count: usize) -> bool {
    count == strips.len() || !strips[count - 1].keeps_with_next
}

/// Those that fit in some room, and the rest. A whole column always takes something.
pub fn fit(strips: &[Strip], room: f64, is_whole_column: bool) -> (&[Strip], &[Strip]) {
    let most = (1..=strips.len()).take_while(|&it| height(&strips[..it]) <= room).count();
    let forced = if is_whole_column { most.max(1).min(strips.len()) } else { 0 };
    strips.split_at((1..=most).rfind(|&it| may_break(strips, it)).unwrap_or(forced))
}

/// In two columns that are as even as they can be, unless those need more than the room.
pub fn balanced(strips: &[Strip], width: f64, room: f64) -> Option<Strip> {
    let tallest = |count: usize| height(&strips[..count]).max(height(&strips[count..]));
    let breaks = (1..=fit(strips, room, false).0.len()).rev().filter(|&it| may_break(strips, it));
    let count = breaks.min_by(|&a, &b| tallest(a).total_cmp(&tallest(b)))?;
    (tallest(count) <= room).then(|| Strip::beside(&strips[..count], &strips[count..], width))
}
