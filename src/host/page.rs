//! The page's files, which `build.rs` has built into the program.

use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::Failure;

static FILES: Dir = include_dir!("$OUT_DIR/web/dist");

pub async fn file(uri: Uri) -> Result<impl IntoResponse, Failure> {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let what =
        if cfg!(feature = "page") { "page" } else { "page: this Tinwar was built without it" };
    let file = FILES.get_file(name).ok_or_else(|| Failure::not_found(what))?;
    // An asset's name changes with its content.
    let keep = if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, keep)], file.contents()))
}
