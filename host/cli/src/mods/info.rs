//! `tickloom mod info`

use crate::json::plugins as json;
use crate::terminal::Terminal;
use anyhow::{Result, bail};
use clap::Args;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tickloom_manifest::{Command, Manifest, Setting};
use tickloom_modkit::Contract;
use tickloom_plugins::Plugin;
use tickloom_run::internal::{host_commands, host_settings};
use tickloom_run::{Value, catalog};

const EXAMPLES: &str = "\
Examples:
  tickloom mod info dragon
  tickloom mod info my-mod/dist/my-mod.wasm";

/// Show a plugin's hooks, settings, commands and measures
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A bundled id, a .wasm file or a mod's project; `host` for what belongs to no plugin
    #[arg(value_name = "MOD", default_value = ".")]
    name: String,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let name = &self.name;
        if name == "host" {
            return print_host(terminal);
        }
        crate::options::build_projects(std::slice::from_ref(name))?;
        match &catalog::load(name, |path| PathBuf::from(path))?[..] {
            [plugin] if terminal.json => {
                terminal.json(&json::Info::new(plugin, hooks(plugin), lists(plugin.manifest()).into()))
            }
            [plugin] => print(terminal, plugin),
            several => {
                bail!("{name} holds {} plugins; name one, or see `tickloom mod list {name}`", several.len())
            }
        }
    }
}

fn print_host(terminal: &mut Terminal) -> Result<()> {
    if terminal.json {
        let settings = json::settings(host_settings());
        return terminal.json(&json::Host {
            id: "host",
            settings,
            commands: json::commands(host_commands()),
        });
    }
    terminal.line("What every run has, whatever its plugins.")?;
    print_settings(terminal, "", host_settings())?;
    print_commands(terminal, host_commands())
}

fn print(terminal: &mut Terminal, plugin: &Plugin) -> Result<()> {
    let manifest = plugin.manifest();
    let Manifest { id, version, description, .. } = &**manifest;
    terminal.line(format!("{id} {version} ({}), from {}", plugin.parts().join(", "), plugin.origin()))?;
    terminal.line(description)?;
    let filled = lists(manifest).into_iter().filter(|(_, items)| !items.is_empty());
    let people = [("license", &manifest.license), ("url", &manifest.url)];
    let rows = people.into_iter().filter_map(|(key, text)| Some(vec![key.to_owned(), text.clone()?]));
    terminal.table(
        &rows.chain(filled.map(|(key, items)| vec![key.to_owned(), items.join(", ")])).collect::<Vec<_>>(),
    )?;

    let contract = Contract::bundled()?;
    let summary = |hook: &str| plugin.hook(hook.split(':').next()?).and_then(|it| contract.summary(it));
    let hooks = hooks(plugin).into_iter().map(|hook| (summary(&hook).unwrap_or_default(), hook));
    let title = if plugin.is_mechanic() { "Hooks that it offers" } else { "Hooks that it uses" };
    print_table(terminal, title, hooks.map(|(summary, hook)| vec![hook, summary]))?;
    print_settings(terminal, &format!("{id}."), &manifest.settings)?;
    print_commands(terminal, &manifest.commands)?;
    for (title, helps) in [
        ("Random streams", &manifest.streams),
        ("Measures", &measure_helps(manifest)),
        ("Documents, for --export", &manifest.documents),
    ] {
        print_table(terminal, title, helps.iter().map(|(name, help)| vec![name.clone(), help.clone()]))?;
    }
    Ok(())
}

fn measure_helps(manifest: &Manifest) -> BTreeMap<String, String> {
    manifest.measures.iter().map(|(name, measure)| (name.clone(), measure.help.clone())).collect()
}

fn hooks(plugin: &Plugin) -> Vec<String> {
    if plugin.is_mechanic() { texts(plugin.hook_names()) } else { texts(&plugin.manifest().hooks) }
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The manifest's keys that hold several things.
fn lists(manifest: &Manifest) -> [(&'static str, Vec<String>); 9] {
    fn versioned(entries: &BTreeMap<String, impl std::fmt::Display>) -> Vec<String> {
        entries.iter().map(|(id, version)| format!("{id} {version}")).collect()
    }
    [
        ("authors", manifest.authors.clone()),
        ("games", texts(&manifest.games)),
        ("depends", versioned(&manifest.depends)),
        ("breaks", versioned(&manifest.breaks)),
        ("provides", versioned(&manifest.provides)),
        ("replaces", texts(&manifest.replaces)),
        ("before", manifest.before.clone()),
        ("after", manifest.after.clone()),
        ("access", texts(&manifest.access)),
    ]
}

fn print_table(terminal: &mut Terminal, title: &str, rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let rows: Vec<_> = rows.collect();
    if !rows.is_empty() {
        terminal.line(format!("\n{title}:"))?;
    }
    terminal.table(&rows)
}

fn print_settings(terminal: &mut Terminal, prefix: &str, settings: &BTreeMap<String, Setting>) -> Result<()> {
    if !settings.is_empty() {
        terminal.line("\nSettings:")?;
    }
    let describe =
        |(name, it): (&String, &Setting)| format!("  {prefix}{name} ({})\n      {}", form(it), it.help);
    settings.iter().try_for_each(|setting| terminal.line(describe(setting)))
}

fn print_commands(terminal: &mut Terminal, commands: &BTreeMap<String, Command>) -> Result<()> {
    if !commands.is_empty() {
        terminal.line("\nCommands, for [[events]] and the console:")?;
    }
    for (name, Command { help, arguments }) in commands {
        terminal.line(format!("  {name}: {help}"))?;
        arguments
            .iter()
            .try_for_each(|(key, it)| terminal.line(format!("      {key} ({}): {}", form(it), it.help)))?;
    }
    Ok(())
}

/// Such as `float, 0 to 10, default 0.1`.
fn form(setting: &Setting) -> String {
    let kind = match (setting.length, &setting.choices[..]) {
        (Some(length), _) => format!("{length} numbers"),
        (None, []) => setting.kind.name().to_owned(),
        (None, choices) => choices.join(" | "),
    };
    let number = |number: f64| if number.abs() < 1e9 { number.to_string() } else { format!("{number:e}") };
    let range = match (setting.min.map(number), setting.max.map(number)) {
        (Some(min), Some(max)) => format!(", {min} to {max}"),
        (Some(min), None) => format!(", at least {min}"),
        (None, Some(max)) => format!(", at most {max}"),
        (None, None) => String::new(),
    };
    match setting.default() {
        Value::None => format!("{kind}{range}{}", if setting.optional { ", optional" } else { "" }),
        Value::Text(text) => format!("{kind}{range}, default {text:?}"),
        default => format!("{kind}{range}, default {default}"),
    }
}
