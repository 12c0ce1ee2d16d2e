//! Sets the print pack's markup as a PDF, so that what the pack says is written once.
//!
//! It is no browser: it knows only the elements and classes that `pack` writes, and `pack.css`
//! is its pattern. It imports nothing from the rest of Tinwar, since the site builds it apart,
//! in `typesetter/`. Lengths are in millimetres, and y runs down the page.

mod blocks;
mod cut_outs;
mod drawing;
mod embedding;
mod file;
mod flow;
mod fonts;
mod markup;
mod pages;
mod painter;
mod svg;
mod tables;
mod text;

use self::fonts::Fonts;
use self::markup::Element;
use self::pages::Paper;

/// An error names no more of the missing letters than this.
const MOST_NAMED: usize = 12;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PdfError {
    #[error("The PDF's fonts lack these letters: {0}.")]
    MissingLetters(String),
    #[error("The PDF could not be made: {0}.")]
    Fault(String),
}

impl PdfError {
    /// The status and the code with which the routes refuse, in the program and on the site.
    pub fn refusal(&self) -> (u16, &'static str) {
        match self {
            Self::MissingLetters(_) => (422, "missing-letters"),
            Self::Fault(_) => (500, "fault"),
        }
    }
}

/// `html` is a whole pack.
pub fn typeset(html: &str) -> Result<Vec<u8>, PdfError> {
    let xml = markup::as_xml(html);
    let document = roxmltree::Document::parse(&xml).map_err(fault)?;
    let root = document.root_element();
    let paper = Paper::of(root).ok_or_else(|| fault("the pack names no paper"))?;
    let words_in = |tag| root.find(tag).and_then(|it| it.text()).unwrap_or_default();

    let fonts = Fonts::new().ok_or_else(|| fault("a font is damaged"))?;
    let setter = blocks::Setter { fonts: &fonts, stylesheet: words_in("style") };
    let pages = pages::set(&setter, paper, root);
    let missing = fonts.missing();
    if !missing.is_empty() {
        return Err(PdfError::MissingLetters(listed(&missing)));
    }
    file::write(words_in("title"), paper, &pages)
}

fn listed(letters: &[String]) -> String {
    let (named, rest) = letters.split_at(letters.len().min(MOST_NAMED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    named.join(" ") + &more
}

fn fault(why: impl ToString) -> PdfError {
    PdfError::Fault(why.to_string())
}
