//! A route in Mothball's words.

use super::course::Course;
use super::route::Route;
use crate::cell::USUAL_SLIPPERINESS;
use crate::physics::Controls;
use tickloom_movement::{Keys, Medium};

pub struct Words {
    /// Each step's movement words.
    pub steps: Vec<String>,
    /// All words, with those that set the facing and the slipperiness.
    all: Vec<String>,
}

#[derive(Clone, Copy)]
struct Tick {
    step: usize,
    controls: Controls,
    is_turned: bool,
    /// Nothing in the air.
    slipperiness: Option<f32>,
    sprinting: bool,
}

impl Words {
    pub fn plan(&self) -> String {
        self.all.join(" ")
    }
}

pub fn of(course: &mut Course, route: &Route) -> Words {
    let mut words = Words { steps: vec![String::new(); route.0.len()], all: Vec::new() };
    words.all.extend((course.wait > 0).then(|| format!("sta({})", course.wait)));
    let (mut facing, mut slipperiness) = (0.0, USUAL_SLIPPERINESS);
    let ticks = ticks(course, route);
    let mut rest = &ticks[..];
    while let [first, ..] = rest {
        let yaw = route.0[first.step].yaw - course.given.yaw + 0.0;
        if std::mem::replace(&mut facing, yaw) != yaw {
            words.all.push(format!("f({yaw})"));
        }
        if let Some(ground) =
            first.slipperiness.filter(|&ground| std::mem::replace(&mut slipperiness, ground) != ground)
        {
            words.all.push(format!("slip({ground})"));
        }
        let (word, count) = next_word(rest, yaw);
        let step = &mut words.steps[first.step];
        *step += &if step.is_empty() { word.clone() } else { format!(" {word}") };
        words.all.push(word);
        rest = &rest[count..];
    }
    words
}

/// Mothball's gait is the one that the player has, so the sprint key follows that, unless it changes the run,
/// or a wall, which Mothball lacks, is what ends the sprint.
fn ticks(course: &mut Course, route: &Route) -> Vec<Tick> {
    let lengths = course.run(route, None).lengths;
    let each = route.0.iter().zip(lengths).enumerate().flat_map(|(index, (step, ticks))| {
        (0..ticks).map(move |tick| {
            let controls = step.controls(tick == 0);
            Tick {
                step: index,
                controls,
                is_turned: controls.yaw != step.yaw,
                slipperiness: None,
                sprinting: false,
            }
        })
    });
    let mut play = |ticks: &mut [Tick]| {
        course.physics.player = course.start.clone();
        let mut hits_wall = false;
        for tick in ticks {
            course.tick(&tick.controls);
            let last_move = course.physics.last_move;
            tick.slipperiness = (last_move.medium == Medium::Ground).then_some(last_move.slipperiness);
            tick.sprinting = course.physics.player.sprinting;
            hits_wall |= course.physics.player.hit_wall;
        }
        (course.physics.player.pos, hits_wall)
    };
    let mut pressed = Vec::from_iter(each);
    let end = play(&mut pressed);
    let mut had = pressed.clone();
    had.iter_mut().for_each(|tick| tick.controls.keys.sprint = tick.sprinting);
    if play(&mut had) == (end.0, false) { had } else { pressed }
}

/// The word for the first ticks, and how many it stands for.
fn next_word(ticks: &[Tick], yaw: f32) -> (String, usize) {
    let first = ticks[0];
    let (keys, mut is_turned) = (first.controls.keys, first.is_turned);
    let mut held = Keys { jump: false, ..keys };
    let goes_on = |tick: &Tick, held: Keys, is_turned: bool| {
        let ground = if keys.jump { None } else { first.slipperiness };
        (tick.step, tick.controls.keys, tick.is_turned, tick.slipperiness)
            == (first.step, held, is_turned, ground)
    };
    let letters = |keys: Keys| String::from_iter("wsad".chars().filter(|&letter| keys.holds(letter)));
    // `sj45` jumps straight.
    let is_sprint_jump = keys.jump && keys.sprint && !keys.sneak;
    let strafing = Keys { left: true, ..held };
    let is_sj45 = is_sprint_jump
        && !is_turned
        && letters(keys) == "w"
        && ticks.get(1).is_some_and(|next| goes_on(next, strafing, true));
    if is_sj45 {
        (held, is_turned) = (strafing, true);
    }
    let count = 1 + ticks[1..].iter().take_while(|tick| goes_on(tick, held, is_turned)).count();

    let letters = letters(held);
    let gait = match (letters.is_empty(), keys.sprint, keys.sneak) {
        (true, _, false) => "st",
        (true, _, true) => "snst",
        (false, true, true) => "sns",
        (false, true, false) => "s",
        (false, false, true) => "sn",
        (false, false, false) => "w",
    };
    let phase = if keys.jump {
        "j"
    } else if first.slipperiness.is_some() {
        ""
    } else {
        "a"
    };
    let length = if count == 1 { String::new() } else { format!("({count})") };
    let word = match (letters.as_str(), is_turned) {
        ("" | "w", false) => format!("{gait}{phase}{length}"),
        (_, false) => format!("{gait}{phase}.{letters}{length}"),
        ("wa", true) if is_sj45 || !(keys.jump && keys.sprint) => format!("{gait}{phase}45{length}"),
        ("sd", true) if !keys.sprint => format!("-{gait}{phase}45{length}"),
        (_, true) => format!("{gait}{phase}.{letters}({count}, {})", yaw + 45.0),
    };
    (word, count)
}
