//! Splits a plan into words and their arguments, and points at mistakes.

use super::program::Span;
use std::borrow::Cow;

/// The most characters of the plan that a message quotes on either side of a mistake.
const CONTEXT: usize = 50;

pub struct SyntaxError {
    pub span: Span,
    pub message: String,
}

pub type Parsed<T> = Result<T, SyntaxError>;

impl Span {
    /// A message with its line and column, and that line of the plan with the mistake marked.
    pub fn explain(self, message: &str, plan: &str) -> String {
        let (before, rest) = plan.split_at(self.start);
        let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let skipped = line.chars().count().saturating_sub(CONTEXT);
        let shown = |c: char| if c.is_control() { ' ' } else { c };
        let lead: String = line.chars().skip(skipped).map(shown).collect();
        let tail: String = rest.lines().next().unwrap_or_default().chars().take(CONTEXT).map(shown).collect();
        let marked = plan[self.start..self.end].chars().count().min(tail.chars().count());
        let indent = " ".repeat(lead.chars().count());
        let marks = "^".repeat(marked.max(1));
        format!("at {} of the plan, {}\n    {lead}{tail}\n    {indent}{marks}", self.location(plan), message)
    }

    /// Its line and column, counted from 1.
    pub fn location(self, plan: &str) -> String {
        let before = &plan[..self.start];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        match before.matches('\n').count() {
            0 => format!("column {column}"),
            breaks => format!("line {}, column {column}", breaks + 1),
        }
    }
}

/// A part of the plan that knows where it stands.
#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub text: &'a str,
    start: usize,
    /// The word that implies it, if it is not in the plan.
    implied_by: Option<Span>,
}

/// A word and what stands in its brackets.
pub struct Call<'a> {
    pub name: Fragment<'a>,
    pub arguments: Vec<Fragment<'a>>,
    pub span: Span,
}

/// The plan with spaces in place of its comments, so that all else keeps its offset.
pub fn without_comments(plan: &str) -> Cow<'_, str> {
    if !plan.contains('#') {
        return plan.into();
    }
    let (mut kept, mut rest) = (String::with_capacity(plan.len()), plan);
    while let Some(start) = rest.find(['#', '"']) {
        let (before, marked) = rest.split_at(start);
        let is_comment = marked.starts_with('#');
        // A comment that is left open runs to the end. Such a quote is only a character.
        let closed = marked[1..].find(&marked[..1]).map(|end| end + 2);
        let length = closed.unwrap_or(if is_comment { marked.len() } else { 1 });
        kept += before;
        kept += &if is_comment { " ".repeat(length) } else { marked[..length].to_owned() };
        rest = &marked[length..];
    }
    (kept + rest).into()
}

