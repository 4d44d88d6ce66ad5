//! Each mistake gets one message, with its place and the next step.

use crate::support::Workdir;

#[test]
fn mistyped_names_on_the_command_line_get_the_nearest_one() {
    let dir = Workdir::new();
    for (words, phrases) in [
        ("run prech", &["`prech`", "did you mean `perch`"][..]),
        ("run perch --mod old-dvie", &["--mod old-dvie", "did you mean `old-dive`"]),
        ("run perch --without phase-cheker", &["did you mean `phase-checker`"]),
        ("run perch --set dragon.lfit=1", &["--set dragon.lfit=1", "did you mean `dragon.lift`"]),
        ("run perch --set lift=1", &["did you mean `dragon.lift`"]),
        ("run perch --set dragon.lift=fast", &["must be a number, not `fast`"]),
        ("run perch --set dragon.lift=NaN", &["must be finite"]),
        ("run perch --set player.mode=craetive", &["did you mean `creative`"]),
        ("run perch --set player.pos=1,2,3,4", &["X,Y,Z"]),
        ("run perch --set world.rules.mobgriefing=false", &["did you mean `mobGriefing`"]),
        ("run one-cycle-recorded --set streams.dragn=7", &["--set streams.dragn=7", "did you mean `dragon`"]),
        ("sweep perch --vary mod=none,old-dive --mod old-dive", &["both varied and always loaded"]),
        ("run perch --set stop.event=firebal", &["did you mean `fireball`"]),
        ("run perch --set events.beds.delay=1", &["no event of the scenario"]),
        ("run larva --mod old-dive", &["`old-dive` needs `dragon`"]),
        ("run missing.toml", &["cannot read missing.toml"]),
        ("diff perch", &["--mod"]),
    ] {
        dir.run(words).fails_with(phrases);
    }
}

#[test]
fn mistakes_in_a_scenario_get_their_line_and_column() {
    let dir = Workdir::new();
    for (text, phrases) in [
        ("plugns = []", &["s.toml:2:1:", "did you mean `plugins`"][..]),
        ("[stop]\ntikcs = 5", &["s.toml:3:1:", "did you mean `stop.ticks`"]),
        ("[stop]\nticks = -5", &["s.toml:3:9:", "at least 0"]),
        ("dimension = 'ned'", &["s.toml:2:13:", "did you mean `end`"]),
        ("[settings]\ndragon.lfit = 1", &["s.toml:3:8:", "did you mean `dragon.lift`"]),
        ("[world]\nsede = 1", &["s.toml:3:1:", "did you mean `seed`"]),
        ("[world]\nlayers = [{ block = 'end_stnoe', from = 0, to = 1 }]", &["s.toml:3:21:", "end_stone"]),
        (
            "[world]\nlayers = [{ blokc = 'stone', from = 0, to = 1 }]",
            &["s.toml:3:13:", "did you mean `block`"],
        ),
        ("[world]\nplayers = [{ pos = [1, 2, 3, 4] }]", &["s.toml:3:20:", "expected 3 numbers"]),
        ("[world]\nplayers = [{ pos = [1, nan, 3] }]", &["s.toml:3:12:", "finite"]),
        (
            "[world]\nboxes = [{ block = 'stone', from = [0, 0, 0], to = [9000000, 9, 9000000] }]",
            &["s.toml:3:10:", "limit"],
        ),
        ("[[events]]\ntick = 1\ndo = 'showpathnods'", &["s.toml:4:6:", "did you mean `showpathnodes`"]),
        ("[[events]]\ntikc = 1\ndo = 'bed'", &["s.toml:3:1:", "did you mean `tick`"]),
        ("[[events]]\ntick = 1\ndo = 'fill'\nblock = 'stone'", &["s.toml:4:6:", "`from` is missing"]),
        (
            "dimension = 'end'\n[[events]]\ntick = 2\ndo = 'move'\nentity = 'ender_dargon'",
            &["s.toml:5:6:", "did you mean `ender_dragon`"],
        ),
        ("description = 'unclosed", &["s.toml:2:"]),
    ] {
        dir.write("s.toml", format!("plugins = ['dragon']\n{text}\n")).run("run s.toml").fails_with(phrases);
    }
    dir.write("s.toml", "plugins = ['dargon']")
        .run("run s.toml")
        .fails_with(&["s.toml:1:12:", "did you mean `dragon`"]);
    dir.write("s.toml", b"# caf\xE9\n").run("run s.toml").fails_with(&["s.toml:1:", "UTF-8"]);
    dir.write("s.toml", format!("a = {}", "[".repeat(100_000))).run("run s.toml").fails_with(&["s.toml:1:"]);
}

