//! Turns a plan into a program. Here are the words that hold other words, and variables.

use super::arithmetic::Variables;
use super::dialect::Dialect;
use super::draft::Draft;
use super::movement_words::{self, Word};
use super::program::{Action, MAX_TICKS, Op, Program, Span};
use super::syntax::{Call, Fragment, Parsed, SyntaxError, is_in_name, without_comments};
use super::{questions, reports, setters};
use crate::own_keys::OwnKeys;
use crate::rules::Rules;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use tickloom_sdk::{Problem, Result};

const MAX_DEPTH: usize = 32;
const MAX_PARAMETERS: usize = 32;
/// Limits on a plan with its own words written out, which can grow much faster than its text.
const MAX_WORDS: usize = 100_000;
const MAX_BYTES: usize = 4 << 20;
/// The most words of a plan that may take no tick, and the most that may be queued.
const MAX_IDLE: u64 = 1_000_000;
/// The most ticks that `bwmm` tries out, and the most results that `var` may keep.
const MAX_TRIED: u64 = 10_000;
const MAX_RESULTS: usize = 100;
/// For suggestions.
const COMMON_WORDS: &str = "s sa sj s45 sa45 sj45 w wa wj w45 wa45 wj45 sn sna snj sn45 st sta stj sp wp fmm lsj rsj \
    stfj sprint sprintair sprintjump walk walkair walkjump sneak stop hold facing turn pitch pos vel vx vz slip speed slow \
    inertia mm xb zb xmm zmm outx outz outvx outvz repeat var def func bwmm wall blocks poss taps aq tq vec print version";

/// What a plan is compiled with, besides its text.
pub struct Context {
    /// The values that settings put in place of those of `var`.
    pub given: Vec<(String, f64)>,
    pub bound_keys: OwnKeys,
    pub dialect: Dialect,
    pub rules: &'static Rules,
}

/// Compiles a plan, as far as the `results` for each `var(name)` are known.
pub fn compile(plan: &str, context: &Context, results: &[f64]) -> Result<Program> {
    let text = without_comments(plan);
    let mut compiler = Compiler::new(plan, context, results, Vec::new());
    while let Err(error) = compiler.words(Fragment::whole(&text)) {
        let Some(repeat) = compiler.must_write_out.filter(|_| compiler.written_out.len() < MAX_DEPTH) else {
            return Err(Problem::with_setting("plan", error.span.explain(&error.message, plan)));
        };
        compiler = Compiler::new(plan, context, results, [compiler.written_out, vec![repeat]].concat());
    }
    let unused = context.given.iter().find(|(name, _)| compiler.given.contains_key(name.as_str()));
    if let Some((name, _)) = unused.filter(|_| !compiler.is_halted) {
        let message = format!(
            "the plan has no variable `{name}`; check the name, or put `var({name}, 0)` at its start"
        );
        return Err(Problem::with_setting(format!("var.{name}"), message));
    }
    Ok(compiler.draft.program)
}

struct Compiler<'a> {
    draft: Draft<'a>,
    given: FxHashMap<&'a str, f64>,
    bound_keys: OwnKeys,
    results: &'a [f64],
    definitions: FxHashMap<&'a str, Rc<Definition<'a>>>,
    /// The innermost repeat that is a loop, and for each variable that it sets, what that was before.
    looping: Option<(Span, FxHashMap<&'a str, Option<f64>>)>,
    /// The repeats whose rounds differ, so that they cannot be loops; and one that has just turned out so.
    written_out: Vec<Span>,
    must_write_out: Option<Span>,
    /// The questions whose words are being compiled.
    within: Vec<questions::Kind>,
    size: Size,
    /// Whether the rest waits for a result.
    is_halted: bool,
}

#[derive(Default)]
struct Size {
    depth: usize,
    words: usize,
    bytes: usize,
    idle: u64,
    results: usize,
}

/// One of the user's words.
struct Definition<'a> {
    body: Fragment<'a>,
    parameters: Vec<&'a str>,
    defaults: Vec<Option<f64>>,
}

