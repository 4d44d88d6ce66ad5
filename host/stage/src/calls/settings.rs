//! `wit/world/settings.wit`

use crate::{Caller, PluginConfig, Stage};
use anyhow::{Context, Result};
use tickloom_manifest::find_by_pattern;
use tickloom_manifest::text::suggest;
use tickloom_world::Value;

impl Stage {
    /// `settings.get`
    pub fn setting(&self, caller: Caller, name: &str) -> Result<Value> {
        let (plugin, own_name) = self.owner_of_setting(caller, name);
        if let Some(&index) = plugin.indices.get(own_name) {
            return Ok(plugin.settings[index].1.clone());
        }
        let declared = &plugin.manifest.settings;
        let undeclared = || {
            let (id, hint) = (&plugin.manifest.id, suggest(own_name, declared.keys()));
            let is_of = |other: &PluginConfig| {
                name.split('.').next() == Some(&other.manifest.id) && other.manifest.id != *id
            };
            if own_name != name {
                format!("read the setting `{name}`, which `{id}` lacks; {hint}")
            } else if let Some(other) = self.config.plugins.iter().find(|other| is_of(other)) {
                format!(
                    "read the setting `{name}`; list `{}` under `depends` in its manifest",
                    other.manifest.id
                )
            } else {
                format!("read the setting `{name}`, which its manifest lacks; {hint}")
            }
        };
        Ok(find_by_pattern(declared, own_name).with_context(undeclared)?.default())
    }

    /// The caller, or the plugin that it depends on whose id the name begins with; and the name that it has there.
    fn owner_of_setting<'a>(&self, caller: Caller, name: &'a str) -> (&PluginConfig, &'a str) {
        let own = &self.config.plugins[caller];
        let other = || {
            let (id, rest) = name.split_once('.').filter(|(id, _)| own.manifest.depends.contains_key(*id))?;
            let is_own = own.manifest.settings.keys().any(|key| key.split('.').next() == Some(id));
            Some((
                self.config
                    .plugins
                    .iter()
                    .find(|plugin| !is_own && plugin.manifest.version_as(id).is_some())?,
                rest,
            ))
        };
        other().unwrap_or((own, name))
    }

    /// `settings.names-under`
    pub fn names_under(&self, caller: Caller, prefix: &str) -> Vec<String> {
        let (plugin, prefix) = self.owner_of_setting(caller, prefix);
        let start = format!("{prefix}.");
        let from_there = plugin.indices.range(start.clone()..);
        let under = from_there.map_while(|(name, index)| Some((index, name.strip_prefix(&start)?)));
        let mut under: Vec<_> = under.collect();
        under.sort_unstable();
        let mut seen = rustc_hash::FxHashSet::default();
        let words = under.into_iter().filter_map(|(_, rest)| rest.split('.').next());
        words.filter(|word| seen.insert(*word)).map(str::to_owned).collect()
    }
}
