//! Turns a trap into the name of the guilty plugin, its hook and the cause.

use super::broken::{BadAnswer, Broken};
use super::program::{Program, Unit};
use crate::engine::is_shortage;
use crate::outline::export_at;
use std::fmt;
use tickloom_manifest::text::printable;
use tickloom_manifest::{is_of_host, short_name};
use tickloom_world::ChunkError;
use wasmtime::{FrameInfo, Trap, WasmBacktrace};

const MAX_CAUSE_CHARS: usize = 2000;
const MAX_FRAMES_SHOWN: usize = 12;
/// The interpreters give no reason in these cases.
const SCRIPT_STOPPED: &str =
    "its interpreter stopped. Most likely it asked for a file or the network, which no plugin has";

/// Why a plugin could not go on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The plugin's id.
    pub plugin: String,
    /// Its index in the lineup.
    pub index: usize,
    /// The hook that it was serving, or whose answer it refused.
    pub hook: Option<String>,
    /// The mods that had passed that call on to it, nearest first.
    pub called_by: Vec<String>,
    /// The tick; 0 at the start.
    pub tick: u64,
    /// What it did, or what it said.
    pub cause: String,
    /// True if it gave up in an orderly way, over what the user gave it; false if it trapped.
    pub is_refusal: bool,
    /// True if the host ran short of memory. The plugin is not at fault, and the run has no outcome.
    pub is_shortage: bool,
    /// In a refusal, its own setting that is at fault.
    pub setting: Option<String>,
    /// Its functions at the trap, innermost first.
    pub frames: Vec<String>,
}

impl Fault {
    pub(super) fn refusal(
        program: &Program,
        index: usize,
        tick: u64,
        message: &str,
        setting: Option<String>,
    ) -> Self {
        let cause = shown(message);
        let plugin = program.lineup.plugins()[index].id().to_owned();
        Self {
            plugin,
            index,
            hook: None,
            called_by: Vec::new(),
            tick,
            cause,
            is_refusal: true,
            is_shortage: false,
            setting,
            frames: Vec::new(),
        }
    }

    /// A mechanic that refuses a hook's answer can name only the hook, so the host names its mods.
    fn bad_answer(program: &Program, tick: u64, BadAnswer { hook, message }: &BadAnswer) -> Self {
        let hook = &program.lineup.hooks()[*hook];
        let message = format!("a mod on the hook `{}` {message}", hook.name());
        let mut fault = Self::refusal(program, hook.mechanic, tick, &message, None);
        let ids: Vec<_> = hook.mods.iter().map(|&index| program.lineup.plugins()[index].id()).collect();
        fault.cause += &match ids[..] {
            [] => String::new(),
            [only] => format!("\nThe only mod on that hook is `{only}`."),
            _ => format!(
                "\nThe mods on that hook are `{}`; `tickloom mod bisect` finds the one at fault.",
                ids.join("`, `")
            ),
        };
        Self { hook: Some(hook.name().to_owned()), ..fault }
    }

    /// `called` is the plugin that the host had called, and `fuel` what a tick is given.
    pub(super) fn from_trap(
        program: &Program,
        called: usize,
        tick: u64,
        (ticks, fuel): (u64, u64),
        error: &wasmtime::Error,
    ) -> Self {
        if let Some(answer) = error.downcast_ref() {
            return Self::bad_answer(program, tick, answer);
        }
        let plugins = program.lineup.plugins();
        let trace = error.downcast_ref::<WasmBacktrace>().map_or(&[][..], WasmBacktrace::frames);
        let frames: Vec<_> =
            trace.iter().filter_map(|frame| Some((locate(&program.units, frame)?, frame))).collect();
        let mut indices: Vec<_> = frames.iter().map(|((index, _), _)| *index).collect();
        indices.dedup();

        let broken = error.downcast_ref::<Broken>();
        let trap = error.downcast_ref::<Trap>();
        // A mod that loops around its call of the next in line may well run dry inside vanilla code.
        let innermost_mod =
            indices.iter().find(|&&index| plugins[index].is_mod()).filter(|_| trap == Some(&Trap::OutOfFuel));
        let index = broken
            .and_then(|broken| broken.caller)
            .or(innermost_mod.or(indices.first()).copied())
            .unwrap_or(called);
        let cause = match (broken, trap) {
            (Some(broken), _) => broken.to_string(),
            (_, Some(Trap::OutOfFuel)) => {
                let (times, when) =
                    if ticks > 1 { (format!("{ticks} times "), "") } else { (String::new(), " in one tick") };
                format!(
                    "went past {times}the limit of {fuel} instructions (fuel){when}; if that is no endless loop, raise `limits.fuel`"
                )
            }
            (_, Some(Trap::UnreachableCodeReached)) if plugins[index].is_script() => {
                SCRIPT_STOPPED.to_owned()
            }
            _ => cause_of_trap(error, tickloom_stage::limits::CALL),
        };
        let mut fault = Self::refusal(program, index, tick, &cause, None);
        fault.is_shortage = broken.is_none() && is_shortage(error);
        // A chunk that cannot be read is the save's fault.
        fault.is_refusal = broken.is_some_and(|broken| broken.error.is::<ChunkError>());

        let own: Vec<_> = frames
            .iter()
            .skip_while(|((at, _), _)| *at != index)
            .take_while(|((at, _), _)| *at == index)
            .collect();
        let export =
            own.iter().rev().take(8).find_map(|((_, offset), frame)| {
                export_at(plugins[index].bytes(), *offset, frame.func_index())
            });
        fault.hook = export
            .filter(|name| name.contains('#') && !is_of_host(name))
            .map(|name| short_name(name).to_owned());
        let outer = indices.iter().skip_while(|&&at| at != index).skip(1);
        fault.called_by =
            outer.filter(|&&at| plugins[at].is_mod()).map(|&at| plugins[at].id().to_owned()).collect();
        // A script's error comes with its own frames, and those of its interpreter say nothing.
        if !plugins[index].is_script() {
            fault.frames = own.iter().flat_map(|(_, frame)| describe(frame)).take(MAX_FRAMES_SHOWN).collect();
        }
        fault
    }
}

