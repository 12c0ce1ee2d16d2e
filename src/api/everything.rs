//! "Save everything": a zip file of the ordinary files of every game, campaign, scenario, toy box and
//! set of house rules. Each of those has its own version, so the zip needs none.

use std::io::{Cursor, Read, Write};

use http::StatusCode;
use serde::Serialize;
use ts_rs::TS;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::importing::Document;
use super::{Answered, ApiHost, Reply, Request};
use crate::format::save::{self, SaveError};
use crate::session::{
    Entropy, Failure, Host, Inventory, Library, Place, RecordKind, disclosed_record, open_record,
};

const NOTE: &str = "About this file.txt";
const ABOUT: &str = "Tinwar saved these. To bring them in, open the zip file on Tinwar's home screen, \
                     or run `tinwar import` on it.\n";
/// Begins the note's line for each thing that could not be saved.
const LEFT_OUT: &str = "Left out: ";

pub struct Archive {
    pub bytes: Vec<u8>,
    /// Each thing that is damaged, by name and with the cause.
    pub left_out: Vec<String>,
}

/// What came of importing a zip file.
#[derive(Default, Serialize, TS)]
pub struct Unpacked {
    pub added: usize,
    /// How many were here already, and so were not added again.
    pub present: usize,
    /// A sentence for each thing that could not be imported, or was never saved.
    pub problems: Vec<String>,
}

pub fn export(host: &impl ApiHost, _: &Request) -> Answered {
    Ok(Reply::file(Reply::ZIP, host.alone(|| pack(host, host.library()))?.bytes))
}

pub fn pack(host: &impl Host, library: &impl Library) -> Result<Archive, Failure> {
    let (mut zip, mut left_out) = (NumberedFiles::new(), Vec::new());
    for (kind, id, name) in oldest_first(library)? {
        match save_file(host, library, kind, &id) {
            Ok(text) => zip.add(&name, "json", &text)?,
            Err(failure) if failure.status == StatusCode::SERVICE_UNAVAILABLE => {
                return Err(failure);
            }
            Err(failure) => left_out.push(format!("{name}. {}", failure.refusal.text)),
        }
    }
    for scenario in library.scenarios()? {
        zip.add(&scenario.name, "toml", &scenario.text)?;
    }
    for (game, text) in library.toy_boxes()? {
        zip.add(&format!("{game} toy box"), "toml", &text)?;
    }
    for set in library.rule_sets()? {
        zip.add(&format!("{} house rules", set.name), "toml", &set.to_toml())?;
    }
    let note = left_out.iter().fold(ABOUT.to_owned(), |note, it| note + LEFT_OUT + it + "\n");
    Ok(Archive { bytes: zip.finish(&note).map_err(Failure::fault)?, left_out })
}

/// They are imported in the same order, so the latest is still the one to carry on with.
fn oldest_first(library: &impl Library) -> Result<Vec<(RecordKind, String, String)>, Failure> {
    let games = library.listings(None)?.into_iter().filter(|game| game.campaign.is_none());
    let games = games.map(|it| (it.updated, (RecordKind::Game, it.id, it.name)));
    let campaigns = library.campaign_cards()?.into_iter();
    let campaigns = campaigns.map(|it| (it.updated, (RecordKind::Campaign, it.id, it.name)));
    let mut all: Vec<_> = games.chain(campaigns).rev().collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(all.into_iter().map(|(_, it)| it).collect())
}

fn save_file(
    host: &impl Host,
    library: &impl Library,
    kind: RecordKind,
    id: &str,
) -> Result<String, Failure> {
    // A backup must leave a game as it is, unless it has a guest, whose secrets the host now holds.
    let record = |game: &str| {
        let has_guest =
            library.seats(RecordKind::Game, game)?.iter().any(|it| it.place != Place::Host);
        if has_guest {
            disclosed_record(host, game)
        } else {
            Ok(open_record(library, game)?.record)
        }
    };
    if kind == RecordKind::Game {
        return Ok(save::write(&record(id)?));
    }
    let copy = library.campaign_copy(id, |game| record(game).map(Some))?;
    Ok(save::write_campaign(&copy.ok_or_else(|| Failure::not_found("campaign"))?))
}

struct NumberedFiles {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    count: usize,
}

impl NumberedFiles {
    fn new() -> Self {
        Self { zip: ZipWriter::new(Cursor::default()), count: 0 }
    }

    /// Of the name it keeps only what any system allows in a file's.
    fn add(&mut self, name: &str, extension: &str, text: &str) -> Result<(), Failure> {
        self.count += 1;
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join(" ").chars().take(50).collect();
        self.write(&format!("{:04} {name}.{extension}", self.count), text).map_err(Failure::fault)
    }

    fn finish(mut self, note: &str) -> ZipResult<Vec<u8>> {
        self.write(NOTE, note)?;
        Ok(self.zip.finish()?.into_inner())
    }

    fn write(&mut self, name: &str, text: &str) -> ZipResult<()> {
        self.zip.start_file(name, SimpleFileOptions::default())?;
        Ok(self.zip.write_all(text.as_bytes())?)
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// Adds what the library lacks. One bad file in the zip holds up no other.
pub fn unpack(
    library: &impl Library,
    entropy: &impl Entropy,
    bytes: &[u8],
) -> Result<Unpacked, SaveError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| SaveError::damaged("it is a zip file that is cut short or spoiled"))?;
    let (mut unpacked, mut inventory) = (Unpacked::default(), Inventory::of(library));
    let mut is_ours = false;
    for index in 0..zip.len() {
        let Some(name) = file_name(&mut zip, index) else { continue };
        is_ours = true;
        let done = contents(&mut zip, index).and_then(|bytes| {
            if name == NOTE {
                let note = String::from_utf8_lossy(&bytes);
                let losses = note.lines().filter(|line| line.starts_with(LEFT_OUT));
                unpacked.problems.extend(losses.map(String::from));
                return Ok(());
            }
            let document = Document::kept_in(&name, &bytes)?;
            let is_present = matches!(&document, Document::Save(save) if inventory.take(save));
            let is_new = !is_present && document.add(library, entropy)?.is_new;
            *(if is_new { &mut unpacked.added } else { &mut unpacked.present }) += 1;
            Ok(())
        });
        unpacked.problems.extend(done.err().map(|why| format!("{name}: {}", why.refusal.text)));
    }
    is_ours.then_some(unpacked).ok_or(SaveError::Other("a zip file of other things"))
}

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// If it is a file that Tinwar might have written. A Mac adds a hidden twin of each.
fn file_name(zip: &mut Zip, index: usize) -> Option<String> {
    let path = zip.by_index_raw(index).ok()?.enclosed_name()?;
    let name = path.file_name()?.to_str()?;
    let is_ours = name == NOTE || name.ends_with(".json") || name.ends_with(".toml");
    (is_ours && !name.starts_with('.')).then(|| name.into())
}

/// No more is unpacked than it takes to know that a file is too large.
fn contents(zip: &mut Zip, index: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let file = zip.by_index(index).map_err(SaveError::damaged)?;
    file.take(save::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(SaveError::damaged)?;
    Ok(bytes)
}
