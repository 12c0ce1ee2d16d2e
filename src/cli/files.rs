//! Reading the files that commands are given.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;

/// Every file that this command has read, so that it writes over none of them.
static READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn read(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    READ.lock().extend(path.canonicalize());
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= most_bytes, "it is over the limit of {} MiB", most_bytes >> 20);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path, most_bytes: usize) -> Result<String> {
    let bytes = read(path, most_bytes)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
    let path = path.display();
    ensure!(!is_malformed, "cannot read {path}: line {line} is not UTF-8 text; save it as UTF-8");
    Ok(text.into_owned())
}

pub fn was_read(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| READ.lock().contains(&path))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
