//! The lab's server: whom it lets in, what it reads, and that it answers as the command does.

use crate::rogue;
use crate::support::saves::{chunk, deflated, nbt, put, put_nbt, region};
use crate::support::{Lab, Workdir};
use serde_json::{Value as Json, json};
use std::net::TcpListener;
use std::path::Path;

const MACRO: &str = "X,Y,Z,YAW,PITCH,ANGLE_X,ANGLE_Y,W,A,S,D,SPRINT,SNEAK,JUMP,LMB,RMB,VEL_X,VEL_Y,VEL_Z\n\
    0,0,0,0,0,0,0,true,false,false,false,true,false,true,false,false,0,0,0\n";

/// Stone from y 0 to 15 in one chunk.
fn write_save(folder: &Path, name: &str) {
    put_nbt(folder, "level.dat", nbt! { "Data": nbt! { "DataVersion": 3700, "LevelName": name } });
    put(folder, "region/r.0.0.mca", &region(&[([0, 0], deflated(&chunk([0, 0], "minecraft:stone")))]));
}

/// A row of three blocks of gold.
fn write_schematic(dir: &Workdir) {
    let blocks = [0, 1, 2].map(|x| nbt! { "pos": [x, 0, 0], "state": 0 });
    let palette = [nbt! { "Name": "minecraft:gold_block" }];
    let root = nbt! { "DataVersion": 2567, "size": [3, 1, 1], "palette": palette, "blocks": blocks };
    put_nbt(&dir.path(""), "row.nbt", root);
}

#[track_caller]
fn assert_has(text: impl ToString, words: &str) {
    assert!(text.to_string().contains(words), "`{words}` is not in {:.600}", text.to_string());
}

fn download(lab: &Lab, state: &Json, what: Json) -> String {
    lab.post("download", json!({ "state": state, "what": what }).to_string()).text()
}

#[test]
fn only_the_page_at_the_printed_address_gets_anything() {
    let dir = Workdir::new();
    let (lab, other) = (Lab::start(&dir, ""), Lab::start(&dir, ""));
    let (host, token) = (&*lab.host, &*lab.token);
    assert!(token.len() == 32 && token != other.token);
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    if cfg!(target_os = "linux") {
        TcpListener::bind(format!("127.0.0.2:{port}")).expect("the lab has the port on no other address");
    }

    let (own, renamed) = (format!("http://{host}"), format!("lab.example:{port}"));
    let routes =
        ["GET ", "GET start", "GET tile", "GET map", "GET cell", "GET changes", "POST ask", "POST offer"];
    for route in routes.into_iter().chain(["POST download", "POST files/a.csv", "OPTIONS ask", "GET nothing"])
    {
        let (method, path) = route.split_once(' ').unwrap();
        let refused = [
            (format!("/{path}"), vec![("Host", host)]),
            (format!("/{}/{path}", other.token), vec![("Host", host)]),
            (format!("/{}/{path}", &token[..31]), vec![("Host", host)]),
            (format!("/{token}/{path}"), vec![]),
            (format!("/{token}/{path}"), vec![("Host", &*renamed)]),
            (format!("/{token}/{path}"), vec![("Host", host), ("Origin", "http://lab.example")]),
            (format!("/{token}/{path}"), vec![("Host", host), ("Origin", "null")]),
        ];
        for (path, headers) in refused {
            let response = lab.send(&format!("{method} {path}"), &headers, &[]);
            assert_eq!(
                (response.status, response.text()),
                (403, String::new()),
                "{method} {path} {headers:?}"
            );
        }
    }
    let page = lab.send(&format!("GET /{token}/"), &[("Host", host), ("Origin", &own)], &[]);
    assert_eq!(page.status, 200);
    assert_has(&page.headers, "frame-ancestors 'none'");
    assert_has(page.text(), "default-src 'none'; connect-src 'self'");
}

