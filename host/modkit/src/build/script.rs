//! Compiles a project in JavaScript or Python.
//!
//! The manifest's hooks become a WIT world. A generated entry module ties the mod's plain functions
//! to that world, and passes the language's own errors to `report.fail`.

use crate::kit::{clear, put};
use crate::language::capitalised;
use crate::{Contract, Language};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::{env, fs, io, path};
use tickloom_run::Project;
use tickloom_run::text::suggest;
use wit_component::WitPrinter;

const WIT: &str = ".tickloom/wit";
const TYPES: &str = ".tickloom/types";
const COMPONENT: &str = ".tickloom/component.wasm";

pub(super) fn compile(
    project: &Project,
    language: Language,
    progress: &mut dyn FnMut(&str),
) -> Result<Vec<u8>> {
    let hooks: BTreeSet<_> = project.manifest.hooks.iter().map(|used| used.name.as_str()).collect();
    write_world(project, &hooks)?;
    clear(&project.folder.join(TYPES))?;
    let (id, install) = (&project.manifest.id, language.installation().unwrap_or_default());
    let slow = format!("Compiling `{id}` together with its interpreter, which can take half a minute.");
    if language == Language::JavaScript {
        let exports = hooks
            .iter()
            .map(|hook| format!("export const {0} = {{ call: hook('{0}') }}\n", language.function(hook)));
        let entry =
            include_str!("../../templates/entries/entry.js").to_owned() + &exports.collect::<String>();
        put(&project.kit_folder().join("entry.js"), entry)?;
        let jco = Tool { project, name: "jco", install };
        jco.run(&["guest-types", WIT, "--out-dir", TYPES, "--quiet"])?;
        progress(&slow);
        jco.run(&[
            "componentize",
            ".tickloom/entry.js",
            "--wit",
            WIT,
            "--cwd",
            ".",
            "--out",
            COMPONENT,
            "--disable",
            "all",
        ])?;
    } else {
        let exports = hooks.iter().map(|hook| {
            format!("\n\nclass {}:\n    call = hook(\"{}\")\n", capitalised(hook), language.function(hook))
        });
        let entry =
            include_str!("../../templates/entries/entry.py").to_owned() + &exports.collect::<String>();
        put(&project.kit_folder().join("entry/tickloom_entry.py"), entry)?;
        let tool = Tool { project, name: "componentize-py", install };
        tool.run(&["--quiet", "--wit-path", WIT, "bindings", TYPES])?;
        progress(&slow);
        let options = ["--stub-wasi", "-p", "src", "-p", ".tickloom/entry", "--output", COMPONENT];
        tool.run(
            &[&["--quiet", "--wit-path", WIT, "componentize", "tickloom_entry"][..], &options].concat(),
        )?;
    }
    let file = project.folder.join(COMPONENT);
    let component = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    fs::remove_file(file)?;
    Ok(component)
}

/// Writes a world with these hooks, and every package that it may need.
fn write_world(project: &Project, hooks: &BTreeSet<&str>) -> Result<()> {
    let mut contract = Contract::bundled()?;
    contract.add_packages_in(&project.folder.join("wit"))?;
    let resolve = &contract.resolve;
    let folder = project.folder.join(WIT);
    clear(&folder)?;
    for (id, package) in resolve.packages.iter() {
        let mut printer = WitPrinter::default();
        printer.print(resolve, id, &[])?;
        let name = format!("deps/{}-{}/package.wit", package.name.namespace, package.name.name);
        put(&folder.join(name), printer.output.to_string())?;
    }
    let mut world =
        include_str!("../../templates/entries/world.wit").trim_end().trim_end_matches('}').to_owned();
    for hook in hooks {
        let found = contract.hooks().find(|(name, _)| name == hook).and_then(|(_, id)| resolve.id_of(id));
        let interface = found.with_context(|| {
            let hint = suggest(hook, contract.hooks().map(|(name, _)| name));
            format!("plugin.toml lists the hook `{hook}`, which no bundled mechanic has, nor a package in wit/; {hint}")
        })?;
        // Any part of the name may be one of WIT's keywords.
        let interface = interface.replace(':', ":%").replace('/', "/%");
        world += &format!("  import %{interface};\n  export %{interface};\n");
    }
    put(&folder.join("plugin.wit"), world + "}\n").map(drop)
}

/// A program of the project's own, or else one on the PATH.
struct Tool<'a> {
    project: &'a Project,
    name: &'a str,
    install: &'a str,
}

impl Tool<'_> {
    fn run(&self, arguments: &[&str]) -> Result<()> {
        let Self { project, name, install } = self;
        let folder = project.folder.display();
        let mut command = Command::new(name);
        command.args(arguments).env("PATH", self.path()?).current_dir(&project.folder).stdout(io::stderr());
        let status = command.status().map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow::anyhow!("`{name}` is missing; run `{install}` in {folder}"),
            _ => anyhow::anyhow!("cannot run `{name}`: {error}"),
        })?;
        ensure!(status.success(), "{folder} did not compile; the messages of `{name}` are above");
        Ok(())
    }

    fn path(&self) -> Result<OsString> {
        let root = path::absolute(&self.project.folder)?;
        let own = ["node_modules/.bin", ".venv/bin", ".venv/Scripts"].map(|folder| root.join(folder));
        let inherited = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(own.into_iter().chain(env::split_paths(&inherited)))?)
    }
}
