//! One plugin, read but not yet compiled.

use crate::outline::Outline;
use anyhow::{Context, Result, bail, ensure};
use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tickloom_manifest::text::suggest;
use tickloom_manifest::{API_VERSION, Manifest, is_of_host, serves_api, short_name};
use tickloom_stage::limits;
use wac_graph::types::are_semver_compatible;

/// Where a plugin came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It travels inside Tickloom.
    Bundled,
    /// This file.
    File(PathBuf),
    /// Bytes that a program or a reproduction gave under this name.
    Memory(String),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bundled => f.write_str("the bundle"),
            Self::File(path) => path.display().fmt(f),
            Self::Memory(name) => f.write_str(name),
        }
    }
}

/// A component and its manifest. Cloning is cheap.
#[derive(Clone)]
pub struct Plugin(Arc<Inner>);

struct Inner {
    manifest: Arc<Manifest>,
    origin: Origin,
    bytes: Cow<'static, [u8]>,
    outline: Outline,
    prints_to_nowhere: bool,
    hash: OnceLock<blake3::Hash>,
}

impl Plugin {
    /// Reads a plugin from a file.
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(limits::COMPONENT as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read the plugin {}", path.display()))?;
        Self::new(Origin::File(path.to_owned()), bytes)
    }

    /// Reads a plugin from its bytes.
    pub fn new(origin: Origin, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self> {
        let bytes = bytes.into();
        let refused = || format!("{origin} is not a plugin that can be loaded");
        ensure!(
            bytes.len() <= limits::COMPONENT,
            "{origin} is past the limit of {} MiB for a plugin",
            limits::COMPONENT >> 20
        );
        let text = tickloom_manifest::extract(&bytes).with_context(refused)?;
        let manifest = Arc::new(Manifest::parse(&format!("{origin} (manifest)"), text)?);
        let refused = || format!("the plugin `{}` in {origin} cannot be loaded", manifest.id);
        let outline = Outline::read(&bytes).with_context(refused)?;
        // The standard library has these words only in its printing.
        let prints = || memchr::memmem::find(&bytes, b"failed printing to ").is_some();
        let inner = Inner {
            prints_to_nowhere: origin != Origin::Bundled && !outline.is_script && prints(),
            manifest: manifest.clone(),
            origin: origin.clone(),
            bytes,
            outline,
            hash: OnceLock::new(),
        };
        let plugin = Self(Arc::new(inner));
        plugin.check().with_context(refused)?;
        Ok(plugin)
    }

    /// Holds the manifest to what the component really imports and exports.
    fn check(&self) -> Result<()> {
        let Inner { manifest, outline, .. } = &*self.0;
        if let Some(import) = outline.imports.iter().find(|import| import.starts_with("wasi:")) {
            bail!(
                "it imports `{import}`, and plugins get no WASI; build it for wasm32-unknown-unknown, or with `tickloom mod build`"
            );
        }
        let is_served = |name: &str| {
            name.split_once('@').is_some_and(|(_, version)| version.parse().is_ok_and(|it| serves_api(&it)))
        };
        let mut interfaces = outline.imports.iter().chain(&outline.exports);
        if let Some(name) = interfaces.find(|name| is_of_host(name) && !is_served(name)) {
            bail!(
                "it was built against `{name}`, and this Tickloom serves API {API_VERSION}; update Tickloom, or build it again"
            );
        }
        if let Some(used) = manifest.hooks.iter().find(|used| self.hook(&used.name).is_none()) {
            let exported = self.hook_names();
            bail!(
                "its manifest lists the hook `{}`, which it does not export; {}",
                used.name,
                suggest(&used.name, exported)
            );
        }
        for replaced in &manifest.replaces {
            let used = manifest.hooks.iter().any(|used| used.name == replaced.name);
            ensure!(used, "it replaces `{replaced}`, which is not among its `hooks`; add it there");
        }
        if let Some(name) =
            manifest.subjects.keys().chain(&manifest.busy).find(|name| self.hook(name).is_none())
        {
            let hint = suggest(name, self.hook_names());
            bail!("its manifest lists `{name}` under `subjects` or `busy`, but it has no such hook; {hint}");
        }
        ensure!(
            !self.is_mechanic() || manifest.hooks.is_empty(),
            "it is a mechanic and a mod at once; make two plugins of it"
        );
        ensure!(
            !self.is_mechanic() || !self.is_observer(),
            "it is a mechanic and an observer at once; make two plugins of it"
        );
        if self.is_generator() {
            return self.check_generator();
        }
        let has_part = self.is_mechanic() || self.is_observer() || !manifest.hooks.is_empty();
        ensure!(
            has_part,
            "it would do nothing; override a hook, or list the hooks that it uses under `hooks` in its manifest"
        );
        let needs_lifecycle = self.is_mechanic() || self.is_observer() || !manifest.commands.is_empty();
        ensure!(!needs_lifecycle || self.export("lifecycle").is_some(), "it does not export `lifecycle`");
        Ok(())
    }

    /// A generator knows the seed and a chunk's position, and nothing of any run.
    fn check_generator(&self) -> Result<()> {
        let manifest = self.manifest();
        ensure!(
            self.parts().len() == 1,
            "it is a generator and a {} at once; make two plugins of it",
            self.parts()[0]
        );
        ensure!(
            manifest.settings.is_empty() && manifest.commands.is_empty(),
            "it is a generator, which depends on the seed alone; take the settings and commands out of its manifest"
        );
        if let Some(import) = self.imports().find(|import| !["types", "report"].contains(&short_name(import)))
        {
            bail!(
                "it is a generator, which depends on the seed alone, and it imports `{import}`; do without that"
            );
        }
        Ok(())
    }

    /// Its manifest.
    pub fn manifest(&self) -> &Arc<Manifest> {
        &self.0.manifest
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.0.manifest.id
    }

    /// Where it came from.
    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    /// The component.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// A hash of the component, manifest included.
    pub fn hash(&self) -> blake3::Hash {
        *self.0.hash.get_or_init(|| blake3::hash(&self.0.bytes))
    }

    /// The parts that it plays: `mechanic`, `mod`, `observer` and `generator`.
    pub fn parts(&self) -> Vec<&'static str> {
        let all = [
            (self.is_mechanic(), "mechanic"),
            (self.is_mod(), "mod"),
            (self.is_observer(), "observer"),
            (self.is_generator(), "generator"),
        ];
        all.into_iter().filter_map(|(is_played, part)| is_played.then_some(part)).collect()
    }

