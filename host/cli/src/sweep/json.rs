//! A sweep as JSON.

use super::delivery::Totals;
use crate::shell::replay;
use crate::terminal::json_number;
use serde_json::{Map, Value as Json, json};
use tickloom_experiments::results::Header;
use tickloom_experiments::stats::{Group, Sample, odds};
use tickloom_run::PhaseTally;

/// Numbers and flags become JSON's own, and the rest stays text.
pub fn settings(settings: Vec<(String, String)>) -> Map<String, Json> {
    let typed = |text: String| {
        let is_exact = |json: &Json| json.is_boolean() || json.is_number() && json.to_string().eq(&text);
        serde_json::from_str(&text).ok().filter(is_exact).unwrap_or(Json::String(text))
    };
    settings.into_iter().map(|(key, text)| (key, typed(text))).collect()
}

pub fn group(header: &Header, group: &Group, by: &[f64]) -> Json {
    let varied = header.grid.settings(group.number);
    let failure = |(seed, message): &(u64, String)| json!({ "seed": seed, "error": message, "command": replay(&header.recipe, &varied, *seed) });
    let first_failure = group.first_failure.as_ref().map(failure);
    // `json!` would copy these.
    let measures = group.measures.iter().map(|(name, it)| (name.clone(), sample(it, by))).collect();
    let phases = group.phases.iter().map(|(kind, it)| (kind.clone(), tally(it))).collect();
    let mut all = json!({
        "runs": group.runs,
        "ticks": group.ticks,
        "failed": group.failed,
        "first_failure": first_failure,
        "at_tick_limit": group.at_limit,
        "tick_limit": group.limit,
        "seed_changes_nothing": group.is_one_run,
        "player_stranded": group.is_stranded,
    });
    for (key, map) in [("settings", settings(varied)), ("measures", measures), ("phases", phases)] {
        all[key] = Json::Object(map);
    }
    all
}

fn sample(sample: &Sample, by: &[f64]) -> Json {
    let mut all = json!({
        "n": sample.n(),
        "missing": sample.missing,
        "cut_off": sample.cut_off,
        "mean": sample.mean(),
        "mean_at_least": (sample.cut_off > 0).then(|| sample.mean_at_least()),
        "sd": sample.sd(),
        "ci95": sample.ci95(),
        "min": json_number(sample.least.value),
        "min_seed": sample.least.seed,
        "max": json_number(sample.greatest.value),
        "max_seed": sample.greatest.seed,
    });
    for (key, percent) in [("p05", 5), ("p25", 25), ("p50", 50), ("p75", 75), ("p95", 95), ("p99", 99)] {
        all[key] = sample.percentile(percent).map_or(Json::Null, json_number);
    }
    if !by.is_empty() {
        let chance = |&limit: &f64| {
            let odds = sample.odds(limit);
            json!({ "at_most": json_number(limit), "odds": odds.share(), "bounds": odds.bounds, "ci95": odds.ci95 })
        };
        all["by"] = by.iter().map(chance).collect();
    }
    all
}

fn tally(tally: &PhaseTally) -> Json {
    let change = |(key @ (from, to), odds): (&(String, String), f64)| json!({ "from": Some(from).filter(|from| !from.is_empty()), "to": to, "count": tally.changes[key], "odds": odds });
    json!({ "ticks": tally.ticks, "changes": odds(tally).into_iter().map(change).collect::<Vec<_>>() })
}

pub fn totals(header: &Header, totals: &Totals) -> Json {
    json!({
        "runs": totals.runs,
        "ticks": totals.ticks,
        "failed": totals.failed,
        "at_tick_limit": totals.at_limit,
        "seeds": format!("{:?}", header.grid.seeds),
        "shard": header.shard.to_string(),
        "notes": ([header.notes.clone(), totals.notes.lines()].concat()),
    })
}
