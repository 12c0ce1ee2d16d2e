//! What a route is given, and how it reads its query and its body.

use http::StatusCode;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::session::Failure;

pub struct Request<'a> {
    /// What stands in the path for each `{name}` of the route, in order and decoded.
    pub names: Vec<String>,
    pub query: &'a str,
    /// The sender has said that the body is JSON.
    pub is_json: bool,
    pub body: Result<&'a [u8], UnreadBody>,
}

/// Why the host has no body to give.
#[derive(Clone, Copy)]
pub enum UnreadBody {
    TooLarge,
    CutShort,
}

impl Request<'_> {
    /// The first of `names`: an id or a token.
    pub fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let unreadable = |why| Failure::bad_request(format!("The query cannot be read: {why}"));
        serde_urlencoded::from_str(self.query).map_err(unreadable)
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let bytes = self.json_bytes()?;
        // Naming the field at fault takes much code, and in a browser only the page asks.
        if cfg!(target_family = "wasm") {
            return serde_json::from_slice(bytes).map_err(not_json);
        }
        let mut text = serde_json::Deserializer::from_slice(bytes);
        let value = serde_path_to_error::deserialize(&mut text).map_err(misread)?;
        text.end().map_err(not_json)?;
        Ok(value)
    }

    pub fn json_bytes(&self) -> Result<&[u8], Failure> {
        if !self.is_json {
            let text = "The request must have `Content-Type: application/json`.";
            return Err(Failure::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "bad-request", text));
        }
        self.body.map_err(|why| match why {
            UnreadBody::TooLarge => Failure::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                "too-large",
                "That is too large: a request may be 2 MiB from the host, or else 256 KiB.",
            ),
            UnreadBody::CutShort => Failure::bad_request("The request is cut short."),
        })
    }
}

fn misread(error: serde_path_to_error::Error<serde_json::Error>) -> Failure {
    if error.inner().classify() != Category::Data {
        return not_json(error.into_inner());
    }
    let text = format!("The JSON is not what this route takes: {error}");
    Failure::new(StatusCode::UNPROCESSABLE_ENTITY, "bad-request", text)
}

fn not_json(error: serde_json::Error) -> Failure {
    Failure::bad_request(format!("The JSON cannot be read: {error}"))
}
