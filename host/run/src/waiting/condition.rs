//! What an event's `when` and the console's `until` wait for.

use super::Comparison;
use tickloom_manifest::text::suggest;
use tickloom_manifest::{find_by_pattern, typed};
use tickloom_plugins::Lineup;
use tickloom_stage::{Awaited, BODY_FIELDS};

const USAGE: &str = "write `phase NAME`, `event KIND`, `tick N` or a comparison such as `ender_dragon.y < 80`, or several with `and`";
const MAX_TERMS: usize = 16;
const GAUGES: [(&str, Gauge); 4] = [
    ("distance", Gauge::Distance),
    ("horizontal", Gauge::Horizontal),
    ("height", Gauge::Height),
    ("nearest", Gauge::Nearest),
];

/// Terms that must all hold at the end of one tick.
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) terms: Vec<Term>,
    /// As it was written.
    pub text: String,
}

#[derive(Clone, Debug)]
pub(super) enum Term {
    Phase(String),
    Event(String),
    Tick(u64),
    Compare(Figure, Comparison),
}

#[derive(Clone, Debug)]
pub(super) enum Figure {
    Measure,
    /// An entity, and the index of a field of its body.
    Body(String, usize),
    /// An entity, and a field of its `state` event.
    State(String, String),
    Between(Gauge, Point, Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gauge {
    Distance,
    Horizontal,
    /// Of the first above the second.
    Height,
    /// The least horizontal distance of a pass, in the tick after it.
    Nearest,
}

#[derive(Clone, Debug)]
pub(super) enum Point {
    Fixed([f64; 3]),
    Entity(String),
    /// An entity, and the name of its part.
    Part(String, String),
}

impl Condition {
    pub(crate) fn parse(text: &str, lineup: &Lineup) -> Result<Self, String> {
        let words = Vec::from_iter(text.split_whitespace());
        let terms = Vec::from_iter(words.split(|word| word.eq_ignore_ascii_case("and")));
        if terms.len() > MAX_TERMS {
            return Err(format!("a condition has at most {MAX_TERMS} parts"));
        }
        let terms = terms.into_iter().map(|words| Term::parse(words, lineup)).collect::<Result<_, _>>()?;
        Ok(Self { terms, text: words.join(" ") })
    }

    /// A condition that holds at the end of this tick.
    pub fn at(tick: u64) -> Self {
        Self { terms: vec![Term::Tick(tick)], text: format!("tick {tick}") }
    }

    /// The tick, if that is all that it waits for.
    pub fn tick(&self) -> Option<u64> {
        if let [Term::Tick(tick)] = self.terms[..] { Some(tick) } else { None }
    }

    /// The phases that it names.
    pub fn phases(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().filter_map(|term| if let Term::Phase(name) = term { Some(&**name) } else { None })
    }

    /// Adds what the plugins must show for it to be judged.
    pub(crate) fn add_to(&self, awaited: &mut Awaited) {
        for term in &self.terms {
            match term {
                Term::Phase(_) => _ = awaited.events.insert("phase".to_owned()),
                Term::Event(kind) => _ = awaited.events.insert(kind.clone()),
                Term::Compare(Figure::State(..), _) => _ = awaited.events.insert("state".to_owned()),
                Term::Compare(Figure::Between(_, from, to), _) => {
                    for point in [from, to] {
                        if let Point::Part(_, part) = point {
                            awaited.parts.insert(part.clone());
                        }
                    }
                }
                Term::Tick(_) | Term::Compare(..) => {}
            }
        }
    }
}

impl Term {
    fn parse(words: &[&str], lineup: &Lineup) -> Result<Self, String> {
        let text = words.join(" ");
        Ok(match *words {
            _ if words.iter().any(|word| word.eq_ignore_ascii_case("or")) => {
                return Err("a condition has no `or`; write one for each case".to_owned());
            }
            _ if text.contains(['<', '=', '>']) => {
                let comparison: Comparison = text.parse()?;
                Self::Compare(Figure::parse(&comparison.name, lineup)?, comparison)
            }
            ["phase", name] => Self::Phase(name.to_owned()),
            ["event", kind] => Self::Event(kind.to_owned()),
            ["tick", tick] => Self::Tick(typed::ticks(tick)?),
            _ => return Err(format!("`{text}` is no condition; {USAGE}")),
        })
    }
}

impl Figure {
    fn parse(name: &str, lineup: &Lineup) -> Result<Self, String> {
        if let Some((word, rest)) = name.split_once('(') {
            let word = word.trim();
            let gauge = GAUGES.into_iter().find(|gauge| gauge.0 == word);
            let unknown = || format!("there is no `{word}(…)`; {}", suggest(word, GAUGES.map(|it| it.0)));
            let (_, gauge) = gauge.ok_or_else(unknown)?;
            let form = || format!("write `{word}(ENTITY, X,Y,Z)`; either may be an entity, or ENTITY.PART");
            let (from, to) = rest.strip_suffix(')').and_then(|it| it.split_once(',')).ok_or_else(form)?;
            let [from, to] = [from, to].map(|point| Point::parse(point.trim()).ok_or_else(form));
            return Ok(Self::Between(gauge, from?, to?));
        }
        let measures = || lineup.plugins().iter().map(|plugin| &plugin.manifest().measures);
        if measures().any(|measures| find_by_pattern(measures, name).is_some()) {
            return Ok(Self::Measure);
        }
        let (entity, field) = name.rsplit_once('.').ok_or_else(|| {
            let hint = suggest(name, measures().flat_map(|measures| measures.keys()));
            format!("there is no measure `{name}`, and an entity's field is written ENTITY.FIELD; {hint}")
        })?;
        Ok(match BODY_FIELDS.iter().position(|known| *known == field) {
            Some(index) => Self::Body(entity.to_owned(), index),
            None => Self::State(entity.to_owned(), field.to_owned()),
        })
    }
}

impl Point {
    fn parse(text: &str) -> Option<Self> {
        if let Some(numbers) = typed::numbers(text) {
            return numbers.try_into().ok().map(Self::Fixed);
        }
        let is_name = text.starts_with(char::is_alphabetic) && !text.contains([',', ' ']);
        is_name.then(|| match text.split_once('.') {
            Some((entity, part)) => Self::Part(entity.to_owned(), part.to_owned()),
            None => Self::Entity(text.to_owned()),
        })
    }
}
