//! Builds the plugins under `guest/` into the components that the command embeds.

use crate::pack::{files_under, portable};
use crate::toolchain;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tickloom_manifest::Manifest;
use tickloom_toolchain::TARGET;

const BUNDLED: &str = "host/bundled/plugins";
const SOURCES_HASH: &str = "host/bundled/sources.hash";

pub fn refresh() -> Result<()> {
    crate::pack::refresh()?;
    build(Path::new(BUNDLED), &[])?;
    let ids: Vec<_> = projects()?.into_iter().map(|(id, _)| format!("{id}.wasm")).collect();
    for file in files_under(Path::new(BUNDLED))? {
        if !ids.iter().any(|name| file.ends_with(name)) {
            fs::remove_file(file)?;
        }
    }
    Ok(fs::write(SOURCES_HASH, sources_hash()?)?)
}

/// Builds the plugins with these ids, or all, into `out`.
pub fn build(out: &Path, ids: &[String]) -> Result<()> {
    let mut projects = projects()?;
    projects.retain(|(id, _)| ids.is_empty() || ids.contains(id));
    ensure!(
        ids.is_empty() || projects.len() == ids.len(),
        "not all of {ids:?} have a folder with a plugin.toml"
    );

    let target_dir = env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from);
    let mut cargo = tickloom_toolchain::cargo(&toolchain::wasm_path()?, "build")?;
    cargo.args(["--profile", "guest"]);
    cargo.args(projects.iter().flat_map(|(id, _)| ["--package", id]));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the plugins did not build");

    fs::create_dir_all(out)?;
    for (id, manifest) in projects {
        let module = fs::read(
            target_dir.join(TARGET).join("guest").join(id.replace('-', "_")).with_extension("wasm"),
        )?;
        let mut component =
            tickloom_manifest::componentize(&module).with_context(|| format!("cannot wrap {id}"))?;
        tickloom_manifest::attach(&mut component, &manifest);
        fs::write(out.join(id).with_extension("wasm"), component)?;
    }
    Ok(())
}

/// Each plugin's id, which is also the name of its package, and its manifest's text.
fn projects() -> Result<Vec<(String, String)>> {
    let files = files_under(Path::new("guest"))?.into_iter().filter(|file| file.ends_with("plugin.toml"));
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file)?;
        Ok((Manifest::parse(&file.display().to_string(), &text)?.id.to_string(), text))
    };
    files.map(read).collect()
}

fn sources_hash() -> Result<String> {
    let mut hasher = blake3::Hasher::new();
    for file in [files_under(Path::new("guest"))?, files_under(Path::new("wit"))?].concat() {
        let is_source = !file.iter().any(|part| part == "tests")
            && file.extension().is_none_or(|extension| extension != "md");
        if is_source {
            hasher.update(portable(&file).as_bytes()).update(&fs::read(&file)?);
        }
    }
    Ok(format!("{}\n", hasher.finalize()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bundle_is_as_new_as_its_sources() {
        std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
        let recorded = std::fs::read_to_string(super::SOURCES_HASH).unwrap();
        assert_eq!(recorded, super::sources_hash().unwrap(), "run `cargo xtask bundle`");
        for (path, contents) in crate::pack::packed().unwrap() {
            assert!(std::fs::read(path).unwrap() == contents, "{path} is stale; run `cargo xtask bundle`");
        }
    }
}
