//! The host's side of `wit/world`: each import forwards to the stage, at a price in fuel.

use super::broken::Broken;
use super::state::{CALL_FUEL, State, charge};
use super::wit::{self, *};
use crate::Plugin;
use crate::weave::own_name;
use anyhow::{Result, anyhow};
use tickloom_manifest::{is_of_host, short_name};
use tickloom_stage::{Caller, Stage, Topic, ray_to_box};
use tickloom_world::ChunkPos;
use wasmtime::StoreContextMut;
use wasmtime::component::{ComponentNamedList, Lift, Linker, LinkerInstance, Lower};

const SECTION_FUEL: u64 = 2000;
const CELL_FUEL: u64 = 200;

/// Gives a plugin its own copy of each interface that it imports.
pub(super) fn define(linker: &mut Linker<State>, slot: usize, caller: Caller, plugin: &Plugin) -> Result<()> {
    for interface in plugin.imports().filter(|import| is_of_host(import)) {
        let imports = &mut Imports { instance: linker.instance(&own_name(slot, interface))?, caller };
        match short_name(interface) {
            "settings" => settings(imports)?,
            "facts" => facts(imports)?,
            "blocks" => blocks(imports)?,
            "entities" => entities(imports)?,
            "random" => random(imports)?,
            "events" => events(imports)?,
            "report" => report(imports)?,
            "clock" => clock(imports)?,
            "commands" => commands(imports)?,
            "physics" => physics(imports)?,
            _ => {}
        }
    }
    Ok(())
}

struct Imports<'a> {
    instance: LinkerInstance<'a, State>,
    caller: Caller,
}

impl Imports<'_> {
    /// `call` adds to `fuel` the bytes that it handles.
    fn add<P, R>(
        &mut self,
        name: &str,
        call: impl Fn(&mut Stage, Caller, &mut u64, P) -> Result<R> + Send + Sync + 'static,
    ) -> Result<()>
    where
        P: ComponentNamedList + Lift + 'static,
        R: ComponentNamedList + Lower + 'static,
    {
        let caller = self.caller;
        Ok(self.instance.func_wrap(name, move |mut store: StoreContextMut<State>, parameters| {
            let mut fuel = CALL_FUEL;
            let result = call(&mut store.data_mut().stage, caller, &mut fuel, parameters);
            let result = result.map_err(|error| Broken { caller: Some(caller), error })?;
            charge(&mut store, fuel)?;
            Ok(result)
        })?)
    }
}

/// Defines imports as `"name"(arguments) [bytes handled] -> result`, or without the arrow's result.
macro_rules! define {
    ($imports:ident, $stage:ident, $caller:ident, $fuel:ident;
     $($name:literal($($argument:ident: $type:ty),*) $([$bytes:expr])? $(=> $result:expr)? $(, do $effect:expr)?;)*) => {{
        $($imports.add($name, |$stage, $caller, $fuel, ($($argument,)*): ($($type,)*)| {
            let _ = (&$stage, $caller, &$fuel);
            $(*$fuel += $bytes as u64;)?
            $($effect?;)?
            Ok(($($result,)?))
        })?;)*
        Ok(())
    }};
}

/// Charges for the bytes of a value.
fn weighed(fuel: &mut u64, value: tickloom_world::Value) -> Value {
    *fuel += (value.as_str().map_or(0, str::len) + value.as_numbers().map_or(0, size_of_val)) as u64;
    value_to_wit(value)
}

/// Charges for each item of a list.
fn listed<T>(fuel: &mut u64, items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().inspect(|_| *fuel += CALL_FUEL).collect()
}

fn settings(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "get"(name: String) [name.len()] => weighed(fuel, stage.setting(caller, &name)?);
        "names-under"(prefix: String) [prefix.len()] => listed(fuel, stage.names_under(caller, &prefix));
    }
}

fn facts(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "get"(name: String) [name.len()] => weighed(fuel, stage.fact(&name)?);
        "structures"(area: BlockBox) [8 * stage.config().world.structures.len()] => listed(fuel, stage.structures(box_from_wit(area))?.iter().map(structure_to_wit));
    }
}

