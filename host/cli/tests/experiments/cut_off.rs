//! Times that a run did not reach.

use crate::{MadeUp, assert_near, items, number, row};
use serde_json::json;
use tickloom_experiments::results::{Axis, Grid, Row, Values};
use tickloom_run::Ending::{Finished, LastTick};
use tickloom_testing::Workdir;

fn came(tick: f64) -> Row {
    row(Finished, &[("goal_tick", tick)])
}

#[test]
fn odds_past_the_tick_limit_are_bounds_that_hold_the_truth() {
    let dir = Workdir::new();
    let perch = |more: &str| {
        let sweep = dir.json(&format!("sweep perch --seeds 0..100 --by 4800 --by 1800 {more}"));
        sweep["groups"][0]["measures"]["perch_tick"].clone()
    };
    let (whole, cut) = (perch(""), perch("--ticks 1800"));
    let truth = number(&whole["by"][0]["odds"]);
    assert_eq!(json!([cut["by"][0]["odds"], cut["ci95"], cut["p50"]]), json!([null, null, null]));
    for ends in [&cut["by"][0]["bounds"], &cut["by"][0]["ci95"]] {
        assert!(number(&ends[0]) < truth && truth < number(&ends[1]), "{ends}");
    }
    assert_eq!(cut["by"][1], whole["by"][1]);
    let text =
        dir.run("sweep perch --seeds 0..100 --by 4800 --ticks 1800").exits(0).says(&["over 1800", "to 100%"]);
    assert!(!text.out.contains("never"), "{}", text.out);
}

#[test]
fn a_run_that_ended_for_good_is_not_one_that_was_cut_off() {
    let dir = Workdir::new();
    dir.made_up("runs", [came(10.0), came(30.0), row(LastTick, &[]), row(Finished, &[])]);
    let goal = &dir.json("merge runs --by 100 --by 101")["groups"][0]["measures"]["goal_tick"];
    assert_eq!(json!([goal["missing"], goal["cut_off"]]), json!([2, 1]));
    assert_eq!(json!([goal["by"][0]["odds"], goal["by"][1]["bounds"]]), json!([0.5, [0.5, 0.75]]));
    assert_near(&goal["mean_at_least"], 140.0 / 3.0, 1e-9);
    dir.run("merge runs").exits(0).says(&["over 100  25.0%", "never  25.0%"]);
}

#[test]
fn losing_the_slow_runs_is_no_gain() {
    let dir = Workdir::new();
    dir.made_up("a", [50.0; 10].map(came));
    for ending in [LastTick, Finished] {
        dir.made_up("b", [40.0; 2].map(came).into_iter().chain(vec![row(ending, &[]); 8]));
        let goal = &dir.run("diff a b --json").exits(1).json()["groups"][0]["measures"]["goal_tick"];
        assert_near(&goal["difference"], 38.0, 1e-9);
        assert_eq!(
            json!([goal["restricted_to"], goal["share"]["b"], goal["share"]["clear"]]),
            json!([100, 0.2, true])
        );
        // Eight pairs differ, and all in one direction.
        assert_near(&goal["share"]["p"], 2.0 / 256.0, 1e-9);
        dir.run("diff a b").exits(1).says(&["goal_tick by 100", "-80.0%", "restricted"]);
    }
}

#[test]
fn sweeps_with_different_limits_are_compared_up_to_the_earlier() {
    let dir = Workdir::new();
    for ticks in [1800, 3000] {
        dir.json(&format!("sweep perch --seeds 0..40 --ticks {ticks} --out {ticks}"));
    }
    let perch = &dir.run("diff 1800 3000 --json").exits(1).json()["groups"][0]["measures"]["perch_tick"];
    assert_eq!(json!([perch["difference"], perch["share"]["difference"]]), json!([0.0, 0.0]));
}

#[test]
fn a_group_that_loses_runs_ranks_last() {
    let dir = Workdir::new();
    let values = Values::List((0..200).map(|group| format!("g{group}")).collect());
    let grid = Grid { axes: vec![Axis { key: "group".to_owned(), values }], seeds: 0..2 };
    let run = |index: u64| {
        let run = match index {
            0 => came(1.0),
            1 => row(Finished, &[]),
            _ => came(10.0 + index as f64 / 10.0),
        };
        Row { group: index / 2, seed: index % 2, ..run }
    };
    let text = dir.made_up_over("runs", grid, (0..400).map(run)).run("merge runs").exits(0).out;
    assert!(text.find("g199 ").unwrap() < text.find("g0 ").unwrap(), "{text}");
}

#[test]
fn a_search_counts_the_seeds_that_it_cannot_judge() {
    let dir = Workdir::new();
    let search =
        |by: u64| dir.json(&format!("search perch --seeds 0..40 --ticks 1800 --where perch_tick<{by}"));
    let late = search(4800);
    assert_eq!(number(&late["undecided"]), (40 - items(&late["seeds"]).len()) as f64);
    assert_eq!(search(1801)["undecided"], 0);
}
