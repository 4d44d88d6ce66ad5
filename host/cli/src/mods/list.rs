//! `tickloom mod list`

use crate::json::plugins as json;
use crate::options::RunOptions;
use crate::terminal::Terminal;
use anyhow::Result;
use clap::Args;
use tickloom_plugins::{Hook, Lineup, Plugin};
use tickloom_run::{Recipe, catalog};

const EXAMPLES: &str = "\
Examples:
  tickloom mod list                                   The bundled plugins
  tickloom mod list --mod old-dive --mod mods         Do these load together, and in what order?
  tickloom mod list perch --mod mods                  The same with a scenario's plugins";

/// List the bundled plugins, or each hook's chain for a set of mods
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario whose plugins to start from, or more mods
    #[arg(value_name = "SCENARIO|MOD")]
    names: Vec<String>,
    /// A bundled id, a .wasm file, a mod's project or a folder of plugins
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<()> {
        let Self { mut names, mods } = self;
        if names.is_empty() && mods.is_empty() {
            let plugins = catalog::installed()?;
            if terminal.json {
                return terminal.json(&json::List {
                    plugins: plugins.iter().map(json::Plugin::new).collect(),
                    hooks: Vec::new(),
                });
            }
            print_plugins(terminal, &plugins, |plugin| plugin.manifest().description.clone())?;
            return terminal.line("\n`tickloom mod info ID` tells more of one.");
        }
        let is_scenario = |name: &String| name.ends_with(".toml") || catalog::scenario(name).is_some();
        let scenario = names.iter().position(is_scenario).map(|index| names.remove(index));
        let options = RunOptions { mods: [names, mods].concat(), ..RunOptions::default() };
        let recipe = match scenario {
            Some(scenario) => options.recipe(&scenario)?,
            None => with_mechanics(options.mods)?,
        };
        print_lineup(terminal, &catalog::lineup(&recipe)?)
    }
}

/// The mods, with the bundled mechanics that they hook or depend on.
fn with_mechanics(mods: Vec<String>) -> Result<Recipe> {
    crate::options::build_projects(&mods)?;
    let mut recipe = Recipe { mods, ..Recipe::from_text("the mods", "") };
    let added = catalog::load_mods(&recipe)?;
    let is_needed = |mechanic: &Plugin| {
        let needs = |plugin: &Plugin| {
            plugin.manifest().depends.contains_key(mechanic.id())
                || plugin.hooks().any(|hook| mechanic.hook_like(hook).is_some())
        };
        mechanic.is_mechanic() && added.iter().any(needs)
    };
    let installed = catalog::installed()?;
    let needed: Vec<_> = installed.iter().filter(|plugin| is_needed(plugin)).map(Plugin::id).collect();
    recipe.scenario.text = format!("plugins = {needed:?}");
    Ok(recipe)
}

fn print_lineup(terminal: &mut Terminal, lineup: &Lineup) -> Result<()> {
    let plugins = lineup.plugins();
    let ids = |hook: &Hook| hook.mods.iter().map(|&index| plugins[index].id()).collect::<Vec<_>>();
    if terminal.json {
        let chains = lineup.hooks().iter().map(|hook| json::Chain {
            mechanic: plugins[hook.mechanic].id(),
            hook: hook.name(),
            mods: ids(hook),
            only: hook.only.clone(),
        });
        let plugins = plugins.iter().map(json::Plugin::new).collect();
        return terminal.json(&json::List { plugins, hooks: chains.collect() });
    }
    terminal.line("Plugins, in order:")?;
    print_plugins(terminal, plugins, |plugin| plugin.origin().to_string())?;
    for hooks in lineup.hooks().chunk_by(|a, b| a.mechanic == b.mechanic) {
        terminal.line(format!("\nThe hooks of {}, first called first:", plugins[hooks[0].mechanic].id()))?;
        let row = |hook: &Hook| {
            let links = hook.mods.iter().map(|&index| link(&plugins[index], hook.name()));
            vec![hook.name().to_owned(), links.chain(["vanilla".to_owned()]).collect::<Vec<_>>().join(" → ")]
        };
        terminal.table(&hooks.iter().map(row).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// A mod's id, with what it says of its use of a hook.
fn link(plugin: &Plugin, hook: &str) -> String {
    let manifest = plugin.manifest();
    let narrowed =
        manifest.hooks.iter().filter(|used| used.name == hook).filter_map(|used| used.only.clone());
    let replaced =
        manifest.replaces.iter().filter(|used| used.name == hook).map(|used| format!("replaces {used}"));
    let remarks: Vec<_> = narrowed.chain(replaced).collect();
    if remarks.is_empty() { manifest.id.clone() } else { format!("{} ({})", manifest.id, remarks.join(", ")) }
}

fn print_plugins(
    terminal: &mut Terminal,
    plugins: &[Plugin],
    last_column: fn(&Plugin) -> String,
) -> Result<()> {
    let row = |plugin: &Plugin| {
        let version = plugin.manifest().version.to_string();
        vec![plugin.id().to_owned(), version, plugin.parts().join(", "), last_column(plugin)]
    };
    terminal.table(&plugins.iter().map(row).collect::<Vec<_>>())
}
