//! Keeping seats' tokens, dice seeds and the host's key from the machine's other users.
//!
//! On Windows a file takes its permissions from its folder, and the user's own is private already.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::Path;

use super::opening::FILE;

pub const KEY_FILE: &str = "host.key";

/// With any folders above it. One that is there already is left as it is.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Opens it for writing, and keeps whatever it holds.
pub fn create_file(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(file)
}

/// Shuts others out of Tinwar's files, and out of the folder too unless it holds anything else:
/// `--data-dir` may name a folder that is shared for other reasons.
pub(super) fn restrict_folder(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let (ours, others): (Vec<_>, Vec<_>) = entries.partition(|entry| {
        entry.file_name().to_str().is_some_and(|name| name.starts_with(FILE) || name == KEY_FILE)
    });
    ours.iter().for_each(|entry| restrict(&entry.path()));
    if others.is_empty() {
        restrict(folder);
    }
}

/// A memory stick has no permissions to set, which is no reason not to play.
#[cfg(unix)]
fn restrict(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    // It marks a folder that is meant for everyone, such as /tmp.
    const STICKY: u32 = 0o1000;
    let Ok(mode) = fs::metadata(path).map(|found| found.permissions().mode()) else { return };
    if mode & 0o077 != 0 && mode & STICKY == 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)).ok();
    }
}

#[cfg(not(unix))]
fn restrict(_: &Path) {}
