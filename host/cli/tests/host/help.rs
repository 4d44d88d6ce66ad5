//! `--help`, for every command there is.

use crate::support::Workdir;

#[test]
fn every_command_shows_an_example_of_itself() {
    let (dir, mut waiting, mut seen) = (Workdir::new(), vec![String::new()], Vec::new());
    while let Some(command) = waiting.pop() {
        let help = dir.run(&format!("{command} --help")).exits(0).out;
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("tickloom {command}")), "no example in:\n{help}");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
        let names = names.filter(|name| !matches!(*name, "" | "help"));
        waiting.extend(names.map(|name| format!("{command} {name}").trim().to_owned()));
        seen.push(command);
    }
    assert!(seen.iter().any(|command| command == "world import"), "{seen:?}");
}

#[test]
fn the_manual_page_has_the_options_of_every_command() {
    let page = Workdir::new().run("man").exits(0).out.replace("\\-", "-");
    for phrase in
        [".TH tickloom", ".SH \"TICKLOOM RUN\"", "--set <KEY=VALUE>", ".SH \"TICKLOOM MOD TEST\"", "--junit"]
    {
        assert!(page.contains(phrase), "no {phrase} in:\n{page}");
    }
}
