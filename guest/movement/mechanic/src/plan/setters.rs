//! The words that set something, and those that are refused by name.

use super::dialect::Dialect;
use super::draft::Draft;
use super::program::{Action, Op};
use super::syntax::{Call, Fragment, Parsed, without_comments};
use crate::rules::{MAX_COORDINATE, MAX_SPEED, Release, Rules};
use tickloom_physics::Axis::{self, X, Z};

/// Says whether the word is one of these.
pub fn compile(draft: &mut Draft, name: &str, call: &Call) -> Parsed<bool> {
    let (variables, rules) = (&draft.variables, draft.rules);
    let only = |name| call.require([name]).map(|[argument]| argument);
    let position = |axis: Axis, value, action: fn(Axis, f64) -> Action| {
        Ok(Op::Action(action(
            axis,
            variables.bounded(value, "a position", -MAX_COORDINATE..=MAX_COORDINATE)?,
        )))
    };
    let speed = |value| variables.bounded(value, "a velocity", -MAX_SPEED..=MAX_SPEED);
    let velocity =
        |axis: Axis, value, action: fn(Axis, f64) -> Action| Ok(Op::Action(action(axis, speed(value)?)));
    let queue = |op: fn(f32) -> Op| {
        call.arguments.iter().map(|&it| variables.angle(it).map(op)).collect::<Parsed<_>>()
    };
    let axis = if name.ends_with('x') { X } else { Z };
    let ops = match name {
        "|" => call.require([]).map(|[]| vec![Op::Action(Action::MoveOrigin)])?,
        "f" | "face" | "facing" | "rotation" => vec![Op::Face(variables.angle(only("degrees")?)?)],
        "turn" => vec![Op::Turn(variables.angle(only("degrees")?)?)],
        "or" => vec![Op::Offset(variables.angle(only("degrees")?)?)],
        "aq" | "qa" | "anglequeue" => queue(Op::QueueFacing)?,
        "tq" | "qt" | "turnqueue" => queue(Op::QueueTurn)?,
        "pitch" => vec![Op::Pitch(variables.angle(only("degrees")?)?)],
        "slip" | "setslip" => vec![Op::Slip(variables.slipperiness(only("slipperiness")?)?)],
        "speed" => vec![Op::Speed(variables.level(only("level")?)?)],
        "slow" | "slowness" => vec![Op::Slowness(variables.level(only("level")?)?)],
        "inertia" => {
            let [Some(threshold), single_axis] = call.bind(["threshold", "single_axis"], 2)? else {
                return Err(call.name.error("`threshold` is missing; write `inertia(threshold)`"));
            };
            single_axis
                .map(|flag| check_switch(call, flag, rules, |rules| !rules.joint_threshold))
                .transpose()?;
            vec![Op::Inertia(variables.bounded(threshold, "the threshold", 0.0..=1.0)?)]
        }
        "sdel" | "sprintairdelay" => check_switch(call, only("on")?, rules, |rules| rules.air_sprint_lags)?,
        "sndel" | "sneakdelay" => check_switch(call, only("on")?, rules, |rules| rules.has_poses)?,
        "sai" | "singleaxisinertia" => {
            check_switch(call, only("on")?, rules, |rules| !rules.joint_threshold)?
        }
        "version" => version(draft, only("version")?)?,
        "v" if call.arguments.len() == 1 && draft.dialect != Dialect::Bot => {
            version(draft, call.arguments[0])?
        }
        "pos" | "setpos" | "xz" => {
            let [x, z] = call.require(["x", "z"])?;
            vec![position(X, x, Action::SetPosition)?, position(Z, z, Action::SetPosition)?]
        }
        "x" | "z" | "setposx" | "setposz" | "posx" | "posz" => {
            vec![position(axis, only(axis.name())?, Action::SetPosition)?]
        }
        "addx" | "addz" | "addposx" | "addposz" => {
            vec![position(axis, only(axis.name())?, Action::AddPosition)?]
        }
        "v" | "vel" | "setv" => {
            let [x, z] = call.require(["vx", "vz"])?;
            let ops = vec![velocity(X, x, Action::SetVelocity)?, velocity(Z, z, Action::SetVelocity)?];
            draft.speak(Dialect::Bot, call.name)?;
            ops
        }
        "vx" | "vz" | "setvx" | "setvz" => {
            vec![velocity(axis, only(&name[name.len() - 2..])?, Action::SetVelocity)?]
        }
        "addvx" | "addvz" => vec![velocity(axis, only(&name[3..])?, Action::AddVelocity)?],
        "setvec" => {
            let [length, angle] = call.require(["speed", "angle"])?;
            let (length, (sin, cos)) = (speed(length)?, variables.number(angle)?.to_radians().sin_cos());
            [(X, -sin), (Z, cos)]
                .map(|(axis, part)| Op::Action(Action::SetVelocity(axis, length * part)))
                .into()
        }
        "ss" => {
            draft.soul_sand = variables.count(only("blocks")?, "the number of blocks", 4)? as u8;
            Vec::new()
        }
        _ => return refuse(name, call).map(|()| false),
    };
    draft.queued +=
        ops.iter().filter(|op| matches!(op, Op::QueueFacing(_) | Op::QueueTurn(_))).count() as u64;
    draft.program.ops.extend(ops);
    Ok(true)
}

