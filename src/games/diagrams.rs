//! The pictures in the rule pages.

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/rules/diagrams");

/// A picture that a page links to, as an address that holds the whole of it.
pub fn embedded(link: &str) -> Option<String> {
    let svg = FILES.get_file(link.strip_prefix("diagrams/")?)?.contents_utf8()?;
    Some(format!("data:image/svg+xml,{}", svg.replace('%', "%25").replace('#', "%23")))
}

/// The description and the link, if a line of a page is a picture.
pub fn in_line(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("![")?.strip_suffix(')')?.split_once("](")
}

/// A page for a terminal, which has no use for pictures.
pub fn left_out(page: &str) -> String {
    page.split_inclusive("\n\n").filter(|passage| in_line(passage.trim_end()).is_none()).collect()
}
