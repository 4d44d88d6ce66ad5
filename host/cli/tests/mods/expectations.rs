//! `mod test`, on a project whose build is a copy of `old-dive`.

use crate::support::{Reply, Workdir};
use tickloom_run::catalog;
use tickloom_run::internal::Project;

fn project() -> Workdir {
    let dir = Workdir::new();
    let plugin = catalog::load("old-dive", |name| dir.path(name)).unwrap().remove(0);
    dir.put("p/plugin.toml", tickloom_manifest::extract(plugin.bytes()).unwrap());
    dir.put("p/dist/old-dive.wasm", plugin.bytes()).put("p/.tickloom/version", "");
    let project = Project::open(&dir.path("p")).unwrap();
    project.record_build(project.hashes(project.sources()), false).unwrap();
    dir
}

fn judge(dir: &Workdir, test: &str) -> Reply {
    dir.put("p/tests/it.toml", format!("scenario = 'perch'\n{test}")).run("mod test p")
}

#[test]
fn each_expectation_holds_up_to_its_bound_and_no_further() {
    let dir = project();
    let landing = dir.json("run perch --mod p")["measures"]["landing_tick"].as_u64().unwrap();
    let parting = dir.run("diff perch --mod p --json").json()["first_divergence"]["tick"].as_u64().unwrap();
    let bounds = [
        ("phase = 'Landing', entity = 'ender_dragon', by", landing, landing - 1, "not by tick"),
        ("phase = 'Landing', not_before", landing, landing + 1, "before tick"),
        ("measure = 'landing_tick', min", landing, landing + 1, "less than"),
        ("measure = 'landing_tick', max", landing, landing - 1, "more than"),
        ("same_as_vanilla = true, until", parting, parting + 1, "parts from vanilla in tick"),
        ("same_as_vanilla = false, until", parting + 1, parting, "the same as vanilla until"),
    ];
    let list = |items: [String; 6]| format!("ticks = {landing}\nexpect = [{}]", items.join(", "));
    judge(&dir, &list(bounds.map(|(keys, met, ..)| format!("{{ {keys} = {met} }}")))).exits(0);
    judge(&dir, &list(bounds.map(|(keys, _, missed, _)| format!("{{ {keys} = {missed} }}"))))
        .exits(1)
        .says(&bounds.map(|(.., message)| message));
}

#[test]
fn odds_and_means_are_those_of_a_sweep() {
    let dir = project();
    dir.run("sweep perch --mod p --seeds 5..25 --csv runs.csv").exits(0);
    let ticks =
        Vec::from_iter(dir.table("runs.csv").iter().map(|row| row["landing_tick"].parse::<f64>().unwrap()));
    let odds = ticks.iter().filter(|&&tick| tick <= 2000.0).count() as f64 / 20.0;
    let mean = ticks.iter().sum::<f64>() / 20.0;
    assert!(odds > 0.0 && odds < 0.9);
    let test = |odds: f64, mean: f64| {
        let odds = format!("{{ phase = 'Landing', by = 2000, odds = {{ min = {odds} }} }}");
        format!("seeds = '5..25'\nexpect = [{odds}, {{ mean = 'landing_tick', min = {mean} }}]")
    };
    judge(&dir, &test(odds, mean)).exits(0);
    judge(&dir, &test(odds + 0.01, mean + 0.01))
        .exits(1)
        .says(&["the odds over 20 seeds", "the mean of landing_tick"]);
    judge(&dir, "seeds = '5..25'\nexpect = [{ phase = 'Landing', by = 2000 }]")
        .exits(1)
        .says(&["of 20 seeds miss it"]);
}

#[test]
fn events_are_counted_or_ruled_out() {
    let dir = project();
    let landings = 1;
    let test = |count: u64, phase: &str, bound: u32| {
        format!(
            "expect = [{{ phase = 'Landing', min = {count}, max = {count} }}, {{ phase = '{phase}', never = true }}, \
             {{ event = 'draw', where = {{ bound = {bound} }} }}]"
        )
    };
    judge(&dir, &test(landings, "Dying", 8)).exits(0);
    judge(&dir, &test(landings + 1, "Landing", 7)).exits(1).says(&[
        "times, less than",
        "Landing is entered in tick",
        "no such `draw`",
    ]);
}

#[test]
fn a_mistyped_name_never_passes() {
    let test = "ticks = 100\nexpect = [{ phase = 'Landng' }, { measure = 'strafs', max = 9 }, \
        { same_as_vanilla = true, until = 'Lading' }, { phase = 'HoldingPattern', entity = 'wither' }]";
    judge(&project(), test).exits(1).says(&[
        "Landng is never entered",
        "did you mean `strafes`",
        "Lading is never entered",
        "wither never enters",
    ]);
}

