//! Writes the pages as a PDF file. It has no date in it, so one pack always gives the same bytes.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::Affine;
use pdf_writer::types::{PaintType, TilingType};
use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::pages::{Page, Paper};
use super::painter::{Painter, font_name, hatching_name, matrix, opacity_name};
use super::text::PT;
use super::{PdfError, fault};

pub fn write(title: &str, paper: Paper, pages: &[Page]) -> Result<Vec<u8>, PdfError> {
    let (mut pdf, mut next, mut painter) = (Pdf::new(), Ref::new(1), Painter::default());
    let [catalog, tree, info, resources] = [(); 4].map(|()| next.bump());
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Tinwar"));
    // It asks the print window for actual size, which many would otherwise not choose.
    pdf.catalog(catalog)
        .pages(tree)
        .lang(TextStr("en"))
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));

    // A PDF measures in points, up from the bottom of the page.
    let to_points = Affine::translate((paper.margin, paper.margin - paper.height))
        .then_scale_non_uniform(1.0 / PT, -1.0 / PT);
    let sheet = Rect::new(0.0, 0.0, (paper.width / PT) as f32, (paper.height / PT) as f32);
    let mut ids = Vec::new();
    for marks in pages {
        let [page, content] = [(); 2].map(|()| next.bump());
        pdf.page(page)
            .parent(tree)
            .media_box(sheet)
            .contents(content)
            .pair(Name(b"Resources"), resources);
        pdf.stream(content, &deflated(&painter.paint(marks, to_points))?)
            .filter(Filter::FlateDecode);
        ids.push(page);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    add_resources(&mut pdf, &mut next, resources, &painter)?;
    Ok(pdf.finish())
}

/// All the pages share them.
fn add_resources(
    pdf: &mut Pdf,
    next: &mut Ref,
    id: Ref,
    painter: &Painter,
) -> Result<(), PdfError> {
    let (mut fonts, mut hatchings, mut opacities) = (Vec::new(), Vec::new(), Vec::new());
    for (&face, subset) in &painter.subsets {
        fonts.push((font_name(face), subset.embed(face, pdf, next)?));
    }
    for (index, (tile, place)) in painter.hatchings.iter().enumerate() {
        // A hatching has only lines in plain colours, so it names no resources.
        let (id, content) = (next.bump(), Painter::default().paint(&tile.marks, Affine::IDENTITY));
        let (width, height) = (tile.size.width as f32, tile.size.height as f32);
        pdf.tiling_pattern(id, &content)
            .paint_type(PaintType::Colored)
            .tiling_type(TilingType::ConstantSpacing)
            .bbox(Rect::new(0.0, 0.0, width, height))
            .x_step(width)
            .y_step(height)
            .matrix(matrix(*place))
            .resources();
        hatchings.push((hatching_name(index), id));
    }
    for &hundredths in &painter.opacities {
        let (id, opacity) = (next.bump(), f32::from(hundredths) / 100.0);
        pdf.ext_graphics(id).stroking_alpha(opacity).non_stroking_alpha(opacity);
        opacities.push((opacity_name(hundredths), id));
    }

    let mut resources: Resources = pdf.indirect(id).start();
    resources.fonts().pairs(named(&fonts));
    resources.patterns().pairs(named(&hatchings));
    resources.ext_g_states().pairs(named(&opacities));
    resources.finish();
    Ok(())
}

fn named(ids: &[(String, Ref)]) -> impl Iterator<Item = (Name<'_>, Ref)> {
    ids.iter().map(|(name, id)| (Name(name.as_bytes()), *id))
}

pub fn deflated(bytes: &[u8]) -> Result<Vec<u8>, PdfError> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(fault)
}
