//! Pointing at mistakes in text that people wrote, and showing text that nobody vouches for.

use std::borrow::Cow;
use std::ops::Range;
pub use tickloom_world::nearest_name;

/// The most characters of a line that a message quotes.
const QUOTED_WIDTH: usize = 160;
/// The most names that a message lists.
const MAX_CHOICES: usize = 24;

/// The text with control characters, other than line ends and tabs, written as escapes.
pub fn printable(text: &str) -> Cow<'_, str> {
    let reorders = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let unsafe_char = |c: char| (c.is_control() && c != '\n' && c != '\t') || reorders(c);
    if !text.contains(unsafe_char) {
        return text.into();
    }
    text.chars()
        .map(|c| if unsafe_char(c) { c.escape_unicode().to_string() } else { c.to_string() })
        .collect()
}

/// The text for a CSV cell, with an apostrophe before what a spreadsheet would run as a formula.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}").into() } else { text.into() }
}

/// What to write in place of a name that is not among the valid ones.
pub fn suggest<S: AsRef<str>>(wrong: &str, valid: impl IntoIterator<Item = S>) -> String {
    let valid: Vec<String> = valid.into_iter().map(|name| name.as_ref().to_owned()).collect();
    match nearest_name(wrong, &valid) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if valid.is_empty() => "there are none to choose from".to_owned(),
        None => list_choices(wrong, valid),
    }
}

/// Of too many, those come first that share the first word of the wrong one.
fn list_choices(wrong: &str, mut valid: Vec<String>) -> String {
    let more = valid.len().saturating_sub(MAX_CHOICES);
    if more == 0 {
        return format!("choose from `{}`", valid.join("`, `"));
    }
    valid.sort_by_key(|name| name.split('.').next() != wrong.split('.').next());
    format!("choose from `{}` and {more} more", valid[..MAX_CHOICES].join("`, `"))
}

/// A message with its file, line and column, and the line itself with the span marked.
pub fn point_at(file: &str, text: &str, span: Range<usize>, message: &str) -> String {
    let start = text.floor_char_boundary(span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let number = text[..start].matches('\n').count() + 1;
    let column = text[line_start..start].chars().count();
    let skipped = column.saturating_sub(QUOTED_WIDTH / 2);
    let quoted: String =
        line.chars().skip(skipped).take(QUOTED_WIDTH).map(|c| if c == '\t' { ' ' } else { c }).collect();
    let room = quoted.chars().count().saturating_sub(column - skipped).max(1);
    let marks =
        "^".repeat(text.get(start..span.end).map_or(1, |marked| marked.chars().count()).clamp(1, room));
    let indent = " ".repeat(column - skipped);
    format!("{file}:{number}:{}: {message}\n    {quoted}\n    {indent}{marks}", column + 1)
}

/// A TOML error with its place and, for a mistyped name, the nearest valid one.
pub fn explain_toml(file: &str, text: &str, error: &toml::de::Error) -> String {
    let mut message = error.message().to_owned();
    // serde words these as "unknown field `a`, expected one of `b`, `c`".
    for (prefix, what) in [("unknown field", "key"), ("unknown variant", "value")] {
        let mut names = error.message().split('`').skip(1).step_by(2);
        if let (true, Some(wrong)) = (message.starts_with(prefix), names.next()) {
            message = format!("unknown {what} `{wrong}`; {}", suggest(wrong, names));
        }
    }
    let span = error.span().unwrap_or(0..0);
    point_at(
        file,
        text,
        span.clone(),
        &backslash(text, span.start).or_else(|| lookalike(text, span)).unwrap_or(message),
    )
}

/// A Windows path between double quotes, where TOML takes each backslash for an escape.
fn backslash(text: &str, place: usize) -> Option<String> {
    let before = text.get(..place)?.rsplit('\n').next()?;
    let (_, quoted) = before.rsplit_once('"').filter(|_| before.matches('"').count() % 2 == 1)?;
    (quoted.contains('\\') || text[place..].starts_with('\\')).then(|| {
        "between double quotes a backslash begins an escape; put a path in single quotes, or write it with `/`"
            .to_owned()
    })
}

/// Text from a web page or a word processor has characters that only look like those of TOML.
fn lookalike(text: &str, span: Range<usize>) -> Option<String> {
    let marked = text.get(span.start..text.ceil_char_boundary(span.end.max(span.start + 1)))?;
    marked.chars().take_while(|&found| found != '"' && found != '\'' && found != '\n').find_map(|found| {
        let (what, cure) = match found {
            '“' | '”' | '„' | '‘' | '’' => ("a curly quote", "type a straight one"),
            '−' | '–' => ("a dash", "type a plain minus"),
            _ if found.is_whitespace() && !found.is_ascii() => ("a special space", "type a plain one"),
            _ => return None,
        };
        Some(format!("here is {what} (U+{:04X}); {cure}", u32::from(found)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_the_nearest_name_or_lists_them() {
        assert_eq!(suggest("prech", ["farm", "perch"]), "did you mean `perch`?");
        assert_eq!(suggest("pos", ["world.seed", "player.pos"]), "did you mean `player.pos`?");
        assert_eq!(nearest_name("world.biome", ["world.time", "world.rules.*"]), None);
        assert_eq!(nearest_name("wrold.tmie", ["world.seed", "world.time"]), Some("world.time"));
        assert_eq!(suggest("zzz", ["farm", "perch"]), "choose from `farm`, `perch`");
    }

    #[test]
    fn points_at_a_column_counted_in_characters() {
        let text = "a = 1\r\né = wrong\r\n";
        assert_eq!(point_at("f", text, 12..17, "no"), "f:2:5: no\n    é = wrong\n        ^^^^^");
    }

    #[test]
    fn names_characters_that_only_look_right() {
        let explained = |text: &str| explain_toml("f", text, &text.parse::<toml::Table>().unwrap_err());
        for (text, cause) in [
            ("a\u{a0}= 1", "special space (U+00A0)"),
            ("a =\u{a0}\"b\"", "special space (U+00A0)"),
            ("a = \"b\"\u{a0}", "special space (U+00A0)"),
            ("a = “b”", "curly quote"),
            (r#"a = "C:\Users\me""#, "single quotes"),
            (r#"a = "saves\world""#, "single quotes"),
            ("a = −1", "plain minus"),
        ] {
            assert!(explained(text).contains(cause), "{}", explained(text));
        }
        assert!(!explained("a = \"“b”\"\na = 2").contains("curly"));
    }

    #[test]
    fn terminal_escapes_become_text() {
        assert_eq!(printable("a\x1b[2J\r\nb"), "a\\u{1b}[2J\\u{d}\nb");
    }
}
