//! Ties the traits to the component's exports.

use crate::bindings::lifecycle::exports::tickloom::world::lifecycle;
use crate::bindings::mechanic::exports::tickloom::world::mechanic;
use crate::bindings::observer::exports::tickloom::world::observer;
use crate::{Event, Field, Launch, Mechanic, Observer, Plugin, Progress, Result, Step, host};
use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;

thread_local!(static INSTANCE: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) });

/// Calls the instance's plugin. The copy of a mechanic that ends a chain of mods is never started
/// by the host, so its hooks are made here on first use.
#[inline]
pub fn with<P: Plugin, R>(call: impl FnOnce(&mut P) -> R) -> R {
    INSTANCE.with_borrow_mut(|instance| {
        let plugin = instance.get_or_insert_with(start_unasked::<P>);
        call(plugin.downcast_mut().expect("an instance serves one type of plugin"))
    })
}

#[cold]
fn start_unasked<P: Plugin>() -> Box<dyn Any> {
    let launch = Launch { tick: 0, saved: None, hooked: Vec::new() };
    start::<P>(&launch).unwrap_or_else(|problem| panic!("{}", problem.message))
}

fn start<P: Plugin>(launch: &Launch) -> Result<Box<dyn Any>> {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("no message");
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        host::report::fail(&format!("panicked{place}: {message}"));
    }));
    Ok(Box::new(P::start(launch)?))
}

pub struct Exports<P>(PhantomData<P>);

impl<P: Plugin> lifecycle::Guest for Exports<P> {
    fn start(launch: Launch) -> Result {
        INSTANCE.set(Some(start::<P>(&launch)?));
        Ok(())
    }

    fn act(tick: u64, command: String, arguments: Vec<Field>) -> Result {
        with(|plugin: &mut P| plugin.act(tick, &command, &arguments))
    }

    fn save() -> Vec<u8> {
        with(|plugin: &mut P| plugin.save())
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

#[doc(hidden)]
#[macro_export]
macro_rules! export_interface {
    ($plugin:ty, $module:ident, $export:ident) => {
        #[cfg(target_family = "wasm")]
        const _: () = {
            type Exports = $crate::export::Exports<$plugin>;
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
        $crate::export_interface!($plugin, lifecycle, export_lifecycle_interface);
        $crate::count_as_used!($plugin);
    };
}

/// Exports a [`Mechanic`].
#[macro_export]
macro_rules! export_mechanic {
    ($plugin:ty) => {
        $crate::export_plugin!($plugin);
        $crate::export_interface!($plugin, mechanic, export_mechanic_interface);
    };
}

/// Exports an [`Observer`].
#[macro_export]
macro_rules! export_observer {
    ($plugin:ty) => {
        $crate::export_plugin!($plugin);
        $crate::export_interface!($plugin, observer, export_observer_interface);
    };
}
