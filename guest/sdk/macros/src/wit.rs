//! A WIT package, and the Rust that wit-bindgen makes of its names and types.

use heck::ToUpperCamelCase;
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use std::path::PathBuf;
use syn::{Attribute, Error, Ident, LitStr, Result, parse_quote};
use wit_bindgen_core::Types;
use wit_bindgen_core::wit_parser::{
    Docs, Interface, PackageId, Resolve, Type, TypeDefKind, TypeId, TypeOwner,
};

pub struct Package {
    pub resolve: Resolve,
    pub id: PackageId,
    types: Types,
}

impl Package {
    /// Reads the package in the last folder, after those that it uses. They are relative to the crate.
    pub fn read(folders: &[LitStr]) -> Result<Self> {
        let root = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let mut resolve = Resolve { all_features: true, ..Resolve::default() };
        let mut id = None;
        for folder in folders {
            let read = resolve.push_path(root.join(folder.value()));
            let failure = |error| Error::new(folder.span(), format!("{error:#}"));
            id = Some(read.map_err(failure)?.0);
        }
        let id = id.ok_or_else(|| Error::new(Span::call_site(), "name the folder of a WIT package"))?;
        let mut types = Types::default();
        types.analyze(&resolve);
        Ok(Self { resolve, id, types })
    }

    pub fn interfaces(&self) -> impl Iterator<Item = (Ident, &Interface)> {
        let interfaces = self.resolve.packages[self.id].interfaces.iter();
        interfaces.map(|(name, id)| (ident(name), &self.resolve.interfaces[*id]))
    }

    /// The package's module in the bindings.
    pub fn module(&self) -> TokenStream {
        let name = &self.resolve.packages[self.id].name;
        let [namespace, name] = [&name.namespace, &name.name].map(|word| ident(word));
        quote!(#namespace::#name)
    }

    /// The types that the package defines itself.
    pub fn own_types(&self) -> impl Iterator<Item = TypeId> {
        let types = self.interfaces().flat_map(|(_, interface)| interface.types.values().copied());
        types.filter(|&id| self.used(id).is_none())
    }

    /// What a type stands for, if it is brought in with `use`.
    fn used(&self, id: TypeId) -> Option<TypeId> {
        let TypeDefKind::Type(Type::Id(other)) = self.resolve.types[id].kind else { return None };
        (self.resolve.types[other].owner != self.resolve.types[id].owner).then_some(other)
    }

    /// Whether wit-bindgen's imports take this type by reference.
    pub fn is_borrowed(&self, ty: Type) -> bool {
        matches!(ty, Type::String) || matches!(ty, Type::Id(id) if self.types.get(id).has_list)
    }

    /// `None` is the result of a function that has none.
    pub fn rust_type(&self, ty: Option<Type>) -> TokenStream {
        match ty {
            None => quote!(()),
            Some(Type::Bool) => quote!(bool),
            Some(Type::U8) => quote!(u8),
            Some(Type::U16) => quote!(u16),
            Some(Type::U32) => quote!(u32),
            Some(Type::U64) => quote!(u64),
            Some(Type::S8) => quote!(i8),
            Some(Type::S16) => quote!(i16),
            Some(Type::S32) => quote!(i32),
            Some(Type::S64) => quote!(i64),
            Some(Type::F32) => quote!(f32),
            Some(Type::F64) => quote!(f64),
            Some(Type::Char) => quote!(char),
            Some(Type::String) => quote!(::std::string::String),
            Some(Type::Id(id)) => self.defined_type(id),
            Some(Type::ErrorContext) => unsupported("error-context"),
        }
    }

    pub fn defined_type(&self, id: TypeId) -> TokenStream {
        if let Some(original) = self.used(id) {
            return self.defined_type(original);
        }
        let definition = &self.resolve.types[id];
        if let (Some(name), TypeOwner::Interface(owner)) = (&definition.name, definition.owner) {
            let name = format_ident!("{}", name.to_upper_camel_case());
            let owner = &self.resolve.interfaces[owner];
            if owner.package != Some(self.id) {
                return quote!(::tickloom_sdk::types::#name);
            }
            let package = self.module();
            let interface = ident(owner.name.as_deref().unwrap_or_default());
            return quote!(bindings::#package::#interface::#name);
        }
        let (outer, inner) = match &definition.kind {
            TypeDefKind::List(item) => (quote!(::std::vec::Vec), vec![Some(*item)]),
            TypeDefKind::Option(item) => (quote!(::std::option::Option), vec![Some(*item)]),
            TypeDefKind::Result(result) => (quote!(::std::result::Result), vec![result.ok, result.err]),
            TypeDefKind::Tuple(tuple) => {
                let items = tuple.types.iter().map(|item| self.rust_type(Some(*item)));
                return quote!((#(#items,)*));
            }
            other => return unsupported(other.as_str()),
        };
        let inner = inner.into_iter().map(|item| self.rust_type(item));
        quote!(#outer<#(#inner),*>)
    }
}

fn unsupported(kind: &str) -> TokenStream {
    Error::new(Span::call_site(), format!("a hook cannot take or give a {kind}")).into_compile_error()
}

pub fn ident(name: &str) -> Ident {
    format_ident!("{}", wit_bindgen_rust::to_rust_ident(name))
}

pub fn docs(docs: &Docs) -> Option<Attribute> {
    docs.contents.as_ref().map(|text| parse_quote!(#[doc = #text]))
}
