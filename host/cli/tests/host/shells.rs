//! The commands in the manual and in the help are typed into cmd and PowerShell 5.1 as well as into sh.

use crate::support::{Workdir, repository};
use std::fs;

/// Recipes for these run on Unix alone.
const FOR_UNIX: [&str; 4] = ["SLURM_", "sbatch ", "parallel ", "completions "];

/// What one of the three shells would read otherwise than it is meant.
fn flaw(command: &str) -> Option<&'static str> {
    let unquoted = String::from_iter(command.split('"').step_by(2));
    // Redirections and pipes stand alone.
    let words = String::from_iter(unquoted.split(' ').filter(|word| !["<", ">", "|"].contains(word)));
    let flaws = [
        (words.contains('\''), "cmd knows only double quotes"),
        (words.contains("&&"), "PowerShell 5.1 has no &&"),
        (words.ends_with('\\'), "only sh joins lines so"),
        (words.contains('~'), "only sh knows ~"),
        (words.contains(['<', '>', '|', '(', ';', '&']), "it needs double quotes"),
        (command.contains(['$', '%']), "each shell has its own variables"),
    ];
    flaws.into_iter().find_map(|(has, flaw)| has.then_some(flaw))
}

/// Each command of a text, alone on its line or between backticks, without the remark beside it.
fn commands(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !FOR_UNIX.iter().any(|word| line.contains(word)));
    let spans = lines.flat_map(|line| line.split('`')).map(|span| span.trim_start_matches([' ', '$']));
    spans.filter(|span| span.starts_with("tickloom ")).filter_map(|span| span.split("  ").next())
}

#[test]
fn every_command_that_is_shown_reads_alike_in_every_shell() {
    let pages = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.is_file()).chain([repository().join("README.md")]);
    let help = Workdir::new().run("man").exits(0).out.replace("\\-", "-").replace("\\*(Aq", "'");
    let help = help.split_once("Usage").unwrap().1.to_owned();
    let text = String::from_iter(pages.map(|page| fs::read_to_string(page).unwrap()).chain([help]));
    assert!(commands(&text).count() > 100);
    let flawed = commands(&text).filter_map(|command| Some(format!("{command}: {}", flaw(command)?)));
    assert_eq!(Vec::from_iter(flawed), [""; 0]);
}
