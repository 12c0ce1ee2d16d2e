//! The files that commands write. None replaces work, and none is ever left half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files;

/// The flag of every command that writes a file.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Overwrite {
    /// Replaces the file if it is there already
    #[arg(long)]
    force: bool,
}

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Content {
    /// It can be made again, so it may replace a file with this extension.
    Report(&'static str),
    /// A scenario, house rules or a saved game.
    Work,
}

/// A file that may be written. Nothing is at its path until `finish`, and then all of it is.
pub struct Output {
    named: PathBuf,
    /// What has been written. It has no name, so a killed command leaves nothing behind.
    draft: BufWriter<File>,
    /// There is none for a device or a pipe, which is written to directly.
    target: Option<Target>,
}

struct Target {
    /// With links followed, since renaming would replace a link and not its file.
    path: PathBuf,
    replaces: bool,
}

impl Overwrite {
    /// Call it once the inputs are read and before the work starts, so that a refusal wastes nothing.
    pub fn claim(self, path: &Path, content: Content) -> Result<Output> {
        self.open(path, content).with_context(|| cannot_save(path))
    }

    pub fn claim_any(self, path: Option<&Path>, content: Content) -> Result<Option<Output>> {
        path.map(|path| self.claim(path, content)).transpose()
    }

    fn open(self, named: &Path, content: Content) -> Result<Output> {
        let output =
            |file, target| Output { named: named.into(), draft: BufWriter::new(file), target };
        let old = fs::metadata(named).ok();
        ensure!(!old.as_ref().is_some_and(|old| old.is_dir()), "it is a folder");
        if old.as_ref().is_some_and(|old| !old.is_file()) || is_own_stream(named) {
            return Ok(output(File::options().append(true).open(named)?, None));
        }
        let path = followed(named)?;
        if let Some(old) = &old {
            let is_report =
                matches!(content, Content::Report(own) if files::has_extension(&path, own));
            ensure!(
                self.force || !files::was_read(&path),
                "this command reads that file; choose another name, or add --force to replace it"
            );
            ensure!(
                self.force || is_report || old.len() == 0,
                "it is there already; choose another name, or add --force to replace it"
            );
            // Renaming would get round a file that is read-only.
            File::options().append(true).open(&path)?;
        }
        let draft = tempfile::tempfile_in(folder_of(&path))?;
        Ok(output(draft, Some(Target { path, replaces: old.is_some() })))
    }
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.named
    }

    pub fn replaces_a_file(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.replaces)
    }

    pub fn add(&mut self, bytes: &[u8]) -> Result<()> {
        self.draft.write_all(bytes).with_context(|| cannot_save(&self.named))
    }

    /// Writes all of it, and gives its path for telling the user.
    pub fn save(mut self, text: &str) -> Result<String> {
        self.add(text.as_bytes())?;
        let path = self.named.display().to_string();
        self.finish().map(|()| path)
    }

    pub fn finish(self) -> Result<()> {
        let Self { named, draft, target } = self;
        let finish = || {
            let draft = draft.into_inner()?;
            target.map_or(Ok(()), |target| target.fill(draft))
        };
        finish().with_context(|| cannot_save(&named))
    }
}

impl Target {
    fn fill(self, mut draft: File) -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        // As for any new file, less what the user's umask forbids.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut whole = builder.tempfile_in(folder_of(&self.path))?;
        if let Ok(old) = fs::metadata(&self.path) {
            whole.as_file().set_permissions(old.permissions())?;
        }
        draft.rewind()?;
        io::copy(&mut draft, whole.as_file_mut())?;
        whole.as_file().sync_all()?;
        if !self.replaces {
            whole = match whole.persist_noclobber(&self.path) {
                Ok(_) => return Ok(()),
                Err(_) if self.path.exists() => {
                    return Err(io::Error::other("another program has just made that file"));
                }
                // Some memory sticks can only rename in the plain way.
                Err(refused) => refused.file,
            };
        }
        Ok(whole.persist(&self.path).map(drop)?)
    }
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", path.display())
}

/// The shell may have pointed it at a file, which is the shell's to replace.
fn is_own_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream))
}

/// Where a path leads, though no file is there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), path.read_link()) {
        (Err(error), Ok(link)) if error.kind() == ErrorKind::NotFound => {
            followed(&folder_of(path).join(link))
        }
        (Err(error), _) if error.kind() == ErrorKind::NotFound => Ok(path.into()),
        (found, _) => found,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