impl<'a> Fragment<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0, implied_by: None }
    }

    /// Words that stand in for an argument that was left out.
    pub fn implied(text: &'a str, word: Span) -> Self {
        Self { text, start: 0, implied_by: Some(word) }
    }

    /// What stands between double quotes, if that is all of it.
    pub fn unquoted(self) -> Option<Self> {
        Some(Self { text: self.text.strip_prefix('"')?.strip_suffix('"')?, start: self.start + 1, ..self })
    }

    pub fn flag(self) -> Parsed<bool> {
        match self.text.to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.error(format!("{} is neither `true` nor `false`", self.quoted()))),
        }
    }

    pub fn span(self) -> Span {
        self.implied_by.unwrap_or(Span { start: self.start, end: self.start + self.text.len() })
    }

    #[cold]
    pub fn error(self, message: impl Into<String>) -> SyntaxError {
        SyntaxError { span: self.span(), message: message.into() }
    }

    /// The text in backticks, cut short if it is long.
    pub fn quoted(self) -> String {
        let end = self.text.floor_char_boundary(CONTEXT);
        format!("`{}{}`", &self.text[..end], if end < self.text.len() { "…" } else { "" })
    }

    /// Cuts off the first bytes and gives them.
    #[inline(always)]
    pub fn take(&mut self, bytes: usize) -> Self {
        let (head, tail) = self.text.split_at(bytes);
        let head = Self { text: head, ..*self };
        *self = Self { text: tail, start: self.start + bytes, ..*self };
        head
    }

    /// Cuts off the first bytes that are wanted. All that are not ASCII must be treated alike.
    #[inline(always)]
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Self {
        self.take(self.text.bytes().position(|byte| !wanted(byte)).unwrap_or(self.text.len()))
    }

    /// Cuts off spaces, and gives the character that then comes first.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<char> {
        loop {
            let first = self.text.chars().next()?;
            if first.is_ascii_graphic() || !(first.is_whitespace() || first == '\u{FEFF}') {
                return Some(first);
            }
            self.take(first.len_utf8());
        }
    }

    #[inline(always)]
    fn trimmed(mut self) -> Self {
        self.peek();
        if self.text.ends_with(|last: char| !last.is_ascii_graphic()) {
            self.text = self.text.trim_end();
        }
        self
    }

    /// The two sides of `name = value`.
    pub fn assignment(mut self) -> Option<(Self, Self)> {
        let name = self.take_while(is_in_name);
        (!name.text.is_empty() && self.peek() == Some('=')).then(|| {
            self.take(1);
            (name, self.trimmed())
        })
    }

    /// Cuts off the next word.
    pub fn next_call(&mut self) -> Parsed<Option<Call<'a>>> {
        let name = match self.peek() {
            None => return Ok(None),
            Some('|') => self.take(1),
            Some('(') => return Err(self.take(1).error("this bracket follows no word")),
            Some(')') => return Err(self.take(1).error("this bracket closes nothing")),
            Some(',') => return Err(self.take(1).error("words are separated by spaces, not commas")),
            Some(_) => {
                let mut in_modifiers = false;
                let ends = |c: char| {
                    in_modifiers = c == '[' || (in_modifiers && c != ']');
                    matches!(c, '(' | ')' | '|') || (!in_modifiers && (c == ',' || c.is_whitespace()))
                };
                self.take(self.text.find(ends).unwrap_or(self.text.len()))
            }
        };
        let mut call = Call { name, arguments: Vec::new(), span: name.span() };
        if self.peek() == Some('(') {
            call.arguments = self.take_arguments()?;
            call.span.end = self.implied_by.map_or(self.start, |word| word.end);
        }
        Ok(Some(call))
    }

    #[inline(never)]
    fn take_arguments(&mut self) -> Parsed<Vec<Self>> {
        let opening = self.take(1);
        let mut arguments = Vec::new();
        let mut depth = 0usize;
        loop {
            let (bytes, mut in_quotes, mut in_modifiers) = (self.text.as_bytes(), false, false);
            let end = bytes.iter().enumerate().position(|(at, &byte)| {
                match byte {
                    // Digits, which most are.
                    b'-'..=b'9' => {}
                    b'"' => in_quotes = !in_quotes && bytes[at + 1..].contains(&b'"'),
                    _ if in_quotes => {}
                    b'[' | b']' => in_modifiers = byte == b'[',
                    b',' if in_modifiers => {}
                    b',' | b')' if depth == 0 => return true,
                    b'(' => depth += 1,
                    b')' => depth -= 1,
                    _ => {}
                }
                false
            });
            let argument =
                self.take(end.ok_or_else(|| opening.error("this bracket is never closed"))?).trimmed();
            let separator = self.take(1);
            match (argument.text.is_empty(), separator.text == ")") {
                (false, _) => arguments.push(argument),
                (true, true) => {}
                (true, false) => return Err(separator.error("an argument is missing before this comma")),
            }
            if separator.text == ")" {
                return Ok(arguments);
            }
        }
    }
}

#[inline]
pub fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
