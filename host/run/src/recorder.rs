//! Makes a run, and writes its trace, its reproduction, its snapshot and its plugins' documents.

use crate::error::OfKind;
use crate::trace::{Entry, Header, Writer};
use crate::{
    Ending, Error, ErrorKind, Recording, Run, Setup, Sink, Summary, ignore, overlay, reproduction,
    resume_check, saving,
};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use tickloom_formats::{DocumentFile, FileKind, OutputFile, Outputs};
use tickloom_manifest::text::suggest;

/// The files that a run is to write. Each follows the rule of [`Outputs`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RunFiles {
    /// Every event, with what it takes to replay the run on this machine.
    pub trace: Option<PathBuf>,
    /// A trace that carries its plugins and world, and so replays anywhere.
    pub reproduction: Option<PathBuf>,
    /// The run where it stops, to be resumed.
    pub snapshot: Option<PathBuf>,
    /// Texts that plugins offer, such as macros: the name of each, and its file.
    pub documents: Vec<(String, PathBuf)>,
    /// Whether a file of another kind may be replaced.
    pub force: bool,
}

/// A run with its files begun. [`Recorder::play`] makes it, and [`Recorder::finish`] puts the files in place.
pub struct Recorder {
    run: Run,
    header: Header,
    trace: Option<Writer>,
    reproductions: Vec<OutputFile>,
    snapshot: Option<OutputFile>,
    documents: Vec<DocumentFile>,
}

impl Setup {
    /// Makes the run, and writes a trace that `tickloom replay` can check. If a plugin or the world came
    /// from memory, the trace carries them. A run that fails is traced up to there, and its summary says so.
    ///
    /// # Errors
    ///
    /// Those of [`Setup::record`], [`Recorder::play`] and [`Recorder::finish`].
    pub fn write_trace(&self, path: impl AsRef<Path>) -> Result<Summary, Error> {
        let files = RunFiles { trace: Some(path.as_ref().to_owned()), ..RunFiles::default() };
        let mut recorder = self.record(&files, Recording::default())?;
        let summary = recorder.play(&mut ignore)?;
        recorder.finish(&summary)?;
        Ok(summary)
    }

    /// Starts a run that writes these files. `recording` is what the caller wants to hear besides.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Output`] if a file cannot be begun, and those of [`Setup::start`].
    pub fn record(&self, files: &RunFiles, mut recording: Recording) -> Result<Recorder, Error> {
        let mut outputs = self.outputs().force(files.force);
        let mut create = |path: &Option<PathBuf>, kind| {
            path.as_ref().map(|path| outputs.create(path, &kind)).transpose().of_kind(ErrorKind::Output)
        };
        let mut trace = create(&files.trace, FileKind::Trace)?;
        let mut reproductions = Vec::from_iter(create(&files.reproduction, FileKind::Reproduction)?);
        let snapshot = create(&files.snapshot, FileKind::Snapshot)?;
        let documents =
            files.documents.iter().map(|(name, path)| self.create_document(&mut outputs, name, path));
        let documents = documents.collect::<Result<_>>().of_kind(ErrorKind::Output)?;

        // A trace must carry the inputs that no file will hold.
        let replaces_world = files.snapshot.as_ref().is_some_and(|path| outputs.replaces_resumed(path));
        if replaces_world || !self.shared.recipe.in_memory.is_empty() {
            reproductions.extend(trace.take());
        }
        if files.trace.is_some() {
            recording.text = true;
            recording.everything = true;
            recording.hook_calls |= self.trace_recording().hook_calls;
        }
        recording.documents.extend(files.documents.iter().map(|(name, _)| name.clone()));
        let mut run = self.start(recording)?;
        let header = run.header()?;
        let trace = trace.map(|file| Writer::new(file, &header)).transpose().of_kind(ErrorKind::Output)?;
        Ok(Recorder { run, header, trace, reproductions, snapshot, documents })
    }

    fn create_document(&self, outputs: &mut Outputs, name: &str, path: &Path) -> Result<DocumentFile> {
        let offered = || self.lineup().plugins().iter().flat_map(|plugin| plugin.manifest().documents.keys());
        ensure!(
            offered().any(|offered| offered == name),
            "--export {name}: no plugin of this run offers that; {}",
            suggest(name, offered())
        );
        outputs.create_document(path, name)
    }
}

impl Recorder {
    /// The run, as far as it has come.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The other runs that its plugins have offered.
    #[doc(hidden)]
    pub fn what_ifs(&mut self) -> Vec<tickloom_stage::WhatIf> {
        self.run.stage().what_ifs().to_vec()
    }

    /// Where the world, the seeds and the player came from, and what was assumed: a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.header.notes
    }

    /// Runs to the end. A run that fails is no error here: its summary ends with [`Ending::Failed`].
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Shortage`], [`ErrorKind::Output`] if the trace cannot be written, or the sink's error.
    pub fn play(&mut self, sink: Sink) -> Result<Summary, Error> {
        let mut summary = Summary::default();
        // A profile may record hook calls that a replay would not.
        let traces_hooks = self.run.setup().trace_recording().hook_calls;
        for entry in self.run.entries() {
            let entry = entry?;
            let is_traced = traces_hooks || !matches!(&entry, Entry::Event(event) if event.is("hook"));
            if let Some(trace) = self.trace.as_mut().filter(|_| is_traced) {
                trace.write(&entry).of_kind(ErrorKind::Output)?;
            }
            match entry {
                Entry::Event(event) => sink(event)?,
                Entry::End(end) => summary = *end,
            }
        }
        Ok(summary)
    }

    /// Writes the other files. Of a run that has failed, only a reproduction is written.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Output`] if one cannot be written, or the run gave no such document.
    pub fn finish(self, summary: &Summary) -> Result<(), Error> {
        self.write_files(summary).of_kind(ErrorKind::Output)
    }

    fn write_files(mut self, summary: &Summary) -> Result<()> {
        for file in self.reproductions {
            reproduction::write(self.run.setup(), self.run.seed(), summary, file)?;
        }
        if let Some(Ending::Failed(_)) = summary.outcome.ending {
            return Ok(());
        }
        let mut finished = Vec::new();
        for document in self.documents {
            let text = summary.outcome.answer.documents.get(document.name());
            let text = text.with_context(|| format!("this run gives no `{}`", document.name()))?;
            finished.push(match document.is_litematic() {
                true => {
                    let bytes = overlay::litematic(document.name(), text)?;
                    document.fill_schematic(&bytes)?
                }
                false => document.fill(text)?,
            });
        }
        if let Some(mut file) = self.snapshot {
            let snapshot = saving::write(&mut self.run.0, &mut file)?;
            resume_check::guard(snapshot, &self.run.setup().clone(), || Ok(self.run.0))?;
            finished.push(file);
        }
        finished.into_iter().try_for_each(OutputFile::commit)
    }
}
