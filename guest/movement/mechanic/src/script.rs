//! What the player is to do: the plan, or the macro that takes its place.

use crate::macros::{FORMATS, MAX_EXPORT_TICKS, Macro, Start};
use crate::own_keys::OwnKeys;
use crate::plan::{self, Op, Program};
use crate::rules::{Effects, Release, Rules};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use tickloom_sdk::{Problem, Result, Value, host, settings};

pub struct Script {
    pub text: String,
    pub program: Program,
    /// Where the macro says that the player starts.
    pub start: Option<Start>,
    /// What the user should know about how it was read.
    pub notes: Vec<String>,
    is_macro: bool,
}

impl Script {
    pub fn from_settings(rules: &Rules, bound_keys: OwnKeys) -> Result<Self> {
        let script = match settings::get("macro") {
            Value::Text(text) => Self::from_macro(text, rules)?,
            _ => Self::from_plan(settings::text("plan"), bound_keys)?,
        };
        let ticks = script.program.ticks;
        let is_exported = || FORMATS.iter().any(|(name, _)| host::report::wants_document(name));
        let holds_own_key = |op: &Op| matches!(op, Op::Hold(hold) if hold.own_keys != OwnKeys::NONE);
        if bound_keys != OwnKeys::NONE && script.program.ops.iter().any(holds_own_key) && is_exported() {
            return Err(Problem::with_setting(
                "plan",
                "it holds a mod's key, for which a macro has no column",
            ));
        }
        if ticks > MAX_EXPORT_TICKS && is_exported() {
            let message = format!(
                "it lasts {ticks} ticks, and at most {MAX_EXPORT_TICKS} are written as a macro; export a shorter one"
            );
            return Err(Problem::with_setting(script.kind(), message));
        }
        Ok(script)
    }

    fn from_plan(text: String, bound_keys: OwnKeys) -> Result<Self> {
        let value = |name: String| settings::get(&format!("var.{name}")).float().map(|value| (name, value));
        let given: Vec<_> = settings::names_under("var").into_iter().filter_map(value).collect();
        Ok(Self {
            program: plan::compile(&text, &given, bound_keys)?,
            text,
            start: None,
            notes: Vec::new(),
            is_macro: false,
        })
    }

    fn from_macro(text: String, rules: &Rules) -> Result<Self> {
        if let Some(name) = settings::names_under("var").first() {
            return Err(Problem::with_setting(
                format!("var.{name}"),
                "a macro has no variables; leave one of the two out",
            ));
        }
        let Macro { program, start, version, note } =
            Macro::read(&text, settings::flag("macro_start"), &Effects::read(rules)?)?;
        let right_clicks = program.ops.iter().any(|op| matches!(op, Op::Hold(hold) if hold.keys.using_item));
        let notes = [
            note,
            start.map(|_| {
                "That start is the macro's own; movement.macro_start=false keeps the player's.".to_owned()
            }),
            version
                .filter(|version| {
                    Release::parse(version)
                        .is_none_or(|release| release.nearest_rules().version != rules.version)
                })
                .map(|version| format!("The macro was made for {version:.20}; see movement.rules.")),
            right_clicks.then(|| {
                "The right mouse button is taken as using an item, which slows the player.".to_owned()
            }),
        ];
        Ok(Self { text, program, start, notes: notes.into_iter().flatten().collect(), is_macro: true })
    }

    /// What users call it, which is also its setting.
    pub fn kind(&self) -> &'static str {
        if self.is_macro { "macro" } else { "plan" }
    }

    /// Tells a resumed run whether it still follows the same words.
    pub fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(&self.text)
    }
}