    /// Whether it moves time on.
    pub fn is_mechanic(&self) -> bool {
        self.export("mechanic").is_some()
    }

    /// Whether it receives events.
    pub fn is_observer(&self) -> bool {
        self.export("observer").is_some()
    }

    /// Whether it makes the ground.
    pub fn is_generator(&self) -> bool {
        self.export("generator").is_some()
    }

    /// Whether it uses hooks.
    pub fn is_mod(&self) -> bool {
        !self.0.manifest.hooks.is_empty()
    }

    /// The names of the hooks that it exports: for a mechanic, those that it offers.
    pub fn hook_names(&self) -> impl Iterator<Item = &str> {
        self.hooks().map(short_name)
    }

    /// The full names of those hooks' interfaces.
    pub fn hooks(&self) -> impl Iterator<Item = &str> {
        self.0
            .outline
            .exports
            .iter()
            .map(String::as_str)
            .filter(|export| export.contains('/') && !is_of_host(export))
    }

    /// The full name of the hook's interface.
    pub fn hook(&self, name: &str) -> Option<&str> {
        self.hooks().find(|interface| short_name(interface) == name)
    }

    /// Its own name for a hook's interface, if it exports a version that semver calls compatible.
    pub fn hook_like(&self, interface: &str) -> Option<&str> {
        self.hooks().find(|own| are_semver_compatible(own, interface))
    }

    /// The full name of one of the contract's interfaces, if it exports it.
    pub(crate) fn export(&self, name: &str) -> Option<&str> {
        self.0
            .outline
            .exports
            .iter()
            .map(String::as_str)
            .find(|export| is_of_host(export) && short_name(export) == name)
    }

    /// Whether it imports one of the contract's interfaces.
    pub fn uses(&self, interface: &str) -> bool {
        self.imports().any(|import| is_of_host(import) && short_name(import) == interface)
    }

    /// Whether it has Rust's own `println!` or `eprintln!`, whose lines go nowhere.
    pub fn prints_to_nowhere(&self) -> bool {
        self.0.prints_to_nowhere
    }

    /// Whether it brings the interpreter of its language with it.
    pub(crate) fn is_script(&self) -> bool {
        self.0.outline.is_script
    }

    pub(crate) fn imports(&self) -> impl Iterator<Item = &str> {
        self.0.outline.imports.iter().map(String::as_str)
    }
}
