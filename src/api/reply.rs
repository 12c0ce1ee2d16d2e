//! What a route answers with.

use http::StatusCode;
use serde::Serialize;

use crate::session::Failure;

pub type Answered = Result<Reply, Failure>;

pub struct Reply {
    pub status: StatusCode,
    /// There is none if there is no body.
    pub content_type: Option<&'static str>,
    /// It is to be saved, and not shown. The page names the file, so that nothing which anyone
    /// has typed goes in a header.
    pub is_file: bool,
    pub body: Vec<u8>,
}

impl Reply {
    pub const JSON: &str = "application/json";
    pub const HTML: &str = "text/html; charset=utf-8";
    pub const CSV: &str = "text/csv; charset=utf-8";
    pub const TEXT: &str = "text/plain; charset=utf-8";
    pub const PDF: &str = "application/pdf";
    pub const ZIP: &str = "application/zip";

    pub const DONE: Self = Self {
        status: StatusCode::NO_CONTENT,
        content_type: None,
        is_file: false,
        body: Vec::new(),
    };

    pub fn of(content_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        let (content_type, body) = (Some(content_type), body.into());
        Self { status: StatusCode::OK, content_type, is_file: false, body }
    }

    pub fn file(content_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { is_file: true, ..Self::of(content_type, body) }
    }

    pub fn json(value: &impl Serialize) -> Answered {
        Ok(Self::of(Self::JSON, serde_json::to_vec(value).map_err(Failure::fault)?))
    }
}

impl From<Failure> for Reply {
    fn from(Failure { status, refusal }: Failure) -> Self {
        let body = serde_json::to_vec(&refusal).expect("a refusal is only words");
        Self { status, ..Self::of(Self::JSON, body) }
    }
}
