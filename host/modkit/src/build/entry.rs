//! Writes the modules that tie a script's plain functions to its component, and check what they give.

use super::shapes;
use crate::kit::{clear, put};
use crate::language::capitalised;
use crate::{Contract, Language};
use anyhow::Result;
use serde_json::{Map, Value as Json, json};
use std::collections::BTreeMap;
use std::fs;
use tickloom_manifest::with_api_version;
use tickloom_run::internal::Project;
use wit_parser::InterfaceId;

/// The manifest's hooks, by name.
pub(super) type Hooks<'a> = BTreeMap<&'a str, InterfaceId>;

pub(super) struct Entry<'a> {
    pub project: &'a Project,
    pub contract: &'a Contract,
    pub hooks: &'a Hooks<'a>,
}

impl Entry<'_> {
    /// A module's imports cannot be replaced, so the sources are copied with theirs led through checks.
    pub fn write_javascript(&self) -> Result<()> {
        let (language, api) = (Language::JavaScript, self.project.manifest.api_version()?);
        let folder = self.project.kit_folder().join("entry");
        clear(&folder)?;
        let exports = self.hooks.keys().map(|name| {
            format!("export const {} = {{ call: hook('{name}', '{0}') }}\n", language.function(name))
        });
        put(
            &folder.join("entry.js"),
            with_api_version(include_str!("../../templates/entries/entry.js"), &api)
                + &String::from_iter(exports),
        )?;
        put(
            &folder.join("globals.js"),
            with_api_version(include_str!("../../templates/entries/globals.js"), &api),
        )?;
        put(&folder.join("checks.js"), include_str!("../../templates/entries/checks.js"))?;
        put(&folder.join("contract.js"), format!("export default {}\n", self.contract_json(language)))?;

        let mut specifiers = Vec::new();
        for (name, id) in self.imports() {
            let specifier = self.contract.resolve.id_of(id).unwrap_or_default();
            let functions = self.contract.resolve.interfaces[id]
                .functions
                .keys()
                .map(|function| language.function(function));
            let exports = functions.map(|function| {
                format!("export const {function} = checked(unchecked.{function}, '{name}', '{function}')\n")
            });
            let head = format!(
                "import * as unchecked from '{specifier}'\nimport {{ checked }} from '../checks.js'\n"
            );
            put(&folder.join(format!("imports/{name}.js")), head + &String::from_iter(exports))?;
            specifiers.push((specifier, name));
        }
        for source in self.project.sources().iter().filter(|source| source.starts_with("src")) {
            let (bytes, up) =
                (fs::read(self.project.folder.join(source))?, "../".repeat(source.iter().count() - 1));
            let mut text = String::from_utf8_lossy(&bytes).into_owned();
            for quote in ['\'', '"'] {
                // The copy lies two folders deeper.
                text = text.replace(&format!("from {quote}{up}"), &format!("from {quote}../../{up}"));
                for (specifier, name) in &specifiers {
                    text = text.replace(
                        &format!("{quote}{specifier}{quote}"),
                        &format!("{quote}{up}imports/{name}.js{quote}"),
                    );
                }
            }
            put(&folder.join(source), text)?;
        }
        Ok(())
    }

    pub fn write_python(&self) -> Result<()> {
        let language = Language::Python;
        let folder = self.project.kit_folder().join("entry");
        clear(&folder)?;
        let exports = self.hooks.keys().map(|name| {
            format!(
                "\n\nclass {}:\n    call = hook(\"{name}\", \"{}\")\n",
                capitalised(name),
                language.function(name)
            )
        });
        put(
            &folder.join("tickloom_entry.py"),
            include_str!("../../templates/entries/entry.py").to_owned() + &String::from_iter(exports),
        )?;
        put(&folder.join("tickloom_checks.py"), include_str!("../../templates/entries/checks.py"))?;
        put(&folder.join("tickloom_repeatable.py"), include_str!("../../templates/entries/repeatable.py"))?;
        let contract = format!(
            "from typing import Any\n\nCONTRACT: dict[str, Any] = {}\n",
            self.contract_json(language)
        );
        put(&folder.join("tickloom_contract.py"), contract).map(drop)
    }

    fn imports(&self) -> impl Iterator<Item = (&str, InterfaceId)> {
        self.contract.host_interfaces().chain(self.hooks.iter().map(|(name, id)| (*name, *id)))
    }

    /// The shapes of each imported function, and the functions that would serve the mechanic's other hooks.
    fn contract_json(&self, language: Language) -> Json {
        let resolve = &self.contract.resolve;
        let interfaces = self.imports().map(|(name, id)| {
            let functions = resolve.interfaces[id].functions.iter();
            let shapes = functions.map(|(name, function)| {
                (language.function(name), shapes::of_function(resolve, function, language))
            });
            (name.to_owned(), Json::Object(shapes.collect()))
        });
        let is_of_same_mechanic = |id: InterfaceId| {
            self.hooks.values().any(|own| resolve.interfaces[*own].package == resolve.interfaces[id].package)
        };
        let unlisted = self
            .contract
            .hooks()
            .filter(|(name, id)| !self.hooks.contains_key(name) && is_of_same_mechanic(*id));
        let unlisted = unlisted.map(|(name, _)| (language.function(name), name.into()));
        json!({ "interfaces": Map::from_iter(interfaces), "unlisted": Map::from_iter(unlisted) })
    }
}
