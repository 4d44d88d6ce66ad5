//! The procedural macros of Tickloom's SDK. Use them through `tickloom_sdk`.

mod hooks;
mod saved;
mod wit;

use proc_macro::TokenStream;
use syn::{Error, Item, ItemMod, LitStr, parse_macro_input};

/// Saves the fields of a plugin that are marked `#[saved]`, and restores them after `start` in a
/// resumed run.
///
/// ```ignore
/// #[derive(Saved)]
/// struct Counter {
///     limit: u32,
///     #[saved]
///     count: u32,
/// }
/// ```
///
/// The fields are stored by position, as a tuple. Before you change them, copy them into a type
/// that implements `SavedState` and `Into` the new tuple, and name it with `#[saved(previous = Type)]`
/// on the struct. Runs that were saved earlier then still resume.
#[proc_macro_derive(Saved, attributes(saved))]
pub fn derive_saved(input: TokenStream) -> TokenStream {
    saved::expand(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn hooks_from_wit(input: TokenStream) -> TokenStream {
    hooks::expand(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

/// Gives a module and its functions the documentation of their namesakes in a WIT package.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn documented_by(folder: TokenStream, module: TokenStream) -> TokenStream {
    let folder = parse_macro_input!(folder as LitStr);
    let mut module = parse_macro_input!(module as ItemMod);
    let package = match wit::Package::read(&[folder]) {
        Ok(package) => package,
        Err(error) => return error.into_compile_error().into(),
    };
    for (_, interface) in package.interfaces().filter(|(name, _)| *name == module.ident) {
        module.attrs.extend(wit::docs(&interface.docs));
        for item in module.content.iter_mut().flat_map(|(_, items)| items) {
            if let Item::Fn(item) = item
                && let Some(function) =
                    interface.functions.values().find(|function| wit::ident(&function.name) == item.sig.ident)
            {
                item.attrs.extend(wit::docs(&function.docs));
            }
        }
    }
    quote::quote!(#module).into()
}
