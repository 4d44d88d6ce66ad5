//! What each of the built-in words means.

use super::compile::Compiler;
use super::gaits::{self, Word};
use super::syntax::{Call, Mistake, Parsed, Piece};
use super::{Deed, Hold, Op, Quantity, Readout};
use crate::axis::Axis::{self, X, Z};
use crate::rules::{FARTHEST, TOP_SPEED};
use tickloom_movement::Keys;

const MOST_READOUTS: usize = 1000;
const LONGEST_LABEL: usize = 80;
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
            "|" => call.require([]).map(|[]| Op::Deed(Deed::MoveOrigin))?,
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
                    .mistake(format!("Mothball's {} is not supported; {advice}", call.name.quoted())));
            }
            _ => return Err(self.unknown(call.name)),
        };
        self.program.ops.push(op);
        Ok(())
    }

    fn raw_keys(&mut self, call: &Call) -> Parsed<()> {
        let [keys, ticks, yaw, pitch] = call.bind(["keys", "ticks", "yaw", "pitch"], 4)?;
        let keys = keys.map_or(Ok(Keys::NONE), |letters| gaits::keys(letters, Keys::LETTERS))?;
        self.hold(Hold { keys, ..gaits::hold([ticks, yaw, pitch, None, None, None], &self.variables)? });
        Ok(())
    }

    fn set_position(&mut self, axes: &[Axis], values: &[Piece]) -> Parsed<()> {
        for (&axis, &value) in axes.iter().zip(values) {
            let value = self.variables.bounded(value, "a position", -FARTHEST..=FARTHEST)?;
            self.program.ops.push(Op::Deed(Deed::SetPosition(axis, value)));
        }
        Ok(())
    }

    fn set_velocity(&mut self, axes: &[Axis], values: &[Piece]) -> Parsed<()> {
        for (&axis, &value) in axes.iter().zip(values) {
            let value = self.variables.bounded(value, "a velocity", -TOP_SPEED..=TOP_SPEED)?;
            self.program.ops.push(Op::Deed(Deed::SetVelocity(axis, value)));
        }
        Ok(())
    }

    fn read(&mut self, call: &Call, axes: &[Axis], quantity: Quantity) -> Parsed<()> {
        let [label, over] = call.bind(["label", "over"], 1)?;
        let earlier = |label: Piece| {
            let unknown = || label.mistake(format!("no earlier word has the label {}", label.quoted()));
            self.labels.get(label.text).copied().ok_or_else(unknown)
        };
        let over = over.map(earlier).transpose()?;
        let label = label.map_or_else(|| call.name.text.to_ascii_lowercase(), |label| label.text.to_owned());
        if label.len() > LONGEST_LABEL || self.program.readouts.len() >= MOST_READOUTS {
            let limits = format!(
                "a plan can report {MOST_READOUTS} numbers, with labels of up to {LONGEST_LABEL} bytes"
            );
            return Err(call.name.mistake(limits));
        }
        for &axis in axes {
            let label = match (axes.len(), call.arguments.is_empty()) {
                (1, _) => label.clone(),
                (_, true) => format!("{}{label}", axis.name()),
                (_, false) => format!("{label} {}", axis.name()),
            };
            let place = self.program.readouts.len();
            self.labels.insert(label.clone(), place);
            self.program.readouts.push(Readout { label, axis, quantity, over });
            self.program.ops.push(Op::Deed(Deed::Read(place)));
        }
        Ok(())
    }

    fn unknown(&self, name: Piece) -> Mistake {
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
        name.mistake(format!("{} is not a word that is supported; {advice}", name.quoted()))
    }
}