impl<'a> Compiler<'a> {
    fn new(plan: &str, context: &'a Context, results: &'a [f64], written_out: Vec<Span>) -> Self {
        Self {
            draft: Draft {
                program: Program { rules: Some(context.rules), ..Program::default() },
                variables: Variables::default(),
                dialect: context.dialect,
                spoken: context.dialect,
                rules: context.rules,
                release: setters::release_named(plan),
                labels: FxHashMap::default(),
                decimals: 9,
                soul_sand: 0,
                queued: 0,
            },
            given: context.given.iter().map(|(name, value)| (name.as_str(), *value)).collect(),
            bound_keys: context.bound_keys,
            results,
            definitions: FxHashMap::default(),
            looping: None,
            within: Vec::new(),
            size: Size::default(),
            is_halted: false,
            written_out,
            must_write_out: None,
        }
    }

    fn words(&mut self, mut text: Fragment<'a>) -> Parsed<()> {
        self.size.depth += 1;
        self.size.bytes += text.text.len();
        while !self.is_halted
            && let Some(call) = text.next_call()?
        {
            self.size.words += 1;
            self.size.idle += 1;
            let refuse = |message: String| Err(call.name.error(message));
            if self.size.depth > MAX_DEPTH {
                return refuse(format!(
                    "words are nested more than {MAX_DEPTH} deep; a word cannot use itself"
                ));
            }
            if self.size.words > MAX_WORDS || self.size.bytes > MAX_BYTES {
                return refuse(format!(
                    "it passes the limit of {MAX_WORDS} words or 4 MiB, written out; use `repeat`"
                ));
            }
            if text.text.starts_with(|next: char| next.is_alphanumeric() || next == '-')
                && !call.arguments.is_empty()
            {
                // The app needs a space after a bracket.
                self.draft.speak(Dialect::Bot, call.name)?;
            }
            match self.definitions.get(call.name.text).cloned() {
                Some(definition) => self.expand(&call, &definition)?,
                None => self.word(&call)?,
            }
            if self.draft.program.ticks > MAX_TICKS {
                return refuse(format!("it passes the limit of {MAX_TICKS} ticks; make it shorter"));
            }
            if self.size.idle > MAX_IDLE {
                return refuse(format!("more than {MAX_IDLE} words take no tick; repeat them less often"));
            }
            if self.draft.queued > MAX_IDLE {
                return refuse(format!("more than {MAX_IDLE} angles are queued; use `turn` in a repeat"));
            }
        }
        self.size.depth -= 1;
        Ok(())
    }

    fn word(&mut self, call: &Call<'a>) -> Parsed<()> {
        let name = call.name.text.to_ascii_lowercase();
        if name == "hold" {
            return movement_words::raw_keys(&mut self.draft, call, self.bound_keys);
        }
        if name != call.name.text {
            self.draft.speak(Dialect::Bot, call.name)?;
        }
        if let Some(word) = Word::parse(call.name) {
            return word.compile(&mut self.draft, call);
        }
        self.draft.speak(Dialect::of_word(&name), call.name)?;
        match name.as_str() {
            "r" | "rep" | "repeat" => {
                let [body, times] = call.require(["words", "times"])?;
                self.repeat(
                    body,
                    self.draft.variables.count(times, "the number of repeats", MAX_TICKS)?,
                    None,
                )
            }
            "taps" => self.taps(call),
            "var" => self.var(call),
            "def" | "func" | "function" => self.define(call, name == "def"),
            _ if setters::compile(&mut self.draft, &name, call)? => Ok(()),
            _ if reports::compile(&mut self.draft, &name, call)? => Ok(()),
            _ => match questions::open(&mut self.draft, &name, call)? {
                Some(question) => self.ask(call, question),
                None => Err(self.unknown(call.name)),
            },
        }
    }

