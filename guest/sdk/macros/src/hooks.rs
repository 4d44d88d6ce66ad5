//! The form of `hooks!` that reads a WIT package.

use crate::wit::{Package, docs, ident};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitStr, Path, Result, Token, bracketed};
use wit_bindgen_core::wit_parser::{Function, Interface};

/// `/// docs  Trait [folders] [narrowed hooks] [derives]`
pub struct Input {
    docs: Vec<Attribute>,
    mod_trait: Ident,
    folders: Vec<LitStr>,
    narrowed: Vec<Ident>,
    derives: Vec<Path>,
}

impl Parse for Input {
    fn parse(input: ParseStream) -> Result<Self> {
        fn list<T: Parse>(input: ParseStream) -> Result<Vec<T>> {
            let items;
            bracketed!(items in input);
            Ok(items.parse_terminated(T::parse, Token![,])?.into_iter().collect())
        }
        Ok(Self {
            docs: input.call(Attribute::parse_outer)?,
            mod_trait: input.parse()?,
            folders: list(input)?,
            narrowed: list(input)?,
            derives: list(input)?,
        })
    }
}

/// One hook's share of each item that the macro makes.
struct Hook {
    name: Ident,
    /// For the other form of `hooks!`, which makes what mods use.
    signature: TokenStream,
    vanilla_methods: TokenStream,
    field_type: TokenStream,
    dispatch: TokenStream,
    export: TokenStream,
    wit_name: String,
}

