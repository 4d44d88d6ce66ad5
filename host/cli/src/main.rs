//! The `tickloom` command: arguments, terminal output and progress.

mod console;
mod diff;
mod export;
mod json;
mod lab;
mod man;
mod merge;
mod mods;
mod options;
mod replay;
mod run;
mod scenario;
mod schema;
mod search;
mod sweep;
mod terminal;
mod verdict;
mod view;
mod world;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use terminal::{Terminal, tell};
use tracing_subscriber::EnvFilter;
use verdict::Verdict;

const EXAMPLES: &str = "\
Examples:
  tickloom lab                               Point at your own world, in a browser
  tickloom run perch                         How long until the dragon perches?
  tickloom run perch --world saves/MyWorld   The same on your own save
  tickloom diff perch --mod old-dive         What does this mod change?
  tickloom sweep perch --by 1200             What are the odds of a perch within a minute?
  tickloom mod new my-mod                    Start a mod of your own
  tickloom scenario list                     What else is there to run?

The exit code is 0 for success, 1 if a comparison or a test finds a difference, and 2 for any trouble.";

/// Fabric-style modding for Minecraft's mechanics, without the game
#[derive(Parser)]
#[command(name = "tickloom", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON value instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Lab(lab::Arguments),
    Run(run::Arguments),
    Diff(diff::Arguments),
    Replay(replay::Arguments),
    Sweep(sweep::Arguments),
    Search(search::Arguments),
    Merge(merge::Arguments),
    View(view::Arguments),
    Export(export::Arguments),
    Console(console::Arguments),
    #[command(subcommand)]
    World(world::Command),
    #[command(subcommand)]
    #[command(after_help = "\
Examples:
  tickloom mod new my-mod
  tickloom mod build my-mod
  tickloom mod test my-mod
  tickloom mod info dragon")]
    Mod(mods::Command),
    #[command(subcommand)]
    Scenario(scenario::Command),
    #[command(subcommand)]
    Schema(schema::Command),
    /// Print completions for a shell
    #[command(after_help = "\
Examples:
  tickloom completions bash > ~/.local/share/bash-completion/completions/tickloom

For PowerShell, put this line into the file that $PROFILE names:
  tickloom completions powershell | Out-String | Invoke-Expression")]
    Completions {
        /// The shell that will read them
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = "\
Example:
  tickloom man > tickloom.1")]
    Man,
}

fn main() -> ExitCode {
    // Windows' shells leave `*` in a file's name for the program to expand.
    let Cli { command, json } = Cli::parse_from(world::spread_positions(wild::args_os()));
    let filter = EnvFilter::builder().with_default_directive(tracing::Level::WARN.into()).from_env_lossy();
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(io::stderr)
        .without_time()
        .with_target(false)
        .init();

    let mut terminal = Terminal::new(json);
    let result = dispatch(command, &mut terminal);
    let flushed = terminal.flush();
    match result.and_then(|verdict| Ok(flushed.map(|()| verdict)?)) {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::Different) => ExitCode::from(1),
        // Whoever read our output has seen enough.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let of_a_sink = || error.downcast_ref::<tickloom_run::Error>()?.downcast_ref::<io::Error>();
    error
        .downcast_ref::<io::Error>()
        .or_else(of_a_sink)
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn dispatch(command: Command, terminal: &mut Terminal) -> Result<Verdict> {
    match command {
        Command::Lab(arguments) => arguments.execute(terminal)?,
        Command::Run(arguments) => arguments.execute(terminal)?,
        Command::Diff(arguments) => return arguments.execute(terminal),
        Command::Replay(arguments) => return arguments.execute(terminal),
        Command::Sweep(arguments) => arguments.execute(terminal)?,
        Command::Search(arguments) => arguments.execute(terminal)?,
        Command::Merge(arguments) => arguments.execute(terminal)?,
        Command::View(arguments) => arguments.execute(terminal)?,
        Command::Export(arguments) => arguments.execute(terminal)?,
        Command::World(command) => command.execute(terminal)?,
        Command::Console(arguments) => arguments.execute(terminal)?,
        Command::Mod(command) => return command.execute(terminal),
        Command::Scenario(command) => command.execute(terminal)?,
        Command::Schema(command) => command.execute(terminal)?,
        Command::Completions { shell } => {
            // The generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tickloom", &mut script);
            terminal.write_all(&script)?;
        }
        Command::Man => man::write(Cli::command(), terminal)?,
    }
    Ok(Verdict::Fine)
}
