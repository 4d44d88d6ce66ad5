//! Schematics that are put into the starting world.

use crate::exactly::Exactly;
use schemars::JsonSchema;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use tickloom_formats::{Stored, v2};
use tickloom_manifest::text::suggest;
use tickloom_saves::Placement;
use tickloom_world::{BlockBox, Mirror, Orientation};

const FORM: &str = "write FILE@X,Y,Z, then any of ,turn=90 ,mirror=x ,air=false";

/// One of `[[world.pastes]]`, or one `--paste`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Paste {
    /// The schematic's file.
    pub path: PathBuf,
    /// Where its least corner goes.
    at: Exactly<i32, 3>,
    /// Degrees clockwise, seen from above.
    #[serde(default)]
    #[schemars(with = "i32", extend("multipleOf" = 90))]
    turn: Degrees,
    /// The axis to reverse.
    #[schemars(with = "Option<String>", extend("enum" = ["x", "z"]))]
    mirror: Option<Mirror>,
    /// Whether its air replaces what is there.
    air: Option<bool>,
}

/// Clockwise, seen from above: 0, 90, 180 or 270.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "i32")]
struct Degrees(i32);

impl TryFrom<i32> for Degrees {
    type Error = String;

    fn try_from(degrees: i32) -> Result<Self, String> {
        let turn = (degrees % 90 == 0).then_some(Self(degrees.rem_euclid(360)));
        turn.ok_or_else(|| format!("a turn is 0, 90, 180 or 270 degrees clockwise, not {degrees}"))
    }
}

impl Stored for Paste {
    type Form = v2::Paste;

    fn store(&self) -> v2::Paste {
        let Self { path, at: Exactly(at), turn: Degrees(turn), mirror, air } = self;
        v2::Paste { path: path.store(), at: *at, turn: *turn, mirror: mirror.store(), air: *air }
    }

    fn load(v2::Paste { path, at, turn, mirror, air }: v2::Paste) -> Self {
        let turn = Degrees(turn.rem_euclid(360));
        Self { path: Stored::load(path), at: Exactly(at), turn, mirror: Stored::load(mirror), air }
    }
}

/// Writes what [`FromStr`] reads.
impl std::fmt::Display for Paste {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { path, at: Exactly([x, y, z]), turn: Degrees(turn), mirror, air } = self;
        write!(f, "{}@{x},{y},{z}", path.display())?;
        if *turn != 0 {
            write!(f, ",turn={turn}")?;
        }
        mirror
            .iter()
            .try_for_each(|mirror| write!(f, ",mirror={}", if *mirror == Mirror::X { 'x' } else { 'z' }))?;
        air.iter().try_for_each(|air| write!(f, ",air={air}"))
    }
}

/// Reads `FILE@X,Y,Z,turn=90,mirror=x,air=false`, of which the last three may be left out.
impl FromStr for Paste {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The line from F3+C has an `@s` of its own.
        let sign = text.rmatch_indices('@').map(|(at, _)| at).find(|&at| !text[..at].ends_with("tp "));
        let (path, rest) = sign.filter(|&at| at > 0).map(|at| (&text[..at], &text[at + 1..])).ok_or(FORM)?;
        let is_option = |part: &&str| {
            let part = part.trim().trim_start_matches(['(', '[']);
            part.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2
        };
        let mut parts: Vec<_> = rest.split(',').collect();
        let options = parts.iter().skip(1).position(is_option).map_or(parts.len(), |index| index + 1);
        let (options, position) = (parts.split_off(options), parts.join(","));
        let at = Exactly::read(&position).map_err(|cause| format!("{cause}; {FORM}"))?;
        let mut paste = Self { path: path.into(), at, turn: Degrees(0), mirror: None, air: None };
        let mut given = Vec::new();
        for part in options.into_iter().map(str::trim) {
            let (key, value) =
                part.split_once('=').ok_or_else(|| format!("`{part}` is not an option; {FORM}"))?;
            let (key, value) = (key.trim(), value.trim().to_lowercase());
            let expected = |values| format!("`{key}` is {values}, not `{value}`");
            match (key, value.as_str()) {
                _ if given.contains(&key) => return Err(format!("`{key}` is given twice")),
                ("turn", _) => {
                    paste.turn =
                        value.parse::<i32>().map_err(|_| expected("0, 90, 180 or 270"))?.try_into()?
                }
                ("mirror", "x") => paste.mirror = Some(Mirror::X),
                ("mirror", "z") => paste.mirror = Some(Mirror::Z),
                ("mirror", _) => return Err(expected("x (east for west) or z (north for south)")),
                ("air", _) => paste.air = Some(value.parse().map_err(|_| expected("true or false"))?),
                _ => {
                    return Err(format!(
                        "unknown option `{key}`; {}",
                        suggest(key, ["turn", "mirror", "air"])
                    ));
                }
            }
            given.push(key);
        }
        Ok(paste)
    }
}

impl Paste {
    /// As one of `[[world.pastes]]`.
    pub(crate) fn to_table(&self) -> toml::Table {
        let Self { path, at: Exactly(at), turn: Degrees(turn), mirror, air } = self;
        let mirror = mirror.map(|mirror| if mirror == Mirror::X { "x" } else { "z" });
        let keys: [(_, Option<toml::Value>); 5] = [
            ("path", Some(path.display().to_string().into())),
            ("at", Some(at.to_vec().into())),
            ("turn", Some((*turn).into())),
            ("mirror", mirror.map(Into::into)),
            ("air", air.map(Into::into)),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
    }

    pub(crate) fn height(&self) -> i32 {
        self.at.0[1]
    }

    /// Where it goes, if it is put higher by `rise`.
    pub(crate) fn placement(&self, rise: i32) -> Placement {
        let orientation = Orientation { mirror: self.mirror, quarter_turns: (self.turn.0 / 90) as u8 };
        let [x, y, z] = self.at.0;
        Placement { at: [x, y.saturating_add(rise), z], orientation, skip_air: self.air == Some(false) }
    }

    pub(crate) fn describe(&self, path: &Path, bounds: BlockBox) -> String {
        let [from, to] = [bounds.min, bounds.max].map(|[x, y, z]| format!("{x}, {y}, {z}"));
        let mirror = match self.mirror {
            None => "",
            Some(Mirror::X) => ", mirrored east for west",
            Some(Mirror::Z) => ", mirrored north for south",
        };
        let turn =
            if self.turn.0 == 0 { String::new() } else { format!(", turned {}° clockwise", self.turn.0) };
        let air = if self.air == Some(false) { "without" } else { "with" };
        format!("Pasted: {} from {from} to {to}{mirror}{turn}, {air} its air.", path.display())
    }
}
