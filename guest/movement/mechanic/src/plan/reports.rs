//! The words that report a number or a text.

use super::dialect::Dialect;
use super::draft::Draft;
use super::program::{Action, Quantity, Readout, Width};
use super::syntax::{Call, Fragment, Parsed};
use crate::numbers::rounded;
use tickloom_physics::Axis::{X, Z};

const MAX_READOUTS: usize = 1000;
const MAX_LABEL_BYTES: usize = 80;
const MAX_TEXT_BYTES: usize = 1000;

/// Says whether the word is one of these.
pub fn compile(draft: &mut Draft, name: &str, call: &Call) -> Parsed<bool> {
    let axis = if name.contains('x') { X } else { Z };
    let both = |width| vec![("x", Quantity::Distance(X, width)), ("z", Quantity::Distance(Z, width))];
    let quantities = match name {
        "b" => both(Width::Added),
        "mm" => both(Width::TakenOff),
        "xb" | "zb" | "outxb" | "outzb" => vec![("", Quantity::Distance(axis, Width::Added))],
        "xmm" | "zmm" | "outxmm" | "outzmm" => vec![("", Quantity::Distance(axis, Width::TakenOff))],
        "outx" | "outz" => vec![("", Quantity::Distance(axis, Width::LeftOut))],
        "outvx" | "outvz" => vec![("", Quantity::Velocity(axis))],
        "outangle" | "outa" | "outfacing" | "outf" => vec![("", Quantity::Facing)],
        "outturn" | "outt" => vec![("", Quantity::Turn)],
        "vec" | "speedvec" | "vector" => vec![("speed", Quantity::Speed), ("angle", Quantity::Heading)],
        "print" => return print(draft, call).map(|()| true),
        "pre" | "precision" | "setprecision" => {
            let [decimals] = call.require(["decimals"])?;
            draft.decimals = draft.variables.count(decimals, "the number of decimals", 16)? as usize;
            return Ok(true);
        }
        _ => return Ok(false),
    };
    read(draft, name, call, &quantities).map(|()| true)
}

fn read(draft: &mut Draft, name: &str, call: &Call, quantities: &[(&str, Quantity)]) -> Parsed<()> {
    let [mut zero, mut label, over] = call.bind(["zero", "label", "over"], 2)?;
    // A first argument that is no sum is a label.
    let is_sum = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "+-*/(). ".contains(c));
    if label.is_none() && draft.dialect == Dialect::Both {
        label = zero.take_if(|first| !is_sum(first.text) && draft.variables.number(*first).is_err());
    }
    let zero = zero.map(|zero| draft.variables.number(zero)).transpose()?;
    if let Some(label) = label {
        draft.speak(Dialect::App, label)?;
    }
    let earlier = |label: Fragment| {
        let unknown = || label.error(format!("no earlier word has the label {}", label.quoted()));
        draft.labels.get(label.unquoted().unwrap_or(label).text).copied().ok_or_else(unknown)
    };
    let over = over.map(earlier).transpose()?;
    let label = label.map(|label| label.unquoted().unwrap_or(label).text);
    if label.is_some_and(|label| label.len() > MAX_LABEL_BYTES)
        || draft.program.readouts.len() >= MAX_READOUTS
    {
        let limits =
            format!("a plan can report {MAX_READOUTS} numbers, with labels of up to {MAX_LABEL_BYTES} bytes");
        return Err(call.name.error(limits));
    }
    for &(part, quantity) in quantities {
        let label = match (label, part) {
            (Some(label), "") => label.to_owned(),
            (Some(label), _) => format!("{label} {part}"),
            (None, "speed" | "angle") => part.to_owned(),
            (None, _) => format!("{part}{name}"),
        };
        let index = draft.program.readouts.len();
        draft.labels.insert(label.clone(), index);
        let zero = zero.filter(|&zero| zero != 0.0 || draft.dialect == Dialect::Bot);
        draft.program.readouts.push(Readout { label, quantity, zero, decimals: draft.decimals, over });
        draft.act(Action::Read(index));
    }
    Ok(())
}

fn print(draft: &mut Draft, call: &Call) -> Parsed<()> {
    let [given] = call.require(["text"])?;
    let mut rest = given.unquoted().unwrap_or(given);
    let mut text = rest.take_while(|byte| byte != b'{').text.to_owned();
    while !rest.text.is_empty() {
        let opening = rest.take(1);
        let sum = rest.take_while(|byte| byte != b'}');
        if rest.text.is_empty() {
            return Err(opening.error("this brace is never closed"));
        }
        rest.take(1);
        text += &rounded(draft.variables.number(sum)?, draft.decimals);
        text += rest.take_while(|byte| byte != b'{').text;
    }
    if text.len() > MAX_TEXT_BYTES {
        return Err(given.error(format!("a text can have {MAX_TEXT_BYTES} bytes; print it in parts")));
    }
    draft.act(Action::Print(draft.program.texts.len()));
    draft.program.texts.push(text);
    Ok(())
}
