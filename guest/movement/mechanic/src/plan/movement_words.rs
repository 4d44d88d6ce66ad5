//! Movement words: `-`, a side, a gait, a phase, `45`, keys and modifiers, as in `-wj45.sd[web]`.

use super::arithmetic::Variables;
use super::dialect::Dialect;
use super::draft::Draft;
use super::program::{Action, Hold, MAX_TICKS, Stance};
use super::syntax::{Call, Fragment, Parsed};
use crate::own_keys::OwnKeys;
use crate::physics::Surroundings;
use tickloom_movement::Keys;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Gait {
    moves: bool,
    sprints: bool,
    sneaks: bool,
}

const STOP: Gait = Gait { moves: false, sprints: false, sneaks: false };
const WALK: Gait = Gait { moves: true, ..STOP };
const SPRINT: Gait = Gait { sprints: true, ..WALK };

const GAITS: [(&str, &str, Gait); 6] = [
    ("s", "sprint", SPRINT),
    ("w", "walk", WALK),
    ("st", "stop", STOP),
    ("sn", "sneak", Gait { sneaks: true, ..WALK }),
    ("sns", "sneaksprint", Gait { sneaks: true, ..SPRINT }),
    ("snst", "sneakstop", Gait { sneaks: true, ..STOP }),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Ground,
    Air,
    Jump,
    /// A jump with no keys at first.
    Pessi,
    /// A walking jump that starts sprinting in the air.
    ForceMomentum,
    /// A jump with the left key, turned so that it goes straight.
    StrafeJump,
}

/// A movement word, taken apart.
pub struct Word<'a> {
    gait: Gait,
    form: Form,
    diagonal: bool,
    /// `A` after a leading `l`, `D` after a leading `r`.
    side: Option<char>,
    reversed: bool,
    keys: Option<Fragment<'a>>,
    /// With their brackets.
    modifiers: Fragment<'a>,
    dialect: Dialect,
}

impl<'a> Word<'a> {
    /// Nothing if the name is not that of a movement word.
    pub fn parse(mut modifiers: Fragment<'a>) -> Option<Self> {
        let mut name = modifiers.take_while(|byte| byte != b'[');
        let reversed = name.text.starts_with('-');
        name.take(usize::from(reversed));
        let stem = name.take_while(|byte| byte != b'.').text.to_ascii_lowercase();
        let keys = (!name.text.is_empty()).then(|| {
            name.take(1);
            name
        });
        let (stem, side) = match stem.split_at_checked(1)? {
            ("l", rest) => (rest, Some('A')),
            ("r", rest) => (rest, Some('D')),
            _ => (stem.as_str(), None),
        };
        let (stem, late_45) = stem.strip_suffix("45").map_or((stem, false), |stem| (stem, true));
        let with_gait = |letters, gait: Gait| {
            let rest = stem.strip_prefix(letters)?;
            let (rest, diagonal) =
                rest.strip_prefix("45").filter(|_| !late_45).map_or((rest, late_45), |rest| (rest, true));
            let form = match rest {
                "" | "ground" => Form::Ground,
                "a" | "air" => Form::Air,
                "j" | "jump" => Form::Jump,
                "p" | "pessi" if gait.moves => Form::Pessi,
                _ => return None,
            };
            Some((gait, form, diagonal))
        };
        let (gait, form, diagonal) = match stem {
            "fmm" | "forcemomentum" => (SPRINT, Form::ForceMomentum, late_45),
            "stfj" | "strafejump" | "sprintstrafejump" => (SPRINT, Form::StrafeJump, late_45),
            _ => GAITS
                .iter()
                .find_map(|&(short, long, gait)| with_gait(short, gait).or_else(|| with_gait(long, gait)))?,
        };
        let dialect = if side.is_some() || diagonal != late_45 || (gait.sneaks && form == Form::Pessi) {
            Dialect::Bot
        } else if form == Form::StrafeJump || (gait.sneaks && !gait.moves) {
            Dialect::App
        } else {
            Dialect::Both
        };
        let word = Self { gait, form, diagonal, side, reversed, keys, modifiers, dialect };
        (side.is_none() || (form == Form::Jump && gait.moves)).then_some(word)
    }

