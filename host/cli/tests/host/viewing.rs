//! What `view` refuses and warns of. The pages themselves are tested in a browser, by `scripts/test-viewer`.

use crate::support::Workdir;

#[test]
fn view_refuses_what_it_cannot_draw_and_keeps_the_earlier_page() {
    let dir = Workdir::new();
    dir.run("run larva --trace a").exits(0);
    dir.run("run farm --ticks 1 --trace farm").exits(0);
    dir.run("sweep larva --seeds 0..2 --out r").exits(0);
    let [trace, results] = ["a", "r"].map(|name| dir.read(name));
    dir.run("view a -o page").exits(0);
    let page = dir.write("empty", "").read("page");
    dir.write("cut", &trace[..trace.len() - 9]).write("short", &results[..results.len() - 9]);
    let files = dir.files();
    for (words, phrase) in [
        ("nowhere -o page", "cannot read nowhere"),
        ("empty -o page", "empty is neither a trace nor a file of results"),
        ("cut -o page", "cut is cut off or damaged"),
        ("short -o page", "short is unfinished or damaged"),
        ("a r -o page", "traces or results, not both"),
        ("a a a -o page", "one trace or two, not 3"),
        ("a -o page --measure blasts", "--measure goes with results"),
        ("r -o page --measure blast", "`blasts`"),
        ("farm -o page --mermaid graph", "no entity has phases"),
        ("a -o page --mermaid page", "two outputs"),
        ("a -o page --mermaid ./page", "two outputs"),
        ("a -o r", "r is a file of results"),
    ] {
        dir.run(&format!("view {words}")).fails_with(&[phrase]);
    }
    assert_eq!((dir.read("page"), dir.read("r"), dir.files()), (page, results, files));
}

#[test]
fn view_says_when_the_world_is_no_longer_the_run_s() {
    let dir = Workdir::new();
    dir.run("run larva --ticks 5 --save world").exits(0);
    dir.run("run larva --world world --trace trace").exits(0);
    let warnings = || dir.json("view trace -o page")["warnings"].to_string();
    dir.run("view trace -o world").fails_with(&["world is an input", "would be lost"]);
    assert_eq!(warnings(), "[]");
    dir.run("run larva --ticks 9 --save world").exits(0);
    assert!(warnings().contains("The world has changed since the run"));
    std::fs::remove_file(dir.path("world")).unwrap();
    assert!(warnings().contains("The world cannot be opened"));
}
