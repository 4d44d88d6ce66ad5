//! Compiles a project in JavaScript or Python.
//!
//! The manifest's hooks become a WIT world. A generated entry module ties the mod's plain functions
//! to that world, and passes the language's own errors to `report.fail`.

use super::entry::{Entry, Hooks};
use crate::kit::{clear, put};
use crate::{Contract, Language};
use anyhow::{Context, Result, bail, ensure};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io, path};
use tickloom_manifest::HookUse;
use tickloom_manifest::text::suggest;
use tickloom_run::internal::Project;
use wit_component::WitPrinter;

const WIT: &str = ".tickloom/wit";
const TYPES: &str = ".tickloom/types";
const COMPONENT: &str = ".tickloom/component.wasm";
/// On Windows, npm's file without an ending is a script for another shell.
const ENDINGS: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };

/// An entry puts its own account of a mistake between two of these. The rest is then only the compiler's noise.
const MARK: &str = "<tickloom>";

pub(super) fn compile(
    project: &Project,
    language: Language,
    progress: &mut dyn FnMut(&str),
) -> Result<Vec<u8>> {
    let api = project.manifest.api_version()?;
    let mut contract = Contract::with_api_version(&api)?;
    contract.add_packages_in(&project.folder.join("wit"))?;
    let hooks = find_hooks(project, &contract)?;
    write_world(project, &contract, &hooks)?;
    let entry = Entry { project, contract: &contract, hooks: &hooks };
    clear(&project.folder.join(TYPES))?;
    let (id, install) = (&project.manifest.id, &language.installation_in_words());
    let slow = format!("Compiling `{id}` together with its interpreter, which can take half a minute.");
    if language == Language::JavaScript {
        entry.write_javascript()?;
        let jco = Tool { project, name: "jco", install };
        jco.run(&["guest-types", WIT, "--out-dir", TYPES, "--quiet"])?;
        progress(&slow);
        let mut node = Command::new("node");
        node.args(["--input-type=module", "--eval", include_str!("../../templates/entries/compile.js")]);
        node.arg(path::absolute(&project.folder)?).args([".tickloom/entry/entry.js", WIT, COMPONENT]);
        // Node looks for the script's imports from its current folder.
        let program = jco.find()?.canonicalize()?;
        jco.wait_for(node.current_dir(program.parent().unwrap_or(&program)))?;
    } else {
        entry.write_python()?;
        let tool = Tool { project, name: "componentize-py", install };
        tool.run(&["--quiet", "--wit-path", WIT, "bindings", TYPES])?;
        progress(&slow);
        let options = ["--stub-wasi", "-p", "src", "-p", ".tickloom/entry", "--output", COMPONENT];
        tool.run(
            &[&["--quiet", "--wit-path", WIT, "componentize", "tickloom_entry"][..], &options].concat(),
        )?;
    }
    let file = project.folder.join(COMPONENT);
    let mut component = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    fs::remove_file(file)?;
    tickloom_manifest::mark_as_script(&mut component, language.key());
    tickloom_manifest::attach(&mut component, &project.manifest_text);
    Ok(component)
}

/// The manifest's hooks.
fn find_hooks<'a>(project: &Project, contract: &'a Contract) -> Result<Hooks<'a>> {
    let find = |HookUse { name: hook, .. }: &HookUse| {
        contract.hooks().find(|(name, _)| name == hook).with_context(|| {
            let hint = suggest(hook, contract.hooks().map(|(name, _)| name));
            format!("plugin.toml lists the hook `{hook}`, which no bundled mechanic has, nor a package in wit/; {hint}")
        })
    };
    project.manifest.hooks.iter().map(find).collect()
}

/// Writes a world with these hooks, and every package that it may need.
fn write_world(project: &Project, contract: &Contract, hooks: &Hooks) -> Result<()> {
    let resolve = &contract.resolve;
    let folder = project.folder.join(WIT);
    clear(&folder)?;
    for (id, package) in resolve.packages.iter() {
        let mut printer = WitPrinter::default();
        printer.print(resolve, id, &[])?;
        let name = format!("deps/{}-{}/package.wit", package.name.namespace, package.name.name);
        put(&folder.join(name), printer.output.to_string())?;
    }
    let api = project.manifest.api_version()?;
    let world = tickloom_manifest::with_api_version(include_str!("../../templates/entries/world.wit"), &api);
    let mut world = world.trim_end().trim_end_matches('}').to_owned();
    for interface in hooks.values().filter_map(|id| resolve.id_of(*id)) {
        let interface = tickloom_manifest::escaped_name(&interface);
        world += &format!("  import {interface};\n  export {interface};\n");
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
    fn find(&self) -> Result<PathBuf> {
        let Self { project, name, install } = self;
        let root = path::absolute(&project.folder)?;
        let own = ["node_modules/.bin", ".venv/bin", ".venv/Scripts"].map(|folder| root.join(folder));
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = own.into_iter().chain(env::split_paths(&inherited));
        let programs =
            |folder: PathBuf| ENDINGS.iter().map(move |ending| folder.join(format!("{name}{ending}")));
        let found = folders.flat_map(programs).find(|program| program.is_file());
        found.with_context(|| format!("`{name}` is missing; run {install} in {}", root.display()))
    }

    fn run(&self, arguments: &[&str]) -> Result<()> {
        self.wait_for(Command::new(self.find()?).args(arguments).current_dir(&self.project.folder))
    }

    fn wait_for(&self, command: &mut Command) -> Result<()> {
        let (name, folder) = (self.name, self.project.folder.display());
        let output = command.output().with_context(|| format!("cannot run `{name}`"))?;
        let messages = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if let Some(mistake) = messages.split(MARK).nth(1).filter(|_| !output.status.success()) {
            bail!("{folder} did not compile: {}", mistake.trim());
        }
        io::stderr().write_all(messages.as_bytes()).ok();
        ensure!(output.status.success(), "{folder} did not compile; the messages of `{name}` are above");
        Ok(())
    }
}
