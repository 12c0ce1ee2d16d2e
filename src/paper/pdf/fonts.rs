//! The fonts, and the shaping of a word into their glyphs.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use harfrust::{
    Buffer, BufferFlags, ClusterLevel, Direction, Font, GlyphId, ShapeOptions, ShaperFont,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Plain,
    Bold,
    Heading,
}

impl Face {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "DejaVuSansCondensed",
            Self::Bold => "DejaVuSansCondensed-Bold",
            Self::Heading => "DejaVuSerifCondensed-Bold",
        }
    }

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Plain => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Heading => dejavu::serif_condensed::bold(),
        }
    }

    /// The face to try for a word that this one cannot set. The serif has no Hebrew or Arabic.
    fn stand_in(self) -> Option<Self> {
        match self {
            Self::Heading => Some(Self::Bold),
            Self::Bold => Some(Self::Plain),
            Self::Plain => None,
        }
    }
}

/// A word's glyphs from left to right. Its lengths are in ems.
pub struct Shaped {
    pub face: Face,
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

pub struct Glyph {
    /// It is 0 if the font has none.
    pub id: u16,
    pub x: f64,
    pub rise: f64,
    /// Before any kerning.
    pub width: f64,
    /// The letters that it stands for.
    pub text: String,
}

/// A word, its face, and whether it runs from the right.
type Asked = (String, Face, bool);

pub struct Fonts {
    /// In the order of `Face`.
    fonts: [Font; 3],
    shaped: RefCell<HashMap<Asked, Rc<Shaped>>>,
    missing: RefCell<BTreeSet<String>>,
}

impl Fonts {
    pub fn new() -> Option<Self> {
        let font = |face: Face| Font::new(face.file(), 0);
        let fonts = [font(Face::Plain)?, font(Face::Bold)?, font(Face::Heading)?];
        Some(Self { fonts, shaped: RefCell::default(), missing: RefCell::default() })
    }

    fn font(&self, face: Face) -> &Font {
        &self.fonts[face as usize]
    }

    /// The letters so far that no face had.
    pub fn missing(&self) -> Vec<String> {
        self.missing.borrow().iter().cloned().collect()
    }

    pub fn shape(&self, word: &str, face: Face, is_leftward: bool) -> Rc<Shaped> {
        let mut known = self.shaped.borrow_mut();
        let entry = known.entry((word.into(), face, is_leftward));
        entry.or_insert_with(|| self.shape_in_any(word, face, is_leftward).into()).clone()
    }

    fn shape_in_any(&self, word: &str, face: Face, is_leftward: bool) -> Shaped {
        let shaped = self.shape_in(word, face, is_leftward);
        let mut absent = shaped.glyphs.iter().filter(|it| it.id == 0).peekable();
        if let (Some(_), Some(other)) = (absent.peek(), face.stand_in()) {
            return self.shape_in_any(word, other, is_leftward);
        }
        self.missing.borrow_mut().extend(absent.map(|glyph| glyph.text.clone()));
        shaped
    }

    fn shape_in(&self, word: &str, face: Face, is_leftward: bool) -> Shaped {
        let font = ShaperFont::new(self.font(face));
        let mut buffer = Buffer::new();
        buffer.push_str(word);
        buffer.set_direction(if is_leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        // So an accent stands for itself, and not for its letter as well.
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        buffer.guess_segment_properties();
        if harfrust::shape(&font, &mut buffer, ShapeOptions::new()).is_err() {
            let unset = Glyph { id: 0, x: 0.0, rise: 0.0, width: 0.0, text: word.into() };
            return Shaped { face, glyphs: vec![unset], width: 0.0 };
        }

        let ems = |units: i32| f64::from(units) / f64::from(self.font(face).units_per_em());
        let mut starts: Vec<_> =
            buffer.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let mut shaped = Shaped { face, glyphs: Vec::new(), width: 0.0 };
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.get(starts.partition_point(|&it| it <= start));
            shaped.glyphs.push(Glyph {
                id: info.glyph_id.try_into().unwrap_or(0),
                x: shaped.width + ems(place.x_offset),
                rise: ems(place.y_offset),
                width: ems(font.glyph_h_advance(GlyphId::new(info.glyph_id))),
                text: word.get(start..*end.unwrap_or(&word.len())).unwrap_or_default().into(),
            });
            shaped.width += ems(place.x_advance);
        }
        shaped
    }
}
