//! Nested tags as flat names and values.

use crate::nbt::{Compound, Tag};
use tickloom_world::{Tags, Value};

const MAX_TAGS: usize = 256;
const MAX_DEPTH: usize = 4;
/// The longest name or text, in bytes.
const MAX_TEXT: usize = 256;
const MAX_NUMBERS: usize = 64;

/// Adds a compound's numbers, texts and lists of numbers under dotted names that begin with `prefix`.
/// Where there are too many, the outer ones come first. Items and other lists of compounds are left out.
pub fn flatten(compound: Compound<'_>, prefix: &str, except: &[&str], tags: &mut Tags) {
    let full = tags.len() + MAX_TAGS;
    let mut level = vec![(prefix.to_owned(), compound)];
    for depth in 0..MAX_DEPTH {
        for (prefix, compound) in std::mem::take(&mut level) {
            for (name, tag) in compound.iter() {
                if tags.len() == full {
                    return;
                } else if prefix.len() + name.len() > MAX_TEXT || depth == 0 && except.contains(&&*name) {
                    continue;
                }
                match tag {
                    Tag::Compound(_) if level.len() == MAX_TAGS => {}
                    Tag::Compound(inner) => level.push(([&prefix, &*name, "."].concat(), inner)),
                    _ => tags.extend(value(tag).map(|value| ([&prefix, &*name].concat(), value))),
                }
            }
        }
    }
}

fn value(tag: Tag<'_>) -> Option<Value> {
    match tag {
        Tag::Byte(_) | Tag::Int(_) => tag.int().map(Value::Int),
        Tag::Float(number) => number.is_finite().then_some(Value::Float(number)),
        Tag::String(bytes) if bytes.len() <= MAX_TEXT => tag.text().map(|text| Value::Text(text.into())),
        // An empty list may as well be one of items.
        Tag::List(list) if list.len() == 0 => None,
        _ => tag.numbers(MAX_NUMBERS).filter(|all| all.iter().all(|n| n.is_finite())).map(Value::Numbers),
    }
}

/// A UUID as four ints, which is how it is saved from 1.16. Before that it is two longs.
pub fn uuid(compound: Compound<'_>, name: &str) -> Option<[i32; 4]> {
    if let Some(ints) = compound.get(name).and_then(Tag::array) {
        return Some(ints.map(|int: f64| int as i32));
    }
    let (most, least) = (compound.int(&[name, "Most"].concat())?, compound.int(&[name, "Least"].concat())?);
    Some([most >> 32, most, least >> 32, least].map(|part| part as i32))
}