fn refuse(name: &str, call: &Call) -> Parsed<()> {
    let reason = match name {
        "angles" | "fastmath" => "asks for a sine table that no version of the game has; leave it out",
        "macro" => {
            "cannot write a file from inside a plan; leave it out, and add --export mpk=FILE or --export cyv=FILE"
        }
        "ai" | "dim" | "effects" | "help" => "is a look-up of Mothball's that moves nothing; leave it out",
        _ => return Ok(()),
    };
    Err(call.name.error(format!("{} {reason}", call.name.quoted())))
}

/// Mothball can switch each of a version's differences alone. The game cannot, so the rules must agree.
fn check_switch(call: &Call, flag: Fragment, rules: &Rules, is_on: fn(&Rules) -> bool) -> Parsed<Vec<Op>> {
    let wanted = flag.flag()?;
    match Rules::ALL.into_iter().find(|other| is_on(other) == wanted) {
        Some(other) if is_on(rules) != wanted => Err(call.name.error(format!(
            "{} with the rest of {} is physics that no version of the game has; put `version(\"{}\")` in its place",
            call.name.quoted(),
            rules.name,
            other.name
        ))),
        _ => Ok(Vec::new()),
    }
}

fn version(draft: &mut Draft, text: Fragment) -> Parsed<Vec<Op>> {
    let release = Release::parse(text.unquoted().unwrap_or(text).text);
    let release =
        release.ok_or_else(|| text.error("this is not a version; write it like `version(\"1.16\")`"))?;
    if draft.release != Some(release) || draft.program.ticks > 0 {
        return Err(text
            .error("no version of the game turns into another; name one version, at the start of the plan"));
    }
    if release.on_flat_ground().nearest_rules().version != draft.rules.version {
        let rules = draft.rules.name;
        return Err(text.error(format!(
            "the world or movement.rules asks for the rules of {rules}; leave one of the two out"
        )));
    }
    let has_old_rules = release >= Release(1, 9, 0) && release != release.on_flat_ground();
    Ok(Vec::from_iter(has_old_rules.then_some(Op::Inertia(Rules::V1_16_1.momentum_threshold))))
}

/// The release that a plan's `version` names. The rules are chosen by it before the plan is compiled.
pub fn release_named(plan: &str) -> Option<Release> {
    if !(plan.contains('v') || plan.contains('V')) {
        return None;
    }
    let text = without_comments(plan);
    let mut rest = Fragment::whole(&text);
    std::iter::from_fn(|| rest.next_call().ok()?).find_map(|call| match call.arguments[..] {
        [text] if ["v", "version"].iter().any(|name| call.name.text.eq_ignore_ascii_case(name)) => {
            Release::parse(text.unquoted().unwrap_or(text).text)
        }
        _ => None,
    })
}
