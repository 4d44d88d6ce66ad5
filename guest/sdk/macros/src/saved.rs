//! `#[derive(Saved)]`.
//!
//! A mod reaches the SDK through its mechanic's crate, so this cannot name the SDK. It makes inherent
//! items, which `export_plugin!` finds in place of those of `NoSavedFields`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, ItemStruct, Result, Type, parse_quote};

pub fn expand(plugin: ItemStruct) -> Result<TokenStream> {
    let mut previous: Type = parse_quote!(());
    for attribute in plugin.attrs.iter().filter(|attribute| attribute.path().is_ident("saved")) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("previous") {
                return Err(option.error("the only option is `previous = Type`"));
            }
            previous = option.value()?.parse()?;
            Ok(())
        })?;
    }
    let (fields, types): (Vec<_>, Vec<_>) = (plugin.fields.members().zip(&plugin.fields))
        .filter(|(_, field)| field.attrs.iter().any(|attribute| attribute.path().is_ident("saved")))
        .map(|(member, field)| (member, &field.ty))
        .unzip();
    let name = &plugin.ident;
    if fields.is_empty() {
        return Err(Error::new(name.span(), "mark the fields that a resumed run needs with `#[saved]`"));
    }
    Ok(quote! {
        #[allow(dead_code)]
        impl #name {
            pub(crate) const __SAVED_PREVIOUSLY: ::std::marker::PhantomData<#previous> = ::std::marker::PhantomData;

            pub(crate) fn __saved_fields(&self) -> ::std::option::Option<(#(&#types,)*)> {
                ::std::option::Option::Some((#(&self.#fields,)*))
            }

            pub(crate) fn __restore_fields(&mut self, saved: (#(#types,)*)) {
                (#(self.#fields,)*) = saved;
            }
        }
    })
}
