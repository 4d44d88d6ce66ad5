//! Arguments are sums, products and powers of numbers and variables, worked out when the plan is compiled.

use super::program::MAX_ANGLE;
use super::syntax::{Fragment, Parsed, is_in_name};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub struct Variables<'a>(pub FxHashMap<&'a str, f64>);

impl Variables<'_> {
    pub fn number(&self, argument: Fragment) -> Parsed<f64> {
        // Most are plain numbers, and a recording has thousands.
        if let Some(value) = argument.text.parse().ok().filter(|value: &f64| value.is_finite()) {
            return Ok(value);
        }
        let mut rest = argument;
        let value = self.sum(&mut rest, 0)?;
        if rest.peek().is_some() {
            return Err(rest
                .error(format!("{} cannot follow a number; separate arguments with commas", rest.quoted())));
        }
        if !value.is_finite() {
            return Err(argument
                .error(format!("{} comes to {value}, and must be a finite number", argument.quoted())));
        }
        Ok(value)
    }

    pub fn bounded(&self, argument: Fragment, what: &str, range: RangeInclusive<f64>) -> Parsed<f64> {
        let value = self.number(argument)?;
        if !range.contains(&value) {
            let (min, max) = range.into_inner();
            return Err(argument.error(format!("{what} must be from {min} to {max}, not {value:?}")));
        }
        Ok(value)
    }

    pub fn count(&self, argument: Fragment, what: &str, max: u64) -> Parsed<u32> {
        let value = self.bounded(argument, what, 0.0..=max as f64)?;
        if value.fract() != 0.0 {
            return Err(argument.error(format!("{what} must be a whole number, not {value}")));
        }
        Ok(value as u32)
    }

    pub fn angle(&self, argument: Fragment) -> Parsed<f32> {
        Ok(self.bounded(argument, "an angle", -MAX_ANGLE..=MAX_ANGLE)? as f32)
    }

    pub fn level(&self, argument: Fragment) -> Parsed<u16> {
        Ok(self.count(argument, "the level", 256)? as u16)
    }

    pub fn slipperiness(&self, argument: Fragment) -> Parsed<f32> {
        Ok(self.bounded(argument, "slipperiness", 0.0..=2.0)? as f32)
    }

    fn sum(&self, rest: &mut Fragment, depth: usize) -> Parsed<f64> {
        let mut value = self.product(rest, depth)?;
        while let Some(sign @ ('+' | '-')) = rest.peek() {
            rest.take(1);
            let term = self.product(rest, depth)?;
            value += if sign == '+' { term } else { -term };
        }
        Ok(value)
    }

    fn product(&self, rest: &mut Fragment, depth: usize) -> Parsed<f64> {
        let mut value = self.factor(rest, depth)?;
        while let Some(sign @ ('*' | '/')) = rest.peek() {
            rest.take(1);
            let factor = self.factor(rest, depth)?;
            value = if sign == '*' { value * factor } else { value / factor };
        }
        Ok(value)
    }

    fn factor(&self, rest: &mut Fragment, depth: usize) -> Parsed<f64> {
        match rest.peek() {
            _ if depth > MAX_DEPTH => {
                Err(rest.error(format!("brackets and signs are nested more than {MAX_DEPTH} deep")))
            }
            Some(sign @ ('+' | '-' | '−')) => {
                rest.take(sign.len_utf8());
                Ok(self.factor(rest, depth + 1)? * if sign == '+' { 1.0 } else { -1.0 })
            }
            _ => {
                let base = self.atom(rest, depth)?;
                if rest.peek().is_none() || !rest.text.starts_with("**") {
                    return Ok(base);
                }
                rest.take(2);
                Ok(base.powf(self.factor(rest, depth + 1)?))
            }
        }
    }

    fn atom(&self, rest: &mut Fragment, depth: usize) -> Parsed<f64> {
        match rest.peek() {
            Some('(') => {
                rest.take(1);
                let value = self.sum(rest, depth + 1)?;
                if rest.peek() != Some(')') {
                    return Err(rest.error("a closing bracket should come here"));
                }
                rest.take(1);
                Ok(value)
            }
            Some('0'..='9' | '.') => {
                let mut previous = b' ';
                let end = rest.text.bytes().position(|byte| {
                    let exponents_sign = matches!((previous, byte), (b'e' | b'E', b'+' | b'-'));
                    previous = byte;
                    !(byte.is_ascii_alphanumeric() || byte == b'.' || exponents_sign)
                });
                let digits = rest.take(end.unwrap_or(rest.text.len()));
                digits.text.parse().map_err(|_| digits.error(format!("{} is not a number", digits.quoted())))
            }
            Some(first) if first.try_into().is_ok_and(is_in_name) => {
                let name = rest.take_while(is_in_name);
                self.0.get(name.text).copied().or((name.text == "px").then_some(0.0625)).ok_or_else(|| {
                    name.error(match name.text.parse::<f64>() {
                        Ok(_) => format!("{} is not a finite number; give one", name.quoted()),
                        Err(_) => format!(
                            "{} is neither a number nor a variable; `var(name, value)` makes one",
                            name.quoted()
                        ),
                    })
                })
            }
            _ => Err(rest.error("a number should come here")),
        }
    }
}