#[test]
fn it_reads_only_what_was_opened_and_builds_only_what_was_named() {
    let dir = Workdir::new();
    write_save(&dir.path("secret"), "Secret");
    write_schematic(&dir);
    dir.write("jump.csv", MACRO).write("mine.toml", "plugins = ['movement']").bystander("bystander", "");
    dir.run("mod new project").exits(0);
    dir.run("run jump --world secret --any-version --set movement.rules=26.2 --set player.pos=8,16,8 --trace secret.trace").exits(0);
    let lab = Lab::start(&dir, "");
    let path = |name: &str| dir.path(name).display().to_string();

    for state in [
        json!({ "world": path("secret") }),
        json!({ "scenario": "jump", "world": path("secret") }),
        json!({ "scenario": "jump", "world": "../../secret" }),
        json!({ "scenario": path("mine.toml") }),
        json!({ "trace": path("secret.trace") }),
        json!({ "scenario": "jump", "paste": [path("row.nbt@0,64,0")] }),
        json!({ "scenario": "perch", "mod": [path("mods/bystander.wasm")] }),
        json!({ "scenario": "perch", "mod": [path("project")] }),
        json!({ "scenario": "jump", "set": [format!("movement.macro={}", path("jump.csv"))] }),
        json!({ "scenario": "jump", "command": "sweep", "vary": [format!("movement.macro={}", path("jump.csv"))] }),
    ] {
        assert_has(lab.last(&state, "error"), "has not been opened");
    }
    let varied = format!("mod={}", path("project"));
    let sweep = |key: &str, text: &str| json!({ "scenario": "perch", "command": "sweep", key: [text] });
    assert_has(lab.last(&sweep("vary", &varied), "error"), "cannot be varied");
    assert_has(lab.last(&sweep("set", &format!(" sweep.vary ={varied}")), "error"), "in the field Vary");
    assert!(!dir.path("project/dist").exists());

    assert_has(lab.post("files/mine.toml", dir.read("mine.toml")).text(), "a scenario cannot be dropped");
    assert_eq!(lab.post("files/secret.trace", dir.read("secret.trace")).json()["kind"], "trace");
    let traced = json!({ "trace": "secret.trace" });
    assert_eq!(lab.last(&traced, "runs")["scene"], Json::Null);
    assert_has(lab.last(&traced, "error"), "has not been opened");

    assert_eq!(lab.post("files/jump.csv", MACRO).json()["kind"], "text");
    let dropped = json!({ "scenario": "jump", "set": ["movement.macro=jump.csv"] });
    assert_has(lab.last(&dropped, "answer"), "Digest");
}

#[test]
fn uploads_are_bounded_and_stay_in_the_labs_folder() {
    let dir = Workdir::new();
    let lab = Lab::start(&dir, "");
    let before = dir.files();
    let request = format!("POST /{}/files/big.zip", lab.token);
    let too_long = lab.send(&request, &[("Host", &lab.host), ("Content-Length", "536870913")], &[]);
    assert_has(too_long.text(), "past the limit of 512 MiB");
    assert_has(lab.send(&request, &[("Host", &lab.host)], &[]).text(), "must say how long");
    for name in ["..%2F..%2Fout.csv", "%2Fout.csv", "..%5Cout.csv", "C:out.csv", "%2E%2E"] {
        assert_has(lab.post(&format!("files/{name}"), MACRO).text(), "cannot keep a file of this name");
    }
    assert_eq!(dir.files(), before);
    (0..200).for_each(|number| assert_eq!(lab.post(&format!("files/{number}.csv"), MACRO).status, 200));
    assert_has(lab.post("files/more.csv", MACRO).text(), "at most 200 dropped files");
}

#[test]
fn the_launchers_saves_are_listed_and_looked_at_but_never_written() {
    let dir = Workdir::new();
    let folders = [".minecraft/saves/One", ".local/share/PrismLauncher/instances/Ranked/minecraft/saves/Two"];
    folders.iter().zip(["First", "Second"]).for_each(|(folder, name)| write_save(&dir.path(folder), name));
    let contents =
        || ["level.dat", "region/r.0.0.mca"].map(|file| dir.read(&format!("{}/{file}", folders[0])));
    let (before, lab) = (contents(), Lab::start(&dir, ""));
    let saves = lab.get("start").json()["saves"].as_array().unwrap().clone();
    let first = saves.iter().find(|save| save["name"] == "First").unwrap();
    assert_eq!(first["version"], "1.20.4");
    assert_eq!(saves.len(), if cfg!(target_os = "linux") { 2 } else { 1 });

    let opened = json!({ "world": first["path"] });
    let offered = lab.last(&opened, "offer")["questions"].to_string();
    assert!(offered.contains("What does my farm yield?") && !offered.contains("dragon"), "{offered}");
    let scene = lab.last(&opened, "scene");
    assert_eq!(scene["focus"], json!([8.0, 16.0, 8.0]));
    let look = |route: &str, place: &str| {
        lab.get(&format!("{route}?scene={}&{place}", scene["id"].as_str().unwrap()))
    };
    assert_eq!(
        look("tile", "x=0&z=0&y=-32").json()["cells"],
        json!({ "min": [-1, 0, -1], "max": [32, 15, 32] })
    );
    assert_eq!(look("tile", "x=9&z=0").json(), Json::Null);
    assert_has(look("tile", "x=2147483647&z=0").text(), "outside the world");
    assert_eq!(look("cell", "x=8&y=15&z=8").json()["block"], "minecraft:stone");
    assert_eq!(
        look("cell", "x=8&y=16&z=8").json(),
        json!({ "block": "minecraft:air", "biome": "minecraft:plains", "light": [15, 0] })
    );
    let map = look("map", "x=0&z=0").bytes();
    assert_eq!(
        (map[3], map[16 * 4 + 3], map[128 * 128 * 4]),
        (255, 0, 15),
        "stone at y 15, and nothing beside it"
    );

    assert_has(
        lab.last(&json!({ "world": first["path"], "scenario": "farm", "set": ["stop.ticks=100"] }), "answer"),
        "Digest",
    );
    assert_eq!(lab.last(&json!({ "world": first["path"], "scenario": "find-jump" }), "needs"), "player.pos");
    assert_eq!(contents(), before);
    assert_eq!(dir.path(folders[0]).read_dir().unwrap().count(), 2);
}

