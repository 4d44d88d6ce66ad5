//! `run`, `diff`, `replay` and `export` when all goes well.

use crate::rogue::{MANIFEST, packed, with_lifecycle};
use crate::support::{Workdir, fixture};
use serde_json::{Value as Json, json};
use tickloom_run::trace::Reader;
use tickloom_run::{Setup, catalog};

#[test]
fn every_bundled_scenario_runs_and_can_be_copied_out() {
    let dir = Workdir::new();
    let listed = dir.json("scenario list");
    assert_eq!(listed.as_array().unwrap().len(), catalog::scenarios().count());
    for (name, _) in catalog::scenarios() {
        dir.write("copy.toml", dir.run(&format!("scenario show {name}")).exits(0).out);
        let digest = |scenario| dir.json(&format!("run {scenario} --ticks 5"))["digest"].clone();
        assert_eq!(digest(name), digest("copy.toml"), "{name}");
    }
}

#[test]
fn the_json_of_a_run_has_the_promised_keys() {
    let run = Workdir::new().json("run perch --seed 3");
    assert_eq!(run["ticks"], run["measures"]["perch_tick"]);
    let last = run["phases"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["tick"], &last["entity"]), (&run["ticks"], &json!("ender_dragon")));
    assert_eq!((&last["from"], &last["to"]), (&json!("Landing"), &json!("SittingScanning")));
    assert!(!last["cause"].as_str().unwrap().is_empty());
    assert_eq!(run["digest"].as_str().unwrap().len(), 32);
}

#[test]
fn a_saved_run_carries_on_with_its_mods_and_settings() {
    let dir = Workdir::new();
    let options = "--mod old-dive --set old-dive.lift=0.05 --set player.pos=40,9 --seed 5";
    let whole = dir.json(&format!("run perch {options}"));
    assert_eq!(dir.json(&format!("run perch {options} --ticks 150 --save a"))["ticks"], 150);
    dir.json("run perch --world a --ticks 200 --save b");
    for resumed in ["--world a".to_owned(), "--world b".to_owned(), format!("--world a {options}")] {
        let rest = dir.json(&format!("run perch {resumed}"));
        assert_eq!(
            [&rest["digest"], &rest["measures"], &rest["ticks"]],
            [&whole["digest"], &whole["measures"], &whole["ticks"]]
        );
    }
    assert_ne!(dir.json("run perch --world a --seed 6")["digest"], whole["digest"]);
}

#[test]
fn a_run_saved_at_its_stop_stays_there_until_the_stop_is_changed() {
    let dir = Workdir::new();
    let ended = dir.json("run perch --mod always-perch --save end");
    assert_eq!(dir.json("run perch --world end")["digest"], ended["digest"]);
    assert_eq!(dir.json("run perch --world end --set stop.phase= --ticks 5000")["ticks"], 5000);
}

#[test]
fn diff_names_the_tick_the_field_and_the_hook() {
    let dir = Workdir::new();
    let diff = dir.run("diff perch --mod old-dive --json").exits(1).json();
    assert_eq!((&diff["same"], &diff["first_divergence"]["tick"]), (&json!(false), &json!(1)));
    assert_ne!(diff["first_divergence"]["a"], diff["first_divergence"]["b"]);
    dir.run("diff perch --mod old-dive").says(&[
        "`old-dive`, in the hook `flight`",
        "lift from 0.01 to 0.1",
        "Ticks per phase",
    ]);

    let diff = dir
        .run(&format!("diff perch --mod always-perch --mod '{}' --json", fixture("dragon")))
        .exits(1)
        .json();
    let first = &diff["first_divergence"];
    assert_eq!(
        (&first["field"], &first["b"], &first["tick"]),
        (&json!("phase"), &json!("LandingApproach"), &diff["b"]["measures"]["approach_tick"])
    );
    let causes = first["causes"].to_string();
    assert!(
        causes.contains("`always-perch`, in the hook `landing-roll`") && !causes.contains("fixture"),
        "{causes}"
    );
}

#[test]
fn a_mod_that_changes_nothing_is_the_same_as_vanilla() {
    let diff = Workdir::new().json(&format!("diff perch --mod '{}'", fixture("dragon")));
    assert_eq!((&diff["same"], &diff["first_divergence"]), (&json!(true), &Json::Null));
}

