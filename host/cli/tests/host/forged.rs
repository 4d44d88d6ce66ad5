//! Small snapshots, traces and reproductions that unpack to very much, and the largest that a run may write.

use crate::support::Workdir;
use std::sync::Arc;
use tickloom_run::trace::{Entry, Header, Reader, Writer};
use tickloom_run::{Event, Kind, Recipe, Summary, Value};
use tickloom_stage::{Figure, Overlay, Shape, limits};

const HEADER: u8 = 0;
const KIND: u8 = 1;
const EVENT: u8 = 2;
const LARGEST_BLOCK: usize = 1 << 17;

fn varint(number: usize) -> Vec<u8> {
    if number < 128 { vec![number as u8] } else { [vec![number as u8 | 128], varint(number >> 7)].concat() }
}

/// A zstd frame of these bytes and then of zeroes, which postcard reads as empty texts and lists.
fn frame(start: &[u8], zeroes: usize) -> Vec<u8> {
    let block = |flags: u32, size: usize| ((size as u32) << 3 | flags).to_le_bytes()[..3].to_vec();
    let size = ((start.len() + zeroes) as u32).to_le_bytes();
    let mut frame =
        [&[0x28, 0xB5, 0x2F, 0xFD, 0x80, 0x38], &size[..], &block(0, start.len()), start].concat();
    for done in (0..zeroes).step_by(LARGEST_BLOCK) {
        frame.extend([block(2, LARGEST_BLOCK.min(zeroes - done)), vec![0]].concat());
    }
    [frame, block(1, 0)].concat()
}

fn record(start: &[u8], zeroes: usize) -> Vec<u8> {
    frame(&[&((start.len() + zeroes) as u32).to_le_bytes(), start].concat(), zeroes)
}

/// A record that ends in a list of this many empty entries.
fn listing(start: &[u8], entries: usize) -> Vec<u8> {
    record(&[start, &varint(entries)].concat(), entries)
}

#[test]
fn a_small_trace_cannot_unpack_to_gigabytes() {
    let (dir, header) = (Workdir::new(), record(&[HEADER], 14));
    let after_header = |records: Vec<u8>| [header.clone(), records].concat();
    let long_name = record(&[&[KIND, 0], &varint(60 << 20)[..]].concat(), (60 << 20) + 1);
    for (records, phrase) in [
        (record(&[HEADER], 64 << 20), "limit of 64 MiB"),
        (listing(&[HEADER; 14], 60 << 20), "2200000 names and values"),
        (after_header(listing(&[EVENT, 0, 0, 0], 60 << 20)), "cut off or damaged"),
        (after_header(listing(&[KIND, 0, 0], 100_000).repeat(1000)), "256 fields each"),
        (after_header(listing(&[KIND, 0, 0], 256).repeat(8193)), "limit of 8192 kinds"),
        (after_header(long_name.repeat(20)), "272 MiB in all"),
    ] {
        dir.write("forged", [b"TLTRACE\n\x01\0", &records[..]].concat());
        dir.run_capped("export forged").fails_with(&["the trace forged", phrase]);
    }
}

#[test]
fn a_small_reproduction_cannot_unpack_to_gigabytes() {
    let dir = Workdir::new();
    for (pack, phrase) in [
        (frame(&[], (512 << 20) + 1), "limit of 512 MiB"),
        (frame(&varint(60 << 20), 60 << 20), "cut off or damaged"),
        (frame(&[&[0, 0, 0], &varint(60 << 20)[..]].concat(), 60 << 20), "2200000 names and values"),
    ] {
        dir.write("forged", [b"TLREPRO\n\x01\0", &(pack.len() as u32).to_le_bytes()[..], &pack].concat());
        dir.run_capped("replay forged").fails_with(&["the reproduction forged", phrase]);
    }
}

#[test]
fn a_small_snapshot_cannot_unpack_to_gigabytes() {
    let dir = Workdir::new();
    // The fields before the facts, the structures, the entities and the list of chunks are empty.
    for (fields_before, entries, phrase) in [
        (2, 30 << 20, "5000000 names and values"),
        (3, 4 << 20, "256 MiB in memory"),
        (4, 1 << 20, "5000000 names and values"),
        (8, 30 << 20, "cut off or damaged"),
    ] {
        let index = frame(&[vec![0; fields_before], varint(entries)].concat(), 63 << 20);
        let magic = b"\x89TLSNAP\n";
        dir.write(
            "forged",
            [magic, &[1, 0, 0, 0][..], &index, &(index.len() as u32).to_le_bytes(), magic].concat(),
        );
        dir.run_capped("world info forged").fails_with(&["forged", phrase]);
    }
}

fn write_trace(dir: &Workdir, entries: &[Entry]) -> anyhow::Result<()> {
    let header = Header { recipe: Recipe::default(), plugins: Vec::new(), notes: Vec::new() };
    let mut writer = Writer::create(&dir.path("trace"), &header)?;
    entries.iter().try_for_each(|entry| writer.write(entry))
}

fn event(name: usize, values: Vec<Value>) -> Entry {
    let fields = vec![String::new(); values.len()];
    let kind = Arc::new(Kind { plugin: "busy".to_owned(), name: name.to_string(), fields });
    Entry::Event(Event { tick: 1, kind, entity: None, values })
}

#[test]
fn the_most_that_plugins_may_give_is_read_back() {
    let label = "x".repeat(limits::NAME_BYTES);
    let shape = Shape { figure: Figure::Box, a: [0.0; 3], b: [1.0; 3], label, weight: Some(1.0) };
    let mut summary = Box::<Summary>::default();
    let shapes = vec![shape; limits::SHAPES];
    summary.outcome.answer.overlays = vec![Overlay { plugin: "busy".into(), name: "all".into(), shapes }];
    let widest = (1..limits::NAMES).map(|name| event(name, vec![Value::None; limits::FIELDS]));
    let longest = event(0, vec![Value::Numbers(vec![0.5; 2 << 20])]);
    let entries: Vec<_> = widest.chain([longest, Entry::End(summary)]).collect();
    let dir = Workdir::new();
    write_trace(&dir, &entries).unwrap();
    assert!(Reader::open(&dir.path("trace")).unwrap().map(Result::unwrap).eq(entries));
}

#[test]
fn a_trace_that_could_not_be_read_is_not_written() {
    let dir = Workdir::new();
    let error = write_trace(&dir, &[event(0, vec![Value::Numbers(vec![0.5; 2_200_001])])]).unwrap_err();
    assert!(error.to_string().contains("2200000 names and values"), "{error}");
    assert!(dir.files().is_empty());
}
