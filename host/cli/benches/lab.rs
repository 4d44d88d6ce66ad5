//! From a request to the lab's answer, by the clock and with a warm compile cache. The browser's share is left out.

use serde_json::{Value as Json, json};
use std::time::{Instant, UNIX_EPOCH};
use tickloom_testing::saves::{chunk, deflated, put, region};
use tickloom_testing::{Lab, Workdir};

const TURNS: u64 = 9;
/// Regions along each side of the large save, which makes 50,176 chunks.
const REGIONS: i32 = 7;

fn main() {
    let dir = Workdir::new();
    for (x, z) in (0..REGIONS).flat_map(|x| (0..REGIONS).map(move |z| (x, z))) {
        let places = (0..1024).map(|index| [x * 32 + index % 32, z * 32 + index / 32]);
        let chunks = Vec::from_iter(places.map(|place| (place, deflated(&chunk(place, "minecraft:stone")))));
        put(&dir.path("large"), &format!("region/r.{x}.{z}.mca"), &region(&chunks));
    }
    let (lab, fresh) = (Lab::start(&dir, "large"), UNIX_EPOCH.elapsed().unwrap().as_secs() % 1_000_000);
    let questions = [
        ("perch", "player.pos=20,N"),
        ("perch", "world.seed=N"),
        ("one-cycle", "world.seed=N"),
        ("jump", "player.yaw=N"),
        ("find-jump", "movement.drop=0.0N"),
        ("farm", "world.seed=N"),
        ("drop-farm", "world.seed=N"),
    ];
    println!("{:32} {:>16} {:>16}", "The median of nine, in ms", "first answer", "its scene");
    for (scenario, setting) in questions {
        let state = |turn: u64| {
            let number = if setting.starts_with("world") { fresh + turn } else { (fresh + turn) % 40 };
            json!({ "scenario": scenario, "set": [setting.replace('N', &number.to_string())] })
        };
        let times = Vec::from_iter((0..=TURNS).map(|turn| time(&lab, &state(turn))).skip(1));
        let [answer, scene] = [0, 1].map(|part| {
            let mut times = Vec::from_iter(times.iter().map(|time| time[part]));
            times.sort_unstable();
            times[times.len() / 2]
        });
        println!("{:32} {answer:>16} {scene:>16}", format!("{scenario}, {setting}"));
    }

    let began = Instant::now();
    let scene = lab.last(&json!({ "world": dir.path("large") }), "scene");
    let [x, z] = [0, 2].map(|axis| scene["focus"][axis].as_f64().unwrap() as i32 / 32);
    for (x, z) in (x - 3..=x + 3).flat_map(|x| (z - 3..=z + 3).map(move |z| (x, z))) {
        assert_eq!(lab.get(&format!("tile?scene={}&x={x}&z={z}", scene["id"].as_str().unwrap())).status, 200);
    }
    println!(
        "Opening a save of {} chunks, and 49 tiles: {} ms",
        REGIONS.pow(2) * 1024,
        began.elapsed().as_millis()
    );
}

/// The milliseconds until the first answer, and until the run for the scene.
fn time(lab: &Lab, state: &Json) -> [u128; 2] {
    let (began, mut messages) = (Instant::now(), lab.ask(state));
    ["answer", "runs"].map(|kind| {
        assert!(messages.any(|message| message["kind"] == kind), "{state} has no {kind}");
        began.elapsed().as_millis()
    })
}
