//! Feeds one of Tinwar's readers, under libFuzzer. `scripts/fuzz` runs it.
//!
//! It works in a folder that is named after the reader, and has its `seeds`.

#![no_main]

mod findings;
mod mutation;
mod syntax;
mod watch;

use std::sync::LazyLock;

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tinwar::fuzzing;

use self::mutation::Spares;
use self::syntax::Syntax;

struct Reader {
    read: fn(&[u8]) -> bool,
    syntax: Syntax,
}

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let folder = std::env::current_dir().unwrap();
    match folder.file_name().and_then(|name| name.to_str()) {
        Some("scenario") => Reader { read: fuzzing::scenario, syntax: Syntax::Toml },
        Some("toy-box") => Reader { read: fuzzing::toy_box, syntax: Syntax::Toml },
        Some("save") => Reader { read: fuzzing::save, syntax: Syntax::Save },
        _ => panic!("{} is not named after a reader", folder.display()),
    }
});

static SPARES: LazyLock<Spares> = LazyLock::new(|| {
    let seeds = std::fs::read_dir("seeds").unwrap().map(|it| std::fs::read(it.unwrap().path()));
    Spares::from(seeds.filter_map(|seed| READER.syntax.parse(&seed.unwrap())))
});

fuzz_target!(init: (findings::listen(), watch::start()).1, |bytes: &[u8]| -> Corpus {
    let is_accepted = findings::catching(bytes, READER.read);
    watch::count(is_accepted == Some(true));
    // Files that are refused would crowd out the rest, so only a sample of them is built on.
    let is_kept = is_accepted.is_some_and(|is_accepted| is_accepted || bytes.len() % 16 == 0);
    if is_kept { Corpus::Keep } else { Corpus::Reject }
});

// Changed bytes seldom get past the parser, so most changes are made to the parsed values.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed.into());
    let parsed = rng.random_ratio(7, 8).then(|| READER.syntax.parse(&bytes[..size])).flatten();
    let changed = parsed.and_then(|mut file| {
        mutation::change(&mut file, &SPARES, rng);
        READER.syntax.write(file).filter(|changed| changed.len() <= most)
    });
    let Some(changed) = changed else { return fuzzer_mutate(bytes, size, most) };
    bytes[..changed.len()].copy_from_slice(&changed);
    changed.len()
});
