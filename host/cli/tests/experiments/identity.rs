//! Shards and journals know their inputs by content.

use std::fs;
use tickloom_experiments::results::Shard;
use tickloom_experiments::sweep::{Journal, Sweep};
use tickloom_run::Recipe;
use tickloom_testing::Workdir;

fn export_macros(dir: &Workdir) {
    for (scenario, file) in [("jump", "a.csv"), ("jump", "b.csv"), ("neo", "other.csv")] {
        dir.json(&format!("run {scenario} --export mpk={file}"));
    }
}

#[test]
fn shards_merge_only_if_every_file_holds_the_same() {
    for option in ["--vary movement.macro=a.csv,FILE", "--set movement.macro=FILE"] {
        let dir = Workdir::new();
        export_macros(&dir);
        let shard = |number: u64, file: &str| {
            let option = option.replace("FILE", file);
            dir.json(&format!("sweep jump --seeds 0..2 {option} --shard {number}/2 --out {number}"))
        };
        shard(1, "b.csv");
        fs::rename(dir.path("b.csv"), dir.path("moved.csv")).unwrap();
        shard(2, "moved.csv");
        dir.json("merge 1 2");
        dir.write("b.csv", dir.read("other.csv"));
        shard(2, "b.csv");
        dir.run("merge 1 2").fails_with(&["not shards of one sweep", "the files that"]);
    }
}

#[test]
fn a_world_counts_whole_and_wherever_it_lies() {
    let dir = Workdir::new();
    let save = |far: &str, name: &str| {
        let wall = format!("boxes = [\n{{ block = '{far}', from = [900, 70, 900], to = [900, 70, 900] }},");
        let scene = dir.run("scenario show neo").out.replace("boxes = [", &wall);
        dir.write("scene.toml", scene).json(&format!("run scene.toml --ticks 1 --save {name}"));
    };
    let shard = |number: u64, world: &str| {
        dir.json(&format!("sweep neo --world {world} --seeds 0..2 --shard {number}/2 --out {number}"))
    };
    save("stone", "world");
    shard(1, "world");
    fs::rename(dir.path("world"), dir.path("moved")).unwrap();
    shard(2, "moved");
    dir.json("merge 1 2");
    save("dirt", "world");
    shard(2, "world");
    dir.run("merge 1 2").fails_with(&["the contents of the world"]);
}

#[test]
fn a_journal_is_resumed_only_while_the_varied_files_are_the_same() {
    let dir = Workdir::new();
    export_macros(&dir);
    let kept_runs = || {
        let recipe = Recipe { folder: dir.path(""), ..Recipe::new("jump").unwrap() };
        let varied = [("movement.macro".to_owned(), "a.csv,b.csv".to_owned())];
        let sweep = Sweep::new(&recipe, &varied, None, Shard::WHOLE).unwrap();
        let mut journal = Journal::open(&sweep.header, Some(&dir.path("out"))).unwrap();
        let kept = journal.rows();
        sweep.complete(&mut journal, std::num::NonZeroUsize::MIN, &mut |_| Ok(())).unwrap();
        journal.read().unwrap();
        kept
    };
    assert_eq!([kept_runs(), kept_runs()], [0, 2]);
    dir.write("b.csv", dir.read("other.csv"));
    assert_eq!(kept_runs(), 0);
}
