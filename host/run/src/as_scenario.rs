//! A recipe as one scenario file, with its options written into it.

use crate::scenario::Scenario;
use crate::{Recipe, catalog};
use anyhow::{Context, Result};
use toml::{Table, Value};

impl Recipe {
    /// A scenario cannot hold `seed` or `any_version`, so its first line gives the `command` that runs it.
    #[doc(hidden)]
    pub fn to_scenario(&self, command: &str) -> Result<String> {
        let mut root: Table = self.scenario.text.parse()?;
        let is_replaced =
            Scenario::of(&Self::from_text("", &self.scenario.text))?.world.demo && !self.pastes.is_empty();
        if let Some(path) = &self.world {
            root.insert(
                "world".into(),
                Table::from_iter([("path".into(), path.display().to_string().into())]).into(),
            );
        } else if is_replaced {
            root.remove("world");
        }
        for name in &self.mods {
            if catalog::load(name, |path| self.path(path))?.iter().any(|plugin| plugin.is_generator()) {
                table(&mut root, "world")?.insert("terrain".into(), name.clone().into());
            } else {
                list(&mut root, "plugins")?.push(name.clone().into());
            }
        }
        for id in &self.without {
            list(&mut root, "without")?.push(id.clone().into());
        }
        let world = table(&mut root, "world")?;
        for paste in &self.pastes {
            list(world, "pastes")?.push(paste.to_table().into());
        }
        // These are read last. A table would be written after the plain keys, and so win over them.
        let mut settings = Table::new();
        flatten("", std::mem::take(table(world, "settings")?), &mut settings);
        let ticks = self.ticks.map(|ticks| ("stop.ticks".to_owned(), ticks.to_string()));
        settings.extend(self.settings.iter().cloned().chain(ticks).map(|(key, text)| (key, text.into())));
        *table(world, "settings")? = settings;

        let folder = &self.scenario.folder;
        let place = match folder.as_os_str().is_empty() {
            true => "A file that it names without a folder goes beside it.".to_owned(),
            false => format!("Its paths count from {:?}, so keep it there.", folder.display().to_string()),
        };
        Ok(format!("# {command}\n# {place}\n\n{root}"))
    }
}

fn table<'a>(parent: &'a mut Table, key: &str) -> Result<&'a mut Table> {
    parent
        .entry(key)
        .or_insert(Table::new().into())
        .as_table_mut()
        .with_context(|| format!("`{key}` is no table"))
}

fn list<'a>(parent: &'a mut Table, key: &str) -> Result<&'a mut Vec<Value>> {
    parent
        .entry(key)
        .or_insert(Value::Array(Vec::new()))
        .as_array_mut()
        .with_context(|| format!("`{key}` is no list"))
}

fn flatten(prefix: &str, table: Table, into: &mut Table) {
    for (word, value) in table {
        match value {
            Value::Table(inner) => flatten(&format!("{prefix}{word}."), inner, into),
            leaf => _ = into.insert(format!("{prefix}{word}"), leaf),
        }
    }
}
