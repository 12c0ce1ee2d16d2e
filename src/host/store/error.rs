//! Why the database cannot be used, in words for its owner.

use rusqlite::ErrorCode;

use super::opening::FORMAT;
use crate::format::save::SaveError;
use crate::session::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(
        "its database is in format {0}, and this Tinwar reads only up to format {FORMAT}; a newer Tinwar may open it"
    )]
    Newer(i32),
    #[error(
        "its tinwar.sqlite is not a database of Tinwar's; move that file, or use another folder. If it held your games, `tinwar rescue FOLDER` copies them out"
    )]
    Foreign,
    #[error(
        "the database is damaged; `tinwar rescue FOLDER` copies out every game that can still be read"
    )]
    Damaged,
    #[error("the folder or its database is read-only")]
    ReadOnly,
    #[error("the disk is full")]
    Full,
    #[error("the disk failed; it may be full, or unplugged")]
    Disk,
    #[error("another program is holding the database")]
    Busy,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Other(String),
}

impl From<DatabaseError> for StoreError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Store(error) => error,
            error => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        match (error.sqlite_error_code(), error) {
            (Some(ErrorCode::NotADatabase), _) => Self::Foreign,
            (Some(ErrorCode::DatabaseCorrupt), _) => Self::Damaged,
            (Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied), _) => Self::ReadOnly,
            (Some(ErrorCode::DiskFull), _) => Self::Full,
            (Some(ErrorCode::SystemIoFailure), _) => Self::Disk,
            (Some(ErrorCode::DatabaseBusy), _) => Self::Busy,
            (_, FromSqlConversionFailure(.., why)) => {
                StoreError::from(SaveError::damaged(why)).into()
            }
            (_, error @ (InvalidColumnType(..) | Utf8Error(..))) => {
                StoreError::from(SaveError::damaged(error)).into()
            }
            (_, error) => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for DatabaseError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            StorageFull | QuotaExceeded => Self::Full,
            AlreadyExists | NotADirectory => Self::Other("that is a file, not a folder".into()),
            _ => Self::Other(error.to_string()),
        }
    }
}
