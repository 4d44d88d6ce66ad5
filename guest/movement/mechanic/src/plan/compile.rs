//! Turns a plan into a program: repeats, variables and the user's own words. The rest is in `words`.

use super::arithmetic::Variables;
use super::syntax::{Call, Fragment, Parsed, SyntaxError, is_in_name, without_comments};
use super::{Hold, MAX_TICKS, Op, Program};
use crate::own_keys::OwnKeys;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use tickloom_sdk::{Problem, Result};

const MAX_DEPTH: usize = 32;
const MAX_PARAMETERS: usize = 32;
/// Limits on a plan with its own words written out, which can grow much faster than its text.
const MAX_WORDS: usize = 100_000;
const MAX_BYTES: usize = 4 << 20;
/// The most words that may run with no tick between them.
const MAX_IDLE: u64 = 1_000_000;

/// Compiles a plan. `given` holds the values that settings put in place of those of `var`.
pub fn compile(plan: &str, given: &[(String, f64)], bound_keys: OwnKeys) -> Result<Program> {
    let explain = |error: SyntaxError| Problem::with_setting("plan", error.explain(plan));
    let text = without_comments(plan).map_err(explain)?;
    let mut compiler = Compiler {
        given: given.iter().map(|(name, value)| (name.as_str(), *value)).collect(),
        bound_keys,
        ..Compiler::default()
    };
    compiler.words(Fragment::whole(&text)).map_err(explain)?;
    if let Some((name, _)) = given.iter().find(|(name, _)| compiler.given.contains_key(name.as_str())) {
        let message = format!(
            "the plan has no variable `{name}`; check the name, or put `var({name}, 0)` at its start"
        );
        return Err(Problem::with_setting(format!("var.{name}"), message));
    }
    Ok(compiler.program)
}

#[derive(Default)]
pub struct Compiler<'a> {
    pub program: Program,
    pub variables: Variables<'a>,
    /// The latest readout with each label.
    pub labels: FxHashMap<String, usize>,
    pub bound_keys: OwnKeys,
    given: FxHashMap<&'a str, f64>,
    definitions: FxHashMap<&'a str, Rc<Definition<'a>>>,
    /// For each variable that the innermost repeat sets, what it was before that repeat.
    before_repeat: Option<FxHashMap<&'a str, Option<f64>>>,
    depth: usize,
    words: usize,
    bytes: usize,
    idle: u64,
}

/// One of the user's words.
struct Definition<'a> {
    body: Fragment<'a>,
    parameters: Vec<&'a str>,
    defaults: Vec<Option<f64>>,
}