fn blocks(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "resolve"(block: String) [SECTION_FUEL] => stage.resolve(&block)?.inspect_err(|_| *fuel += 1000 * SECTION_FUEL);
        "describe"(id: u16) => block_to_wit(stage.describe(id)?);
        "stand-in"(id: u16, taken_for: String), do stage.stand_in(caller, id, taken_for);
        "get"(pos: BlockPos) => stage.block(pos_from_wit(pos))?;
        "fill"(area: BlockBox, id: u16) [SECTION_FUEL] => stage.fill(caller, box_from_wit(area), id)?;
        "fill-all"(fills: Vec<(BlockBox, u16)>) [SECTION_FUEL * fills.len() as u64] => {
            stage.fill_all(caller, fills.into_iter().map(|(area, id)| (box_from_wit(area), id)))?
        };
        "revision"() => stage.revision();
        "get-section"(x: i32, y: i32, z: i32) [SECTION_FUEL] => {
            let (palette, cells) = stage.section(x, y, z)?;
            *fuel += 100 * palette.len() as u64;
            Section { palette, cells }
        };
        "get-light"(x: i32, y: i32, z: i32) [SECTION_FUEL] => stage.light(x, y, z)?.map(|(sky, block)| SectionLight { sky, block });
        "get-heights"(x: i32, z: i32) [SECTION_FUEL] => stage.heights(x, z)?;
        "get-height-map"(x: i32, z: i32, bottom: i16, top: i16, ignored: Vec<u16>) [4 * SECTION_FUEL] => stage.height_map(x, z, bottom..top, &ignored)?;
        "get-biome-cells"(x: i32, z: i32, bottom: i16, top: i16) [16 * SECTION_FUEL] => biomes_to_wit(stage.biome_cells(x, z, bottom..top)?);
        "get-chunk"(x: i32, z: i32) => stage.chunk_summary(x, z)?.map(chunk_to_wit);
        "get-biomes"(x: i32, z: i32, y: i32) [4 * SECTION_FUEL] => biomes_to_wit(stage.biomes(x, z, y)?);
    }
}

fn entities(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "load-chunks"(x0: i32, z0: i32, x1: i32, z1: i32), do stage.load_chunks(caller, ChunkPos { x: x0, z: z0 }, ChunkPos { x: x1, z: z1 });
        "all"(kind: String) [kind.len() + 20 * stage.entity_count()] => listed(fuel, stage.bodies(caller, &kind)?.into_iter().map(body_to_wit));
        "get"(id: u32) => stage.body(caller, id)?.map(|body| body_to_wit((id, body)));
        "kind"(id: u32) => stage.kind(caller, id)?;
        "tag"(id: u32, name: String) [name.len()] => weighed(fuel, stage.tag(caller, id, &name)?);
        "set-tag"(id: u32, name: String, value: Value), do stage.set_tag(caller, id, name, value_from_wit(value));
        "spawn"(kind: String, body: Body) => stage.spawn(caller, kind, body_from_wit(body))?;
        "put"(body: Body), do stage.put(caller, body.id, body_from_wit(body));
        "put-all"(bodies: Vec<Body>) [100 * bodies.len()], do bodies.into_iter().try_for_each(|body| stage.put(caller, body.id, body_from_wit(body)));
        "remove"(tick: u64, id: u32), do stage.remove(caller, tick, id);
        "watch"(kind: String) [20 * stage.entity_count()], do stage.watch(caller, &kind);
        "take-change"() => stage.take_change(caller).map(change_to_wit);
        "take-disturbance"() => disturbance_to_wit(stage.take_disturbance(caller));
        "take-changes"() => listed(fuel, std::iter::from_fn(|| stage.take_change(caller)).map(change_to_wit));
        "writer"(id: u32) => stage.writer(id).to_owned();
    }
}

fn random(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "next-int"(name: String, bound: i32) [name.len()] => stage.next_int(caller, &name, bound)?;
        "next-float"(name: String) [name.len()] => stage.next_float(caller, &name)?;
        "next-double"(name: String) [name.len()] => stage.next_double(caller, &name)?;
        "next-gaussian"(name: String) [CALL_FUEL as usize + name.len()] => stage.next_gaussian(caller, &name)?;
        "take"(name: String) [CALL_FUEL as usize + 4 * name.len()] => stage.take_stream(caller, &name)?;
        "put"(name: String, state: u64) [name.len()], do stage.put_stream(caller, &name, state);
    }
}

