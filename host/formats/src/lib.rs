//! The files that Tickloom stores: snapshots, traces, reproductions and results.
//!
//! All four have one container:
//!
//! | Part | Contents |
//! | --- | --- |
//! | Head | The [`FileKind`]'s magic number, the format's version as a little-endian `u16`, and two zeroes |
//! | Header | One block of JSON, which says what the file holds |
//! | Body | Blocks of whole postcard records |
//!
//! A block is a length, as a little-endian `u32`, and a zstd frame that states its size and has a checksum.
//!
//! No type of the running program is written. Each has a [`Stored`] form in [`v2`], and readers
//! migrate the forms of [`v1`] to those.

mod block;
mod container;
mod decode;
mod kind;
mod migrate;
mod output;
pub mod snapshot;
mod stored;
pub mod trace;
pub mod v1;
pub mod v2;

pub use container::{Reader, Writer};
pub use kind::{FileKind, FormatError};
pub use migrate::Migrated;
pub use output::{DocumentFile, OutputFile, OutputKind, Outputs, TextKind, write_generated};
pub use stored::Stored;
