use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use super::pages::Pages;
use super::{FILE, Rescue, log_of, rescue};
use crate::format::Opened;
use crate::format::save::{self, Save};
use crate::host::SystemEntropy;
use crate::host::store::Database;
use crate::session::{self, Imported, RecordKind, Store};

const PAGE: usize = 4_096;
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");

/// A database of every sort of record, in which a deleted game has left free pages.
struct Sample {
    bytes: Vec<u8>,
    /// By id, as a file would hold it. A campaign is only its name.
    records: BTreeMap<String, String>,
    /// By page: the records that have some part on it, as SQLite's own `dbstat` tells.
    owners: BTreeMap<usize, BTreeSet<String>>,
}

fn import(database: &Database, name: &str) -> String {
    let save = save::read(&fs::read(Path::new(FIXTURES).join(name)).unwrap()).unwrap();
    let (Imported::Game { id, .. } | Imported::Replay { id, .. } | Imported::Campaign { id, .. }) =
        session::import(database, &SystemEntropy, save).unwrap();
    id
}

fn open_fixture(folder: &Path) -> Database {
    fs::write(folder.join(FILE), fs::read(Path::new(FIXTURES).join(FILE)).unwrap()).unwrap();
    Database::open(folder).unwrap()
}

fn records(database: &Database) -> BTreeMap<String, String> {
    let games = database.readable_ids(RecordKind::Game).into_iter();
    let games = games.map(|id| (id.clone(), save::write(&database.record(&id).unwrap().unwrap())));
    games
        .chain(database.campaign_cards().unwrap().into_iter().map(|it| (it.id, it.name)))
        .chain(database.scenarios().unwrap().into_iter().map(|it| (it.id, it.text)))
        .chain(database.rule_sets().unwrap().into_iter().map(|it| (it.name.clone(), it.to_toml())))
        .collect()
}

fn owners(connection: &Connection) -> BTreeMap<usize, BTreeSet<String>> {
    let mut owners = BTreeMap::<_, BTreeSet<_>>::new();
    for (table, id) in [
        ("games", "id"),
        ("steps", "game"),
        ("campaigns", "id"),
        ("scenarios", "id"),
        ("rule_sets", "name"),
    ] {
        let mut ids =
            connection.prepare(&format!("SELECT {id} FROM {table} ORDER BY rowid")).unwrap();
        let mut ids = ids.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
        let pages = "SELECT pageno, path, ncell FROM dbstat WHERE name = ? AND pagetype != 'internal' ORDER BY path";
        let mut pages = connection.prepare(pages).unwrap();
        let mut on_leaf = Vec::new();
        for page in pages.query_map([table], |row| <(u32, String, u32)>::try_from(row)).unwrap() {
            let (page, path, cells) = page.unwrap();
            let owners = owners.entry(page as usize).or_default();
            // An overflow page's path is its leaf's, its cell in hex, a plus, and its place in the chain.
            if let Some((cell, _)) = path.rsplit('/').next().unwrap().split_once('+') {
                owners.insert(String::clone(&on_leaf[usize::from_str_radix(cell, 16).unwrap()]));
            } else {
                on_leaf = ids.by_ref().take(cells as usize).collect();
                owners.extend(on_leaf.clone());
            }
        }
    }
    owners
}

impl Sample {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = open_fixture(folder.path());
        import(&database, "finished.json");
        database.delete(&import(&database, "replay.json")).unwrap();
        let (records, owners) = (records(&database), owners(&database.0.lock()));
        drop(database);
        Self { bytes: fs::read(folder.path().join(FILE)).unwrap(), records, owners }
    }

    /// The records that have no part on these pages.
    fn surviving(&self, damaged: impl Iterator<Item = usize>) -> BTreeSet<String> {
        let lost: BTreeSet<_> =
            damaged.filter_map(|page| self.owners.get(&page)).flatten().collect();
        self.records
            .iter()
            .filter(|(id, _)| !lost.contains(id))
            .map(|(_, text)| text.clone())
            .collect()
    }

    fn pages(&self) -> usize {
        self.bytes.len() / PAGE
    }
}

fn saved(rescue: &Rescue) -> BTreeSet<String> {
    let texts = |text: &String| match save::read(text.as_bytes()) {
        Ok(Save::Campaign(saved)) => {
            let name = saved.campaign.charter().name.clone();
            saved.games.values().map(save::write).chain([name]).collect()
        }
        _ => vec![text.clone()],
    };
    rescue.whole.iter().flat_map(|file| texts(&file.text)).collect()
}

