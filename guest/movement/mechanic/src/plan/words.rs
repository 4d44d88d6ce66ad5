//! What each of the built-in words means.

use super::compile::Compiler;
use super::movement_words::{self, Word};
use super::syntax::{Call, Fragment, Parsed, SyntaxError};
use super::{Action, Hold, Op, Quantity, Readout};
use crate::own_keys::OwnKeys;
use crate::rules::{MAX_COORDINATE, MAX_SPEED};
use tickloom_movement::Keys;
use tickloom_physics::Axis::{self, X, Z};

const MAX_READOUTS: usize = 1000;
const MAX_LABEL_BYTES: usize = 80;
/// For suggestions.
const COMMON_WORDS: &str = "s sa sj s45 sa45 sj45 w wa wj w45 wa45 wj45 sn sna snj sn45 st sta stj sp wp fmm lsj rsj \
    sprint sprintair sprintjump walk walkair walkjump sneak stop hold facing turn pitch pos vel vx vz slip speed slow inertia \
    mm xb zb xmm zmm outx outz outvx outvz repeat var def";

impl<'a> Compiler<'a> {
    pub fn word(&mut self, call: &Call<'a>) -> Parsed<()> {
        if let Some(word) = Word::parse(call.name) {
            word.holds(call, &self.variables)?.into_iter().for_each(|hold| self.hold(hold));
            return Ok(());
        }
        let variables = &self.variables;
        let only = |name| call.require([name]).map(|[argument]| argument);
        let op = match call.name.text.to_ascii_lowercase().as_str() {
            "hold" => return self.raw_keys(call),
            "r" | "repeat" => return self.repeat(call),
            "var" => return self.var(call),
            "def" => return self.def(call),
            "|" => call.require([]).map(|[]| Op::Action(Action::MoveOrigin))?,
            "f" | "face" | "facing" => Op::Face(variables.angle(only("degrees")?)?),
            "turn" => Op::Turn(variables.angle(only("degrees")?)?),
            "pitch" => Op::Pitch(variables.angle(only("degrees")?)?),
            "slip" => Op::Slip(variables.slipperiness(only("slipperiness")?)?),
            "speed" => Op::Speed(variables.level(only("level")?)?),
            "slow" | "slowness" => Op::Slowness(variables.level(only("level")?)?),
            "inertia" => Op::Inertia(variables.bounded(only("threshold")?, "the threshold", 0.0..=1.0)?),
            "pos" => return self.set_position(&[X, Z], &call.require(["x", "z"])?),
            "x" => return self.set_position(&[X], &[only("x")?]),
            "z" => return self.set_position(&[Z], &[only("z")?]),
            "v" | "vel" => return self.set_velocity(&[X, Z], &call.require(["vx", "vz"])?),
            "vx" => return self.set_velocity(&[X], &[only("vx")?]),
            "vz" => return self.set_velocity(&[Z], &[only("vz")?]),
            "b" => return self.read(call, &[X, Z], Quantity::Gap),
            "xb" => return self.read(call, &[X], Quantity::Gap),
            "zb" => return self.read(call, &[Z], Quantity::Gap),
            "mm" => return self.read(call, &[X, Z], Quantity::RunUp),
            "xmm" => return self.read(call, &[X], Quantity::RunUp),
            "zmm" => return self.read(call, &[Z], Quantity::RunUp),
            "outx" => return self.read(call, &[X], Quantity::Distance),
            "outz" => return self.read(call, &[Z], Quantity::Distance),
            "outvx" => return self.read(call, &[X], Quantity::Speed),
            "outvz" => return self.read(call, &[Z], Quantity::Speed),
            "bwmm" | "inv" | "speedreq" => {
                let advice =
                    "write `var(start, 0) vz(start)`, and let `tickloom search` vary movement.var.start";
                return Err(call
                    .name
                    .error(format!("Mothball's {} is not supported; {advice}", call.name.quoted())));
            }
            _ => return Err(self.unknown(call.name)),
        };
        self.program.ops.push(op);
        Ok(())
    }

    fn raw_keys(&mut self, call: &Call) -> Parsed<()> {
        let [keys, ticks, yaw, pitch] = call.bind(["keys", "ticks", "yaw", "pitch"], 4)?;
        let allowed: String = Keys::LETTERS.chars().chain(self.bound_keys.letters()).collect();
        let own = keys
            .iter()
            .flat_map(|letters| letters.text.chars())
            .filter(|&letter| self.bound_keys.holds(letter));
        let own_keys = own.fold(OwnKeys::NONE, OwnKeys::with);
        let keys = keys.map_or(Ok(Keys::NONE), |letters| movement_words::keys(letters, &allowed))?;
        self.hold(Hold {
            keys,
            own_keys,
            ..movement_words::hold([ticks, yaw, pitch, None, None, None], &self.variables)?
        });
        Ok(())
    }

    fn set_position(&mut self, axes: &[Axis], values: &[Fragment]) -> Parsed<()> {
        for (&axis, &value) in axes.iter().zip(values) {
            let value = self.variables.bounded(value, "a position", -MAX_COORDINATE..=MAX_COORDINATE)?;
            self.program.ops.push(Op::Action(Action::SetPosition(axis, value)));
        }
        Ok(())
    }

    fn set_velocity(&mut self, axes: &[Axis], values: &[Fragment]) -> Parsed<()> {
        for (&axis, &value) in axes.iter().zip(values) {
            let value = self.variables.bounded(value, "a velocity", -MAX_SPEED..=MAX_SPEED)?;
            self.program.ops.push(Op::Action(Action::SetVelocity(axis, value)));
        }
        Ok(())
    }

    fn read(&mut self, call: &Call, axes: &[Axis], quantity: Quantity) -> Parsed<()> {
        let [label, over] = call.bind(["label", "over"], 1)?;
        let earlier = |label: Fragment| {
            let unknown = || label.error(format!("no earlier word has the label {}", label.quoted()));
            self.labels.get(label.text).copied().ok_or_else(unknown)
        };
        let over = over.map(earlier).transpose()?;
        let label = label.map_or_else(|| call.name.text.to_ascii_lowercase(), |label| label.text.to_owned());
        if label.len() > MAX_LABEL_BYTES || self.program.readouts.len() >= MAX_READOUTS {
            let limits = format!(
                "a plan can report {MAX_READOUTS} numbers, with labels of up to {MAX_LABEL_BYTES} bytes"
            );
            return Err(call.name.error(limits));
        }
        for &axis in axes {
            let label = match (axes.len(), call.arguments.is_empty()) {
                (1, _) => label.clone(),
                (_, true) => format!("{}{label}", axis.name()),
                (_, false) => format!("{label} {}", axis.name()),
            };
            let index = self.program.readouts.len();
            self.labels.insert(label.clone(), index);
            self.program.readouts.push(Readout { label, axis, quantity, over });
            self.program.ops.push(Op::Action(Action::Read(index)));
        }
        Ok(())
    }

    fn unknown(&self, name: Fragment) -> SyntaxError {
        let typed: String = name.text.chars().take(40).collect::<String>().to_lowercase();
        let distance = |word: &str| strsim::damerau_levenshtein(&typed, word);
        let known = COMMON_WORDS.split(' ').chain(self.defined().filter(|word| word.len() <= 40).take(1000));
        let advice = match known
            .min_by_key(|word| distance(word))
            .filter(|word| distance(word) <= 1 + typed.len() / 6)
        {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "docs/movement.md lists those that are".to_owned(),
        };
        name.error(format!("{} is not a word that is supported; {advice}", name.quoted()))
    }
}
