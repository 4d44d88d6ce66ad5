//! The larva through the command. Its rules are tested in `guest/larva/tests`.

use crate::support::Workdir;

#[test]
fn diff_finds_where_the_terrain_mod_first_turns_it() {
    let diff = Workdir::new().run("diff larva-obstacles --mod larva-terrain --json").exits(1).json();
    assert_eq!(
        (diff["first_divergence"]["tick"].as_u64(), diff["first_divergence"]["field"].as_str()),
        (Some(31), Some("yaw"))
    );
}

#[test]
fn bad_managers_and_settings_are_refused_with_their_place() {
    let dir = Workdir::new();
    for (line, phrases) in [
        (
            "managers.m = { pool = 'nets', points = [[0, 0, 0]] }",
            &["s.toml:4:23:", "no pool `nets`", "`nest`"][..],
        ),
        (
            "managers.m = { pool = 'nest', points = [[0, 0, 0]], interval = 0 }",
            &["s.toml:4:64:", "at least 1"],
        ),
        ("managers.m = { pool = 'nest', points = [[0, 0]] }", &["s.toml:4:40:", "[x, y, z]"]),
        ("managers.m = { pool = 'nest' }", &["s.toml:4:", "needs `points`"]),
        ("radius = -4", &["s.toml:4:10:", "at least 0"]),
    ] {
        dir.write("s.toml", format!("plugins = ['larva']\n[settings.larva]\npools.nest.size = 4\n{line}\n"));
        dir.run("run s.toml").fails_with(phrases);
    }
}
