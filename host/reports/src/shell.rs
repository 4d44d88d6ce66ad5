//! Commands for the user to paste into a shell.

use tickloom_experiments::results::recipe_for;
use tickloom_run::Recipe;

/// The command that makes one run of an experiment again.
pub fn replay(recipe: &Recipe, varied: &[(String, String)], seed: u64) -> String {
    command("run", &recipe_for(recipe, varied, Some(seed)), [])
}

/// `tickloom VERB` for a recipe, with more options and their values.
pub fn command(
    verb: &str,
    recipe: &Recipe,
    more: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let Recipe { scenario, world, pastes, mods, without, settings, seed, ticks, any_version, .. } =
        recipe.clone();
    // Without the backslash that completion leaves after a folder, which would escape a closing quote.
    let options = world.iter().map(|path| ("--world", path.components().as_path().display().to_string()));
    let options = options
        .chain(pastes.iter().map(|paste| ("--paste", paste.to_string())))
        .chain(mods.into_iter().map(|name| ("--mod", name)))
        .chain(without.into_iter().map(|id| ("--without", id)))
        .chain(settings.into_iter().map(|(key, value)| ("--set", format!("{key}={value}"))))
        .chain(ticks.map(|ticks| ("--ticks", ticks.to_string())))
        .chain(seed.map(|seed| ("--seed", seed.to_string())))
        .chain(more);
    let options: String = options.map(|(option, word)| format!(" {option} {}", quoted(&word))).collect();
    format!(
        "tickloom {verb} {}{options}{}",
        quoted(&scenario.name),
        if any_version { " --any-version" } else { "" }
    )
}

/// A word as POSIX shells, PowerShell and cmd all read it. Where no spelling suits them all, it is for
/// this system's own: PowerShell or a POSIX shell.
pub fn quoted(word: &str) -> String {
    // Only a path can begin as an option does.
    let word = &if word.starts_with('-') { format!("./{word}") } else { word.to_owned() };
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "=._-/".contains(it);
    let is_special_in_quotes = |it: char| it.is_control() || "\"“”„$`!%".contains(it);
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        word.clone()
    } else if !(word.contains(is_special_in_quotes) || word.contains(r"\\") || word.ends_with('\\')) {
        format!("\"{word}\"")
    } else if cfg!(windows) {
        format!("'{}'", "'‘’‚‛".chars().fold(word.clone(), |word, it| word.replace(it, &format!("{it}{it}"))))
    } else {
        shlex::Quoter::new().allow_nul(true).quote(word).unwrap_or_default().into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_words_have_one_spelling_for_every_shell() {
        let words = ["a.b=-1.5", "-x/y.toml", "pos=1,2", "plan=s(4) sj | zb", r"saves\Ann's World", "a@1"];
        let expected = [
            "a.b=-1.5",
            "./-x/y.toml",
            "\"pos=1,2\"",
            "\"plan=s(4) sj | zb\"",
            r#""saves\Ann's World""#,
            "\"a@1\"",
        ];
        assert_eq!(words.map(quoted), expected);
    }

    #[cfg(unix)]
    #[test]
    fn a_posix_shell_reads_every_word_back() {
        for word in
            ["", "~", "*", "a b", "$HOME `id`", r"a\b", r"\\host\a", "a\\", "it's \"so\"!", "a\nb", "#;&"]
        {
            let script = format!("printf '[%s]' {}", quoted(word));
            let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("[{word}]"));
        }
    }
}
