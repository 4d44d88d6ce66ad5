//! What a run's events say of its entities as a tick ends.

use super::table::Row;
use std::collections::BTreeMap;
use tickloom_run::Value;

#[derive(Default)]
pub(super) struct State {
    /// Those of the present tick.
    pub rows: Vec<Row>,
    /// Each entity's latest `body` or `spawn`, since those come only with a change, and so for `phase`.
    bodies: BTreeMap<Option<String>, Vec<(String, Value)>>,
    phases: BTreeMap<Option<String>, [Value; 2]>,
    /// Whom a row without an entity is about: the first to have a phase, or else the first to move.
    first_with_phase: Option<String>,
    first_to_move: Option<String>,
}

impl State {
    pub fn advance(&mut self, rows: Vec<Row>) {
        for row in self.rows.iter().filter(|row| row.is("remove")) {
            self.bodies.remove(&row.entity);
            self.phases.remove(&row.entity);
        }
        for row in &rows {
            if row.is("spawn") || row.is("body") {
                self.bodies.insert(row.entity.clone(), row.fields.clone());
            }
            if row.is("phase") {
                self.phases.insert(
                    row.entity.clone(),
                    ["to", "number"].map(|field| row.get(field).cloned().unwrap_or(Value::None)),
                );
                // A dragon that is replaced hands its place on.
                let is_vacant = !self.phases.contains_key(&self.first_with_phase)
                    || rows.iter().any(|row| row.is("remove") && row.entity == self.first_with_phase);
                if is_vacant {
                    self.first_with_phase.clone_from(&row.entity);
                }
            }
            if (row.is("body") || row.is("state")) && self.first_to_move.is_none() {
                self.first_to_move.clone_from(&row.entity);
            }
        }
        self.rows = rows;
    }

    pub fn main_entity(&self) -> Option<String> {
        self.first_with_phase.clone().or_else(|| self.first_to_move.clone())
    }

    /// Whether it lacks an entity although it has the bodies of others.
    pub fn lacks(&self, entity: &Option<String>) -> bool {
        entity.is_some() && !self.bodies.is_empty() && !self.bodies.contains_key(entity)
    }

    /// A field of an entity, or `KIND.FIELD` of an event. `None` if nothing tells of it in this tick.
    pub fn get(&self, entity: &Option<String>, field: &str, is_number: bool) -> Option<&Value> {
        let (kind, field) = field.split_once('.').map_or((None, field), |(kind, field)| (Some(kind), field));
        let rows = || self.rows.iter().rev().filter(|row| row.entity.is_none() || row.entity == *entity);
        let of_events = |is_meant: &dyn Fn(&Row) -> bool| {
            rows().filter(|row| is_meant(row)).find_map(|row| row.get(field))
        };
        let of_body =
            || self.bodies.get(entity)?.iter().find(|(name, _)| name == field).map(|(_, value)| value);
        let is_own = |row: &Row| !row.is("body") && !row.is("spawn") && row.entity == *entity;
        match kind {
            Some(kind) => of_events(&|row| row.is(kind)),
            None if field == "phase" && self.phases.contains_key(entity) => {
                Some(&self.phases[entity][usize::from(is_number)])
            }
            // No `body` gives an entity's last position, but the event of its end may.
            None if rows().any(|row| row.is("remove")) => of_events(&is_own).or_else(of_body),
            None => of_body()
                .or_else(|| of_events(&|row| row.kind.is_none() || row.is("state")))
                .or_else(|| of_events(&|row| !row.is("phase"))),
        }
    }

    /// The names that [`Self::get`] knows now.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let all = self.rows.iter().map(|row| &row.fields).chain(self.bodies.values().take(1));
        all.flatten().map(|(name, _)| name.as_str()).chain(["phase"])
    }
}