fn from_bytes(bytes: &[u8]) -> Rescue {
    Rescue::of(&Pages::new(bytes, &[])).unwrap()
}

#[test]
fn whichever_page_is_damaged_only_its_own_records_are_lost() {
    let (sample, mut luck) = (Sample::new(), ChaCha8Rng::seed_from_u64(1));
    assert!(sample.records.len() == 6 && sample.owners.len() < sample.pages() - 12);
    for page in 1..=sample.pages() {
        let mut bytes = sample.bytes.clone();
        let blot = &mut bytes[(page - 1) * PAGE..][..PAGE];
        blot.fill(0);
        if page % 3 == 0 {
            blot.fill_with(|| luck.random());
        }
        let (rescue, surviving) = (from_bytes(&bytes), sample.surviving([page].into_iter()));
        assert!(saved(&rescue) == surviving, "page {page}: {:?}", rescue.losses);
        assert_eq!(rescue.losses.len(), sample.records.len() - surviving.len(), "page {page}");
    }
}

#[test]
fn a_file_cut_short_gives_every_record_before_the_cut_and_the_start_of_one_across_it() {
    let (sample, mut beginnings) = (Sample::new(), 0);
    for kept in (0..sample.pages()).step_by(4) {
        let rescue = from_bytes(&sample.bytes[..kept * PAGE]);
        let surviving = sample.surviving(kept + 1..=sample.pages());
        assert!(saved(&rescue) == surviving, "{kept} pages: {:?}", rescue.losses);
        assert_eq!(
            rescue.losses.is_empty(),
            surviving.len() == sample.records.len(),
            "{kept} pages"
        );
        for file in rescue.incomplete {
            let Ok(Save::Game(part)) = save::read(file.text.as_bytes()) else { panic!() };
            let is_its_start = |text: &String| matches!(save::read(text.as_bytes()), Ok(Save::Game(whole)) if whole.steps.starts_with(&part.steps));
            assert!(sample.records.values().any(is_its_start));
            Opened::check(*part).unwrap().resume().unwrap();
            beginnings += 1;
        }
    }
    assert!(beginnings > 0);
}

#[test]
fn every_root_and_the_header_may_go_if_the_leaves_survive() {
    let sample = Sample::new();
    let mut bytes = sample.bytes.clone();
    let is_scaffolding = |page: &usize| *page < 17 && !sample.owners.contains_key(page);
    (1..=sample.pages())
        .filter(is_scaffolding)
        .for_each(|page| bytes[(page - 1) * PAGE..][..PAGE].fill(0));
    assert!(saved(&from_bytes(&bytes)).is_superset(&sample.surviving([].into_iter())));
}

#[test]
fn stray_bytes_never_stop_a_rescue() {
    let (sample, mut luck) = (Sample::new(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..40 {
        let mut bytes = sample.bytes.clone();
        let pages: Vec<_> = (0..6).map(|_| luck.random_range(1..=sample.pages())).collect();
        for page in &pages {
            // A page's header and its cells' places are where a wrong byte misleads most.
            bytes[(page - 1) * PAGE + luck.random_range(0..20)] = luck.random();
        }
        assert!(saved(&from_bytes(&bytes)).is_superset(&sample.surviving(pages.into_iter())));
    }
}

#[test]
fn the_steps_in_a_log_are_rescued_with_the_file_beside_it() {
    let (live, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (database, file) = (open_fixture(live.path()), crashed.path().join(FILE));
    import(&database, "finished.json");
    let read_log = || fs::read(log_of(&live.path().join(FILE))).unwrap();
    let (expected, committed) = (records(&database), read_log().len());
    // The crash came in the middle of the next write.
    import(&database, "replay.json");
    let log = read_log()[..committed + 2 * PAGE].to_vec();
    let mut bytes = fs::read(Path::new(FIXTURES).join(FILE)).unwrap();
    let rescued = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        fs::write(log_of(&file), &log).unwrap();
        let rescue = rescue(crashed.path()).unwrap().unwrap();
        assert!(fs::read(&file).unwrap() == bytes && fs::read(log_of(&file)).unwrap() == log);
        assert!(saved(&rescue) == expected.values().cloned().collect(), "{:?}", rescue.losses);
        (rescue.was_damaged, rescue.losses.len())
    };
    assert_eq!(rescued(&bytes), (false, 0));
    // The third page is the index of campaigns, which the log does not replace.
    bytes[2 * PAGE..3 * PAGE].fill(0);
    assert_eq!(rescued(&bytes), (true, 0));
}
