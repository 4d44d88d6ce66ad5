//! The custom section in which a component carries its manifest.

use crate::Manifest;
use crate::used_hooks::{self, UsedHooks};
use anyhow::{Context, Result, bail};
use wasm_encoder::{ComponentSection, CustomSection};
use wasmparser::{Parser, Payload};

/// The name of the custom section.
const SECTION: &str = "tickloom-manifest";

/// Makes a component of a core module built with wit-bindgen.
pub fn componentize(module: &[u8]) -> Result<Vec<u8>> {
    wit_component::ComponentEncoder::default().module(module)?.validate(true).encode()
}

/// Makes a plugin of such a module and the text of its `plugin.toml`.
pub fn pack(module: &[u8], manifest: &str) -> Result<Vec<u8>> {
    let mut component = componentize(module)?;
    attach(&mut component, &with_used_hooks(manifest, module)?);
    Ok(component)
}

/// The text of a manifest, with the hooks that the core module uses and that it does not list yet.
fn with_used_hooks(manifest: &str, module: &[u8]) -> Result<String> {
    let listed = Manifest::parse("plugin.toml", manifest)?.hooks;
    let mut used = match used_hooks::read(module)? {
        UsedHooks::Overridden(hooks) => hooks,
        // Bindings for a whole world export even the hooks that the mod leaves as stubs.
        UsedHooks::Exported(hooks) if listed.is_empty() => hooks,
        UsedHooks::Exported(_) | UsedHooks::OfAMechanic => Vec::new(),
    };
    used.retain(|hook| listed.iter().all(|listed| listed.name != *hook));
    if used.is_empty() {
        return Ok(manifest.to_owned());
    }
    let hooks: Vec<_> = listed.iter().map(ToString::to_string).chain(used).collect();
    let mut table: toml::Table = manifest.parse()?;
    table.insert("hooks".to_owned(), hooks.into());
    Ok(table.to_string())
}

/// Adds a manifest to a component.
pub fn attach(component: &mut Vec<u8>, manifest: &str) {
    CustomSection { name: SECTION.into(), data: manifest.as_bytes().into() }.append_to_component(component);
}

/// The text of a component's manifest.
pub fn extract(component: &[u8]) -> Result<&str> {
    if Parser::is_core_wasm(component) {
        bail!("it is a core Wasm module, not a component; build it with `tickloom mod build`");
    } else if !Parser::is_component(component) {
        bail!("it is not a Wasm component; give the .wasm file that `tickloom mod build` makes");
    }
    let mut found = None;
    for payload in Parser::new(0).parse_all(component) {
        let payload = payload.context("the component is damaged or cut off; build or download it again")?;
        if let Payload::CustomSection(section) = payload
            && section.name() == SECTION
            && found.replace(section.data()).is_some()
        {
            bail!("it has two manifests; build it again with `tickloom mod build`");
        }
    }
    let bytes =
        found.context("it has no manifest; build it with `tickloom mod build`, which adds plugin.toml")?;
    str::from_utf8(bytes).context("its manifest is not UTF-8 text")
}
