//! How wasmtime is set up.

use anyhow::{Result, anyhow};
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use tickloom_stage::limits;
use wasmtime::{Config, Enabled, Engine, PoolingAllocationConfig, WasmBacktraceDetails};

/// Enough memories for a long stack of mods on every core. Each reserves address space only.
const POOL_SLOTS: u32 = 4096;
/// This much of a finished run's memory is wiped in place, which is quicker than faulting it in again.
const KEEP_RESIDENT: usize = 4 << 20;
/// A trap is traced back to the hook that was called, even from a full stack.
const MOST_FRAMES: NonZeroUsize = NonZeroUsize::new(1 << 16).unwrap();

/// What runs the Wasm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// Machine code for this processor.
    #[default]
    Compiled,
    /// wasmtime's portable interpreter: slow, and a stand-in for another processor in tests.
    Interpreted,
}

/// The process's one engine for a backend.
pub(crate) fn engine(backend: Backend) -> Result<&'static Engine> {
    static ENGINES: [OnceLock<Result<Engine, String>>; 2] = [const { OnceLock::new() }; 2];
    let made = ENGINES[backend as usize].get_or_init(|| make(backend).map_err(|error| format!("{error:#}")));
    made.as_ref().map_err(|cause| anyhow!("cannot start the Wasm engine: {cause}"))
}

fn make(backend: Backend) -> wasmtime::Result<Engine> {
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .wasm_relaxed_simd(false)
        .wasm_memory64(false)
        // Only native debuggers read it, and Windows cannot do without.
        .native_unwind_info(cfg!(windows))
        .wasm_backtrace_details(WasmBacktraceDetails::Enable)
        .wasm_backtrace_max_frames(Some(MOST_FRAMES));
    if backend == Backend::Interpreted {
        return Engine::new(config.target("pulley64")?);
    }
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(POOL_SLOTS)
        .total_core_instances(8 * POOL_SLOTS)
        .total_memories(POOL_SLOTS)
        .total_tables(2 * POOL_SLOTS)
        .max_tables_per_module(4)
        .table_elements(limits::TABLE)
        .max_component_instance_size(64 << 20)
        .max_core_instance_size(16 << 20)
        .linear_memory_keep_resident(KEEP_RESIDENT)
        .table_keep_resident(KEEP_RESIDENT)
        .pagemap_scan(Enabled::Auto);
    // Some systems do not grant a pool its address space.
    Engine::new(config.clone().allocation_strategy(pool)).or_else(|_| Engine::new(&config))
}
