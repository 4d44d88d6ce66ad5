//! `tickloom mod`

mod bisect;
mod build;
mod info;
mod list;
mod new;
mod test;
mod watch;

use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::Result;
use clap::Subcommand;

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
