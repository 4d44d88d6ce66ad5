//! A bundled mechanic's source, as a project of its own that takes the mechanic's place.

use crate::kit;
use anyhow::Result;
use std::path::PathBuf;
use tickloom_manifest::Manifest;
use toml::Table;

/// The project's files.
pub(crate) fn sources(mechanic: &str, id: &str, description: &str) -> Result<Vec<(PathBuf, String)>> {
    let folder = format!("guest/{mechanic}/mechanic/");
    let file = |(path, text): (&str, &str)| {
        let name = &path[folder.len()..];
        let text = match name {
            "Cargo.toml" => cargo_manifest(text, id)?,
            "plugin.toml" => plugin_manifest(text, id, description)?,
            _ => text.to_owned(),
        };
        Ok((name.into(), text))
    };
    tickloom_bundled::files(&folder).map(file).collect()
}

fn cargo_manifest(text: &str, id: &str) -> Result<String> {
    let mut manifest = kit::stand_alone(".tickloom/", text.parse()?, "0.1.0")?;
    manifest["package"]["name"] = format!("{id}-plugin").into();
    manifest["lib"]["crate-type"] = vec!["cdylib"].into();
    let own: Table =
        "[profile.release]\nlto = true\ncodegen-units = 1\npanic = 'abort'\nstrip = 'debuginfo'\n[workspace]"
            .parse()?;
    manifest.extend(own);
    Ok(manifest.to_string())
}

/// Changed line by line, which keeps its layout.
fn plugin_manifest(text: &str, id: &str, description: &str) -> Result<String> {
    let original = Manifest::parse("plugin.toml", text)?;
    let line = |line: &str| match line.split_once(" = ") {
        Some(("id", _)) => {
            format!("id = \"{id}\"\nprovides = {{ {} = \"{}\" }}\n", original.id, original.version)
        }
        Some(("description", _)) => format!("description = \"{description}\"\n"),
        _ => format!("{line}\n"),
    };
    Ok(text.lines().map(line).collect())
}
