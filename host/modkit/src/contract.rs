//! The WIT of the host and of the bundled mechanics, parsed.

use anyhow::Result;
use std::fs;
use std::path::Path;
use tickloom_manifest::{API_VERSION, Version, with_api_version};
use wit_parser::{InterfaceId, PackageId, Resolve, SourceMap, WorldItem};

/// The folder of the host's own package, on which the others build.
const HOST: &str = "world";

/// WIT packages.
pub struct Contract {
    pub(crate) resolve: Resolve,
    /// The packages of hooks, each with the name of its folder.
    pub(crate) mechanics: Vec<(String, PackageId)>,
}

impl Contract {
    /// The host's package and those of the bundled mechanics.
    pub fn bundled() -> Result<Self> {
        Self::with_api_version(&API_VERSION)
    }

    /// The same under the version that a project asks for.
    pub(crate) fn with_api_version(api: &Version) -> Result<Self> {
        let mut folders: Vec<_> =
            tickloom_bundled::files("wit/").filter_map(|(path, _)| path.split('/').nth(1)).collect();
        folders.sort_by_key(|&folder| (folder != HOST, folder));
        folders.dedup();
        let mut contract = Self { resolve: Resolve::new(), mechanics: Vec::new() };
        for folder in folders {
            let mut sources = SourceMap::new();
            for (path, text) in tickloom_bundled::files(&format!("wit/{folder}/")) {
                sources.push(Path::new(path), with_api_version(text, api));
            }
            let group = sources.parse().map_err(|(_, error)| error)?;
            let package = contract.resolve.push_group(group)?;
            contract.mechanics.push((folder.to_owned(), package));
        }
        contract.mechanics.retain(|(name, _)| name != HOST);
        Ok(contract)
    }

    /// Adds the package in each folder under this one. Their hooks are found before the bundled ones.
    pub(crate) fn add_packages_in(&mut self, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let path = entry?.path();
            if path.is_dir() {
                let (package, _) = self.resolve.push_dir(&path)?;
                self.mechanics.insert(0, (path.display().to_string(), package));
            }
        }
        Ok(())
    }

    /// A package's hooks, by name.
    pub(crate) fn hooks_of(&self, package: PackageId) -> impl Iterator<Item = (&str, InterfaceId)> {
        let interfaces = self.resolve.packages[package].interfaces.iter();
        interfaces
            .filter(|(_, id)| self.resolve.interfaces[**id].functions.contains_key("call"))
            .map(|(name, id)| (name.as_str(), *id))
    }

    /// Every mechanic's hooks.
    pub(crate) fn hooks(&self) -> impl Iterator<Item = (&str, InterfaceId)> {
        self.mechanics.iter().flat_map(|(_, package)| self.hooks_of(*package))
    }

    /// The host's interfaces that plugins call.
    pub(crate) fn host_interfaces(&self) -> impl Iterator<Item = (&str, InterfaceId)> {
        let worlds = self.resolve.worlds.iter().filter(|(_, world)| world.name == "host");
        let imports = worlds.flat_map(|(_, world)| world.imports.values());
        imports.filter_map(|item| match item {
            WorldItem::Interface { id, .. } if !self.resolve.interfaces[*id].functions.is_empty() => {
                Some((self.resolve.interfaces[*id].name.as_deref()?, *id))
            }
            _ => None,
        })
    }

    /// The first sentence on the hook with this full name, if it is a bundled mechanic's.
    pub fn summary(&self, interface: &str) -> Option<String> {
        let (_, id) = self.hooks().find(|(_, id)| self.resolve.id_of(*id).as_deref() == Some(interface))?;
        let docs = self.resolve.interfaces[id].docs.contents.as_ref()?.replace('\n', " ");
        Some(docs.split_inclusive(". ").next()?.trim().to_owned())
    }
}
