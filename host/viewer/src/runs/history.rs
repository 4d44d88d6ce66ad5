//! A trace's events, sorted into tables and thinned to what a browser draws smoothly.

use super::table::{Cell, Table, Words};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use tickloom_run::{EntityName, Event, Kind, Value};
use tickloom_world::{BlockBox, BlockPos, EntityId, PLAYER};

const MAX_ENTITIES: usize = 10_000;
/// Of all entities' bodies and states together.
const MAX_VALUES: usize = 6_000_000;
const MAX_FIELDS: usize = 32;
const MAX_STATES_PER_ENTITY: usize = 3;
const MAX_PHASE_CHANGES: usize = 100_000;
const MAX_KINDS: usize = 64;
const MAX_EVENTS_PER_KIND: usize = 10_000;
const MAX_FILLS: usize = 500_000;

/// What one entity did.
pub struct Life {
    pub name: EntityName,
    pub removed: Option<u64>,
    /// False for a bystander from a save: no player, and with no event after the start.
    pub takes_part: bool,
    pub body: Table,
    pub states: Vec<(Arc<Kind>, Table)>,
}

/// Events of a kind that has no meaning to the host. The first column is the entity's index.
pub struct Occurrences {
    pub kind: Arc<Kind>,
    pub table: Table,
    /// The table holds one in so many.
    pub every: usize,
    /// Whether `x` is always an integer, and so names a cell.
    pub names_cells: bool,
    count: usize,
}

/// A box of blocks that changed.
#[derive(Clone, Hash)]
pub struct Fill {
    pub tick: u64,
    pub area: BlockBox,
    pub block: String,
}

/// All that a page shows of a run's events.
pub struct History {
    pub words: Words,
    pub first_tick: Option<u64>,
    pub last_tick: u64,
    pub lives: Vec<Life>,
    /// Bodies and states are kept for one tick in so many.
    pub stride: u64,
    /// The number of values in bodies and states.
    pub values: usize,
    pub phases: Table,
    pub occurrences: Vec<Occurrences>,
    pub fills: Vec<Fill>,
    indices: FxHashMap<EntityId, usize>,
    /// What went past its limit, and the first tick in which it did.
    overflows: Vec<(usize, &'static str, u64)>,
}

impl History {
    pub fn new() -> Self {
        Self {
            words: Words::default(),
            first_tick: None,
            last_tick: 0,
            lives: Vec::new(),
            stride: 1,
            values: 0,
            phases: Table::new(["entity", "from", "to", "cause"]),
            occurrences: Vec::new(),
            fills: Vec::new(),
            indices: FxHashMap::default(),
            overflows: Vec::new(),
        }
    }

    pub fn note(&mut self, event: &Event) {
        self.first_tick.get_or_insert(event.tick);
        self.last_tick = self.last_tick.max(event.tick);
        let index = self.index_of(event);
        let entity = index.map_or(Cell::Empty, |index| Cell::Number(index as f64));
        if let Some(index) = index.filter(|_| Some(event.tick) != self.first_tick) {
            self.lives[index].takes_part = true;
        }
        match (event.kind.name.as_str(), index) {
            ("spawn" | "body" | "state", Some(index)) => self.note_values(index, event),
            ("remove", Some(index)) => self.lives[index].removed = Some(event.tick),
            ("phase", Some(_)) => {
                if self.has_room(self.phases.rows(), MAX_PHASE_CHANGES, "changes of phase", event) {
                    let [from, to, cause] =
                        ["from", "to", "cause"].map(|field| self.words.cell(event.get(field)));
                    self.phases.push(event.tick, [entity, from, to, cause].into_iter());
                }
            }
            ("spawn" | "body" | "state" | "remove" | "phase", None) if event.entity.is_some() => {}
            ("fill", _) => self.note_fill(event),
            _ => self.note_occurrence(entity, event),
        }
    }

    /// What was left out, a sentence each.
    pub fn omissions(&self) -> Vec<String> {
        let overflows = self.overflows.iter().map(|(most, what, tick)| {
            format!("A page holds {most} {what}; further ones, from tick {tick} on, are left out.")
        });
        let stride = self.stride;
        let thinned = (stride > 1).then(|| {
            format!("A page holds {MAX_VALUES} values of entities, so only one tick in {stride} is kept; entities glide between those.")
        });
        let cut =
            self.words.is_full().then(|| "The run has too much text; the later is shown as “…”.".to_owned());
        overflows.chain(thinned).chain(cut).collect()
    }

    fn has_room(&mut self, count: usize, most: usize, what: &'static str, event: &Event) -> bool {
        if count >= most && self.overflows.iter().all(|overflow| overflow.1 != what) {
            self.overflows.push((most, what, event.tick));
        }
        count < most
    }

