//! `wit/world/commands.wit`

use crate::limits::{self, Allowance};
use crate::{Caller, GivenCommand, Stage};
use anyhow::{Result, ensure};
use tickloom_manifest::Access;
use tickloom_world::Value;

impl Stage {
    /// `commands.give`
    pub fn give(&mut self, caller: Caller, name: String, arguments: Vec<(String, Value)>) -> Result<()> {
        self.step.ensure_not_reporting()?;
        let plugin = &self.config.plugins[caller];
        ensure!(plugin.is_mechanic || plugin.is_mod(), "gave a command, but an observer may only read");
        ensure!(
            plugin.may(Access::WriteWorld),
            "gave a command without saying so; add `write-world` to `access` in its manifest"
        );
        limits::check_name(&name, 0, "commands")?;
        ensure!(arguments.len() <= limits::FIELDS, "went past the limit of {} arguments", limits::FIELDS);
        for (name, value) in &arguments {
            limits::check_name(name, 0, "arguments")?;
            self.spent.spend(Allowance::TextBytes, limits::check_value(value)? as u64)?;
        }
        self.spent.spend(Allowance::Commands, 1)?;
        self.commands.push_back(GivenCommand {
            plugin: self.config.id_of(caller).to_owned(),
            name,
            arguments,
        });
        Ok(())
    }

    /// Whether any command waits.
    pub fn has_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    /// Takes the oldest that does.
    pub fn take_command(&mut self) -> Option<GivenCommand> {
        self.commands.pop_front()
    }
}
