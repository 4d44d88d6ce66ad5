//! How wasmtime is set up.

use crate::outline::{MAX_MEMORIES, MAX_TABLES};
use anyhow::{Result, anyhow};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use tickloom_stage::limits;
use wasmtime::{Config, Enabled, Engine, PoolingAllocationConfig, ProfilingStrategy, WasmBacktraceDetails};

/// Memories for all runs at once. Each reserves 4 GiB of address space, which spares it bounds checks.
const POOL_SLOTS: u32 = 4096;
/// Without the pool, a memory reserves this much beyond its size, and moves when it outgrows that.
const ROOM_TO_GROW: u64 = 8 << 20;
const SMALL_GUARD: u64 = 64 << 10;
/// This much of a finished run's memory is wiped in place, which is quicker than faulting it in again.
const KEEP_RESIDENT: usize = 4 << 20;
/// Idle memories that stay wiped for their module. The lab loads modules anew for each question, and would keep a hundred.
const WARM_SLOTS: u32 = 16;
/// A trap is traced back to the hook that was called, even from a full stack.
const MAX_FRAMES: NonZeroUsize = NonZeroUsize::new(1 << 16).unwrap();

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
        .wasm_backtrace_max_frames(Some(MAX_FRAMES));
    if std::env::var_os("TICKLOOM_PERF_MAP").is_some() {
        config.profiler(ProfilingStrategy::PerfMap);
    }
    let mut compact = config.clone();
    compact.memory_reservation(0).memory_reservation_for_growth(ROOM_TO_GROW).memory_guard_size(SMALL_GUARD);
    if backend == Backend::Interpreted {
        return Engine::new(compact.target("pulley64")?);
    }
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(POOL_SLOTS)
        .total_core_instances(64 * POOL_SLOTS)
        .total_memories(POOL_SLOTS)
        .total_tables(2 * POOL_SLOTS)
        .max_memories_per_module(MAX_MEMORIES)
        .max_tables_per_module(MAX_TABLES)
        .table_elements(limits::TABLE)
        .max_component_instance_size(64 << 20)
        .max_core_instance_size(16 << 20)
        .max_unused_warm_slots(WARM_SLOTS)
        .linear_memory_keep_resident(KEEP_RESIDENT)
        .table_keep_resident(KEEP_RESIDENT)
        .pagemap_scan(Enabled::Auto);
    // `ulimit -v` and some systems do not grant a pool its address space.
    Engine::new(config.allocation_strategy(pool)).or_else(|_| Engine::new(&compact))
}

/// The beginning of a key in the compile cache, which keeps one engine's code from another.
pub(crate) fn new_cache_key(engine: &Engine) -> blake3::Hasher {
    let mut compatibility = DefaultHasher::new();
    engine.precompile_compatibility_hash().hash(&mut compatibility);
    let mut hasher = blake3::Hasher::new();
    hasher.update(&compatibility.finish().to_le_bytes());
    hasher
}

/// Whether the system or the pool has refused memory, which says nothing about the plugin that asked.
pub(crate) fn is_shortage(error: &wasmtime::Error) -> bool {
    error.is::<wasmtime::PoolConcurrencyLimitError>()
        || error.is::<wasmtime::OutOfMemory>()
        || error.is::<rustix::io::Errno>()
        || error.is::<std::io::Error>()
}
