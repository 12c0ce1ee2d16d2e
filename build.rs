//! Sets `cfg(host)`, and builds `web/` inside `OUT_DIR`, so that a build never writes in the source tree.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// Named one by one, since watching all of `web/` would watch a developer's `node_modules`.
const FILES: &[&str] = &[
    "package.json",
    "package-lock.json",
    "index.html",
    "vite.config.ts",
    "svelte.config.js",
    "tsconfig.json",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(host, fuzzing)");
    if !has_host() {
        return Ok(());
    }
    println!("cargo::rustc-cfg=host");
    let work = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("web");
    fs::create_dir_all(work.join("dist"))?;
    if env::var_os("CARGO_FEATURE_PAGE").is_none() {
        return Ok(());
    }
    copy_sources(&work)?;
    install_packages(&work)?;
    npm(&work, &["run", "build"])
}

/// The same condition as for the host's dependencies in Cargo.toml.
fn has_host() -> bool {
    let families = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    !families.split(',').any(|family| family == "wasm")
        && env::var_os("CARGO_CFG_FUZZING").is_none()
}

fn copy_sources(work: &Path) -> io::Result<()> {
    for name in FILES {
        println!("cargo::rerun-if-changed=web/{name}");
        fs::write(work.join(name), fs::read(Path::new("web").join(name))?)?;
    }
    println!("cargo::rerun-if-changed=web/src");
    if work.join("src").exists() {
        fs::remove_dir_all(work.join("src"))?;
    }
    dircpy::copy_dir("web/src", work.join("src"))
}

/// Installs again only when the lock file has changed.
fn install_packages(work: &Path) -> io::Result<()> {
    let (wanted, installed) =
        (fs::read(work.join("package-lock.json"))?, work.join("node_modules/.lock"));
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    npm(
        work,
        &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"],
    )?;
    fs::write(installed, wanted)
}

fn npm(work: &Path, arguments: &[&str]) -> io::Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    // Cargo reads a build script's standard output as orders.
    npm.args(arguments).current_dir(work).env_remove("NODE_ENV").stdout(io::stderr());
    let status = npm.status().map_err(|error| {
        io::Error::other(format!("the page needs Node.js 20.19+, 22.12+ or 24+ (not 21 or 23), with npm on PATH (or pass --no-default-features): {error}"))
    })?;
    if status.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("npm {} failed", arguments.join(" "))))
    }
}
