//! Reading the pack's markup.

use roxmltree::Node;

/// Maud closes every element but these. A name may hold characters that XML forbids.
pub fn as_xml(html: &str) -> String {
    html.replacen("<!DOCTYPE html>", "", 1).replacen("<meta charset=\"utf-8\">", "", 1).replace(
        |it: char| (it.is_control() && it != '\n') || it == '\u{fffe}' || it == '\u{ffff}',
        " ",
    )
}

pub trait Element: Sized {
    fn tag(&self) -> &str;
    fn classes(&self) -> impl Iterator<Item = &str>;
    fn number(&self, attribute: &str) -> Option<f64>;
    /// Its children, without the text between them.
    fn elements(&self) -> impl Iterator<Item = Self>;
    /// The first with that tag, at any depth.
    fn find(&self, tag: &str) -> Option<Self>;
    /// Whether it, or anything round it, has the class.
    fn is_within(&self, class: &str) -> bool;

    fn is(&self, class: &str) -> bool {
        self.classes().any(|it| it == class)
    }
}

impl Element for Node<'_, '_> {
    fn tag(&self) -> &str {
        self.tag_name().name()
    }

    fn classes(&self) -> impl Iterator<Item = &str> {
        self.attribute("class").unwrap_or_default().split_whitespace()
    }

    fn number(&self, attribute: &str) -> Option<f64> {
        number(self.attribute(attribute)?)
    }

    fn elements(&self) -> impl Iterator<Item = Self> {
        self.children().filter(Node::is_element)
    }

    fn find(&self, tag: &str) -> Option<Self> {
        self.descendants().find(|it| it.tag() == tag)
    }

    fn is_within(&self, class: &str) -> bool {
        self.ancestors().any(|it| it.is(class))
    }
}

/// Without its unit, which the reader must know.
pub fn number(text: &str) -> Option<f64> {
    text.trim_end_matches(char::is_alphabetic).parse().ok().filter(|it: &f64| it.is_finite())
}