fn events(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "open"(kind: String, fields: Vec<String>) => stage.open(caller, kind, fields)?;
        "emit"(channel: u32, tick: u64, entity: u32, values: Vec<Value>) => {
            stage.emit(caller, channel, tick, entity, values.into_iter().map(value_from_wit).collect())?
        };
        "enter-phase"(tick: u64, entity: u32, phase: String, number: Option<u32>, cause: String) => {
            stage.enter_phase(caller, tick, entity, &phase, number, &cause)?
        };
        "prepare-transition"(phase: String, cause: String) => stage.prepare_transition(&phase, cause)?;
        "enter-phases"(tick: u64, entries: Vec<PhaseEntry>) [100 * entries.len()] => {
            stage.enter_phases(caller, tick, entries.iter().map(|entry| (entry.entity, entry.transition)))?
        };
        "can-phases-wait"() => stage.can_phases_wait();
        "enter-past-phases"(entries: Vec<(u64, PhaseEntry)>) [100 * entries.len()],
            do stage.enter_past_phases(caller, entries.iter().map(|(tick, entry)| (*tick, (entry.entity, entry.transition))));
        "subscribe"(kind: String), do stage.subscribe(caller, kind);
    }
}

fn report(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "is-read"() => stage.recording().text;
        "say"(tick: u64, text: String), do stage.say(caller, tick, &text);
        "measure"(name: String, value: f64), do stage.measure(caller, name, value);
        "wants-details"() => stage.recording().details;
        "wants-what-ifs"() => stage.recording().what_ifs.map(wit::what_if_kind);
        "what-if"(run: OtherRun), do stage.what_if(wit::what_if(run));
        "wants-document"(name: String) [name.len()] => stage.wants_document(&name);
        "document"(name: String, text: String) [name.len() + text.len()], do stage.document(name, text);
        "warn"(key: String, text: String), do stage.note(caller, Topic::Warning, &key, &text);
        "assume"(text: String), do stage.note(caller, Topic::Assumption, &text, &text);
        "wants-overlays"() => stage.recording().keeps_overlays();
        "overlay"(name: String, shapes: Vec<Shape>) [200 * shapes.len()], do stage.overlay(caller, name, shapes.into_iter().map(wit::shape).collect());
        "log"(level: Level, message: String), do stage.log(caller, wit::level(level), &message);
        "fail"(message: String), do Err::<(), _>(anyhow!(message));
    }
}

fn clock(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "tick"() => stage.tick();
    }
}

fn commands(imports: &mut Imports) -> Result<()> {
    define! { imports, stage, caller, fuel;
        "give"(command: String, arguments: Vec<Field>) [10 * SECTION_FUEL],
            do stage.give(caller, command, arguments.into_iter().map(|field| (field.name, value_from_wit(field.value))).collect());
    }
}

fn physics(imports: &mut Imports) -> Result<()> {
    fn priced<T>(answer: T, stage: &mut Stage, fuel: &mut u64) -> T {
        *fuel += CELL_FUEL * stage.take_cells_read();
        answer
    }
    define! { imports, stage, caller, fuel;
        "use-version"(version: String) [version.len()], do stage.use_version(caller, &version);
        "obstructs"(bounds: Aabb) => priced(stage.obstructs(caller, bounds.into())?, stage, fuel);
        "collide"(bounds: Aabb, wanted: Vec3, on_ground: bool, step_height: f32) => {
            priced(slide(stage.collide(caller, bounds.into(), wanted.into(), on_ground, step_height)?), stage, fuel)
        };
        "ray-to-block"(start: Vec3, end: Vec3) => priced(stage.ray_to_block(caller, start.into(), end.into())?.map(block_hit), stage, fuel);
        "ray-to-box"(start: Vec3, end: Vec3, bounds: Aabb) => ray_to_box(start.into(), end.into(), bounds.into())?.map(Vec3::from);
        "entities-in"(bounds: Aabb, kind: String) [kind.len() + 40 * stage.entity_count()] => {
            listed(fuel, stage.bodies_in(caller, bounds.into(), &kind)?.into_iter().map(body_to_wit))
        };
    }
}
