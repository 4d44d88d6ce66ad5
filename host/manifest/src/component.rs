//! The custom section in which a component carries its manifest.

use crate::Manifest;
use crate::used_hooks::{self, UsedHooks};
use anyhow::{Context, Result, bail};
use wasm_encoder::{ComponentSection, CustomSection};
use wasmparser::{Parser, Payload};

/// The name of the custom section.
const SECTION: &str = "tickloom-manifest";

/// The name of the custom section that marks a mod in JavaScript or Python. It holds the language.
pub const SCRIPT_SECTION: &str = "tickloom-script";

/// Marks a component as one that brings the interpreter of this language with it.
pub fn mark_as_script(component: &mut Vec<u8>, language: &str) {
    CustomSection { name: SCRIPT_SECTION.into(), data: language.as_bytes().into() }
        .append_to_component(component);
}

/// Makes a component of a core module built with wit-bindgen.
pub fn componentize(module: &[u8]) -> Result<Vec<u8>> {
    wit_component::ComponentEncoder::default().module(module)?.validate(true).encode()
}

/// Makes a plugin of such a module and the text of its `plugin.toml`. A mod whose manifest lists no
/// hooks gets those that its code has.
pub fn pack(module: &[u8], manifest: &str) -> Result<Vec<u8>> {
    let mut component = componentize(module)?;
    let mut table: toml::Table = manifest.parse()?;
    match used_hooks::read(module)? {
        UsedHooks::Overridden(hooks) | UsedHooks::Exported(hooks) if !table.contains_key("hooks") => {
            table.insert("hooks".to_owned(), hooks.into());
            attach(&mut component, &table.to_string());
        }
        _ => attach(&mut component, manifest),
    }
    Ok(component)
}

/// The hooks that a mod made with the SDK overrides, and that its manifest's own list leaves out.
pub fn unlisted_hooks(module: &[u8], manifest: &Manifest) -> Result<Vec<String>> {
    let UsedHooks::Overridden(mut hooks) = used_hooks::read(module)? else { return Ok(Vec::new()) };
    hooks.retain(|hook| {
        !manifest.hooks.is_empty() && manifest.hooks.iter().all(|listed| listed.name != *hook)
    });
    Ok(hooks)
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
