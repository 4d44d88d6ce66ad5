//! `tickloom mod`

mod bisect;
mod build;
mod info;
mod list;
mod new;
mod test;
mod watch;

use crate::Verdict;
use crate::terminal::{Terminal, tell};
use anyhow::Result;
use clap::Subcommand;
use std::path::Path;
use tickloom_run::internal::Project;

/// Make, build, test and inspect mods
#[derive(Subcommand)]
pub enum Command {
    New(new::Arguments),
    Build(build::Arguments),
    Watch(watch::Arguments),
    Test(test::Arguments),
    List(list::Arguments),
    Info(info::Arguments),
    Bisect(bisect::Arguments),
}

impl Command {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        match self {
            Self::New(arguments) => arguments.execute(terminal)?,
            Self::Build(arguments) => arguments.execute(terminal)?,
            Self::Watch(arguments) => arguments.execute(terminal)?,
            Self::Test(arguments) => return arguments.execute(terminal),
            Self::List(arguments) => arguments.execute(terminal)?,
            Self::Info(arguments) => arguments.execute(terminal)?,
            Self::Bisect(arguments) => return arguments.execute(terminal),
        }
        Ok(Verdict::Fine)
    }
}

/// Builds those of the mods that are projects, if they are out of date. A build runs the project's
/// own code outside the sandbox, so this is only for what the user names on the command line.
pub fn build_projects(mods: &[String]) -> Result<()> {
    let mut folders = mods.iter().map(Path::new).filter(|folder| Project::is_at(folder));
    folders.try_for_each(|folder| tickloom_modkit::refresh(&Project::open(folder)?, &mut tell))
}
