//! The words that ask something about other words: `bwmm` and its kin, `poss` and `il`.

use super::dialect::Dialect;
use super::draft::Draft;
use super::program::{Action, Goal, Sight, Watch, Width};
use super::syntax::{Call, Fragment, Parsed};
use tickloom_physics::Axis::{self, X, Z};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Speed,
    Possibility,
    Inertia,
}

/// A question that has been opened. Its words are compiled next, and then its end.
pub struct Question<'a> {
    pub kind: Kind,
    pub words: Fragment<'a>,
    pub end: Action,
}

pub fn open<'a>(draft: &mut Draft<'a>, name: &str, call: &Call<'a>) -> Parsed<Option<Question<'a>>> {
    let stem = name.trim_start_matches(['x', 'z']);
    let axes: &[Axis] = match &name[..name.len() - stem.len()] {
        "" if stem == "il" => &[X, Z],
        "" | "z" => &[Z],
        "x" => &[X],
        "xz" => &[X, Z],
        _ => return Ok(None),
    };
    match stem {
        "bwmm" => speed(draft, call, axes, Width::TakenOff, 1.0),
        "wall" | "inv" => speed(draft, call, axes, Width::LeftOut, 1.6),
        "blocks" | "speedreq" => speed(draft, call, axes, Width::Added, 5.0),
        "poss" | "possibilities" => possibilities(draft, call, axes),
        "il" => inertia(draft, call, axes),
        _ => return Ok(None),
    }
    .map(Some)
}

fn speed<'a>(
    draft: &mut Draft<'a>,
    call: &Call<'a>,
    axes: &[Axis],
    width: Width,
    usual: f64,
) -> Parsed<Question<'a>> {
    let (given, words) = match axes.len() {
        1 => call.bind(["goal", "words"], 2).map(|[goal, words]| ([goal, None], words))?,
        _ => call.bind(["x_goal", "z_goal", "words"], 3).map(|[x, z, words]| ([x, z], words))?,
    };
    let words = or_bots(draft, call, words, "sj45(12)")?;
    let mut distances = Vec::new();
    for (&axis, given) in axes.iter().zip(given) {
        let goal =
            given.map_or(Ok(usual), |goal| draft.variables.bounded(goal, "a goal", -10_000.0..=10_000.0))?;
        if goal == 0.0 {
            draft.speak(Dialect::Bot, given.unwrap_or(call.name))?;
        }
        distances.push((axis, goal - width.term(goal)));
    }
    let index = draft.program.goals.len();
    let moves_origin = draft.dialect != Dialect::Bot;
    if moves_origin && draft.spoken == Dialect::Bot {
        draft.depart("its bot does not measure this goal from the word; see movement.dialect");
    }
    draft.program.goals.push(Goal {
        word: call.span,
        distances,
        width,
        moves_origin,
        decimals: draft.decimals,
    });
    draft.act(Action::Solve(index));
    Ok(Question { kind: Kind::Speed, words, end: Action::Solved(index) })
}

fn possibilities<'a>(draft: &mut Draft<'a>, call: &Call<'a>, axes: &[Axis]) -> Parsed<Question<'a>> {
    let [words, margin, miss, parts @ ..] = if axes.len() == 1 {
        let [words, margin, offset, increment, miss] =
            call.bind(["words", "margin", "offset", "increment", "miss"], 3)?;
        [words, margin, miss, offset, increment, None, None]
    } else {
        let names = ["words", "margin", "x_offset", "z_offset", "x_increment", "z_increment", "miss"];
        let [words, margin, x, z, x_step, z_step, miss] = call.bind(names, 4)?;
        [words, margin, miss, x, x_step, z, z_step]
    };
    let words = or_bots(draft, call, words, "sj45(100)")?;
    let number = |given: Option<Fragment>| given.map(|given| draft.variables.number(given)).transpose();
    let (margin, miss) = (number(margin)?.unwrap_or(0.01), number(miss)?);
    let mut sights = Vec::new();
    for (&axis, &[offset, increment]) in axes.iter().zip(parts.as_chunks().0) {
        let offset = number(offset)?.unwrap_or(0.6f32.into());
        let increment =
            increment.map_or(Ok(0.0625), |it| draft.variables.bounded(it, "the increment", 1e-9..=1000.0))?;
        sights.push((axis, Sight::Possibility { offset, increment, margin, miss }));
    }
    Ok(watch(draft, Kind::Possibility, words, sights))
}

fn inertia<'a>(draft: &mut Draft<'a>, call: &Call<'a>, axes: &[Axis]) -> Parsed<Question<'a>> {
    let [Some(words), tolerance] = call.bind(["words", "tolerance"], 2)? else {
        return Err(call.name.error("`words` is missing; write `il(words, tolerance)`"));
    };
    let tolerance = tolerance.map_or(Ok(0.002), |tolerance| draft.variables.number(tolerance))?;
    Ok(watch(
        draft,
        Kind::Inertia,
        words,
        axes.iter().map(|&axis| (axis, Sight::Inertia { tolerance })).collect(),
    ))
}

fn watch<'a>(draft: &mut Draft, kind: Kind, words: Fragment<'a>, sights: Vec<(Axis, Sight)>) -> Question<'a> {
    draft.act(Action::Watch(draft.program.watches.len()));
    draft.program.watches.push(Watch { sights, decimals: draft.decimals });
    Question { kind, words, end: Action::Unwatch }
}

/// Only the bot has words to take where none are given.
fn or_bots<'a>(
    draft: &mut Draft,
    call: &Call,
    given: Option<Fragment<'a>>,
    usual: &'a str,
) -> Parsed<Fragment<'a>> {
    given.map_or_else(
        || draft.speak(Dialect::Bot, call.name).map(|()| Fragment::implied(usual, call.span)),
        Ok,
    )
}