impl<'a> Compiler<'a> {
    fn words(&mut self, mut text: Fragment<'a>) -> Parsed<()> {
        self.depth += 1;
        self.bytes += text.text.len();
        while let Some(call) = text.next_call()? {
            self.words += 1;
            self.idle += 1;
            if self.depth > MAX_DEPTH {
                return Err(call.name.error(format!(
                    "words are nested more than {MAX_DEPTH} deep; a word cannot use itself"
                )));
            }
            if self.words > MAX_WORDS || self.bytes > MAX_BYTES {
                return Err(call.name.error(format!(
                    "it passes the limit of {MAX_WORDS} words or 4 MiB, written out; use `repeat`"
                )));
            }
            match self.definitions.get(call.name.text).cloned() {
                Some(definition) => self.expand(&call, &definition)?,
                None => self.word(&call)?,
            }
            if self.program.ticks > MAX_TICKS {
                return Err(call
                    .name
                    .error(format!("it passes the limit of {MAX_TICKS} ticks; make it shorter")));
            }
            if self.idle > MAX_IDLE {
                return Err(call.name.error(format!(
                    "more than {MAX_IDLE} words run without a tick; repeat them less often"
                )));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    pub fn hold(&mut self, hold: Hold) {
        self.program.ticks += u64::from(hold.ticks);
        self.program.ops.push(Op::Hold(hold));
    }

    pub fn repeat(&mut self, call: &Call<'a>) -> Parsed<()> {
        let [body, times] = call.require(["words", "times"])?;
        let times = self.variables.count(times, "the number of repeats", MAX_TICKS)?;
        let start = self.program.ops.len();
        let ticks_before = self.program.ticks;
        let idle_before = self.idle;
        self.program.ops.push(Op::Again { body: start });
        let outer = self.before_repeat.replace(FxHashMap::default());
        self.words(body)?;
        self.before_repeat = outer;
        self.program.ops.push(Op::Again { body: start + 1 });
        self.program.ops[start] = Op::Repeat { times, end: self.program.ops.len() };
        let ticks = self.program.ticks - ticks_before;
        self.program.ticks = ticks_before + ticks * u64::from(times);
        if ticks == 0 {
            self.idle = idle_before + (self.idle - idle_before + 1) * u64::from(times);
        }
        Ok(())
    }

    pub fn var(&mut self, call: &Call<'a>) -> Parsed<()> {
        let [name, value] = call.require(["name", "value"])?;
        let value = self.variables.number(value)?;
        let value = self.given.remove(checked_name(name)?).unwrap_or(value);
        let earlier = self.variables.0.insert(name.text, value);
        if let Some(before) = &mut self.before_repeat
            && before.entry(name.text).or_insert(earlier).is_some_and(|before| before != value)
        {
            return Err(name
                .error("a variable cannot change from one repeat to the next; for the facing, use `turn`"));
        }
        Ok(())
    }

    pub fn def(&mut self, call: &Call<'a>) -> Parsed<()> {
        let [name, body, ref parameters @ ..] = call.arguments[..] else {
            return Err(call.name.error("write `def(name, words, parameters…)`"));
        };
        if self.before_repeat.is_some() {
            return Err(call.name.error("a word cannot be defined inside a repeat; put `def` before it"));
        }
        if let Some(extra) = parameters.get(MAX_PARAMETERS) {
            return Err(extra.error(format!("a word can have at most {MAX_PARAMETERS} parameters")));
        }
        let mut definition = Definition { body, parameters: Vec::new(), defaults: Vec::new() };
        for &parameter in parameters {
            let (name, default) =
                parameter.assignment().map_or((parameter, None), |(name, value)| (name, Some(value)));
            definition.parameters.push(checked_name(name)?);
            definition.defaults.push(default.map(|value| self.variables.number(value)).transpose()?);
        }
        self.definitions.insert(checked_name(name)?, Rc::new(definition));
        Ok(())
    }

    fn expand(
        &mut self,
        call: &Call<'a>,
        Definition { body, parameters, defaults }: &Definition<'a>,
    ) -> Parsed<()> {
        let mut arguments = vec![None; parameters.len()];
        call.bind_into(parameters, parameters.len(), &mut arguments)?;
        let value = |((argument, default), name): ((Option<Fragment>, &Option<f64>), &&str)| match argument {
            Some(argument) => self.variables.number(argument),
            None => {
                default.ok_or_else(|| call.name.error(format!("`{name}` is missing, and has no default")))
            }
        };
        let values =
            arguments.into_iter().zip(defaults).zip(parameters).map(value).collect::<Parsed<Vec<_>>>()?;
        let hidden: Vec<_> = parameters
            .iter()
            .zip(values)
            .map(|(&name, value)| (name, self.variables.0.insert(name, value)))
            .collect();
        self.words(*body)?;
        for (name, value) in hidden.into_iter().rev() {
            match value {
                Some(value) => self.variables.0.insert(name, value),
                None => self.variables.0.remove(name),
            };
        }
        Ok(())
    }

    /// The words that the user has defined so far.
    pub fn defined(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().copied()
    }
}

fn checked_name(name: Fragment<'_>) -> Parsed<&str> {
    if name.text.bytes().all(is_in_name) && name.text.starts_with(|first: char| !first.is_ascii_digit()) {
        return Ok(name.text);
    }
    Err(name
        .error(format!("{} is not a name; use letters, digits and `_`, and no digit first", name.quoted())))
}
