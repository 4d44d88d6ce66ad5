//! `tickloom man`: one page, with a section for each command.

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::io::{Result, Write};

pub fn write(command: Command, out: &mut dyn Write) -> Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    section(&command, out)
}

/// The command's `--help`. Its examples keep their lines, so that they can be copied.
fn section(command: &Command, out: &mut dyn Write) -> Result<()> {
    let title = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    let mut roff = Roff::new();
    roff.control("SH", [title.as_str()]).control("nf", []);
    let help = command.clone().after_help(None).term_width(72).render_help();
    let examples = command.get_after_help().cloned().unwrap_or_default();
    for line in format!("{help}\n{examples}").lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).to_writer(out)?;
    command.get_subcommands().try_for_each(|command| section(command, out))
}
