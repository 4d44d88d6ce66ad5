//! Ties the traits to the component's exports.

use crate::bindings::generator::exports::tickloom::world::generator;
use crate::bindings::lifecycle::exports::tickloom::world::lifecycle;
use crate::bindings::mechanic::exports::tickloom::world::mechanic;
use crate::bindings::observer::exports::tickloom::world::observer;
use crate::{
    ChunkArea, Event, Field, Generator, Launch, Mechanic, NewChunk, Observer, Plugin, Previous, Progress,
    Result, Step, host, saved,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::marker::PhantomData;

thread_local!(static INSTANCE: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) });

/// Calls the instance's plugin. The copy of a mechanic that ends a chain of mods is never started
/// by the host, nor is a mod without state, so those are made here on first use.
#[inline]
pub fn with<P: Plugin, R>(call: impl FnOnce(&mut P) -> R) -> R {
    with_or_start(start_unasked::<P>, call)
}

/// [`with`] for a mod's hook.
#[inline]
pub fn with_mod<P: Plugin, R>(call: impl FnOnce(&mut P) -> R) -> R {
    let start = || {
        std::hint::black_box(const { &Marker::new::<P>("") });
        start_unasked::<P>()
    };
    with_or_start(start, call)
}

#[inline]
fn with_or_start<P: Plugin, R>(start: impl FnOnce() -> Box<dyn Any>, call: impl FnOnce(&mut P) -> R) -> R {
    INSTANCE.with_borrow_mut(|instance| {
        let plugin = instance.get_or_insert_with(start);
        call(plugin.downcast_mut().expect("an instance serves one type of plugin"))
    })
}

/// Tells `mod build` which hooks a mod overrides, which no macro can see. Each default method of the
/// mods' trait refers to a marker with its name, so the linker keeps just those of the methods that are
/// inherited. A marker without a name gives the type that is exported. `tickloom-manifest` reads them.
#[repr(C)]
pub struct Marker {
    magic: [u8; 16],
    implementor: TypeId,
    method: [u8; 64],
}

impl Marker {
    pub const fn new<P: 'static>(name: &str) -> Self {
        let mut method = [0; 64];
        method.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self { magic: *b"tickloom:inherit", implementor: TypeId::of::<P>(), method }
    }
}

#[cold]
fn start_unasked<P: Plugin>() -> Box<dyn Any> {
    let launch = Launch { tick: 0, saved: None, hooked: Vec::new() };
    Box::new(start::<P>(&launch).unwrap_or_else(|problem| panic!("{}", problem.message)))
}

fn start<P: Plugin>(launch: &Launch) -> Result<P> {
    report_panics();
    P::start(launch)
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("no message");
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        host::report::fail(&format!("panicked{place}: {message}"));
    }));
}

/// Stands in for what `#[derive(Saved)]` makes, in a plugin that does not derive it.
pub trait NoSavedFields {
    const __SAVED_PREVIOUSLY: PhantomData<()> = PhantomData;

    fn __saved_fields(&self) -> Option<()> {
        None
    }

    fn __restore_fields(&mut self, _: ()) {}
}

impl<P: Plugin> NoSavedFields for P {}

/// Only code that names the plugin's type can tell those two apart, so `export_plugin!` implements this.
pub trait SavedFields<P> {
    fn save(plugin: &P) -> Option<Vec<u8>>;

    fn restore(plugin: &mut P, launch: &Launch) -> Result;
}

/// `F` is the tuple of a plugin's saved fields.
pub fn save_fields<P, F, V: Previous<F>>(
    _: PhantomData<V>,
    _: fn(&mut P, F),
    fields: &impl Serialize,
) -> Vec<u8> {
    saved::save(V::NUMBER + 1, fields)
}

pub fn read_fields<F: DeserializeOwned, V: Previous<F>>(
    _: PhantomData<V>,
    launch: &Launch,
) -> Result<Option<F>> {
    saved::read(V::NUMBER + 1, launch, V::migrate)
}

pub struct Exports<P, S = ()>(PhantomData<(P, S)>);

impl<P: Plugin, S: SavedFields<P>> lifecycle::Guest for Exports<P, S> {
    fn start(launch: Launch) -> Result {
        let mut plugin = start::<P>(&launch)?;
        S::restore(&mut plugin, &launch)?;
        INSTANCE.set(Some(Box::new(plugin)));
        Ok(())
    }

    fn act(tick: u64, command: String, arguments: Vec<Field>) -> Result {
        with(|plugin: &mut P| plugin.act(tick, &command, &arguments))
    }

    fn save() -> Vec<u8> {
        with(|plugin: &mut P| {
            let by_hand = plugin.save();
            let Some(derived) = S::save(plugin) else { return by_hand };
            assert!(
                by_hand.is_empty(),
                "the plugin derives `Saved` and has its own `save`; keep one of them"
            );
            derived
        })
    }

