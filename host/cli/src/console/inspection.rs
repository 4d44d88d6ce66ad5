//! The commands that look at a run and leave it as it is.

use super::output::Output;
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use tickloom_manifest::text::suggest;
use tickloom_run::{Answer, EntityView, Event, Run, Value};
use tickloom_stage::{BODY_FIELDS, body_numbers};

pub const MAX_ENTITIES_SHOWN: usize = 200;

fn fields(run: &Run, output: &Output, entity: &str) -> Option<Vec<(String, Value)>> {
    let EntityView { name, body, phase, tags, .. } = run.world().entity(entity)?;
    let of_body = BODY_FIELDS.into_iter().zip(body_numbers(&body).map(Value::Float));
    let of_state = output
        .states
        .get(&name.id)
        .into_iter()
        .flat_map(Event::fields)
        .map(|(name, value)| (name, value.clone()));
    let mut seen = BTreeSet::new();
    let all = phase
        .map(|phase| ("phase", phase.into()))
        .into_iter()
        .chain(of_body)
        .chain(of_state)
        .filter(|(name, _)| seen.insert(*name));
    Some(
        all.map(|(name, value)| (name.to_owned(), value))
            .chain(tags.iter().map(|(name, value)| (format!("tag {name}"), value.clone())))
            .collect(),
    )
}

pub fn list_entities(run: &Run, output: &mut Output) -> Result<()> {
    let entities = run.world().entities();
    let mut rows = vec![["entity", "x", "y", "z", "health", "phase"].map(String::from).to_vec()];
    rows.extend(entities.iter().take(MAX_ENTITIES_SHOWN).map(|EntityView { name, body, phase, .. }| {
        let [x, y, z] = body.pos.map(|coordinate| format!("{coordinate:.3}"));
        vec![name.to_string(), x, y, z, body.health.to_string(), phase.unwrap_or_default().to_owned()]
    }));
    let rest = entities.len().saturating_sub(MAX_ENTITIES_SHOWN);
    output.table(rows)?;
    if rest > 0 { output.line(format!("  and {rest} more")) } else { Ok(()) }
}

pub fn show(run: &Run, output: &mut Output, entity: &str) -> Result<()> {
    let Some(fields) = fields(run, output, entity) else {
        bail!(
            "there is no entity `{entity}`; {}",
            suggest(entity, run.world().entities().iter().map(|entity| entity.name.to_string()))
        );
    };
    output.table(fields.into_iter().map(|(name, value)| vec![name, value.to_string()]).collect())
}

pub fn block(run: &Run, output: &mut Output, cell: &str) -> Result<()> {
    let pos = crate::world::coordinates::position(cell).map_err(anyhow::Error::msg)?;
    let block = run.world().block(pos)?;
    let block = block.map_or("the world lacks this chunk".to_owned(), |block| block.to_string());
    output.line(format!("{}, {}, {}: {block}", pos[0], pos[1], pos[2]))
}

pub fn report(run: &Run, output: &mut Output, answer: &Answer) -> Result<()> {
    answer.lines.iter().cloned().try_for_each(|line| output.line(line))?;
    output
        .table(answer.measures.iter().map(|(name, value)| vec![name.clone(), value.to_string()]).collect())?;
    output.line(format!("Digest {}", run.digest()?))
}