    fn kept_fields<'a>(&mut self, event: &'a Event) -> &'a [String] {
        let fields = &event.kind.fields;
        let all_fit = self.has_room(fields.len().saturating_sub(1), MAX_FIELDS, "fields of an event", event);
        if all_fit { fields } else { &fields[..MAX_FIELDS] }
    }

    fn index_of(&mut self, event: &Event) -> Option<usize> {
        let name = event.entity.as_ref()?;
        if let Some(&index) = self.indices.get(&name.id) {
            return Some(index);
        }
        self.has_room(self.lives.len(), MAX_ENTITIES, "entities", event).then(|| {
            self.indices.insert(name.id, self.lives.len());
            let body = Table::new([""; 0]);
            self.lives.push(Life {
                name: name.clone(),
                removed: None,
                takes_part: &*name.kind == PLAYER,
                body,
                states: Vec::new(),
            });
            self.lives.len() - 1
        })
    }

    fn note_values(&mut self, index: usize, event: &Event) {
        let fields = self.kept_fields(event);
        let table = if event.is("state") {
            let states = &self.lives[index].states;
            let known = states.iter().position(|(kind, _)| *kind == event.kind).unwrap_or(states.len());
            if !self.has_room(known, MAX_STATES_PER_ENTITY, "kinds of state of an entity", event) {
                return;
            }
            let states = &mut self.lives[index].states;
            if known == states.len() {
                states.push((event.kind.clone(), Table::new(fields)));
            }
            &mut states[known].1
        } else {
            let body = &mut self.lives[index].body;
            if body.rows() == 0 {
                *body = Table::new(fields);
            }
            body
        };
        self.values -= table.size();
        table.push_latest(event.tick, event.values.iter().map(|value| self.words.cell(value)), self.stride);
        self.values += table.size();
        // Every table can shrink to two rows, and all of those are far below the limit.
        while self.values > MAX_VALUES {
            self.stride = self.stride.saturating_mul(2);
            self.values = 0;
            for life in &mut self.lives {
                for table in life.states.iter_mut().map(|(_, table)| table).chain([&mut life.body]) {
                    table.thin_to_stride(self.stride);
                    self.values += table.size();
                }
            }
        }
    }

    fn note_fill(&mut self, event: &Event) {
        let corner = |field| -> Option<BlockPos> {
            Some(<[f64; 3]>::try_from(event.get(field).as_numbers()?).ok()?.map(|number| number as i32))
        };
        if let (Some(from), Some(to)) = (corner("from"), corner("to"))
            && self.has_room(self.fills.len(), MAX_FILLS, "changes to blocks", event)
        {
            let (area, block) = (BlockBox::between(from, to), event.text("block").to_owned());
            self.fills.push(Fill { tick: event.tick, area, block });
        }
    }

    fn note_occurrence(&mut self, entity: Cell, event: &Event) {
        let known = self.occurrences.iter().position(|it| it.kind == event.kind);
        let index = known.unwrap_or(self.occurrences.len());
        if known.is_none() {
            if !self.has_room(index, MAX_KINDS, "kinds of event", event) {
                return;
            }
            let table =
                Table::new([""].into_iter().chain(self.kept_fields(event).iter().map(String::as_str)));
            self.occurrences.push(Occurrences {
                kind: event.kind.clone(),
                table,
                every: 1,
                names_cells: true,
                count: 0,
            });
        }
        let it = &mut self.occurrences[index];
        if it.count.is_multiple_of(it.every) && it.table.rows() == MAX_EVENTS_PER_KIND {
            it.table.halve();
            it.every *= 2;
        }
        if it.count.is_multiple_of(it.every) {
            let cells = event.values.iter().map(|value| self.words.cell(value));
            it.table.push(event.tick, [entity].into_iter().chain(cells));
        }
        it.names_cells &= matches!(event.get("x"), Value::Int(_));
        it.count += 1;
    }
}

const _: () = assert!(MAX_ENTITIES * (MAX_STATES_PER_ENTITY + 1) * 3 * (MAX_FIELDS + 1) < MAX_VALUES);

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(name: &str, fields: usize) -> Arc<Kind> {
        let fields = (0..fields).map(|number| number.to_string()).collect();
        Arc::new(Kind { plugin: "test".to_owned(), name: name.to_owned(), fields })
    }

    fn event(kind: &Arc<Kind>, tick: u64, id: EntityId) -> Event {
        let entity = Some(EntityName { id, kind: "mob".into(), number: id });
        Event { tick, kind: kind.clone(), entity, values: vec![Value::Int(1); kind.fields.len()] }
    }

    #[test]
    fn a_long_run_is_thinned_and_says_so() {
        let (mut history, body) = (History::new(), kind("body", 29));
        (0..=MAX_VALUES as u64 / 30).for_each(|tick| history.note(&event(&body, tick, 1)));
        assert_eq!((history.stride, history.lives[0].body.rows()), (2, MAX_VALUES / 60 + 1));
        assert!(history.omissions()[0].contains("one tick in 2"));
    }

    #[test]
    fn frequent_events_are_sampled_over_the_whole_run() {
        let (mut history, cue) = (History::new(), kind("cue", 1));
        (0..35_000).for_each(|tick| history.note(&event(&cue, tick, 1)));
        assert_eq!((history.occurrences[0].table.rows(), history.occurrences[0].every), (8750, 4));
    }

    #[test]
    fn an_entity_that_only_stands_there_takes_no_part() {
        let (mut history, body) = (History::new(), kind("body", 1));
        [(0, 1), (0, 2), (5, 2)].into_iter().for_each(|(tick, id)| history.note(&event(&body, tick, id)));
        assert_eq!(history.lives.iter().map(|life| life.takes_part).collect::<Vec<_>>(), [false, true]);
    }

    #[test]
    fn a_crowd_past_the_limit_is_told_once() {
        let (mut history, spawn) = (History::new(), kind("spawn", 1));
        (1..=10_005).for_each(|id| history.note(&event(&spawn, id.into(), id)));
        assert_eq!(history.lives.len(), MAX_ENTITIES);
        assert_eq!(
            history.omissions(),
            ["A page holds 10000 entities; further ones, from tick 10001 on, are left out."]
        );
    }
}
