//! The languages that mods are written in.

use anyhow::{Result, bail};
use std::str::FromStr;
use tickloom_manifest::text::suggest;
use tickloom_run::internal::Project;

/// What a project is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Language {
    Rust,
    JavaScript,
    Python,
}

impl Language {
    const ALL: [Self; 3] = [Self::Rust, Self::JavaScript, Self::Python];

    /// The language of a project, by the files that it has.
    pub fn of(project: &Project) -> Result<Self> {
        let is_used = |language: &Self| project.folder.join(language.main_file()).is_file();
        match Self::ALL.into_iter().filter(is_used).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => bail!(
                "{} must have exactly one of {}; `tickloom mod new` makes such a project",
                project.folder.display(),
                Self::ALL.map(Self::main_file).join(", ")
            ),
        }
    }

    /// The file with the mod's hooks.
    pub fn main_file(self) -> &'static str {
        match self {
            Self::Rust => "src/lib.rs",
            Self::JavaScript => "src/mod.js",
            Self::Python => "src/mod.py",
        }
    }

    /// The commands that install a project's tools. They stay apart, since no way to join them suits every shell.
    pub fn installation(self) -> &'static [&'static str] {
        match self {
            Self::Rust => &[],
            // PowerShell takes a bare `npm` for npm.ps1, and by default runs no scripts.
            Self::JavaScript if cfg!(windows) => &["npm.cmd install"],
            Self::JavaScript => &["npm install"],
            Self::Python if cfg!(windows) => {
                &["py -m venv .venv", r".venv\Scripts\pip install -r requirements.txt"]
            }
            Self::Python => &["python3 -m venv .venv", ".venv/bin/pip install -r requirements.txt"],
        }
    }

    /// Those commands, for a sentence.
    pub(crate) fn installation_in_words(self) -> String {
        format!("`{}`", self.installation().join("` and then `"))
    }

    /// Its name after `--lang`, and that of its template.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::JavaScript => "js",
            Self::Python => "python",
        }
    }

    /// The function that serves a hook.
    pub(crate) fn function(self, hook: &str) -> String {
        match (self, hook.split_once('-')) {
            (Self::JavaScript, Some((first, rest))) => format!("{first}{}", capitalised(rest)),
            _ => hook.replace('-', "_"),
        }
    }
}

/// `LandingRoll` for `landing-roll`.
pub(crate) fn capitalised(name: &str) -> String {
    let words = name.split('-').filter_map(|word| word.split_at_checked(1));
    words.map(|(first, rest)| first.to_uppercase() + rest).collect()
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_lowercase().as_str() {
            "rust" | "rs" => Ok(Self::Rust),
            "js" | "javascript" => Ok(Self::JavaScript),
            "python" | "py" => Ok(Self::Python),
            _ => Err(suggest(text, Self::ALL.map(Self::key))),
        }
    }
}
