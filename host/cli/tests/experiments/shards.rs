//! A sweep in parts.

use crate::support::{Reply, Workdir};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const SWEEP: &str = "sweep perch --seeds 3..20 --vary dragon.crystals=0,4";

#[test]
fn any_jobs_shards_and_folders_give_the_same_bytes() {
    let dir = Workdir::new();
    let outputs = |words: &str| {
        let printed = dir.run(&format!("{words} --out out --csv csv --json")).exits(0).out;
        (printed, dir.read("out"), dir.read("csv"))
    };
    let whole = outputs(&format!("{SWEEP} --jobs 1"));
    assert!(whole == outputs(&format!("{SWEEP} --jobs 5")));
    for count in [2, 5] {
        let mut words = "merge".to_owned();
        for number in (1..=count).rev() {
            let (elsewhere, name) = (Workdir::new(), format!("part-{number}"));
            elsewhere.json(&format!("{SWEEP} --shard {number}/{count} --out part"));
            dir.write(&name, elsewhere.read("part"));
            words += &format!(" {name}");
        }
        assert!(whole == outputs(&words), "{count} shards");
    }
}

#[test]
fn shards_may_be_empty_and_count_from_zero() {
    let dir = Workdir::new();
    (0..3).for_each(|number| {
        _ = dir.json(&format!("sweep jump --seeds 0..2 --shard {number}/3 --out {number}"))
    });
    assert_eq!(dir.json("merge 0 1 2")["runs"], 2);
}

#[test]
fn a_merge_refuses_missing_doubled_mismatched_and_damaged_shards() {
    let dir = Workdir::new();
    let shard = |options: &str, name: &str| dir.json(&format!("sweep {options} --out {name}"));
    shard("perch --seeds 0..6 --shard 1/2", "first");
    shard("perch --seeds 0..6 --shard 2/2", "second");
    dir.write("out", "earlier");
    let refuses = |files: &str, phrases: &[&str]| {
        dir.run(&format!("merge {files} --out out --force")).fails_with(phrases);
        assert_eq!(dir.read("out"), b"earlier");
    };
    refuses("first", &["missing 1 of the 2 shards: 2/2"]);
    dir.write("copy", dir.read("first"));
    refuses("first second copy", &["shard 1/2 is doubled", "first", "copy"]);
    for (options, what) in [
        ("perch --seeds 0..8 --shard 2/2", "the seeds"),
        ("perch --seeds 0..6 --shard 2/3", "the number of shards"),
        ("perch --seeds 0..6 --shard 2/2 --mod old-dive", "the plugins"),
        ("perch --seeds 0..6 --shard 2/2 --set dragon.crystals=3", "the settings"),
        ("perch --seeds 0..6 --shard 2/2 --ticks 50", "--ticks"),
        ("perch --seeds 0..6 --shard 2/2 --vary dragon.crystals=3", "what is varied"),
        ("jump --seeds 0..6 --shard 2/2", "the scenario"),
    ] {
        shard(options, "other");
        refuses("first other", &["not shards of one sweep", what]);
    }
    let second = dir.read("second");
    dir.write("cut", &second[..second.len() - 3]);
    refuses("first cut", &["cut is unfinished or damaged"]);
}

#[test]
fn a_merge_refuses_shards_whose_world_has_changed_under_its_name() {
    let dir = Workdir::new();
    for number in [1, 2] {
        dir.json(&format!("run perch --ticks 10 --seed {number} --save world"));
        dir.json(&format!("sweep perch --world world --seeds 0..4 --shard {number}/2 --out {number}"));
    }
    dir.run("merge 1 2").fails_with(&["the contents of the world"]);
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_for_gnu_parallel_works() {
    let dir = Workdir::new();
    follow(&dir, "parallel ", &[]);
    assert_is_whole(&dir);
}

/// Slurm itself is not needed to run an array's script once for each task.
#[cfg(unix)]
#[test]
fn the_script_for_slurm_works() {
    let dir = Workdir::new();
    for task in ["1", "2", "3", "4"] {
        follow(&dir, "#SBATCH --array=1-4", &[("SLURM_ARRAY_TASK_ID", task), ("SLURM_CPUS_PER_TASK", "2")]);
    }
    dir.json("merge part-1.results part-2.results part-3.results part-4.results --out perch.results");
    assert_is_whole(&dir);
}

/// Runs the manual's block that holds these words, on fewer seeds.
fn follow(dir: &Workdir, words: &str, variables: &[(&str, &str)]) {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/experiments.md")).unwrap();
    let mut blocks = page.split("```").filter_map(|block| block.strip_prefix("sh\n"));
    let script = blocks.find(|block| block.contains(words)).unwrap().replace("0..20000", "0..30");
    let program = Path::new(env!("CARGO_BIN_EXE_tickloom")).parent().unwrap().to_owned();
    let path = env::join_paths([program].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())));
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script]).current_dir(dir.path("")).envs(variables.iter().copied());
    Reply::from(shell.env("PATH", path.unwrap()).env("PARALLEL_HOME", dir.path("")).output().unwrap())
        .exits(0);
}

fn assert_is_whole(dir: &Workdir) {
    dir.json("sweep perch --seeds 0..30 --out whole");
    assert!(dir.read("perch.results") == dir.read("whole"));
}
