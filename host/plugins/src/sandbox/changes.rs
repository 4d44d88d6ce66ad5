//! How a mod's part in a call differs from passing it on untouched, in words.

use wasmtime::component::Val;

/// More fields than this are only counted.
const MAX_FIELDS: usize = 3;

/// One call of a hook.
pub(super) struct Call {
    pub parameters: Vec<Val>,
    pub results: Vec<Val>,
}

/// `passed` are the mod's own calls of the next in line.
pub(super) fn describe(
    names: &dyn Fn() -> Vec<String>,
    parameters: &[Val],
    results: &[Val],
    passed: &[Call],
) -> Option<String> {
    let Some(passed) = passed.iter().find(|call| call.parameters == parameters).or(passed.last()) else {
        return (!results.is_empty())
            .then(|| "answered by itself, without calling the next in line".to_owned());
    };
    let mut found = Vec::new();
    if passed.parameters != parameters {
        for ((name, given), sent) in names().iter().zip(parameters).zip(&passed.parameters) {
            differences(&format!("the argument {name}"), given, sent, &mut found);
        }
    }
    for (got, returned) in passed.results.iter().zip(results) {
        differences("the result", got, returned, &mut found);
    }
    if found.len() > MAX_FIELDS {
        let more = format!("{} more", found.len() - MAX_FIELDS);
        found.truncate(MAX_FIELDS);
        found.push(more);
    }
    (!found.is_empty()).then(|| format!("changed {}", found.join(", and ")))
}

fn differences(path: &str, before: &Val, after: &Val, found: &mut Vec<String>) {
    match (before, after) {
        _ if before == after => {}
        (Val::Record(before), Val::Record(after)) => {
            for ((name, before), (_, after)) in before.iter().zip(after) {
                differences(&format!("{path}.{name}"), before, after, found);
            }
        }
        (Val::Option(Some(before)), Val::Option(Some(after))) => differences(path, before, after, found),
        (Val::List(before), Val::List(after)) if before.len() == after.len() => {
            for (index, (before, after)) in before.iter().zip(after).enumerate() {
                differences(&format!("{path}[{index}]"), before, after, found);
            }
        }
        _ => found.push(match (scalar(before), scalar(after)) {
            (Some(before), Some(after)) => format!("{path} from {before} to {after}"),
            _ => path.to_owned(),
        }),
    }
}

fn scalar(value: &Val) -> Option<String> {
    macro_rules! shown {
        ($($variant:ident),*) => {
            match value {
                $(Val::$variant(value) => Some(value.to_string()),)*
                Val::Option(value) => value.as_deref().map_or(Some("none".to_owned()), scalar),
                Val::List(items) => Some(format!("a list of {}", items.len())),
                _ => None,
            }
        };
    }
    shown!(Bool, S8, U8, S16, U16, S32, U32, S64, U64, Float32, Float64, Enum)
}
