//! The limits of results, sweeps, searches, comparisons, pages and the console. Each is tried under a cap.

use crate::MadeUp;
use crate::row;
use crate::support::Workdir;
use std::ops::Range;
use std::sync::Arc;
use tickloom_experiments::results::{Axis, Grid, Row, Values};
use tickloom_run::Ending::Finished;
use tickloom_run::trace::{Entry, PluginStamp, Reader, Writer};
use tickloom_run::{EntityName, Event, Kind, PhaseTally, Summary, Value};
use tickloom_stage::{Figure, Overlay, Shape};

/// A run with a measure for each of these numbers.
fn measuring(names: Range<u64>) -> Row {
    Row { measures: names.map(|name| (format!("m{name}"), 1.0)).collect(), ..row(Finished, &[]) }
}

fn along(values: Values) -> Grid {
    Grid { axes: vec![Axis { key: "k".to_owned(), values }], seeds: 0..1 }
}

fn event(tick: u64, kind: &Arc<Kind>, id: u32, values: Vec<Value>) -> Event {
    Event {
        tick,
        kind: kind.clone(),
        entity: Some(EntityName { id, kind: "mob".into(), number: id }),
        values,
    }
}

fn kind(name: &str, fields: impl IntoIterator<Item = impl ToString>) -> Arc<Kind> {
    let fields = fields.into_iter().map(|field| field.to_string()).collect();
    Arc::new(Kind { plugin: "busy".to_owned(), name: name.to_owned(), fields })
}

/// Writes results with one run in each of `count` groups.
fn made_up_groups(dir: &Workdir, name: &str, count: u64, run: impl Fn(u64) -> Row) {
    let grid = along(Values::Steps { first: 0, step: 1, count, decimals: 0 });
    dir.made_up_over(name, grid, (0..count).map(|group| Row { group, ..run(group) }));
}

/// Writes a trace of `larva` and a mod `busy`, with other events and a changed summary.
fn made_up_trace(
    dir: &Workdir,
    name: &str,
    events: impl Iterator<Item = Event>,
    change: impl FnOnce(&mut Summary),
) {
    dir.json(&format!("run larva --ticks 9 --trace {name}"));
    let reader = Reader::open(&dir.path(name)).unwrap();
    let mut header = reader.header.clone();
    header.plugins.push(PluginStamp {
        id: "busy".to_owned(),
        is_mechanic: false,
        ..header.plugins[0].clone()
    });
    let Some(Ok(Entry::End(mut summary))) = reader.last() else { panic!("the trace has no end") };
    change(&mut summary);
    let mut writer = Writer::create(&dir.path(name), &header).unwrap();
    events.map(Entry::Event).chain([Entry::End(summary)]).for_each(|entry| writer.write(&entry).unwrap());
}

#[test]
fn a_small_file_of_results_cannot_unpack_to_millions_of_names() {
    let dir = Workdir::new();
    let stored = |head: &[u8], header: &[u8]| {
        let frame = zstd::bulk::compress(header, 1).unwrap();
        [b"TLSWEEP\n", head, &(frame.len() as u32).to_le_bytes(), &frame].concat()
    };
    // In format 1, an empty header up to its list of notes, and then 500,001 empty notes.
    dir.write("many", stored(&[1, 0], &[&[0; 16][..], &[0xA1, 0xC2, 0x1E], &vec![0; 500_001]].concat()));
    dir.write("long", stored(&[2, 0, 0, 0], &vec![b' '; (16 << 20) + 1]));
    for words in ["merge FILE", "diff FILE FILE", "view FILE -o page"] {
        dir.run_capped(&words.replace("FILE", "many")).fails_with(&["many", "500000 names and values"]);
        dir.run_capped(&words.replace("FILE", "long")).fails_with(&["long", "16 MiB in its header"]);
    }
}

#[test]
fn a_block_of_results_that_claims_to_be_huge() {
    // A zstd frame's magic number, a flag for a size of four bytes, the size, and an empty last block.
    let frame =
        [&[0x28, 0xB5, 0x2F, 0xFD, 0xA0][..], &((48u32 << 20) + 1).to_le_bytes(), &[1, 0, 0]].concat();
    let dir = Workdir::new();
    let whole = dir.made_up("huge", [measuring(0..1)]).read("huge");
    let start = whole.windows(4).rposition(|bytes| bytes == &frame[..4]).unwrap() - 4;
    dir.write("huge", [&whole[..start], &(frame.len() as u32).to_le_bytes(), &frame].concat());
    dir.run_capped("merge huge").fails_with(&["limit of 48 MiB"]);
}

#[test]
fn the_names_of_measures_in_one_run_or_over_many() {
    let dir = Workdir::new();
    dir.made_up("one", [measuring(0..100_001)]);
    made_up_groups(&dir, "spread", 30, |group| measuring(group * 4000..(group + 1) * 4000));
    for words in ["merge one", "diff one one", "merge spread", "view spread -o page"] {
        dir.run_capped(words).fails_with(&["limit of 100000 different measures and phases"]);
    }
}

#[test]
fn two_sweeps_with_very_many_changes_of_phase_are_compared() {
    let dir = Workdir::new();
    for (name, count) in [("a", 1), ("b", 2)] {
        let changes = (0..30_000).map(|to| (("Idle".to_owned(), format!("P{to}")), count)).collect();
        let phases = [("mob".to_owned(), PhaseTally { changes, ..PhaseTally::default() })].into();
        dir.made_up(name, [Row { phases, ..row(Finished, &[]) }]);
    }
    dir.run_capped("diff a b").exits(1).says(&["Idle > P29999", "0.003%"]);
}

