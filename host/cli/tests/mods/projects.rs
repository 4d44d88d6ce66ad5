//! Projects in Rust, made and built outside the workspace.

use crate::support::{Reply, Workdir};
use crate::support::{fixture, sharing_builds};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

#[test]
#[ignore = "needs Rust's Wasm target"]
fn every_mechanic_has_a_template_that_passes_its_test() {
    let dir = Workdir::new();
    let plugins = dir.json("mod list")["plugins"].as_array().unwrap().clone();
    let mechanics: Vec<_> =
        plugins.iter().filter(|it| it["parts"][0] == "mechanic" && it["id"] != "spawning-modern").collect();
    assert!(mechanics.len() >= 4);
    for mechanic in mechanics.iter().map(|it| it["id"].as_str().unwrap()) {
        dir.run(&format!("mod new 'My {mechanic}' --mechanic {mechanic}")).exits(0);
        let tested = dir.make(&format!("mod test 'My {mechanic}'")).exits(0);
        assert!(!tested.err.contains("warning"), "{}", tested.err);

        // The test must be one that vanilla fails.
        dir.put("plain/tests/effect.toml", dir.read(&format!("My {mechanic}/tests/effect.toml")));
        dir.put("plain/scenario.toml", dir.read(&format!("My {mechanic}/scenario.toml")));
        dir.run(&format!("mod bisect --test plain/tests/effect.toml --mod '{}'", fixture(mechanic)))
            .fails_with(&["with none of these mods"]);
    }
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn every_kind_of_project_passes_its_test() {
    let dir = Workdir::new();
    for kind in ["mechanic", "observer", "replacement", "generator"] {
        dir.run(&format!("mod new my-{kind} --kind {kind} --mechanic larva")).exits(0);
        let tested = dir.make(&format!("mod test my-{kind}")).exits(0);
        assert!(!tested.err.contains("warning"), "{}", tested.err);
    }
    dir.run("diff larva-obstacles --mod larva-terrain --mod-b my-replacement").exits(0);
    let [plain, traced] =
        ["", "--trace t"].map(|more| dir.json(&format!("run larva --mod my-observer {more}")));
    assert_eq!(plain["measures"], traced["measures"]);

    dir.edit("my-replacement/src/larva.rs", "hooks.trigger(", "hooks.when(false).trigger(");
    dir.make("mod build my-replacement").exits(0);
    dir.relabel(&fixture("larva"), "on-trigger", "hooks = ['trigger']");
    dir.run("run larva --mod my-replacement --mod mods").fails_with(&[
        "`my-replacement`",
        "`trigger`",
        "never calls",
    ]);
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn what_a_mod_would_lose_is_said() {
    let dir = Workdir::new();
    dir.run("mod new counter").exits(0);
    let counting = r#"self.bound += 1;
        println!("roll {}", self.bound);
        let dragon = sdk::host::entities::all("ender_dragon")[0];
        sdk::host::entities::put(dragon);
        next::landing_roll(LandingOdds { bound: if self.bound > 6 { 1 } else { 1000 }, ..odds })"#;
    let source = "counter/src/lib.rs";
    dir.edit(source, "next::landing_roll(LandingOdds { bound: self.bound, ..odds })", counting);
    dir.edit(source, "struct Mod {", "use tickloom_dragon::sdk;\nstruct Mod {");
    dir.edit("counter/plugin.toml", "depends", "access = ['read-entities', 'write-world']\ndepends");
    dir.put("counter/tests/effect.toml", "scenario = 'perch-flat'\nexpect = [{ phase = 'Landing' }]");
    dir.make("mod test counter").exits(1).says(&["keeps state that it does not save", "counter: roll 2"]);
    dir.run("run perch-flat --mod counter --ticks 700 --save s")
        .fails_with(&["nothing was saved", "`counter` keeps state"]);

    dir.edit(source, "println!(", "std::println!(");
    dir.edit(source, "if self.bound > 6 { 1 } else { 1000 }", "odds.bound");
    dir.make("diff perch-flat --mod counter").exits(0).says(&["Rust's own `println!`"]);
    dir.edit(source, "self.bound += 1", "sdk::host::facts::get(\"dificulty\")");
    dir.make("run perch-flat --mod counter").fails_with(&["`dificulty`", "did you mean `difficulty`"]);
}

#[test]
fn a_new_project_overwrites_nothing() {
    let dir = Workdir::new();
    dir.put("taken/notes.txt", "mine").run("mod new taken").fails_with(&["taken is not empty"]);
    dir.run("mod new 9lives").fails_with(&["must be a lower-case letter"]);
    dir.run("mod new x --mechanic dragn").fails_with(&["dragon"]);
    dir.run("mod build taken").fails_with(&["has no plugin.toml"]);
    assert_eq!(dir.files(), ["taken"]);
}

#[test]
fn a_missing_tool_is_named_with_its_install_command() {
    let dir = Workdir::new();
    for (language, install) in [("rust", "rustup target add"), ("js", "run `npm"), ("python", "pip install")]
    {
        dir.run(&format!("mod new {language} --lang {language}")).exits(0);
        let mut command = dir.command(&format!("mod build {language}"));
        command.env("PATH", dir.path("nowhere"));
        Reply::from(command.output().unwrap()).fails_with(&[install]);
    }
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn a_project_never_runs_stale_and_a_trap_names_its_line() {
    let dir = Workdir::new();
    dir.run("mod new edited").exits(0);
    let digest =
        |mods: &str| dir.make(&format!("run perch-flat {mods} --json")).exits(0).json()["digest"].clone();
    assert_ne!(digest("--mod edited"), digest(""));
    assert_eq!(dir.make("run perch-flat --mod edited").exits(0).err, "", "a fresh build is not made again");

    let call = "next::landing_roll(LandingOdds { bound: self.bound, ..odds })";
    dir.edit("edited/src/lib.rs", call, "next::landing_roll(odds) + 1");
    let broken = dir.make("run perch-flat --mod edited").exits(2);
    assert!(broken.err.contains("error[E0369]") && broken.err.contains("src/lib.rs:22"), "{}", broken.err);
    dir.put("scene.toml", "plugins = ['dragon', './edited']")
        .run("run scene.toml")
        .fails_with(&["has changed since"]);

    dir.edit("edited/src/lib.rs", "odds) + 1", "halved(odds, self.bound))");
    let helper = "#[inline(never)]\nfn halved(odds: LandingOdds, by: i32) -> LandingOdds {\n    LandingOdds { bound: odds.bound / (by - 1), ..odds }\n}\n\nstruct Mod {";
    dir.edit("edited/src/lib.rs", "struct Mod {", helper).make("mod build edited").exits(0);
    let trap =
        ["`edited` failed in tick", "in the hook `landing-roll`", "divide by zero", "in edited_mod::halved"];
    dir.run("run perch-flat --mod edited").fails_with(&trap);
    dir.make("mod build edited --debug").exits(0);
    for command in ["run perch-flat", "diff perch-flat", "run perch-flat --repro bug.repro"] {
        dir.run(&format!("{command} --mod edited"))
            .fails_with(&[&trap[..], &["src/lib.rs:11\n", "src/lib.rs:27"]].concat());
    }
    let profile = dir.json("run perch-flat --mod edited --set edited.bound=2 --profile")["profile"].clone();
    let own = profile.as_array().unwrap().iter().find(|cost| cost["plugin"] == "edited").unwrap();
    assert!(
        own["hook"] == "landing-roll" && own["calls"].as_u64() > Some(0) && own["fuel"].as_u64() > Some(0)
    );
    fs::remove_dir_all(dir.path("edited")).unwrap();
    dir.run("replay bug.repro").exits(0).says(&["It fails as it did before", "divide by zero"]);
}

/// Ends with the test, however that ends.
struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn watch_answers_each_save_and_outlives_a_mistake() {
    let dir = Workdir::new();
    dir.run("mod new watched").exits(0);
    let (output, input) = std::io::pipe().unwrap();
    let mut command = dir.command("mod watch watched --ticks 700");
    sharing_builds(&mut command).stdin(Stdio::null()).stdout(input.try_clone().unwrap()).stderr(input);
    let _watcher = Watcher(command.spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap())));
    let answers = |phrase: &str| {
        let next = || lines.recv_timeout(Duration::from_secs(1800)).ok();
        let round: Vec<_> =
            std::iter::from_fn(next).take_while(|line| !line.contains("Waiting for a change")).collect();
        assert!(round.iter().any(|line| line.contains(phrase)), "no `{phrase}` in {round:#?}");
    };
    answers("The runs part");
    dir.edit("watched/src/lib.rs", "bound: self.bound", "bound: slip");
    answers("cannot find value `slip`");
    dir.edit("watched/src/lib.rs", "bound: slip", "bound: odds.bound * self.bound");
    answers("The runs are the same");
    dir.edit("watched/plugin.toml", "default = 1", "default = 1000");
    answers("The runs part");
    dir.edit("watched/plugin.toml", "default = 1000", "default = 1");
    answers("The runs are the same");

    // A save during a build is not lost, and the overtaken build gives no answer.
    dir.put("watched/build.rs", r#"fn main() { std::fs::write("src/late.rs", "").unwrap() }"#);
    answers("The runs are the same");
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn a_strangers_mechanic_and_its_mod_need_no_change_to_the_host() {
    let dir = Workdir::new();
    dir.copy_example("bell").copy_example("muffled-bell");
    dir.make("mod test bell").exits(0);
    dir.make("mod test muffled-bell").exits(0);
    dir.run("mod list bell muffled-bell").exits(0).says(&["muffled-bell → vanilla"]);
    assert_eq!(dir.json("run bell/scenario.toml --mod bell --mod muffled-bell")["measures"]["loudest"], 70);
    dir.run("mod list muffled-bell").fails_with(&["needs `bell`"]);

    // What a build reads from outside its project counts as well.
    dir.edit("bell/wit/bell/bell.wit", "decibels", "dB").put("both.toml", "plugins = ['./muffled-bell']");
    dir.run("run both.toml").fails_with(&["muffled-bell has changed since"]);
}
