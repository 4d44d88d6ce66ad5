//! Movement words: `-`, a side, a gait, a phase, `45` and keys, as in `-wj45.sd`.

use super::arithmetic::Variables;
use super::syntax::{Call, Fragment, Parsed};
use super::{Hold, MAX_TICKS, Stance};
use tickloom_movement::Keys;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gait {
    Stop,
    Sneak,
    Walk,
    Sprint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Ground,
    Air,
    Jump,
    /// A jump with no keys at first.
    Pessi,
    /// A walking jump that starts sprinting in the air.
    ForceMomentum,
}

const GAITS: [(&str, Gait); 8] = [
    ("s", Gait::Sprint),
    ("w", Gait::Walk),
    ("st", Gait::Stop),
    ("sn", Gait::Sneak),
    ("sprint", Gait::Sprint),
    ("walk", Gait::Walk),
    ("stop", Gait::Stop),
    ("sneak", Gait::Sneak),
];

/// A movement word, taken apart.
pub struct Word<'a> {
    gait: Gait,
    form: Form,
    diagonal: bool,
    /// `A` after a leading `l`, `D` after a leading `r`.
    side: Option<char>,
    reversed: bool,
    keys: Option<Fragment<'a>>,
}

impl<'a> Word<'a> {
    /// Nothing if the name is not that of a movement word.
    pub fn parse(mut name: Fragment<'a>) -> Option<Self> {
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
        let (gait, form, diagonal) = match stem {
            "fmm" | "forcemomentum" => (Gait::Sprint, Form::ForceMomentum, late_45),
            _ => GAITS.iter().find_map(|&(letters, gait)| {
                let rest = stem.strip_prefix(letters)?;
                let (rest, diagonal) =
                    rest.strip_prefix("45").filter(|_| !late_45).map_or((rest, late_45), |rest| (rest, true));
                let form = match rest {
                    "" => Form::Ground,
                    "a" | "air" => Form::Air,
                    "j" | "jump" => Form::Jump,
                    "p" | "pessi" if gait != Gait::Stop => Form::Pessi,
                    _ => return None,
                };
                Some((gait, form, diagonal))
            })?,
        };
        (side.is_none() || (form == Form::Jump && gait != Gait::Stop)).then_some(Self {
            gait,
            form,
            diagonal,
            side,
            reversed,
            keys,
        })
    }

    /// What is held: in the jump tick, during the delay, and in the rest.
    pub fn holds(&self, call: &Call, variables: &Variables) -> Parsed<[Hold; 3]> {
        let delayed = matches!(self.form, Form::Pessi | Form::ForceMomentum);
        let (delay, options) = if delayed {
            let [ticks, delay, yaw, pitch, slip, speed, slow] =
                call.bind(["ticks", "delay", "yaw", "pitch", "slip", "speed", "slow"], 3)?;
            (delay, [ticks, yaw, pitch, slip, speed, slow])
        } else {
            (None, call.bind(["ticks", "yaw", "pitch", "slip", "speed", "slow"], 2)?)
        };
        let common = hold(options, variables)?;
        let jump = u32::from(!matches!(self.form, Form::Ground | Form::Air)).min(common.ticks);
        let early = match delay {
            None => jump,
            Some(delay) => match variables.count(delay, "the delay", common.ticks.into())? {
                0 => return Err(delay.error("the delay must be at least 1")),
                ticks => ticks,
            },
        };
        let early_gait = match self.form {
            Form::Pessi => Gait::Stop,
            Form::ForceMomentum => Gait::Walk,
            _ => self.gait,
        };
        let part = |ticks, gait, stance| {
            let (keys, offset) = self.keys(gait, stance)?;
            Ok(Hold { ticks, keys, offset, stance: Some((stance, call.span)), ..common })
        };
        Ok([
            part(jump, early_gait, Stance::Jump)?,
            part(early - jump, early_gait, Stance::Air)?,
            part(
                common.ticks - early,
                self.gait,
                if self.form == Form::Ground { Stance::Ground } else { Stance::Air },
            )?,
        ])
    }

    /// The keys, and what is added to the yaw.
    fn keys(&self, gait: Gait, stance: Stance) -> Parsed<(Keys, f32)> {
        let jump = stance == Stance::Jump;
        // The boost of a sprint jump follows the facing, so that tick stays straight.
        let turned = self.diagonal && !(jump && gait == Gait::Sprint && self.side.is_none());
        let side = if turned { self.side.or(Some('A')) } else { self.side.filter(|_| jump) };
        let mut keys = match self.keys {
            _ if gait == Gait::Stop && (self.gait != Gait::Stop || self.keys.is_none()) => Keys::NONE,
            Some(letters) => keys(letters, "WASD")?,
            None => Keys { forward: true, left: side == Some('A'), right: side == Some('D'), ..Keys::NONE },
        };
        let mut offset = if !turned { 0.0 } else { 45.0 * if side == Some('D') { -1.0 } else { 1.0 } };
        if self.reversed && self.gait == Gait::Sprint {
            // Nobody can sprint backward, so the player turns round.
            offset += 180.0;
        } else if self.reversed {
            keys =
                Keys { forward: keys.back, back: keys.forward, left: keys.right, right: keys.left, ..keys };
        }
        Ok((Keys { jump, sprint: gait == Gait::Sprint, sneak: gait == Gait::Sneak, ..keys }, offset))
    }
}

/// A hold with no keys yet, from the arguments that all movement words have.
pub fn hold(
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
pub fn keys(letters: Fragment, allowed: &str) -> Parsed<Keys> {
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
