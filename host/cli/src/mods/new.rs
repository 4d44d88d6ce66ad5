//! `tickloom mod new`

use crate::json::plugins as json;
use crate::terminal::Terminal;
use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use tickloom_modkit::{Kind, Language};
use tickloom_reports::shell::quoted;

const EXAMPLES: &str = "\
Examples:
  tickloom mod new my-mod
  tickloom mod new my-mod --mechanic movement --lang python
  tickloom mod new my-dragon --kind replacement";

/// Make a small working mod or other plugin, with a scenario, a test and a README
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A new or empty folder, whose name becomes the mod's id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A mod changes a mechanic, a mechanic moves time on, an observer watches, a replacement takes a mechanic's place, and a generator makes the ground
    #[arg(long, default_value = "mod", value_parser = PossibleValuesParser::new(Kind::ALL.map(|(key, _)| key)).map(kind))]
    kind: Kind,
    /// The mechanic to change, watch or replace
    #[arg(long, default_value = "dragon", value_parser = PossibleValuesParser::new(tickloom_modkit::mechanics()))]
    mechanic: String,
    /// rust, js or python
    #[arg(long = "lang", value_name = "LANG", default_value = "rust")]
    language: Language,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let project = tickloom_modkit::create(&self.folder, self.kind, &self.mechanic, self.language)?;
        let (id, code) = (&project.manifest.id, self.folder.join(self.language.main_file()));
        if terminal.json {
            return terminal.json(&json::New {
                id,
                folder: self.folder.display().to_string(),
                code: code.display().to_string(),
            });
        }
        terminal.line(format!("Made the {} `{id}`: {}", self.kind.key(), project.manifest.description))?;
        terminal.line(format!(
            "Its code is in {}. It runs in Tickloom, not in the game. Next:\n",
            code.display()
        ))?;
        let enter = format!("cd {}", quoted(&self.folder.to_string_lossy()));
        let install = self.language.installation();
        let trial = if self.kind == Kind::Mod {
            "tickloom diff scenario.toml --mod ."
        } else {
            "tickloom run scenario.toml --mod ."
        };
        let steps = ["tickloom mod build", trial, "tickloom mod test"];
        [enter.as_str()]
            .into_iter()
            .chain(install.iter().copied())
            .chain(steps)
            .try_for_each(|step| terminal.line(format!("  {step}")))
    }
}

fn kind(key: String) -> Kind {
    Kind::ALL.into_iter().find(|(known, _)| *known == key).map_or(Kind::Mod, |(_, kind)| kind)
}
