//! `--help`, for every command there is, and the README's examples.

use crate::support::{Workdir, repository};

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

#[test]
fn the_readmes_examples_print_what_it_shows() {
    let readme = std::fs::read_to_string(repository().join("README.md")).unwrap();
    let examples = Vec::from_iter(readme.split("```console\n$ tickloom ").skip(1));
    assert_eq!(examples.len(), 4);
    for example in examples {
        let mut lines = example.lines().take_while(|line| *line != "```");
        Workdir::new().run(lines.next().unwrap()).says(&Vec::from_iter(lines));
    }
}
