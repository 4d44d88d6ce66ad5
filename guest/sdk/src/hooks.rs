//! What a mechanic needs in order to offer hooks.

use crate::Launch;

/// How far the mods on one hook reach, all together. The `Hooks` that [`hooks!`] makes are built on this.
#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    /// No mod uses the hook: call the vanilla function directly.
    Nothing,
    /// Call through the chain for these phases or mobs only.
    Only(Vec<String>),
    /// Always call through the chain.
    Everything,
}

impl Reach {
    /// The reach of the hook whose interface has this name.
    pub fn of(launch: &Launch, hook: &str) -> Self {
        match launch.hooked.iter().find(|used| used.name == hook) {
            None => Self::Nothing,
            Some(used) if used.only.is_empty() => Self::Everything,
            Some(used) => Self::Only(used.only.clone()),
        }
    }

    /// Whether any mod uses the hook.
    pub fn is_hooked(&self) -> bool {
        *self != Self::Nothing
    }

    /// Whether the chain must be called for this phase or mob. Ask once, at the start.
    pub fn covers(&self, subject: &str) -> bool {
        match self {
            Self::Nothing => false,
            Self::Only(subjects) => subjects.iter().any(|listed| listed == subject),
            Self::Everything => true,
        }
    }
}

/// Declares a mechanic's hooks to Rust. Each hook is a WIT interface with one function, `call`,
/// which the package's one world both imports and exports.
///
/// ```text
/// tickloom_sdk::hooks! {
///     /// The hooks of the bell.
///     trait BellMod from ["wit/bell"];  // the package's folder, after those of any that it uses
///     narrow loudness;                  // optional: the hooks that mods can narrow
///     derive PartialEq;                 // optional: more derives for the package's types
/// }
/// ```
///
/// This makes the package's types, and with the WIT's documentation:
///
/// - for mods, the trait, whose methods by default call the next in line; the module `next`, with a
///   function for each hook that does so; and the macro `export_mod!`;
/// - for the mechanic, the trait `VanillaHooks`, with each hook's behaviour and its check; and the
///   struct `Hooks`, with a method for each hook that calls either the mods or that behaviour.
///
/// With wit-bindgen's output already in a module `bindings`, `trait BellMod in example::bell;` and a
/// line such as `fn tune(notes: Vec<u8>) -> Vec<u8> = call(&notes);` for each hook make only the
/// mods' trait and `next`.
#[macro_export]
macro_rules! hooks {
    (
        $(#[$doc:meta])*
        trait $trait:ident from [$($folder:literal),+];
        $(narrow $($narrowed:ident),+;)?
        $(derive $($derive:path),+;)?
    ) => {
        $crate::hooks_from_wit!($(#[$doc])* $trait [$($folder),+] [$($($narrowed),+)?] [$($($derive),+)?]);
    };
    (
        $(#[$trait_doc:meta])*
        trait $trait:ident in $namespace:ident::$package:ident;
        $($(#[$doc:meta])* fn $hook:ident($($argument:ident: $type:ty),*) -> $result:ty = call($($passed:expr),*);)*
    ) => {
        $(#[$trait_doc])*
        pub trait $trait: $crate::Plugin {
            $(
                $(#[$doc])*
                #[inline]
                fn $hook(&mut self, $($argument: $type),*) -> $result {
                    ::std::hint::black_box(const { &$crate::export::Marker::new::<Self>(stringify!($hook)) });
                    next::$hook($($argument),*)
                }
            )*
        }

        /// Calls the next in line: a later mod, or in the end the vanilla behaviour.
        pub mod next {
            use super::*;
            $(
                $(#[$doc])*
                #[inline]
                pub fn $hook($($argument: $type),*) -> $result {
                    bindings::$namespace::$package::$hook::call($($passed),*)
                }
            )*
        }

        #[doc(hidden)]
        pub struct HookExports<M>(::std::marker::PhantomData<M>);

        $(
            impl<M: $trait> bindings::exports::$namespace::$package::$hook::Guest for HookExports<M> {
                #[inline]
                fn call($($argument: $type),*) -> $result {
                    $crate::export::with_mod(|plugin: &mut M| $trait::$hook(plugin, $($argument),*))
                }
            }
        )*
    };
}

/// What a mechanic's own `export_mod!` calls, with the crate in which [`hooks!`] was used. That
/// crate's `bindings` must name their export macro `export_hook_interfaces`.
///
/// A plain name is a unit struct with no state. `Name: Plugin` implements [`crate::Plugin`] itself.
/// `Name: Vanilla` is a mechanic's own behaviour, of which only the hooks are exported.
#[macro_export]
macro_rules! export_mod {
    ($hooks:ident, $mod:ident) => {
        impl $crate::Plugin for $mod {
            fn start(_: &$crate::Launch) -> $crate::Result<Self> {
                Ok(Self)
            }
        }
        $crate::export_mod!($hooks, $mod: Vanilla);
    };
    ($hooks:ident, $mod:ident: Plugin) => {
        $crate::export_plugin!($mod);
        $crate::export_mod!($hooks, $mod: Vanilla);
    };
    ($hooks:ident, $mod:ty: Vanilla) => {
        #[cfg(target_family = "wasm")]
        const _: () = {
            type Exports = $hooks::HookExports<$mod>;
            $hooks::bindings::export_hook_interfaces!(Exports with_types_in $hooks::bindings);
        };
        $crate::count_as_used!($mod);
    };
}
