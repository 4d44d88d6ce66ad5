//! Finding the name that a mistyped one stands for.

/// The most characters of a name that are compared.
const MAX_COMPARED: usize = 160;

/// The valid name that `wrong` is most likely a slip for, if any is close.
pub fn nearest_name<S: AsRef<str>>(wrong: &str, valid: impl IntoIterator<Item = S>) -> Option<S> {
    let wrong: String = wrong.to_lowercase().chars().take(MAX_COMPARED).collect();
    let scored =
        valid.into_iter().filter_map(|name| Some((slips(&wrong, &name.as_ref().to_lowercase())?, name)));
    scored.min_by_key(|(slips, _)| *slips).map(|(_, name)| name)
}

/// Dotted names are compared word by word, so that a shared first word does not make them alike.
fn slips(wrong: &str, name: &str) -> Option<usize> {
    if name.contains('*') {
        return None;
    }
    let (typed, words) = (wrong.rsplit('.'), name.rsplit('.'));
    let Some(left_out) = words.clone().count().checked_sub(typed.clone().count()) else {
        return slips_in_word(wrong, name);
    };
    let in_words: Option<usize> = typed.zip(words).map(|(typed, word)| slips_in_word(typed, word)).sum();
    let wrong_separator = wrong.replace(['_', '-'], ".") == name.replace(['_', '-'], ".");
    in_words.map(|slips| slips + left_out).or(wrong_separator.then_some(1))
}

fn slips_in_word(typed: &str, word: &str) -> Option<usize> {
    let distance = strsim::damerau_levenshtein(typed, word);
    let is_part = typed.len() >= 4 && (word.starts_with(typed) || word.ends_with(&format!("_{typed}")));
    (is_part || distance <= (typed.len().max(word.len()) / 3).clamp(1, 3)).then_some(distance)
}