    /// `last` ends each round.
    fn repeat(&mut self, body: Fragment<'a>, times: u32, last: Option<Action>) -> Parsed<()> {
        if self.written_out.contains(&body.span()) {
            for _ in 0..times {
                self.words(body)?;
                if self.is_halted {
                    break;
                }
                self.draft.program.ops.extend(last.map(Op::Action));
            }
            return Ok(());
        }
        let start = self.draft.program.ops.len();
        let (ticks_before, idle_before, queued_before) =
            (self.draft.program.ticks, self.size.idle, self.draft.queued);
        self.draft.program.ops.push(Op::Again { body: start });
        let outer = self.looping.replace((body.span(), FxHashMap::default()));
        let lasting = (self.draft.soul_sand, self.draft.decimals);
        self.words(body)?;
        if lasting != (self.draft.soul_sand, self.draft.decimals) {
            self.leave_loop(body)?;
        }
        self.looping = outer;
        let Draft { program, queued, .. } = &mut self.draft;
        program.ops.extend(last.map(Op::Action));
        program.ops.push(Op::Again { body: start + 1 });
        program.ops[start] = Op::Repeat { times, end: program.ops.len() };
        let ticks = program.ticks - ticks_before;
        program.ticks = ticks_before + ticks * u64::from(times);
        *queued = queued_before + (*queued - queued_before) * u64::from(times);
        if ticks == 0 {
            self.size.idle = idle_before + (self.size.idle - idle_before + 1) * u64::from(times);
        }
        Ok(())
    }

    fn taps(&mut self, call: &Call<'a>) -> Parsed<()> {
        let mut groups: Vec<(Fragment, u32)> = Vec::new();
        let mut arguments = call.arguments.iter().copied().peekable();
        while let Some(words) = arguments.next() {
            let variables = &self.draft.variables;
            let count = arguments.next_if(|&count| variables.number(count).is_ok());
            let count =
                count.map_or(Ok(1), |count| variables.count(count, "the number of taps", MAX_TRIED))?;
            // As in Mothball, groups with the same text count once.
            match groups.iter_mut().find(|(earlier, _)| earlier.text == words.text) {
                Some(group) => group.1 = count,
                None => groups.push((words, count)),
            }
        }
        if groups.is_empty() {
            return Err(call.name.error("write `taps(words, count, …)`"));
        }
        self.draft.program.is_open = true;
        groups.into_iter().try_for_each(|(words, count)| self.repeat(words, count, Some(Action::Settle)))
    }

    fn ask(&mut self, call: &Call<'a>, question: questions::Question<'a>) -> Parsed<()> {
        if self.within.contains(&question.kind) {
            return Err(call
                .name
                .error(format!("{} cannot stand inside a word of its own kind", call.name.quoted())));
        }
        let (ticks_before, had_raw_keys) =
            (self.draft.program.ticks, std::mem::take(&mut self.draft.program.has_raw_keys));
        self.within.push(question.kind);
        self.words(question.words)?;
        self.within.pop();
        let program = &mut self.draft.program;
        let can_be_tried = (1..=MAX_TRIED).contains(&(program.ticks - ticks_before)) && !program.has_raw_keys;
        if question.kind == questions::Kind::Speed && !can_be_tried {
            let message = format!(
                "{} needs from 1 to {MAX_TRIED} ticks of movement words, and no `hold`",
                call.name.quoted()
            );
            return Err(call.name.error(message));
        }
        program.has_raw_keys |= had_raw_keys;
        self.draft.act(question.end);
        Ok(())
    }

    fn var(&mut self, call: &Call<'a>) -> Parsed<()> {
        let [Some(name), value] = call.bind(["name", "value"], 2)? else {
            return Err(call.name.error("write `var(name, value)`, or `var(name)` for the last result"));
        };
        checked_name(name)?;
        let value = match value {
            Some(value) => self.draft.variables.number(value)?,
            None => match self.last_result(name)? {
                Some(result) => result,
                None => return Ok(()),
            },
        };
        let value = self.given.remove(name.text).unwrap_or(value);
        let earlier = self.draft.variables.0.insert(name.text, value);
        let before =
            self.looping.as_mut().and_then(|(_, before)| *before.entry(name.text).or_insert(earlier));
        if before.is_some_and(|before| before != value) { self.leave_loop(name) } else { Ok(()) }
    }

