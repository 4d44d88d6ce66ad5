//! Searches for settings and for seeds.

use crate::support::Workdir;
use crate::{items, line_after, number};
use serde_json::{Value as Json, json};

/// Two platforms with a pit between them, and a pillar on the first. A step to the west ends further west.
const PLATFORMS: &str = "
    plugins = ['movement']
    settings.movement.plan = 'w(3, 90)'
    [world]
    players = [{ pos = [20.5, 64, 0.5] }]
    boxes = [
        { block = 'stone', from = [10, 63, 0], to = [12, 63, 0] },
        { block = 'stone', from = [10, 64, 0], to = [10, 69, 0] },
        { block = 'stone', from = [20, 63, 0], to = [22, 63, 0] },
    ]";

#[test]
fn from_the_keys_alone_it_lands_the_jump_and_finds_the_windows() {
    let dir = Workdir::new();
    let bundled = dir.run("scenario show 1bm-4.375b").out;
    dir.write("keys.toml", bundled.replace(", 45)", ", 0)").replace("0.712", "0.5"));
    assert_eq!(dir.json("run keys.toml")["measures"]["landed"], 0);
    let yaws = ["back", "hop", "leap"].map(|name| format!("--vary movement.var.{name}=-90..90")).join(" ");
    let found = dir.json(&format!("search keys.toml --vary player.pos.z=0..1 {yaws} --maximize margin"));
    assert!(number(&found["value"]) > 0.013, "{found}");
    assert_eq!(found["success"], "margin > 0");

    let mut start_widths = Vec::new();
    for choice in [&found, &found["forgiving"]] {
        let command = choice["command"].as_str().unwrap();
        assert_eq!(dir.replay(command)["margin"], choice["value"]);
        assert_eq!(items(&choice["windows"]).len(), 4);
        for window in items(&choice["windows"]) {
            let key = window["key"].as_str().unwrap();
            let lands = |value: f64| dir.replay(&format!("{command} --set {key}={value}"))["landed"] == 1;
            let (from, to) = (number(&window["from"]), number(&window["to"]));
            // The finest steps of these ranges.
            let step = if key == "player.pos.z" { 1e-6 } else { 1e-4 };
            assert_eq!([from - step, from, to, to + step].map(lands), [false, true, true, false], "{window}");
        }
        start_widths.push(number(&choice["windows"][0]["to"]) - number(&choice["windows"][0]["from"]));
    }
    assert!(start_widths[1] > 0.005 && start_widths[1] > 10.0 * start_widths[0], "{start_widths:?}");
}

#[test]
fn it_lands_the_jump_when_each_yaw_may_be_any() {
    for circle in ["0..360", "-180..180"] {
        let yaws =
            ["back", "hop", "leap"].map(|name| format!("--vary movement.var.{name}={circle}")).join(" ");
        let found = Workdir::new()
            .json(&format!("search 1bm-4.375b --vary player.pos.z=0..1.3 {yaws} --maximize margin"));
        assert!(number(&found["value"]) > 0.01, "{found}");
    }
}

#[test]
fn the_scenario_s_own_figure_is_without_the_varied_mods() {
    let dir = Workdir::new();
    for options in ["mod=old-dive,none", "mod=old-dive,old-dive+always-perch --set old-dive.lift=0.2"] {
        let found = dir.json(&format!("search perch --vary {options} --minimize perch_tick --runs 20"));
        let seeds = found["confirmation"]["seeds"].as_str().unwrap();
        let sweep = dir.json(&format!("sweep perch --seeds {seeds}"));
        let mean = number(&sweep["groups"][0]["measures"]["perch_tick"]["mean"]);
        crate::assert_near(&found["baseline"]["mean"], mean, 1e-6);
    }
}

#[test]
fn many_seeds_still_leave_room_for_candidates() {
    let words =
        "search perch --vary dragon.crystals=0..=10 --minimize ticks --ticks 700 --runs 20 --seeds 0..9";
    assert_eq!(Workdir::new().json(words)["candidates"], 11);
}

#[test]
fn the_window_of_a_bed_kill_is_what_a_sweep_shows() {
    let dir = Workdir::new();
    for scenario in ["one-cycle-recorded", "zero-cycle-recorded"] {
        let options = format!("{scenario} --vary events.beds.delay=-6..=6 --ticks 400");
        let sweep = dir.json(&format!("sweep {options}"));
        let kills = items(&sweep["groups"]).iter().filter(|it| it["measures"]["kill_tick"].is_object());
        let delays: Vec<_> = kills.map(|group| &group["settings"]["events.beds.delay"]).collect();
        let found = dir.json(&format!("search {options} --minimize kill_tick"));
        let window = &found["windows"][0];
        assert_eq!([&window["from"], &window["to"]], [delays[0], delays[delays.len() - 1]]);
        assert_eq!(json!([found["settings"]["events.beds.delay"], found["exhaustive"]]), json!([-1, true]));
    }
}