#[test]
fn two_runs_in_which_a_mod_writes_very_much_are_compared() {
    let (dir, spawn) = (Workdir::new(), kind("spawn", ["x"]));
    for (name, last) in [("a", 1), ("b", 2)] {
        let spawned = |id| event(1, &spawn, id, vec![Value::Int(if id == 150_000 { last } else { 0 })]);
        made_up_trace(&dir, name, (1..=150_000).map(spawned), |_| {});
    }
    dir.run_capped("diff a b").exits(1).says(&["of mob#150000", "In B, the mod `busy` changed the world"]);
}

#[test]
fn the_values_seeds_and_runs_that_can_be_asked_for() {
    let (dir, search) = (Workdir::new(), "search perch --vary dragon.crystals=0,10 --minimize perch_tick");
    for (words, phrase) in [
        ("sweep jump --vary player.yaw=0..999999999999,-1", "limit of 100000 values"),
        ("sweep jump --seeds 0..1000000001", "limit of 1000000000"),
        (&format!("{search} --seeds 0..200001"), "limit is 1 to 200000"),
        (&format!("{search} --runs 10000001"), "20..=10000000"),
    ] {
        dir.run_capped(words).fails_with(&[phrase]);
    }
}

#[test]
fn a_very_long_value_has_its_row_in_a_table() {
    let dir = Workdir::new();
    let grid = along(Values::List(vec!["x".repeat(70_000)]));
    dir.made_up_over("long", grid, [measuring(0..1)]).run_capped("merge long").exits(0).says(&["xxx  "]);
}

#[test]
fn a_page_of_results_is_refused_or_says_what_it_lacks() {
    let dir = Workdir::new();
    made_up_groups(&dir, "most", 25_000, |_| measuring(0..9));
    made_up_groups(&dir, "more", 25_001, |_| measuring(0..1));
    dir.run_capped("view most -o page").exits(0).says(&["holds 8 measures, so 1 are left out"]);
    dir.run_capped("view more -o page").fails_with(&["a page holds 25000"]);
    dir.made_up("wide", [measuring(0..4096)]);
    dir.run_capped("view wide -o page").exits(0).says(&["holds 500 measures, so 3596 are left out"]);
    dir.run_capped(&format!("view {} -o page", "wide ".repeat(9))).fails_with(&["1 to 8 files"]);
}

#[test]
fn a_page_of_a_run_says_all_that_it_lacks() {
    let dir = Workdir::new();
    let (body, phase) = (kind("body", ["x", "y", "z"]), kind("phase", ["from", "to", "cause"]));
    let ends =
        [0, 9000].map(|at| event(0, &body, at + 1, [at, at / 9, at].map(|it| Value::Int(it.into())).into()));
    let far = [1, 9001].map(|id| event(1, &body, id, ends[usize::from(id > 1)].values.clone()));
    let states = (30..34).map(|fields| event(1, &kind("state", 0..fields), 1, vec![Value::None; fields]));
    let cues = (0..65).map(|number| event(1, &kind(&format!("cue{number}"), ["n"]), 1, vec![Value::None]));
    let cause = |number: u32| Value::Text(format!("{:1000}", number.min(17_000)));
    let change =
        |number| event(2, &phase, number % 10_001, vec!["Idle".into(), "Idle".into(), cause(number)]);
    let changes = (0..100_100).map(change);
    let corners = [-9999.0, 9999.0].map(|at| Value::Numbers(vec![at; 3]));
    let fill =
        event(3, &kind("fill", ["from", "to", "block"]), 1, [&corners[..], &["m:new".into()]].concat());
    let events = ends.into_iter().chain(far).chain(states).chain(cues).chain(changes);
    made_up_trace(&dir, "full", events.chain([fill]), |Summary { outcome, .. }| {
        let shape =
            Shape { figure: Figure::Point, a: [0.0; 3], b: [0.0; 3], label: String::new(), weight: None };
        let overlay = |number| Overlay {
            plugin: "busy".into(),
            name: format!("o{number}"),
            shapes: vec![shape.clone(); 700],
        };
        outcome.answer.overlays = (0..33).map(overlay).collect();
        outcome.answer.lines = vec![String::new(); 2001];
        outcome.phases = (0..9).map(|kind| (kind.to_string(), PhaseTally::default())).collect();
    });
    dir.run_capped("view full -o page").exits(0).says(&[
        "more blocks than a page holds",
        "500000 changed blocks; from tick 3 on",
        "10000 entities",
        "32 fields of an event",
        "3 kinds of state",
        "100000 changes of phase",
        "64 kinds of event",
        "too much text",
        "33 overlays; the first 32",
        "`o31` has 700 shapes; the 625 heaviest",
        "2001 lines",
        "9 kinds of entity have phases",
    ]);
}

#[test]
fn a_line_of_a_script() {
    let padded = |bytes: usize| format!("step\n{}step\n", " ".repeat(bytes - "step\n".len()));
    let dir = Workdir::new();
    dir.run_with_input("console larva", &padded(1 << 20)).exits(0).says(&["At tick 2"]);
    dir.run_with_input("console larva", &padded((1 << 20) + 1))
        .fails_with(&["line 2 is past the limit of 1 MiB"]);
    if cfg!(target_os = "linux") {
        dir.run_capped("console larva < /dev/zero").fails_with(&["line 1 is past the limit"]);
    }
}
