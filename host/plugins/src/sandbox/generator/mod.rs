//! A generator, in a store of its own behind a world's chunks.

mod answer;

use super::fault::{cause_of_trap, shown};
use super::limiter::Limiter;
use super::wit::generator as wit;
use crate::engine::{engine, is_shortage, new_cache_key};
use crate::{Backend, Plugin, cache};
use answer::Names;
use anyhow::{Context, Result, anyhow, ensure};
use std::ops::RangeInclusive;
use tickloom_manifest::{is_of_host, short_name};
use tickloom_stage::limits;
use tickloom_world::{Chunk, ChunkPos, MAX_COORDINATE};
use wasmtime::component::{Component, ComponentNamedList, InstancePre, Lift, Linker, Lower, TypedFunc};
use wasmtime::{Engine, Store, Trap};

/// A compiled generator.
pub struct Generator {
    plugin: Plugin,
    pre: InstancePre<Limiter>,
    area: [RangeInclusive<i32>; 2],
}

impl Generator {
    /// Compiles a generator, or takes it from the cache, and asks it for its area.
    pub fn new(plugin: Plugin, backend: Backend) -> Result<Self> {
        let (engine, id) = (engine(backend)?, plugin.id().to_owned());
        let component = compile(engine, &plugin).with_context(|| format!("cannot compile `{id}`"))?;
        let pre =
            link(engine, &plugin, &component).map_err(|error| failure(&id, "as it was loaded", &error))?;
        let area = || {
            let (mut store, function) = instantiate::<(), (wit::ChunkArea,)>(&plugin, &pre, "area")?;
            function.call(&mut store, ())
        };
        let (wit::ChunkArea { min_x, min_z, max_x, max_z },) =
            area().map_err(|error| failure(&id, "when asked for its area", &error))?;
        let fits = |min: i32, max: i32| {
            min <= max
                && min.abs_diff(max) < limits::GENERATED_SIDE
                && min.unsigned_abs().max(max.unsigned_abs()) <= MAX_COORDINATE as u32 >> 4
        };
        ensure!(
            fits(min_x, max_x) && fits(min_z, max_z),
            "the generator `{id}` gives the area from chunk {min_x}, {min_z} to {max_x}, {max_z}; make it 1 to {} chunks each way, inside the world",
            limits::GENERATED_SIDE
        );
        Ok(Self { plugin, pre, area: [min_x..=max_x, min_z..=max_z] })
    }

    /// The plugin.
    pub fn plugin(&self) -> &Plugin {
        &self.plugin
    }

    /// The x and the z of the chunks that it makes.
    pub fn area(&self) -> &[RangeInclusive<i32>; 2] {
        &self.area
    }

    /// Makes these chunks in order, in one fresh instance.
    pub fn generate(&self, seed: i64, positions: &[ChunkPos]) -> Result<Vec<Chunk>> {
        type Answer = (Result<wit::Chunk, String>,);
        let id = self.plugin.id();
        let (mut store, function) =
            instantiate::<(i64, i32, i32), Answer>(&self.plugin, &self.pre, "generate")
                .map_err(|error| failure(id, "at the start", &error))?;
        let mut names = Names::default();
        let make = |&ChunkPos { x, z }: &ChunkPos| {
            let place = || format!("in chunk {x}, {z} of world seed {seed}");
            store.set_fuel(limits::GENERATOR_FUEL)?;
            let (answer,) =
                function.call(&mut store, (seed, x, z)).map_err(|it| failure(id, &place(), &it))?;
            let chunk = answer.and_then(|chunk| names.read(chunk));
            chunk.map_err(|cause| anyhow!("the generator `{id}` failed {}: {}", place(), shown(&cause)))
        };
        positions.iter().map(make).collect()
    }
}

fn compile(engine: &Engine, plugin: &Plugin) -> Result<Component> {
    let key = new_cache_key(engine).update(b"generator").update(plugin.hash().as_bytes()).finalize();
    // SAFETY: `serialize` wrote these bytes into the user's own cache folder, and their checksum holds.
    if let Some(component) = cache::load(key, |code| unsafe { Component::deserialize(engine, code) }.ok()) {
        return Ok(component);
    }
    tracing::info!("compiling `{}`", plugin.id());
    let component = Component::new(engine, plugin.bytes())?;
    cache::store(key, &component.serialize()?);
    Ok(component)
}

fn link(engine: &Engine, plugin: &Plugin, component: &Component) -> wasmtime::Result<InstancePre<Limiter>> {
    let mut linker = Linker::new(engine);
    for report in plugin.imports().filter(|import| is_of_host(import) && short_name(import) == "report") {
        let fail = |_: wasmtime::StoreContextMut<Limiter>, (message,): (String,)| -> wasmtime::Result<()> {
            wasmtime::bail!("{message}")
        };
        linker.instance(report)?.func_wrap("fail", fail)?;
    }
    linker.define_unknown_imports_as_traps(component)?;
    linker.instantiate_pre(component)
}

/// A fresh instance, with one of its functions.
fn instantiate<P: ComponentNamedList + Lower, R: ComponentNamedList + Lift>(
    plugin: &Plugin,
    pre: &InstancePre<Limiter>,
    name: &str,
) -> wasmtime::Result<(Store<Limiter>, TypedFunc<P, R>)> {
    let mut store = Store::new(pre.engine(), Limiter::default());
    store.limiter(|limiter| limiter);
    store.set_hostcall_fuel(limits::GENERATED_CHUNK);
    store.set_fuel(limits::GENERATOR_FUEL)?;
    let instance = pre.instantiate(&mut store)?;
    let interface = plugin.export("generator").and_then(|it| pre.component().get_export_index(None, it));
    let export = pre.component().get_export_index(interface.as_ref(), name);
    match export.and_then(|export| instance.get_typed_func(&mut store, export).ok()) {
        Some(function) => Ok((store, function)),
        None => wasmtime::bail!("it was built against another form of the contract; build it again"),
    }
}

#[cold]
fn failure(id: &str, when: &str, error: &wasmtime::Error) -> anyhow::Error {
    if is_shortage(error) {
        return anyhow!(
            "this machine gave Tickloom too little memory for the generator `{id}` ({error}); raise `ulimit -v` or `ulimit -d`, or free some"
        );
    }
    let cause = match error.downcast_ref() {
        Some(Trap::OutOfFuel) => {
            format!("went past the limit of {} instructions (fuel) for a chunk", limits::GENERATOR_FUEL)
        }
        _ => cause_of_trap(error, limits::GENERATED_CHUNK),
    };
    anyhow!("the generator `{id}` failed {when}: {}", shown(&cause))
}
