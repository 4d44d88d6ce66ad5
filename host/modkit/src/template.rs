//! Makes a new project.
//!
//! Two folders of `templates` are copied, by the kind and the language, without the `.in` of each name. Each
//! `{{key}}` in them is filled in, mostly from the mechanic's `template.toml`.

use crate::kit::{self, put};
use crate::language::capitalised;
use crate::{Language, replacement};
use anyhow::{Context, Result, ensure};
use include_dir::{Dir, File, include_dir};
use std::collections::BTreeMap;
use std::fs;
use std::path::{self, Path};
use tickloom_manifest::Manifest;
use tickloom_manifest::text::suggest;
use tickloom_run::Recipe;
use tickloom_run::internal::Project;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The part that a new plugin plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It changes a mechanic through hooks.
    Mod,
    /// It moves time on.
    Mechanic,
    /// It watches.
    Observer,
    /// It takes a bundled mechanic's place, and begins as a copy of it.
    Replacement,
    /// It makes the ground from the world's seed.
    Generator,
}

impl Kind {
    /// Each with its name after `--kind`.
    pub const ALL: [(&str, Self); 5] = [
        ("mod", Self::Mod),
        ("mechanic", Self::Mechanic),
        ("observer", Self::Observer),
        ("replacement", Self::Replacement),
        ("generator", Self::Generator),
    ];

    /// That name.
    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// The mechanics for which there is a template.
pub fn mechanics() -> impl Iterator<Item = &'static str> {
    tickloom_bundled::templates().map(|(mechanic, _)| mechanic)
}

/// Makes a small working plugin in a folder that is new or empty. The folder's name gives its id.
pub fn create(folder: &Path, kind: Kind, mechanic: &str, language: Language) -> Result<Project> {
    let name = folder.display();
    ensure!(
        kind == Kind::Mod || language == Language::Rust,
        "only a mod can be a script; leave out --lang to make the {} in Rust",
        kind.key()
    );
    let values = tickloom_bundled::templates().find(|(id, _)| *id == mechanic);
    let (_, values) = values.with_context(|| {
        format!("there is no template for the mechanic `{mechanic}`; {}", suggest(mechanic, mechanics()))
    })?;
    let mut values: BTreeMap<String, String> = toml::from_str(values)?;
    let id = id_for(folder)?;
    ensure!(id != mechanic, "a mod cannot have the id of its mechanic; choose another name than {name}");
    if let Some(bundled) = values.remove("scenario") {
        values.insert("scenario_text".to_owned(), Recipe::new(&bundled)?.scenario.text);
    }
    let hooks = if language == Language::Rust {
        "# The hooks that the code overrides are called. `tickloom mod info {{mechanic}}` lists them all."
    } else {
        "# Only the hooks listed here are called. `tickloom mod info {{mechanic}}` lists them all.\nhooks = [\"{{hook}}\"]"
    };
    let derived = [
        ("hooks", hooks.to_owned()),
        ("function", language.function(&values["hook"])),
        ("main_file", language.main_file().to_owned()),
        ("install", language.installation_in_words()),
        ("Mechanic", capitalised(mechanic)),
        ("Type", capitalised(&values["type"])),
        ("mechanic", mechanic.to_owned()),
        ("seen", if mechanic == "spawning" { "spawns" } else { "changes" }.to_owned()),
        (
            "description",
            match kind {
                Kind::Mod => values["description"].clone(),
                Kind::Mechanic => "A ball that falls and bounces.".to_owned(),
                Kind::Observer => "Counts changes of phase and new entities.".to_owned(),
                Kind::Generator => "Rolling hills from the world's seed.".to_owned(),
                Kind::Replacement => format!("Takes the place of `{mechanic}`."),
            },
        ),
        ("id", id.clone()),
    ];
    values.extend(derived.map(|(key, value)| (key.to_owned(), value)));

    let mut files = BTreeMap::<_, String>::new();
    let parts = if kind == Kind::Mod { ["common", language.key()] } else { ["plugin", kind.key()] };
    for part in parts.into_iter().filter_map(|part| TEMPLATES.get_dir(part)) {
        for file in files_in(part) {
            let text = files.entry(file.path().strip_prefix(part.path())?.with_extension("")).or_default();
            *text += &fill(file.contents_utf8().context("a template is text")?, &values);
        }
    }
    if kind == Kind::Replacement {
        files.extend(replacement::sources(mechanic, &id, &values["description"])?);
    }
    Manifest::parse(&name.to_string(), &files[Path::new("plugin.toml")])
        .context("the folder's name gives the mod's id, so choose another name")?;
    let is_taken = |path: &Path| path != Path::new(".gitignore") && folder.join(path).exists();
    let is_visible = |entry: fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    ensure!(
        !files.keys().any(|path| is_taken(path))
            && !fs::read_dir(folder).into_iter().flatten().flatten().any(is_visible),
        "{name} is not empty; name a new folder"
    );
    for (path, text) in files.iter().filter(|(path, _)| !folder.join(path).exists()) {
        put(&folder.join(path), text)?;
    }
    let project = Project::open(folder)?;
    if language == Language::Rust {
        kit::vendor(&project)?;
    }
    Ok(project)
}

/// `quick-perch` for `Quick_Perch`.
fn id_for(folder: &Path) -> Result<String> {
    let folder = folder.canonicalize().or_else(|_| path::absolute(folder))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(name.replace([' ', '_', '.'], "-"))
}

fn fill(template: &str, values: &BTreeMap<String, String>) -> String {
    let once = |text: String| {
        values.iter().fold(text, |text, (key, value)| text.replace(&format!("{{{{{key}}}}}"), value))
    };
    // A mechanic's values may hold keys too.
    once(once(template.to_owned()))
}

/// Every file in an embedded folder, at any depth.
fn files_in(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}
