//! Scenarios at and past their limits. Each is tried under a cap.

use crate::support::{Reply, Workdir};

fn run(text: &str, options: &str) -> Reply {
    Workdir::new().write("s.toml", text).run_capped(&format!("run s.toml --json {options}"))
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(line).collect()
}

#[test]
fn past_a_limit_it_is_refused_with_the_place() {
    let wide_box = "{ block = 'stone', from = [0, 0, 0], to = [4095, 15, 4095] },";
    for (text, phrases) in [
        (" ".repeat((4 << 20) + 1), ["s.toml is past", "limit of 4 MiB"]),
        (format!("plugins = [{}]", "'larva',".repeat(129)), ["s.toml:1:1036:", "128 plugins"]),
        (format!("[settings.{}]\na = 1", "k".repeat(257)), ["s.toml:1:11:", "limit of 256 bytes"]),
        (format!("[world]\nboxes = [{}]", wide_box.repeat(3)), ["s.toml:2:", "limit of 131072 sections"]),
        (
            format!("[world]\nplayers = [\n{}]", "{pos=[0,0,0]},\n".repeat(200_001)),
            ["s.toml:200003:1:", "limit of 200000 players"],
        ),
    ] {
        run(&text, "").fails_with(&phrases);
    }
}

#[test]
fn very_many_settings_are_all_read() {
    let pools = numbered(100_000, |number| format!("p{number}.size = 1\n"));
    let manager = "settings.larva.managers.m = { pool = 'p1', points = [[0, 0, 0]] }";
    let text = format!("plugins = ['larva']\n{manager}\n[settings.larva.pools]\n{pools}");
    let reply = run(&text, "--ticks 1 --set limits.fuel=4000000000").exits(0);
    assert_eq!(reply.json()["measures"]["pooled"], 99_999);
}

#[test]
fn very_many_events_are_each_changed_by_a_setting() {
    let larva = Workdir::new().run("scenario show larva").out;
    let moves = numbered(30_000, |number| format!("[[events]]\nname = 'e{number}'\ntick = 2\ndo = 'move'\n"));
    let changes = numbered(30_000, |number| format!("e{number}.yaw = {number}\n"));
    let digest = |text: &str, options| run(text, options).exits(0).json()["digest"].clone();
    assert_eq!(
        digest(&format!("{larva}\n{moves}[world.settings.events]\n{changes}"), "--ticks 3"),
        digest(&larva, "--ticks 3 --set player.yaw=30000")
    );
}
