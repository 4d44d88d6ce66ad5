//! What `until` waits for.

use anyhow::{Result, bail};
use tickloom_manifest::typed;

const USAGE: &str = "write `until phase NAME`, `until event KIND`, `until tick N`, or a comparison such as `until ender_dragon.y < 80`";

pub enum Condition {
    Phase(String),
    Event(String),
    Tick(u64),
    /// Of a measure or `ENTITY.FIELD`.
    Compare(tickloom_experiments::Condition),
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Self> {
        let text = words.join(" ");
        Ok(match words {
            _ if text.contains(['<', '=', '>']) => Self::Compare(text.parse().map_err(anyhow::Error::msg)?),
            ["phase", name] => Self::Phase((*name).to_owned()),
            ["event", kind] => Self::Event((*kind).to_owned()),
            ["tick", tick] => Self::Tick(typed::ticks(tick).map_err(anyhow::Error::msg)?),
            _ => bail!(USAGE),
        })
    }
}