#[test]
fn it_recommends_only_places_to_stand_unless_asked() {
    let dir = Workdir::new();
    dir.write("pit.toml", PLATFORMS);
    let best = |options: &str| {
        let found = dir.json(&format!("search pit.toml --minimize x --vary player.pos.x={options}"));
        number(&found["settings"]["player.pos.x"])
    };
    assert_eq!(best("0.5..25:1"), 10.5, "on the pillar");
    assert_eq!(best("0.5..25:1 --anywhere"), 0.5);
    assert_eq!(best("0..25:0.1 --set player.pos.y=64"), 11.3, "against the pillar, not in it");
    // Far more places than runs, and few of them with footing.
    assert_eq!(best("-499.5..25:1 --runs 20"), 10.5);
    dir.run("search pit.toml --minimize x --vary player.pos.x=0..5:1")
        .fails_with(&["none of the 5", "--anywhere"]);
}

#[test]
fn a_noisy_winner_is_confirmed_on_fresh_seeds_whatever_the_jobs() {
    let dir = Workdir::new();
    let words = "search perch --vary dragon.crystals=0,5,10 --minimize perch_tick --runs 400 --seeds 0..30";
    let found = dir.json(&format!("{words} --jobs 3"));
    assert_eq!(found, dir.json(&format!("{words} --jobs 1")));
    assert_eq!(found["settings"], json!({ "dragon.crystals": 0 }));

    let seeds = found["confirmation"]["seeds"].as_str().unwrap();
    assert!(seeds.split_once("..").unwrap().0.parse::<u64>().unwrap() >= 30, "{seeds}");
    let sweep = dir.json(&format!("sweep perch --seeds {seeds} --vary dragon.crystals=0,10"));
    for (group, claimed) in items(&sweep["groups"]).iter().zip([&found["value"], &found["baseline"]["mean"]])
    {
        crate::assert_near(claimed, number(&group["measures"]["perch_tick"]["mean"]), 1e-6);
    }
}

#[test]
fn a_setting_that_does_nothing_is_not_sold_as_better() {
    let words = "search perch --vary player.pitch=0,10,20 --minimize perch_tick --runs 100";
    Workdir::new().run(words).exits(0).says(&["Confirmed on the fresh seeds", "not clearly better"]);
}

#[test]
fn it_lists_the_seeds_that_meet_a_condition_or_do_best() {
    let dir = Workdir::new();
    dir.json("sweep perch --seeds 0..60 --csv runs.csv");
    let figures = |line: &std::collections::BTreeMap<String, String>| {
        ["perch_tick", "strafes", "seed"].map(|name| line[name].parse::<u64>().unwrap())
    };
    let mut runs: Vec<_> = dir.table("runs.csv").iter().map(figures).collect();
    let listed = |options: &str| {
        let found = dir.json(&format!("search perch --seeds 0..60 {options}"));
        items(&found["seeds"]).iter().map(|it| it["seed"].clone()).collect::<Json>()
    };
    let quick: Vec<_> = runs.iter().filter(|run| run[0] < 2000 && run[1] >= 1).map(|run| run[2]).collect();
    assert!(quick.len() > 2);
    assert_eq!(listed("--where perch_tick<2000 --where 'strafes >= 1'"), json!(quick));
    assert_eq!(listed("--where perch_tick<2000 --where 'strafes >= 1' --limit 2"), json!(quick[..2]));
    runs.sort_by(|a, b| b.cmp(a));
    assert_eq!(listed("--maximize perch_tick --limit 2"), json!([runs[0][2], runs[1][2]]));
    let text = dir.run("search perch --seeds 0..60 --maximize perch_tick").exits(0).out;
    assert_eq!(dir.replay(line_after(&text, "To see"))["perch_tick"], runs[0][0]);
}

#[test]
fn a_search_that_cannot_work_says_why() {
    let dir = Workdir::new();
    for (words, phrase) in [
        ("perch", "say what to look for"),
        ("perch --vary dragon.crystals=0..5", "add --minimize MEASURE"),
        ("perch --vary dragon.crystals=0..5 --minimize perch_tik", "did you mean `perch_tick`"),
        ("perch --where strafe>1", "did you mean `strafes`"),
        ("perch --where perch_tick", "no comparison"),
        ("perch --vary dragon.crystals=0..3 --ticks 5 --minimize perch_tick", "no run within these ranges"),
        ("jump --vary movement.var.none=0..9 --minimize z --runs 20", "every run failed"),
    ] {
        dir.run(&format!("search {words}")).fails_with(&[phrase]);
    }
}

#[test]
fn the_later_aim_wins_and_a_scenarios_own_places_can_be_anywhere() {
    let dir = Workdir::new();
    let search = "settings.search = { minimize = 'x', vary = 'player.pos.x=20.5,21.5,22.5,25.5' }";
    dir.write("s.toml", format!("{search}\n{PLATFORMS}"));
    let best = |more: &str| dir.json(&format!("search s.toml {more}"))["settings"]["player.pos.x"].clone();
    let asked = ["", "--set search.maximize=x", "--set search.maximize=x --anywhere"];
    assert_eq!(asked.map(best), [20.5, 22.5, 25.5]);
    dir.run("search afk-spot --seeds 0..18446744073709551615").fails_with(&["below 2^63"]);
}

#[test]
fn the_interval_of_odds_stays_within_0_and_1() {
    let found = Workdir::new().run("search one-cycle --runs 200").exits(0).out;
    let row = found.lines().find(|line| line.contains("these settings")).unwrap();
    let numbers = Vec::from_iter(row.split_whitespace().filter_map(|word| word.parse::<f64>().ok()));
    assert!(matches!(numbers[..], [_, low, high] if low < high && high <= 1.0), "{row}");
}
