//! Puts into the PDF as much of a font as its pages use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::file::deflated;
use super::fonts::{Face, Glyph};
use super::{PdfError, fault};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Subset {
    codes: GlyphRemapper,
    /// By code: its width in ems, and the letters that a reader copies for it.
    used: BTreeMap<u16, (f64, String)>,
}

impl Subset {
    /// The number by which a page shows the glyph.
    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let code = self.codes.remap(glyph.id);
        let (_, text) = self.used.entry(code).or_insert_with(|| (glyph.width, glyph.text.clone()));
        // The longer may have an unseen character in it, which the glyph does not always stand for.
        if glyph.text.len() < text.len() {
            text.clone_from(&glyph.text);
        }
        code
    }

    pub fn embed(&self, face: Face, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, PdfError> {
        let [font, glyphs, descriptor, letters, outlines] = [(); 5].map(|()| next.bump());
        let file = subsetter::subset(face.file(), 0, &self.codes).map_err(fault)?;
        let name = format!("{}+{}", tag(&file), face.name());
        let name = Name(name.as_bytes());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            // Codes are given out in order, after 0 for the missing glyph.
            .consecutive(1, self.used.values().map(|(width, _)| (width * 1_000.0) as f32));
        // Round figures that hold for all three faces. A reader draws from the outlines themselves.
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1_000.0, -500.0, 1_800.0, 1_300.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(729.0)
            .stem_v(90.0)
            .font_file2(outlines);

        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, (_, text)) in &self.used {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.stream(letters, &deflated(&map.finish())?).filter(Filter::FlateDecode);
        pdf.stream(outlines, &deflated(&file)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), file.len() as i32);
        Ok(font)
    }
}

/// Six capitals, by which a reader tells one subset of a font from another.
fn tag(file: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(file);
    (0..6).map(|place| char::from(b'A' + (sum.sum() / 26_u32.pow(place) % 26) as u8)).collect()
}