/// A plugin's words, cut short and safe to print.
pub(super) fn shown(message: &str) -> String {
    printable(&message[..message.floor_char_boundary(MAX_CAUSE_CHARS)]).into_owned()
}

/// `call_limit` is the bytes that one call may pass to the host.
pub(super) fn cause_of_trap(error: &wasmtime::Error, call_limit: usize) -> String {
    let cause = error.root_cause().to_string();
    match error.downcast_ref() {
        Some(Trap::StackOverflow) => "went past the limit of 512 KiB of stack".to_owned(),
        // wasmtime keeps this error's type to itself.
        _ if cause.contains("fuel allocated for hostcalls") => {
            format!("went past the limit of {} MiB in one call of the host", call_limit >> 20)
        }
        _ => cause,
    }
}

/// The plugin that a frame belongs to, and the offset in its bytes. Adapters belong to none.
fn locate(units: &[Unit], frame: &FrameInfo) -> Option<(usize, usize)> {
    let unit =
        units.iter().find(|unit| unit.pre.component().image_range() == frame.module().image_range())?;
    let offset = frame.module_offset()?;
    frame.module().name().is_none_or(|name| !name.starts_with("wit-component")).then_some(())?;
    unit.spans
        .iter()
        .find(|(_, span)| span.contains(&offset))
        .map(|(index, span)| (*index, offset - span.start))
}

/// One line for the frame, or with debug information, one for each call inlined into it. The
/// machinery of Rust's panics, of the SDK and of its bindings is left out.
fn describe(frame: &FrameInfo) -> Vec<String> {
    let with_lines = frame.symbols().iter().filter_map(|symbol| {
        let name = demangle(symbol.name()?);
        Some(format!("{name} at {}:{}", symbol.file()?, symbol.line()?))
    });
    let mut lines: Vec<_> = with_lines.collect();
    if lines.is_empty() {
        lines.extend(frame.func_name().map(demangle));
    }
    let is_machinery = |line: &String| {
        ["std::", "core::", "alloc::", "__rust", "rust_", "tickloom_sdk::"]
            .iter()
            .any(|prefix| line.trim_start_matches('<').starts_with(prefix))
            || line.contains("::bindings::")
            || line.contains("#call")
    };
    lines
        .into_iter()
        .filter(|line| !is_machinery(line))
        .map(|line| printable(&line[..line.floor_char_boundary(300)]).into_owned())
        .collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plugin, tick, cause, .. } = self;
        let when = if *tick == 0 { "at the start".to_owned() } else { format!("in tick {tick}") };
        if self.is_shortage {
            return write!(
                f,
                "this machine gave Tickloom too little memory {when} ({cause}); raise `ulimit -v` or `ulimit -d`, or free some"
            );
        }
        if self.is_refusal {
            return if *tick == 0 {
                write!(f, "{plugin}: {cause}")
            } else {
                write!(f, "{plugin}, {when}: {cause}")
            };
        }
        write!(f, "the plugin `{plugin}` failed {when}")?;
        self.hook.iter().try_for_each(|hook| write!(f, ", in the hook `{hook}`"))?;
        if !self.called_by.is_empty() {
            write!(f, ", called through `{}`", self.called_by.join("`, `"))?;
        }
        write!(f, ": {cause}")?;
        self.frames.iter().try_for_each(|frame| write!(f, "\n    in {frame}"))
    }
}

impl std::error::Error for Fault {}

fn demangle(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}