#[test]
fn a_test_that_cannot_be_run_is_trouble_and_says_where() {
    let dir = project();
    for (test, message) in [
        ("", "expects nothing"),
        ("[[expect]]\nphase = 'Landing'\nbye = 4", "it.toml:4:1: unknown key `bye`; did you mean `by`?"),
        ("[[expect]]\nphase = 'Landing'\nuntil = 4", "it.toml:2:1: `phase` goes with"),
        ("[[expect]]\nmean = 'strafes'\nmax = 4", "put `seeds = 100`"),
        ("seeds = '5..5'\n[[expect]]\nphase = 'Landing'", "a count from 1"),
        ("seeds = 3\n[[expect]]\nphase = 'Landing'\nodds = { min = 40 }", "from 0 to 1"),
        ("[[expect]]\nphase = 'Landng'\nnever = true", "did you mean `Landing`?"),
        ("[[expect]]\nevent = 'firebal'\nnever = true", "did you mean `fireball`?"),
        ("[[expect]]\nevent = 'draw'\nwhere.valeu = 1\nnever = true", "did you mean `value`?"),
        ("[[expect]]\nmeasure = 'strafes'", "needs a number as `min`"),
        ("settings.old-dive.lft = 1\n[[expect]]\nphase = 'Landing'", "did you mean `old-dive.lift`?"),
    ] {
        judge(&dir, test).says(&[message]).fails_with(&["could not be run"]);
    }
}

#[test]
fn a_stored_trace_changes_only_on_request() {
    let dir = project();
    let test = |lift| format!("ticks = 100\nsettings.old-dive.lift = {lift}\n[[expect]]\ntrace = 'it.trace'");
    judge(&dir, &test(0.1)).exits(1).says(&["--update"]);
    dir.run("mod test p --update").exits(0);
    let stored = dir.read("p/tests/it.trace");
    dir.run("mod test p").exits(0);

    judge(&dir, &test(0.2)).exits(1).says(&["parts from p/tests/it.trace in tick"]);
    assert_eq!(dir.read("p/tests/it.trace"), stored);
    dir.put(
        "p/tests/other.toml",
        "description = '<&>'\nscenario = 'perch'\nticks = 9\n[[expect]]\nphase = 'HoldingPattern'",
    );
    dir.run("mod test p --junit out.xml").exits(1).says(&["1 passed, 1 failed"]);
    let xml = String::from_utf8(dir.read("out.xml")).unwrap();
    assert!(
        xml.contains(r#"tests="2""#) && xml.contains(r#"failures="1""#) && xml.contains("<failure"),
        "{xml}"
    );
    dir.run("mod test p --update --junit out.xml").exits(0);
    dir.run("mod test p").exits(0);
}

#[test]
fn neither_a_stored_trace_nor_a_report_replaces_a_source_or_what_a_test_reads() {
    let dir = project();
    let test = |file: &str| format!("scenario = 'perch'\nticks = 9\n[[expect]]\ntrace = '{file}'");
    dir.put("p/tests/notes.txt", "somebody's work");
    for file in ["../plugin.toml", "it.toml"] {
        dir.put("p/tests/it.toml", test(file))
            .run("mod test p --update --force")
            .exits(2)
            .says(&["is an input"]);
    }
    dir.put("p/tests/it.toml", test("notes.txt")).run("mod test p --update").exits(2).says(&["--force"]);
    dir.put(
        "p/tests/it.toml",
        "scenario = 'jump'\nsettings.movement.macro = 'notes.txt'\n[[expect]]\nphase = 'Air'",
    );
    dir.run("mod test p --junit p/tests/notes.txt --force").fails_with(&["is an input"]);
    assert_eq!(dir.read("p/tests/notes.txt"), b"somebody's work");
}

#[test]
fn a_runs_warning_is_passed_on() {
    let dir = project();
    let test = "ticks = 9\nsettings.player.mode = 'creative'\n[[expect]]\nphase = 'HoldingPattern'";
    judge(&dir, test).exits(0).says(&["creative mode"]);
    assert!(dir.json("mod test p")["notes"][0].as_str().unwrap().contains("creative mode"));
}

#[test]
fn until_takes_a_time() {
    judge(&project(), "ticks = 100\nexpect = [{ same_as_vanilla = false, until = '5s' }]").exits(0);
}