pub fn expand(Input { docs, mod_trait, folders, narrowed, derives }: Input) -> Result<TokenStream> {
    let package = Package::read(&folders)?;
    let hooks: Vec<_> = (package.interfaces())
        .filter_map(|(name, interface)| {
            let is_narrowed = narrowed.contains(&name);
            Some(hook(&package, name, interface, interface.functions.get("call")?, is_narrowed))
        })
        .collect();
    if let Some(unknown) = narrowed.iter().find(|name| hooks.iter().all(|hook| hook.name != **name)) {
        return Err(Error::new(unknown.span(), "the package has no such hook"));
    }
    let module = package.module();
    let types = package.own_types().map(|id| package.defined_type(id));
    let interfaces = package.resolve.interfaces.iter().flat_map(|(id, interface)| {
        let uses = package.resolve.interface_direct_deps(id);
        uses.filter(move |_| interface.package == Some(package.id))
    });
    let mut host_types = interfaces.filter(|id| package.resolve.interfaces[*id].package != Some(package.id));
    let host_types = host_types.next().and_then(|id| package.resolve.id_of(id)).into_iter();
    let world = package.resolve.select_world(&[package.id], None);
    let world = &package.resolve.worlds[world.map_err(|error| Error::new(mod_trait.span(), error))?];
    let world = package.resolve.id_of_name(package.id, &world.name);

    let names: Vec<_> = hooks.iter().map(|hook| &hook.name).collect();
    let field_types: Vec<_> = hooks.iter().map(|hook| &hook.field_type).collect();
    let wit_names = hooks.iter().map(|hook| &hook.wit_name);
    let signatures = hooks.iter().map(|hook| &hook.signature);
    let vanilla_methods = hooks.iter().map(|hook| &hook.vanilla_methods);
    let dispatch = hooks.iter().map(|hook| &hook.dispatch);
    let exports = hooks.iter().map(|hook| &hook.export);
    // With the caller's span, `$crate` is the caller's crate and not the SDK.
    let export_mod = quote_spanned! {mod_trait.span()=>
        /// Exports a mod: `export_mod!(Name)` for a unit struct, and `export_mod!(Name: Plugin)` for
        /// one that implements `Plugin` itself.
        #[macro_export]
        macro_rules! export_mod {
            ($($mod:tt)*) => {
                $crate::sdk::export_mod!($crate, $($mod)*);
            };
        }
    };
    Ok(quote! {
        #[doc(hidden)]
        #[allow(missing_docs)]
        pub mod bindings {
            ::tickloom_sdk::wit_bindgen::generate!({
                path: [#(#folders),*],
                world: #world,
                runtime_path: "::tickloom_sdk::wit_bindgen::rt",
                additional_derives: [#(#derives),*],
                generate_unused_types: true,
                pub_export_macro: true,
                export_macro_name: "export_hook_interfaces",
                with: { #(#host_types: ::tickloom_sdk::types)* },
            });
        }
        #(pub use #types;)*

        ::tickloom_sdk::hooks! {
            #(#docs)*
            trait #mod_trait in #module;
            #(#signatures)*
        }

        #export_mod

        /// The mechanic's side of each hook: the vanilla behaviour, and the check of a mod's answer.
        #[allow(unused_variables, clippy::ptr_arg)]
        pub trait VanillaHooks {
            #(#vanilla_methods)*
        }

        /// Calls each hook for the mechanic: through its mods if it has any, and otherwise directly.
        #[allow(missing_docs)]
        pub struct Hooks {
            #(pub #names: #field_types,)*
            any_has_mods: bool,
        }

        impl Hooks {
            /// Call it in `start`, and then `narrow` on each hook that can be narrowed.
            pub fn new(launch: &::tickloom_sdk::Launch) -> ::tickloom_sdk::Result<Self> {
                Ok(Self {
                    #(#names: #field_types::new(launch, #wit_names)?,)*
                    any_has_mods: !launch.hooked.is_empty(),
                })
            }

            /// Whether a mod is on any hook.
            #[inline]
            pub fn any_has_mods(&self) -> bool {
                self.any_has_mods
            }

            /// These hooks, or for `false` hooks without mods. A loop that is compiled for a constant
            /// `false` has no calls of mods in it, and keeps the hooks' arguments in registers.
            #[inline(always)]
            pub fn when(&self, has_mods: bool) -> &Self {
                const NONE: &Hooks = &Hooks { #(#names: #field_types::NONE,)* any_has_mods: false };
                if has_mods { self } else { NONE }
            }

            #(#dispatch)*
        }

        #[doc(hidden)]
        pub struct VanillaExports<V>(::std::marker::PhantomData<V>);
        #(#exports)*
    })
}

fn hook(package: &Package, name: Ident, interface: &Interface, call: &Function, is_narrowed: bool) -> Hook {
    let wit_name = interface.name.clone().unwrap_or_default();
    let module = package.module();
    let [summary, details] = [&interface.docs, &call.docs].map(docs);
    let docs = quote!(#summary #[doc = ""] #details);
    let arguments: Vec<_> = call.params.iter().map(|param| ident(&param.name)).collect();
    let types: Vec<_> = call.params.iter().map(|param| package.rust_type(Some(param.ty))).collect();
    let borrows = call.params.iter().map(|param| package.is_borrowed(param.ty).then(|| quote!(&)));
    let passed = quote!(#(#borrows #arguments),*);
    let parameters = quote!(#(#arguments: #types),*);
    let result = package.rust_type(call.result);
    let (check, accept) = (format_ident!("check_{name}"), format_ident!("accept_{name}"));
    // Hygienic, so that a hook's arguments may have these names too.
    let [vanilla, subject, answer] =
        ["vanilla", "subject", "answer"].map(|name| Ident::new(name, Span::mixed_site()));
    let (field_type, subject_parameter, is_for_mods) = if is_narrowed {
        (quote!(::tickloom_sdk::NarrowHook), quote!(#subject: usize,), quote!(enter(#subject)))
    } else {
        (quote!(::tickloom_sdk::Hook), quote!(), quote!(has_mods()))
    };
    Hook {
        signature: quote!(#docs fn #name(#parameters) -> #result = call(#passed);),
        vanilla_methods: quote! {
            #docs
            fn #name(&mut self, #parameters) -> #result;

            /// Whether the mechanic can go on with what the mods answered. An error ends the run, and
            /// completes the sentence "a mod on this hook gave …".
            fn #check(&self, #(#arguments: &#types,)* #answer: &#result) -> ::tickloom_sdk::CheckResult;

            /// Runs before the vanilla behaviour when the last mod calls it: the place to sync caches. An
            /// error ends the run, and completes the sentence "a mod on this hook passed on …".
            #[inline]
            fn #accept(&mut self, #(#arguments: &#types),*) -> ::tickloom_sdk::CheckResult {
                Ok(())
            }
        },
        dispatch: quote! {
            #summary
            #[inline(always)]
            pub fn #name(&self, #vanilla: &mut impl VanillaHooks, #subject_parameter #parameters) -> #result {
                if !self.#name.#is_for_mods {
                    return #vanilla.#name(#(#arguments),*);
                }
                let #answer = bindings::#module::#name::call(#passed);
                ::tickloom_sdk::enforce(#wit_name, "gave", #vanilla.#check(#(&#arguments,)* &#answer));
                #answer
            }
        },
        export: quote! {
            impl<V: VanillaHooks + ::tickloom_sdk::Plugin> bindings::exports::#module::#name::Guest for VanillaExports<V> {
                #[inline]
                fn call(#parameters) -> #result {
                    ::tickloom_sdk::export::with(|#vanilla: &mut V| {
                        ::tickloom_sdk::enforce(#wit_name, "passed on", #vanilla.#accept(#(&#arguments),*));
                        VanillaHooks::#name(#vanilla, #(#arguments),*)
                    })
                }
            }
        },
        name,
        field_type,
        wit_name,
    }
}