#[test]
fn two_traces_part_at_a_draw_or_at_their_end() {
    let dir = Workdir::new();
    let fixed = "--set dragon.yaw=0 --set dragon.head_yaw=0";
    dir.json(&format!("run perch {fixed} --ticks 50 --trace a"));
    dir.json(&format!("run perch {fixed} --ticks 50 --trace b --seed 1"));
    dir.json(&format!("run perch {fixed} --ticks 60 --trace longer"));
    dir.run("diff a a").exits(0);
    dir.run("diff a b").exits(1).says(&["part in tick 1", "A draw differs", "A has seed 0 and B seed 1"]);
    let first = &dir.run("diff a longer --json").exits(1).json()["first_divergence"];
    assert_eq!([&first["tick"], &first["a"], &first["b"]], [51, 50, 60]);
}

#[test]
fn replay_runs_from_any_folder_and_notices_a_changed_world() {
    let (dir, elsewhere) = (Workdir::new(), Workdir::new());
    dir.json("run perch --ticks 100 --save start");
    dir.json("run perch --world start --mod old-dive --trace fight");
    let replay = format!("replay {}", shlex::try_quote(dir.path("fight").to_str().unwrap()).unwrap());
    elsewhere.run(&replay).exits(0).says(&["replays exactly"]);
    dir.json("run perch --ticks 100 --set player.pos=0,30 --save start");
    elsewhere.run(&replay).exits(1).says(&["does not match"]);
}

#[test]
fn a_plugin_that_provides_the_dragon_takes_its_place() {
    let dir = Workdir::new();
    let dragon = catalog::load("dragon", |name| name.into()).unwrap().remove(0);
    let manifest = tickloom_manifest::extract(dragon.bytes()).unwrap();
    let renamed = manifest.replacen("id = \"dragon\"", "id = \"wyrm\"\nprovides = { dragon = \"0.1.0\" }", 1);
    // Another name for the old manifest's section leaves room for the new one.
    let mut bytes = dragon.bytes().to_vec();
    let name = bytes.len() - manifest.len() - 1;
    bytes[name] = b'X';
    tickloom_manifest::attach(&mut bytes, &renamed);
    dir.write("wyrm.wasm", bytes);

    dir.run("run perch --mod wyrm.wasm --mod old-dive")
        .exits(0)
        .says(&["Plugins: wyrm, old-dive, phase-checker."]);
    dir.run("diff perch --mod wyrm.wasm --set dragon.lift=0.02").exits(0);
    dir.run("diff perch --mod wyrm.wasm --set wyrm.lift=0.02").exits(1);
}

#[test]
fn a_trace_exports_to_json_lines_and_csv() {
    let dir = Workdir::new();
    dir.json("run larva --trace t");
    let lines = dir.run("export t --kind blast").exits(0).json();
    assert_eq!(
        (&lines["tick"], &lines["plugin"], &lines["fields"]["y"]),
        (&json!(120), &json!("larva"), &json!(64.0))
    );
    dir.run("export t --kind phase -o phases.csv").exits(0);
    let csv = String::from_utf8(dir.read("phases.csv")).unwrap();
    assert!(
        csv.starts_with("tick,plugin,kind,entity,from,to,number,cause\n1,larva,phase,larva,,Entering,,"),
        "{csv}"
    );
    dir.run("export t --kind blats").fails_with(&["did you mean `blast`"]);
}