    fn report() {
        with(|plugin: &mut P| plugin.report());
    }
}

impl<P: Mechanic> mechanic::Guest for Exports<P> {
    fn advance(step: Step) -> Result<Progress> {
        crate::events::begin_step();
        with(|plugin: &mut P| plugin.advance(step))
    }
}

impl<P: Observer> observer::Guest for Exports<P> {
    fn observe(events: Vec<Event>) {
        with(|plugin: &mut P| events.iter().for_each(|event| plugin.observe(event)));
    }
}

impl<G: Generator> generator::Guest for Exports<G> {
    fn area() -> ChunkArea {
        G::AREA
    }

    /// An instance serves one seed.
    fn generate(seed: i64, x: i32, z: i32) -> std::result::Result<generator::Chunk, String> {
        INSTANCE.with_borrow_mut(|instance| {
            let generator = instance.get_or_insert_with(|| {
                report_panics();
                Box::new(G::new(seed))
            });
            let generator: &mut G = generator.downcast_mut().expect("an instance serves one type of plugin");
            let mut chunk = NewChunk::new(x, z);
            generator.generate(&mut chunk).map_err(|problem| problem.message)?;
            Ok(chunk.finish())
        })
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_interface {
    ($exports:ty, $module:ident, $export:ident) => {
        #[cfg(target_family = "wasm")]
        const _: () = {
            type Exports = $exports;
    $crate::bindings::$module::$export!(Exports with_types_in $crate::bindings::$module);
        };
    };
}

/// A native build exports nothing, and would call the whole plugin dead code.
#[doc(hidden)]
#[macro_export]
macro_rules! count_as_used {
    ($plugin:ty) => {
        const _: fn(&$crate::Launch) -> $crate::Result<$plugin> = <$plugin as $crate::Plugin>::start;
    };
}

/// Exports a [`Plugin`]. A mechanic's own macro for mods calls this.
#[macro_export]
macro_rules! export_plugin {
    ($plugin:ty) => {
        const _: () = {
            #[allow(unused_imports)]
            use $crate::export::NoSavedFields as _;

            #[allow(dead_code)]
            struct TickloomFields;

            impl $crate::export::SavedFields<$plugin> for TickloomFields {
                fn save(plugin: &$plugin) -> Option<Vec<u8>> {
                    let fields = <$plugin>::__saved_fields(plugin)?;
                    Some($crate::export::save_fields(<$plugin>::__SAVED_PREVIOUSLY, <$plugin>::__restore_fields, &fields))
                }

                fn restore(plugin: &mut $plugin, launch: &$crate::Launch) -> $crate::Result {
                    if <$plugin>::__saved_fields(plugin).is_some()
                        && let Some(fields) = $crate::export::read_fields(<$plugin>::__SAVED_PREVIOUSLY, launch)?
                    {
                        <$plugin>::__restore_fields(plugin, fields);
                    }
                    Ok(())
                }
            }

            $crate::export_interface!($crate::export::Exports<$plugin, TickloomFields>, lifecycle, export_lifecycle_interface);
        };
        $crate::count_as_used!($plugin);
    };
}

/// Exports a [`Mechanic`]. One with hooks also names the crate in which [`crate::hooks!`] declared them,
/// and a [`Plugin`] that implements its `VanillaHooks`: `export_mechanic!(Bell, hooks: crate, vanilla: Vanilla)`.
#[macro_export]
macro_rules! export_mechanic {
    ($plugin:ty) => {
        $crate::export_plugin!($plugin);
        $crate::export_interface!($crate::export::Exports<$plugin>, mechanic, export_mechanic_interface);
    };
    ($plugin:ty, hooks: $hooks:ident, vanilla: $vanilla:ty) => {
        $crate::export_mechanic!($plugin);
        #[cfg(target_family = "wasm")]
        const _: () = {
            type Exports = $hooks::VanillaExports<$vanilla>;
    $hooks::bindings::export_hook_interfaces!(Exports with_types_in $hooks::bindings);
        };
        $crate::count_as_used!($vanilla);
    };
}

/// Exports an [`Observer`].
#[macro_export]
macro_rules! export_observer {
    ($plugin:ty) => {
        $crate::export_plugin!($plugin);
        $crate::export_interface!($crate::export::Exports<$plugin>, observer, export_observer_interface);
    };
}

/// Exports a [`Generator`].
#[macro_export]
macro_rules! export_generator {
    ($generator:ty) => {
        $crate::export_interface!($crate::export::Exports<$generator>, generator, export_generator_interface);
        const _: fn(i64) -> $generator = <$generator as $crate::Generator>::new;
    };
}
