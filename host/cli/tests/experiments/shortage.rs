//! The limits that clusters set change no result.
#![cfg(target_os = "linux")]

use tickloom_testing::Workdir;

#[test]
fn a_cap_on_address_space_changes_no_byte() {
    let dir = Workdir::new();
    let sweep = "sweep perch --seeds 0..12 --jobs 4 --out";
    dir.json(&format!("{sweep} free"));
    for kilobytes in [16_000_000, 8_000_000, 2_000_000] {
        dir.run_under(&format!("ulimit -v {kilobytes}"), &format!("{sweep} capped")).exits(0);
        assert!(dir.read("capped") == dir.read("free"), "{kilobytes}");
    }
}

#[test]
fn a_hundred_mods_on_64_threads_fail_no_run() {
    let dir = Workdir::new();
    for number in 0..100 {
        dir.relabel("always-perch", &format!("copy-{number}"), "hooks = ['landing-roll']");
    }
    let sweep = dir.json("sweep perch --mod mods --seeds 0..128 --jobs 64");
    assert_eq!([&sweep["runs"], &sweep["failed"]], [128, 0]);
}