#[test]
fn files_of_the_wrong_kind_are_named() {
    let dir = Workdir::new();
    dir.write("text.wasm", "hello")
        .run("run perch --mod text.wasm")
        .fails_with(&["text.wasm", "not a Wasm component"]);
    dir.write("core.wasm", wat::parse_str("(module)").unwrap())
        .run("run perch --mod core.wasm")
        .fails_with(&["core Wasm module"]);
    dir.run("replay text.wasm").fails_with(&["text.wasm is not a trace"]);
    std::fs::create_dir(dir.path("empty")).unwrap();
    dir.run("run perch --world empty").fails_with(&["empty", "save"]);
    dir.run("run empty").fails_with(&["--world empty"]);
}

#[test]
fn a_cut_off_or_damaged_file_is_never_taken_for_whole() {
    let dir = Workdir::new();
    dir.json("run perch --ticks 300 --trace trace --save snapshot");
    for (file, words) in
        [("trace", "replay bad"), ("trace", "diff trace bad"), ("snapshot", "run perch --world bad")]
    {
        let whole = dir.read(file);
        for length in [12, whole.len() / 2, whole.len() - 1] {
            dir.write("bad", &whole[..length]).run(words).fails_with(&["bad", "cut off"]);
        }
    }
    let mut flipped = dir.read("trace");
    let middle = flipped.len() / 2;
    flipped[middle] ^= 1;
    dir.write("bad", flipped).run("replay bad").fails_with(&["damaged"]);
}

#[test]
fn outputs_never_go_into_a_save_or_onto_each_other() {
    let dir = Workdir::new();
    dir.run("run larva --save nowhere/s").fails_with(&["nowhere", "make its folder"]);
    dir.run("run larva --save a --trace a").fails_with(&["two outputs"]);
    dir.write("farm.litematic", "precious")
        .run("run larva --save farm.litematic")
        .fails_with(&["never written to"]);
    dir.write("level.dat", "precious").run("run larva --trace level.dat").fails_with(&["is a save"]);
    assert_eq!(dir.files(), ["farm.litematic", "level.dat"]);
    assert_eq!([dir.read("farm.litematic"), dir.read("level.dat")], [b"precious"; 2]);
}

#[test]
fn a_file_of_a_later_format_asks_for_an_update() {
    let dir = Workdir::new();
    dir.json("run larva --ticks 5 --trace trace --repro repro");
    dir.json("sweep larva --ticks 5 --seeds 0..2 --out results");
    for (file, command, magic, phrase) in [
        ("trace", "replay", b"TLTRACE\n", "trace is a trace of format 3"),
        ("repro", "replay", b"TLREPRO\n", "repro is a reproduction of format 3"),
        ("results", "merge", b"TLSWEEP\n", "results is a file of results of format 3"),
    ] {
        let mut bytes = dir.read(file);
        assert_eq!(bytes[..10], [&magic[..], &[2, 0]].concat());
        bytes[8] = 3;
        dir.write(file, bytes).run(&format!("{command} {file}")).fails_with(&[phrase, "update Tickloom"]);
    }
}
