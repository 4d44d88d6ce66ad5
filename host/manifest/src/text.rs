//! Pointing at mistakes in text that people wrote, and showing text that nobody vouches for.

use std::borrow::Cow;
use std::ops::Range;

/// The most characters of a line that a message quotes.
const QUOTED_WIDTH: usize = 160;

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
    let wrong: String = wrong.to_lowercase().chars().take(QUOTED_WIDTH).collect();
    let likeness = |name: &String| {
        let name = name.to_lowercase();
        let last_word = name.rsplit('.').next().unwrap_or_default();
        let like = |other| strsim::normalized_damerau_levenshtein(&wrong, other);
        like(&name).max(like(last_word) - 0.01)
    };
    match valid.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        None => "there are none to choose from".to_owned(),
        Some(nearest) if likeness(nearest) >= 0.5 => format!("did you mean `{nearest}`?"),
        Some(nearest) if valid.len() > 24 => format!("the nearest is `{nearest}`"),
        Some(_) => format!("choose from `{}`", valid.join("`, `")),
    }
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
    point_at(file, text, span.clone(), &lookalike(text, span).unwrap_or(message))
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
