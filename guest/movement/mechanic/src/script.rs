//! What the player is to do: the plan, or the macro that takes its place.

use crate::macros::{self, MAX_EXPORT_TICKS, Macro, Start};
use crate::own_keys::OwnKeys;
use crate::plan::{self, Context, Dialect, Op, Program};
use crate::playback::Failure;
use crate::rules::{Effects, Release, Rules};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use tickloom_sdk::{Problem, Result, Value, settings};

pub struct Script {
    pub text: String,
    pub program: Program,
    /// Where the macro says that the player starts.
    pub start: Option<Start>,
    /// What the user should know about how it was read.
    pub notes: Vec<String>,
    /// Nothing for a macro.
    context: Option<Context>,
}

impl Script {
    pub fn from_settings(plan: String, rules: &'static Rules, bound_keys: OwnKeys) -> Result<Self> {
        let script = match settings::get("macro") {
            Value::Text(text) => Self::from_macro(text, rules)?,
            _ => Self::from_plan(plan, rules, bound_keys)?,
        };
        script.check_export(bound_keys)?;
        Ok(script)
    }

    fn check_export(&self, bound_keys: OwnKeys) -> Result {
        let ticks = self.program.ticks;
        let holds_own_key = |op: &Op| matches!(op, Op::Hold(hold) if hold.own_keys != OwnKeys::NONE);
        if bound_keys != OwnKeys::NONE && self.program.ops.iter().any(holds_own_key) && macros::is_exported()
        {
            return Err(Problem::with_setting(
                "plan",
                "it holds a mod's key, for which a macro has no column",
            ));
        }
        if ticks > MAX_EXPORT_TICKS && macros::is_exported() {
            let message = format!(
                "it lasts {ticks} ticks, and at most {MAX_EXPORT_TICKS} are written as a macro; export a shorter one"
            );
            return Err(Problem::with_setting(self.kind(), message));
        }
        Ok(())
    }

    fn from_plan(text: String, rules: &'static Rules, bound_keys: OwnKeys) -> Result<Self> {
        let value = |name: String| settings::get(&format!("var.{name}")).float().map(|value| (name, value));
        let given = settings::names_under("var").into_iter().filter_map(value).collect();
        let context =
            Context { given, bound_keys, dialect: Dialect::named(&settings::text("dialect")), rules };
        let program = plan::compile(&text, &context, &[])?;
        Ok(Self { program, text, start: None, notes: Vec::new(), context: Some(context) })
    }

    /// Compiles the plan as far as these results for `var(name)` take it.
    pub fn recompile(&mut self, results: &[f64]) -> Result {
        let Some(context) = self.context.as_ref().filter(|_| !results.is_empty()) else { return Ok(()) };
        self.program = plan::compile(&self.text, context, results)?;
        self.check_export(context.bound_keys)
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
        Ok(Self { text, program, start, notes: notes.into_iter().flatten().collect(), context: None })
    }

    pub fn explain(&self, failure: Failure) -> Problem {
        match failure {
            Failure::Word(word, message) => Problem::with_setting("plan", word.explain(message, &self.text)),
            Failure::Other(problem) => problem,
        }
    }

    pub fn is_macro(&self) -> bool {
        self.context.is_none()
    }

    /// What users call it, which is also its setting.
    pub fn kind(&self) -> &'static str {
        if self.is_macro() { "macro" } else { "plan" }
    }

    /// Tells a resumed run whether it still follows the same words.
    pub fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(&self.text)
    }
}
