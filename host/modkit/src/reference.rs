//! The reference of hooks, as Markdown.

use crate::Contract;
use std::fmt::Write;
use wit_parser::{Docs, InterfaceId, PackageId, Type, TypeDefKind, TypeId, TypeOwner};

const HEAD: &str = "\
# Hooks

Generated from [`wit/`](../wit) by `TICKLOOM_BLESS=1 cargo test --test mods reference`; edit the WIT, not this page.

Names are as in WIT and in manifests. The hook `landing-roll` is `landing_roll` in Rust and Python and `landingRoll` in JavaScript, and fields
change likewise. A `vec3` has `x`, `y` and `z` as `f64`, a `block-pos` the same as `s32`, and an `entity-id` is a `u32`. What else a mod
can call is in [`wit/world`](../wit/world).
";

impl Contract {
    /// Every mechanic's hooks and their types.
    pub fn reference(&self) -> String {
        let mut page = HEAD.to_owned();
        for (name, package) in &self.mechanics {
            self.write_package(&mut page, name, *package).expect("a string takes any text");
        }
        page
    }

    fn write_package(&self, page: &mut String, name: &str, id: PackageId) -> std::fmt::Result {
        let package = &self.resolve.packages[id];
        writeln!(page, "\n## {name}\n\nPackage `{}`.\n\n{}", package.name, text(&package.docs))?;
        for (name, hook) in self.hooks_of(id) {
            self.write_hook(page, name, hook)?;
        }
        let types = package.interfaces.get("types").map(|types| &self.resolve.interfaces[*types].types);
        writeln!(page, "\n### The types of {name}")?;
        types.into_iter().flatten().try_for_each(|(name, id)| self.write_type(page, name, *id))
    }

    fn write_hook(&self, page: &mut String, name: &str, id: InterfaceId) -> std::fmt::Result {
        let hook = &self.resolve.interfaces[id];
        let call = &hook.functions["call"];
        let parameters: Vec<_> =
            call.params.iter().map(|it| format!("{}: {}", it.name, self.type_name(it.ty))).collect();
        let result = call.result.map(|ty| format!(" -> {}", self.type_name(ty))).unwrap_or_default();
        writeln!(page, "\n### `{name}`\n\n```wit\ncall: func({}){result}\n```", parameters.join(", "))?;
        writeln!(page, "\n{}\n\n{}", text(&hook.docs), text(&call.docs))
    }

    fn write_type(&self, page: &mut String, name: &str, id: TypeId) -> std::fmt::Result {
        let definition = &self.resolve.types[id];
        let cell = |docs: &Docs| text(docs).replace('\n', " ").replace('|', "\\|");
        let body = match &definition.kind {
            TypeDefKind::Record(record) => {
                let rows = record.fields.iter().map(|field| {
                    format!("\n| `{}` | `{}` | {} |", field.name, self.type_name(field.ty), cell(&field.docs))
                });
                format!("| Field | Type | Meaning |\n| --- | --- | --- |{}", rows.collect::<String>())
            }
            TypeDefKind::Enum(choice) => {
                let rows =
                    choice.cases.iter().map(|case| format!("\n| `{}` | {} |", case.name, cell(&case.docs)));
                format!("| Case | Meaning |\n| --- | --- |{}", rows.collect::<String>())
            }
            TypeDefKind::Type(Type::Id(used)) if self.resolve.types[*used].owner != TypeOwner::None => {
                return Ok(());
            }
            TypeDefKind::Type(other) => format!("A `{}`.", self.type_name(*other)),
            other => format!("A {}.", other.as_str()),
        };
        writeln!(page, "\n#### `{name}`\n\n{}", format!("{}\n\n{body}", text(&definition.docs)).trim_start())
    }

    fn type_name(&self, ty: Type) -> String {
        let Type::Id(id) = ty else { return format!("{ty:?}").to_lowercase() };
        match (&self.resolve.types[id].name, &self.resolve.types[id].kind) {
            (Some(name), _) => name.clone(),
            (None, TypeDefKind::List(item)) => format!("list<{}>", self.type_name(*item)),
            (None, TypeDefKind::Option(item)) => format!("option<{}>", self.type_name(*item)),
            (None, other) => other.as_str().to_owned(),
        }
    }
}

fn text(docs: &Docs) -> &str {
    docs.contents.as_deref().unwrap_or_default()
}
