//! Reading and writing the files that commands are given.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub fn read(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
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

/// A file that is there already is replaced only once the new one is whole, and on the disk.
pub fn write(path: &Path, text: &str) -> Result<()> {
    replace(path, text.as_bytes()).with_context(|| format!("cannot save to {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_file() => old,
        // A device or a pipe.
        Ok(_) => return fs::write(path, bytes),
        Err(_) => {
            let mut file = File::create(path)?;
            let written = file.write_all(bytes).and_then(|()| file.sync_all());
            return written.inspect_err(|_| drop(fs::remove_file(path)));
        }
    };
    // Renaming would get round a file that is read-only, or replace a link and not its file.
    File::options().append(true).open(path)?;
    let path = path.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.as_file_mut().write_all(bytes)?;
    new.as_file().set_permissions(old.permissions())?;
    new.as_file().sync_all()?;
    Ok(new.persist(path).map(drop)?)
}
