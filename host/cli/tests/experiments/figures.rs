//! The statistics, on runs whose figures are known.

use crate::support::Workdir;
use crate::{MadeUp, assert_near, row};
use serde_json::json;
use tickloom_run::Ending::{Failed, Finished, LastTick};

#[test]
fn mean_interval_percentiles_and_odds() {
    let dir = Workdir::new();
    let values = [7.0, 3.0, 10.0, 1.0, 5.0, 9.0, 2.0, 8.0, 4.0, 6.0];
    dir.made_up("runs", values.map(|value| row(Finished, &[("score", value)])));
    let score = &dir.json("merge runs --by 3")["groups"][0]["measures"]["score"];
    assert_near(&score["mean"], 5.5, 1e-12);
    assert_near(&score["sd"], (82.5f64 / 9.0).sqrt(), 1e-12);
    // Student's t with nine degrees of freedom is 2.262157.
    assert_near(&score["ci95"][0], 3.334_149, 1e-6);
    assert_near(&score["ci95"][1], 7.665_851, 1e-6);
    let keys = ["n", "min", "min_seed", "p25", "p50", "p75", "p95", "max", "max_seed"];
    assert_eq!(json!(keys.map(|key| &score[key])), json!([10, 1, 3, 3, 5, 8, 10, 10, 2]));
    // Wilson's interval for 3 of 10.
    assert_eq!(score["by"][0]["odds"], 0.3);
    assert_near(&score["by"][0]["ci95"][0], 0.107_791, 1e-6);
    assert_near(&score["by"][0]["ci95"][1], 0.603_222, 1e-6);
}

#[test]
fn a_time_that_did_not_come_ranks_last_and_a_failed_run_is_counted() {
    let dir = Workdir::new();
    let came = [10.0, 30.0].map(|tick| row(Finished, &[("goal_tick", tick), ("score", tick)]));
    let others = [row(LastTick, &[]), row(LastTick, &[]), row(Failed("it broke".into()), &[])];
    dir.made_up("runs", came.into_iter().chain(others));
    let sweep = dir.json("merge runs --by 30");
    assert_eq!(json!([sweep["runs"], sweep["at_tick_limit"], sweep["failed"]]), json!([5, 2, 1]));
    let figures = |name: &str| {
        let it = &sweep["groups"][0]["measures"][name];
        json!([it["n"], it["missing"], it["mean"], it["p50"], it["p75"], it["by"][0]["odds"]])
    };
    assert_eq!(figures("goal_tick"), json!([2, 2, 20.0, 30, null, 0.5]));
    assert_eq!(figures("score"), json!([2, 2, 20.0, 10, 30, 1.0]));
    dir.run("merge runs").exits(0).says(&[
        "2 ran to the tick limit, and 1 failed",
        "2 runs lack `goal_tick`",
        "over 100  50.0%",
        "tickloom run made-up.toml --seed 4\n  it broke",
    ]);
}

#[test]
fn pairing_finds_a_shift_that_the_spread_would_hide() {
    let dir = Workdir::new();
    let runs = |values: [f64; 4]| values.map(|value| row(Finished, &[("score", value), ("other", 1.0)]));
    dir.made_up("a", runs([100.0, 900.0, 300.0, 5000.0])).made_up("b", runs([102.0, 903.0, 302.0, 5003.0]));
    let diff = dir.run("diff a b --json").exits(1).json();
    let [score, other] = ["score", "other"].map(|name| &diff["groups"][0]["measures"][name]);
    assert_near(&score["difference"], 2.5, 1e-12);
    // 2.5 - 3.182446 × 0.57735 / 2
    assert_near(&score["ci95"][0], 1.581_307, 1e-6);
    assert_eq!(json!([score["clear"], other["clear"]]), json!([true, false]));
}

#[test]
fn names_stay_text_in_tables_and_on_the_terminal() {
    let dir = Workdir::new();
    let names = [("=SUM(A1)", -1.0), ("a,\"b\"\nc", 2.0), ("seed", 3.0), ("\x1b[2J", 4.0)];
    dir.made_up("runs", [row(Finished, &names), row(Failed("@cmd\x1b[2J".into()), &[])]);
    let reply = dir.run("merge runs --csv runs.csv").exits(0).says(&["\\u{1b}[2J"]);
    assert!(!reply.out.contains('\x1b'));
    let table = dir.table("runs.csv");
    let cells = ["'=SUM(A1)", "a,\"b\"\nc", "measure:seed", "seed"].map(|name| &table[0][name]);
    assert_eq!(cells, ["-1", "2", "3", "0"]);
    assert!(table[1]["error"].starts_with("'@cmd"), "{table:?}");
}
