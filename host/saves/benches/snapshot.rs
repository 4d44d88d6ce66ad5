//! A snapshot against the save that it came from: size, and the time to open it and read every chunk.
//!
//! `cargo bench -p tickloom-saves --bench snapshot -- SAVE...`, with absolute paths.

use cpu_time::ThreadTime;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use tickloom_saves::open;
use tickloom_world::format;

/// The least of five tries, in milliseconds.
fn time(mut job: impl FnMut()) -> f64 {
    let once = |_| {
        let start = ThreadTime::now();
        job();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}

fn read_all(path: &Path) {
    let terrain = open(path, None).unwrap().snapshot.terrain;
    terrain.positions().unwrap().into_iter().for_each(|pos| drop(black_box(terrain.peek(pos).unwrap())));
}

fn main() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for save in std::env::args().skip(1).filter(|argument| argument != "--bench").map(PathBuf::from) {
        let world = open(&save, None).unwrap().snapshot;
        let mut bytes = Vec::new();
        format::write(&world, &world.terrain.positions().unwrap(), &mut bytes).unwrap();
        std::fs::write(&file, &bytes).unwrap();
        let [ours, theirs] = [file.path(), &save].map(|path| time(|| read_all(path)));
        let opening = [file.path(), &save].map(|path| time(|| drop(black_box(open(path, None)))));
        println!(
            "{}: {} KiB, opens in {:.2} ms, against {:.2} ms; every chunk in {ours:.1} ms, against {theirs:.1} ms ({:.1} times faster)",
            save.display(),
            bytes.len() >> 10,
            opening[0],
            opening[1],
            theirs / ours
        );
    }
}