#[test]
fn a_bad_file_a_trap_or_a_closed_tab_ends_only_its_own_job() {
    let dir = Workdir::new();
    let lab = Lab::start(&dir, "");
    let refusal = lab.post("files/farm.litematic", "not a schematic").text();
    assert!(refusal.starts_with("farm.litematic: "), "{refusal}");

    let trapping = rogue::packed(rogue::module("", "unreachable"), rogue::MANIFEST);
    assert_eq!(lab.post("files/rogue.wasm", trapping).json()["kind"], "plugin");
    assert_has(lab.last(&json!({ "scenario": "larva", "mod": ["rogue.wasm"] }), "error"), rogue::AT_THE_HOOK);

    // More than can be at work at once, and each would go on for days.
    for command in ["run", "sweep", "search"].repeat(2) {
        let set = ["stop.phase=", "stop.ticks=1000000000000"];
        let vary = if command == "search" { vec!["dragon.crystals=0..10"] } else { vec![] };
        let endless = json!({ "scenario": "perch-flat", "command": command, "set": set, "vary": vary });
        assert!(lab.ask(&endless).any(|message| message["kind"] == "scene"));
    }
    assert_has(lab.last(&json!({ "scenario": "perch-flat" }), "answer"), "The dragon perched");
}

#[test]
fn each_state_has_a_command_and_a_scenario_file_that_give_its_run() {
    let dir = Workdir::new();
    write_save(&dir.path("save"), "Mine");
    write_schematic(&dir);
    let lab = Lab::start(&dir, "save");
    lab.post("files/row.nbt", dir.read("row.nbt"));
    let (save, plan) = (dir.path("save"), "movement.plan=s(3) sj45(12)");
    for state in [
        json!({ "scenario": "perch", "seed": "7", "mod": ["old-dive"], "set": ["world.seed=Glacier", "player.pos=30,0"] }),
        json!({ "scenario": "farm", "set": ["stop.ticks=300", "spawning.boxes.farm.lifetime=40", "player.pos.y=50"] }),
        json!({ "scenario": "farm", "paste": ["row.nbt@5,70,5,turn=90"], "set": ["stop.ticks=100", "world.version=1.8"], "anyVersion": "yes" }),
        json!({ "scenario": "jump", "world": save, "paste": ["row.nbt@3,16,4"], "anyVersion": "yes", "set": [plan, "movement.rules=26.2", "player.pos=3.5,16,1.5"] }),
    ] {
        let answer = lab.last(&state, "answer").to_string();
        let command = lab.last(&state, "form")["commandLine"]
            .as_str()
            .unwrap()
            .replace("tickloom diff", "tickloom run");
        let scenario = download(&lab, &state, json!({ "kind": "scenario" }));
        dir.write("FILE", &scenario);
        for command in [&*command, &scenario.lines().next().unwrap()[2..]] {
            let digest = dir.json(command.strip_prefix("tickloom ").unwrap())["digest"].clone();
            assert!(answer.contains(digest.as_str().unwrap()), "{command}\n{scenario}\n{answer}");
        }
    }
}

#[test]
fn a_sweep_sharpens_to_what_the_command_gives_and_has_a_typical_run_for_each_place() {
    let dir = Workdir::new();
    let lab = Lab::start(&dir, "");
    let vary = ["player.pos.x=-20.5,20.5", "player.pos.z=10.5,30.5"];
    let state = json!({ "scenario": "perch", "command": "sweep", "seeds": "3..24", "vary": vary });
    let rounds = Vec::from_iter(lab.ask(&state).filter(|message| message["kind"] == "odds"));
    let seeds = |round: &Json| round["body"]["page"]["results"][0]["seeds"].clone();
    let last = &rounds.last().unwrap()["body"];
    assert!(seeds(&rounds[0]) != json!(["3", "24"]) && seeds(rounds.last().unwrap()) == json!(["3", "24"]));

    let command = lab.last(&state, "form")["commandLine"].as_str().unwrap().replace("tickloom ", "");
    dir.run(&format!("{command} --csv typed.csv"))
        .exits(0)
        .says(&["Of 4 settings, `perch_tick` is earliest at"]);
    dir.write("sweep.toml", download(&lab, &state, json!({ "kind": "scenario" })));
    dir.run("sweep sweep.toml --csv written.csv").exits(0);
    let table = download(&lab, &state, json!({ "kind": "table", "results": last["id"] }));
    assert_eq!([table.as_bytes(); 2], [dir.read("typed.csv"), dir.read("written.csv")]);

    let spot = &last["spots"][1];
    assert_eq!((&spot["position"][0], &spot["position"][2]), (&json!(-20.5), &json!(30.5)));
    let mut there = dir.table("typed.csv");
    there.retain(|row| row["player.pos.x"] == "-20.5" && row["player.pos.z"] == "30.5");
    there.sort_by_key(|row| row["perch_tick"].parse::<u64>().unwrap());
    assert_eq!(spot["seed"], there[10]["seed"]);
}