    /// Adds what is held: in the jump tick, during the delay, and in the rest.
    pub fn compile(mut self, draft: &mut Draft, call: &Call) -> Parsed<()> {
        draft.speak(self.dialect, call.name)?;
        self.check_keys(draft)?;
        let (mut surroundings, using_item) = self.modifiers(draft)?;
        let call = &self.take_flags(draft, call, &mut surroundings)?;
        let (delay, mut options) = if matches!(self.form, Form::Pessi | Form::ForceMomentum) {
            let [ticks, delay, yaw, pitch, slip, speed, slow] =
                call.bind(["ticks", "delay", "yaw", "pitch", "slip", "speed", "slow"], 3)?;
            (delay, [ticks, yaw, pitch, slip, speed, slow])
        } else {
            (None, call.bind(["ticks", "yaw", "pitch", "slip", "speed", "slow"], 2)?)
        };
        let ticks = self.ticks(draft, options[0].take())?;
        let mut common = hold(options, &draft.variables)?;
        common.ignores_queues = common.yaw.is_some() && draft.dialect != Dialect::Bot;
        let jump = u32::from(!matches!(self.form, Form::Ground | Form::Air)).min(ticks);
        let delay =
            delay.map_or(Ok(jump), |delay| draft.variables.count(delay, "the delay", ticks.into()))?;
        let is_bots = draft.dialect == Dialect::Bot;
        if delay == 0 && !is_bots && self.form == Form::Pessi && self.gait == SPRINT {
            self.diagonal = false;
        }
        if self.form == Form::Jump && self.diagonal && self.gait.sneaks && self.gait.sprints && !is_bots {
            self.form = Form::StrafeJump;
        }
        let early_gait = match self.form {
            Form::Pessi if delay > 0 => STOP,
            Form::ForceMomentum if delay > 0 => WALK,
            _ => self.gait,
        };
        let last = if self.form == Form::Ground { Stance::Ground } else { Stance::Air };
        let early = delay.max(jump);
        draft.program.is_open |= self.form == Form::StrafeJump;
        for (ticks, gait, stance) in [
            (jump, early_gait, Stance::Jump),
            (early - jump, early_gait, Stance::Air),
            (ticks - early, self.gait, last),
        ] {
            let (keys, offset) = self.keys(gait, stance, is_bots)?;
            draft.hold(Hold {
                ticks,
                keys: Keys { using_item, ..keys },
                offset,
                // Nobody can sprint backward.
                turns_round: self.reversed && self.gait.sprints,
                aims_strafe: self.form == Form::StrafeJump && stance == Stance::Jump,
                surroundings,
                stance: Some((stance, call.span)),
                ..common
            });
        }
        Ok(())
    }

    /// The app cuts the number to a whole one. The bot also takes a negative one, and always jumps.
    fn ticks(&mut self, draft: &mut Draft, given: Option<Fragment>) -> Parsed<u32> {
        let Some(given) = given else { return Ok(1) };
        let (most, is_bots) = (MAX_TICKS as f64, draft.dialect == Dialect::Bot);
        let ticks = draft.variables.bounded(
            given,
            "the number of ticks",
            if is_bots { -most } else { 0.0 }..=most,
        )?;
        self.reversed ^= ticks < 0.0;
        Ok((ticks.abs() as u32).max(u32::from(is_bots && !matches!(self.form, Form::Ground | Form::Air))))
    }

    fn check_keys(&mut self, draft: &mut Draft) -> Parsed<()> {
        let Some(keys) = self.keys else { return Ok(()) };
        let is_apps = ["w", "a", "s", "d", "wa", "wd", "sa", "sd"].contains(&keys.text);
        if !is_apps || self.diagonal || !self.gait.moves || self.form == Form::StrafeJump {
            draft.speak(Dialect::Bot, keys)?;
        }
        if self.side.is_some() && draft.dialect != Dialect::Bot {
            draft.depart("its bot lets go of the side key after the jump; see movement.dialect");
        }
        if self.keys.take_if(|keys| keys.text.eq_ignore_ascii_case("land")).is_some() {
            draft.act(Action::Land);
        }
        Ok(())
    }

    /// What the player is in, and whether they use an item.
    fn modifiers(&self, draft: &mut Draft) -> Parsed<(Surroundings, bool)> {
        let (mut around, mut using_item) =
            (Surroundings { soul_sand: draft.soul_sand, ..Surroundings::default() }, false);
        let mut rest = self.modifiers;
        if rest.text.is_empty() {
            return Ok((around, using_item));
        }
        draft.speak(Dialect::App, rest)?;
        if !rest.text.ends_with(']') {
            return Err(rest.error("modifiers stand last, in square brackets, as in `w.wa[water,web](5)`"));
        }
        while rest.text.len() > 1 {
            rest.take(1);
            let modifier = rest.take_while(|byte| !matches!(byte, b',' | b']'));
            match modifier.text.trim() {
                "water" | "wt" => around.water = true,
                "lava" | "lv" => around.lava = true,
                "web" => around.web = true,
                "ladder" | "ld" | "vine" => around.ladder = true,
                "soulsand" | "ss" => around.soul_sand = 1,
                "block" | "bl" => using_item = true,
                _ => {
                    let known = "water, lava, web, ladder, soulsand and block";
                    return Err(
                        modifier.error(format!("{} is not a modifier; there are {known}", modifier.quoted()))
                    );
                }
            }
        }
        if around.ladder {
            draft.depart("a ladder's limit is 0.15 as an f32 in the game");
        }
        if around.water || around.lava {
            draft.depart("it rounds differently in liquids");
        }
        Ok((around, using_item))
    }