    /// Inside a loop it fails, so that the plan is compiled again with that repeat written out.
    fn leave_loop(&mut self, cause: Fragment) -> Parsed<()> {
        self.must_write_out = self.looping.as_ref().map(|(repeat, _)| *repeat);
        let message = format!("at most {MAX_DEPTH} repeats can change from round to round; write some out");
        self.must_write_out.map_or(Ok(()), |_| Err(cause.error(message)))
    }

    /// Nothing if the run has yet to get here.
    fn last_result(&mut self, name: Fragment) -> Parsed<Option<f64>> {
        if self.draft.program.readouts.is_empty() {
            return Err(name.error("no word has reported a result yet; write `var(name, value)`"));
        }
        self.leave_loop(name)?;
        if self.within.contains(&questions::Kind::Speed) || self.size.results == MAX_RESULTS {
            return Err(name.error(format!(
                "a result can be kept {MAX_RESULTS} times, and not inside `bwmm`; write those words out"
            )));
        }
        let result = self.results.get(self.size.results).copied();
        self.size.results += 1;
        self.is_halted = result.is_none();
        self.draft.program.is_open = true;
        self.draft.act(Action::Recompile);
        Ok(result)
    }

    /// The bot has the words second, and the app last, after `code=`.
    fn define(&mut self, call: &Call<'a>, is_bots: bool) -> Parsed<()> {
        let parts = match call.arguments[..] {
            [name, body, ref parameters @ ..] if is_bots => Some((name, body, parameters)),
            [name, ref parameters @ .., last] => last
                .assignment()
                .filter(|(key, _)| key.text == "code")
                .map(|(_, body)| (name, body, parameters)),
            _ => None,
        };
        let usage = if is_bots {
            "write `def(name, words, parameters…)`"
        } else {
            "write `func(name, parameters…, code=words)`"
        };
        let (name, body, parameters) = parts.ok_or_else(|| call.name.error(usage))?;
        self.leave_loop(call.name)?;
        if let Some(extra) = parameters.get(MAX_PARAMETERS) {
            return Err(extra.error(format!("a word can have at most {MAX_PARAMETERS} parameters")));
        }
        let mut definition = Definition { body, parameters: Vec::new(), defaults: Vec::new() };
        for &parameter in parameters {
            let (name, default) =
                parameter.assignment().map_or((parameter, None), |(name, value)| (name, Some(value)));
            definition.parameters.push(checked_name(name)?);
            definition.defaults.push(default.map(|value| self.draft.variables.number(value)).transpose()?);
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
            Some(argument) => self.draft.variables.number(argument),
            None => {
                default.ok_or_else(|| call.name.error(format!("`{name}` is missing, and has no default")))
            }
        };
        let values =
            arguments.into_iter().zip(defaults).zip(parameters).map(value).collect::<Parsed<Vec<_>>>()?;
        let hidden: Vec<_> = parameters
            .iter()
            .zip(values)
            .map(|(&name, value)| (name, self.draft.variables.0.insert(name, value)))
            .collect();
        self.words(*body)?;
        for (name, value) in hidden.into_iter().rev() {
            match value {
                Some(value) => self.draft.variables.0.insert(name, value),
                None => self.draft.variables.0.remove(name),
            };
        }
        Ok(())
    }

    fn unknown(&self, name: Fragment) -> SyntaxError {
        let typed: String = name.text.chars().take(40).collect::<String>().to_lowercase();
        let distance = |word: &str| strsim::damerau_levenshtein(&typed, word);
        let defined = self.definitions.keys().copied().filter(|word| word.len() <= 40).take(1000);
        let nearest = COMMON_WORDS.split(' ').chain(defined).min_by_key(|word| distance(word));
        let advice = match nearest.filter(|word| distance(word) <= 1 + typed.len() / 6) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "docs/mothball.md lists those that are".to_owned(),
        };
        name.error(format!("{} is not a word that is supported; {advice}", name.quoted()))
    }
}

fn checked_name(name: Fragment<'_>) -> Parsed<&str> {
    if name.text.bytes().all(is_in_name) && name.text.starts_with(|first: char| !first.is_ascii_digit()) {
        return Ok(name.text);
    }
    Err(name
        .error(format!("{} is not a name; use letters, digits and `_`, and no digit first", name.quoted())))
}
