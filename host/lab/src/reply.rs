//! What a job tells the page, a line of JSON at a time.

use crate::form::Form;
use crate::offer::Offer;
use crate::scenes::Scene;
use anyhow::{Result, ensure};
use futures_util::{Stream, stream};
use serde::Serialize;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use tickloom_reports::Text;
use tickloom_run::internal::Cancel;
use tickloom_viewer::{Page, Runs};
use tokio::sync::mpsc;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// A job waits while so many of its lines are unread.
const MAX_WAITING: usize = 4;

#[derive(Serialize)]
#[serde(tag = "kind", content = "body", rename_all = "camelCase")]
pub enum Message<'a> {
    Offer(&'a Offer),
    Scene(&'a Scene),
    Form(&'a Form),
    /// A setting without which there is no answer.
    Needs(&'a str),
    /// It takes the place of any before it.
    Answer(&'a Text),
    WithoutMods(&'a Text),
    /// The runs that are done, and those that are planned.
    Progress(u64, u64),
    Odds {
        id: u64,
        page: &'a Page,
        measure: &'a str,
        spots: &'a [Spot],
    },
    Typical(&'a Typical),
    Runs {
        scene: Option<&'a Scene>,
        data: &'a Runs,
    },
    Error(String),
    Done,
}

/// One run among many.
#[derive(Serialize)]
pub struct Typical {
    /// Each as after `--set`.
    set: Vec<String>,
    /// A browser would round a large number.
    seed: String,
}

impl Typical {
    pub fn new(settings: &[(String, String)], seed: u64) -> Self {
        Self {
            set: settings.iter().map(|(key, value)| format!("{key}={value}")).collect(),
            seed: seed.to_string(),
        }
    }
}

/// A place of a sweep over places.
#[derive(Serialize)]
pub struct Spot {
    #[serde(flatten)]
    pub typical: Typical,
    pub position: [f64; 3],
    pub mean: f64,
}

pub struct Reply {
    /// Set once nobody reads on.
    pub cancel: Cancel,
    lines: mpsc::Sender<Vec<u8>>,
    last_progress: Mutex<Instant>,
}

struct Reader(mpsc::Receiver<Vec<u8>>, Cancel);

impl Drop for Reader {
    fn drop(&mut self) {
        self.1.cancel();
    }
}

impl Reply {
    pub fn new() -> (Self, impl Stream<Item = Vec<u8>>) {
        let ((lines, receiver), cancel) = (mpsc::channel(MAX_WAITING), Cancel::default());
        let read = async |mut reader: Reader| Some((reader.0.recv().await?, reader));
        let stream = stream::unfold(Reader(receiver, cancel.clone()), read);
        (Self { cancel, lines, last_progress: Mutex::new(Instant::now()) }, stream)
    }

    /// Fails once nobody reads on.
    pub fn send(&self, message: Message) -> Result<()> {
        let mut line = serde_json::to_vec(&message)?;
        line.push(b'\n');
        ensure!(self.lines.blocking_send(line).is_ok(), "the page has gone");
        Ok(())
    }

    /// Passes on only some, and says whether this was one.
    pub fn progress(&self, done: u64, planned: u64) -> bool {
        let mut last = self.last_progress.lock().unwrap_or_else(PoisonError::into_inner);
        if last.elapsed() < PROGRESS_INTERVAL {
            return false;
        }
        *last = Instant::now();
        self.send(Message::Progress(done, planned)).is_ok()
    }
}