    /// Takes out the named arguments that change what kind of word this is.
    fn take_flags<'c>(
        &mut self,
        draft: &mut Draft,
        call: &Call<'c>,
        around: &mut Surroundings,
    ) -> Parsed<Call<'c>> {
        let mut arguments = Vec::new();
        for &argument in &call.arguments {
            let Some((name, value)) = argument.assignment() else {
                arguments.push(argument);
                continue;
            };
            match name.text {
                "ss" => around.soul_sand = draft.variables.count(value, "the number of blocks", 4)? as u8,
                "sprint" => self.gait.sprints = value.flag()?,
                "sneak" => self.gait.sneaks = value.flag()?,
                "air" | "jump" => {
                    let form = if name.text == "air" { Form::Air } else { Form::Jump };
                    if value.flag()? {
                        self.form = form;
                    } else if self.form == form {
                        self.form = Form::Ground;
                    }
                }
                _ => arguments.push(argument),
            }
            if !matches!(name.text, "slip" | "speed" | "slow" | "delay") {
                draft.speak(Dialect::Bot, name)?;
            }
        }
        Ok(Call { arguments, ..*call })
    }

    /// The keys, and what is added to the yaw.
    fn keys(&self, gait: Gait, stance: Stance, is_bots: bool) -> Parsed<(Keys, f32)> {
        let jump = stance == Stance::Jump;
        // The boost of a sprint jump follows the facing, so that tick stays straight.
        let turned = self.diagonal && !(jump && gait.sprints && self.side.is_none());
        let side = match self.form {
            Form::StrafeJump if jump => Some('A'),
            _ if turned => self.side.or(Some('A')),
            _ => self.side.filter(|_| jump),
        };
        let mut keys = match self.keys {
            _ if !gait.moves && (self.gait.moves || self.keys.is_none()) => Keys::NONE,
            Some(letters) => keys(letters, "WASD")?,
            None => Keys { forward: true, left: side == Some('A'), right: side == Some('D'), ..Keys::NONE },
        };
        if is_bots && self.side.is_some() && side.is_none() {
            (keys.left, keys.right) = (false, false);
        }
        if self.reversed && !self.gait.sprints {
            keys =
                Keys { forward: keys.back, back: keys.forward, left: keys.right, right: keys.left, ..keys };
        }
        let offset = if !turned { 0.0 } else { 45.0 * if side == Some('D') { -1.0 } else { 1.0 } };
        Ok((Keys { jump, sprint: gait.sprints, sneak: gait.sneaks, ..keys }, offset))
    }
}

/// `hold`, which takes any keys and assumes nothing.
pub fn raw_keys(draft: &mut Draft, call: &Call, bound_keys: OwnKeys) -> Parsed<()> {
    let [letters, ticks, yaw, pitch] = call.bind(["keys", "ticks", "yaw", "pitch"], 4)?;
    let allowed: String = Keys::LETTERS.chars().chain(bound_keys.letters()).collect();
    let own =
        letters.iter().flat_map(|letters| letters.text.chars()).filter(|&letter| bound_keys.holds(letter));
    let own_keys = own.fold(OwnKeys::NONE, OwnKeys::with);
    let keys = letters.map_or(Ok(Keys::NONE), |letters| keys(letters, &allowed))?;
    let hold = hold([ticks, yaw, pitch, None, None, None], &draft.variables)?;
    draft.hold(Hold { keys, own_keys, ignores_queues: yaw.is_some(), ..hold });
    draft.program.has_raw_keys = true;
    Ok(())
}

/// A hold with no keys yet, from the arguments that all movement words have.
fn hold(
    [ticks, yaw, pitch, slip, speed, slow]: [Option<Fragment>; 6],
    variables: &Variables,
) -> Parsed<Hold> {
    Ok(Hold {
        ticks: ticks.map_or(Ok(1), |ticks| variables.count(ticks, "the number of ticks", MAX_TICKS))?,
        yaw: yaw.map(|yaw| variables.angle(yaw)).transpose()?,
        pitch: pitch.map(|pitch| variables.angle(pitch)).transpose()?,
        slip: slip.map(|slip| variables.slipperiness(slip)).transpose()?,
        speed: speed.map(|level| variables.level(level)).transpose()?,
        slowness: slow.map(|level| variables.level(level)).transpose()?,
        ..Hold::default()
    })
}

/// The keys with these letters, or none for `-`.
fn keys(letters: Fragment, allowed: &str) -> Parsed<Keys> {
    let mut keys = Keys::NONE;
    let mut press = |letter: char| {
        if let Some(held) = keys.key(letter) {
            *held = true;
        }
        allowed.contains(letter.to_ascii_uppercase())
    };
    if letters.text != "-" && (letters.text.is_empty() || !letters.text.chars().all(&mut press)) {
        let allowed = allowed.to_ascii_lowercase();
        return Err(
            letters.error(format!("{} does not name keys; use letters from `{allowed}`", letters.quoted()))
        );
    }
    Ok(keys)
}