#[test]
fn a_scenario_saved_on_windows_gives_the_same_run() {
    let dir = Workdir::new();
    let text = dir.run("scenario show larva").out.replace('\n', "\r\n");
    dir.write("bom.toml", format!("\u{FEFF}{text}"));
    dir.write(
        "utf16.toml",
        [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for file in ["bom.toml", "utf16.toml"] {
        assert_eq!(dir.json(&format!("run {file}"))["digest"], dir.json("run larva")["digest"]);
    }
}

#[test]
fn the_player_is_put_on_the_ground_or_pointed_out() {
    let dir = Workdir::new();
    dir.run("run perch-flat --ticks 1 --set player.pos=-20,3")
        .says(&["Player: at -20, 63, 3, set by player.pos.\n"]);
    dir.run("run perch --ticks 1 --set player.pos=20,30,3").says(&["buried"]);
    dir.run("run perch --ticks 1 --set player.pos=20,90,3").says(&["mid-air"]);
}

#[test]
fn a_reproduction_finds_its_files_under_either_separator() {
    let dir = Workdir::new();
    std::fs::create_dir(dir.path("macros")).unwrap();
    dir.json("run jump --export mpk=macros/jump.csv");
    let scenario = dir.run("scenario show jump").out.replace("movement.plan =", "# ");
    dir.write("jump.toml", scenario).json("run jump.toml --set movement.macro=macros/jump.csv --repro repro");
    let mut recipe = Reader::open(&dir.path("repro")).unwrap().header.recipe;
    recipe.settings[0].1 = r"macros\jump.csv".to_owned();
    Setup::new(&recipe).unwrap();
}

#[test]
fn a_player_stands_on_what_a_plugin_builds_or_is_called_buried() {
    let dir = Workdir::new();
    let on_top = dir.run("run perch-flat --ticks 1 --set player.pos=-34.5,-24.5").exits(0);
    on_top.says(&["Player: at -34.5, 103, -24.5, set by player.pos.\n"]);
    dir.run("run perch-flat --ticks 1 --set player.pos=-34.5,63,-24.5")
        .exits(0)
        .says(&["the player is buried"]);
    let digest = |pos: &str| dir.json(&format!("run perch-flat --set player.pos={pos}"))["digest"].clone();
    assert_eq!(digest("-34.5,-24.5"), digest("-34.5,103,-24.5"));
}

#[test]
fn a_saved_run_refuses_another_start() {
    let dir = Workdir::new();
    dir.json("run perch --ticks 300 --set dragon.perch_blocks=3 --save saved");
    dir.json(
        "run perch --world saved --set dragon.perch_blocks=3 --set dragon.crystals=10 --set dragon.lift=0.1",
    );
    for setting in ["dragon.crystals=0", "dragon.perch_blocks=0"] {
        dir.run(&format!("run perch --world saved --set {setting}"))
            .fails_with(&[setting, "the start of a run"]);
    }
}

#[test]
fn diff_keeps_the_run_with_the_mods() {
    let dir = Workdir::new();
    dir.run("diff perch --mod old-dive --ticks 50 --trace kept").exits(1);
    dir.json("run perch --mod old-dive --ticks 50 --trace made");
    assert_eq!(dir.read("kept"), dir.read("made"));
}

#[test]
fn a_saved_run_reads_the_file_that_a_changed_event_names() {
    let dir = Workdir::new();
    let command = "commands.read = { help = '', arguments.notes = { type = 'file', help = '' } }";
    dir.write("rogue.wasm", packed(with_lifecycle("", "act", ""), &format!("{MANIFEST}{command}")));
    let event = "[[events]]\nname = 'e'\ntick = 9\ndo = 'read'\nnotes = 'unused'";
    dir.write("s.toml", format!("{}\n{event}", dir.run("scenario show larva").out)).write("notes", "");
    dir.json("run s.toml --mod rogue.wasm --set events.e.notes=notes --ticks 1 --save saved --repro repro");
    std::fs::remove_file(dir.path("notes")).unwrap();
    dir.run("replay repro").exits(0);
    dir.run("run s.toml --mod rogue.wasm --world saved")
        .fails_with(&["in the saved run", "cannot read notes"]);
}

#[test]
fn blocks_that_the_rules_do_not_know_are_counted() {
    let boxes = "[{ block = 'm:a', from = [0, 0, 0], to = [19, 1, 2] }, { block = 'm:b', from = [0, 0, 0], to = [6, 0, 0] }]";
    let text = format!(
        "plugins = ['spawning']\nstop.ticks = 50\n[world]\nplayers = [{{ pos = [0.5, 2, 0.5] }}]\nboxes = {boxes}"
    );
    let run = Workdir::new().write("s.toml", text).json("run s.toml");
    let counts = run["stand_ins"].as_array().unwrap().iter().map(|it| json!([it["block"], it["count"]]));
    assert_eq!(Json::from_iter(counts), json!([["m:a", 113], ["m:b", 7]]));
}

#[test]
fn events_after_a_mechanic_has_finished_are_carried_out() {
    let dir = Workdir::new();
    let jump = dir.run("scenario show jump").exits(0).out;
    dir.write("late.toml", format!("{jump}\n[[events]]\ntick = 50\ndo = 'move'\npos = [7, 64, 7]"));
    let ran = dir.json("run late.toml");
    assert_eq!(json!([ran["ticks"], ran["measures"]["x"]]), json!([50, 7]));
    dir.run("run late.toml --set stop.phase=Air").exits(0).says(&["before the scenario's event at tick 50"]);
}
