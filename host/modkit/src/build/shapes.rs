//! The WIT's types as JSON, against which a script's values are checked before they leave it.
//! Otherwise its interpreter would turn a wrong one into 0, or stop without a word.

use crate::Language;
use serde_json::{Map, Value as Json, json};
use wit_parser::{Function, Resolve, Type, TypeDefKind};

/// `{ "parameters": [[NAME, SHAPE]], "result": SHAPE }`. A shape is a list that begins with the name of its kind.
pub(super) fn of_function(resolve: &Resolve, function: &Function, language: Language) -> Json {
    let shapes = Shapes { resolve, language };
    let parameters =
        function.params.iter().map(|param| json!([language.function(&param.name), shapes.of(param.ty)]));
    json!({ "parameters": Vec::from_iter(parameters), "result": shapes.of_optional(function.result) })
}

struct Shapes<'a> {
    resolve: &'a Resolve,
    language: Language,
}

impl Shapes<'_> {
    fn of_optional(&self, ty: Option<Type>) -> Json {
        ty.map_or_else(|| json!(["any"]), |ty| self.of(ty))
    }

    fn of(&self, ty: Type) -> Json {
        // As text, since JavaScript would round the ends of 64 bits.
        let whole = |min: i128, max: i128| json!(["whole", min.to_string(), max.to_string()]);
        let (unsigned, signed) = (
            |bits: u32| whole(0, (1 << bits) - 1),
            |bits: u32| whole(-1 << (bits - 1), (1 << (bits - 1)) - 1),
        );
        match ty {
            Type::Bool => json!(["flag"]),
            Type::U8 => unsigned(8),
            Type::U16 => unsigned(16),
            Type::U32 => unsigned(32),
            Type::U64 => unsigned(64),
            Type::S8 => signed(8),
            Type::S16 => signed(16),
            Type::S32 => signed(32),
            Type::S64 => signed(64),
            Type::F32 | Type::F64 => json!(["number"]),
            Type::String | Type::Char => json!(["text"]),
            Type::ErrorContext => json!(["any"]),
            Type::Id(id) => self.of_definition(&self.resolve.types[id].kind),
        }
    }

    fn of_definition(&self, kind: &TypeDefKind) -> Json {
        match kind {
            TypeDefKind::Type(aliased) => self.of(*aliased),
            TypeDefKind::Option(inner) => json!(["option", self.of(*inner)]),
            TypeDefKind::List(item) => json!(["list", self.of(*item)]),
            TypeDefKind::Enum(cases) => {
                json!(["enum", Vec::from_iter(cases.cases.iter().map(|case| &case.name))])
            }
            TypeDefKind::Record(record) => {
                let fields = record
                    .fields
                    .iter()
                    .map(|field| (self.language.function(&field.name), self.of(field.ty)));
                json!(["record", Map::from_iter(fields)])
            }
            TypeDefKind::Variant(variant) => {
                json!([
                    "variant",
                    Map::from_iter(
                        variant.cases.iter().map(|case| (case.name.clone(), self.of_optional(case.ty)))
                    )
                ])
            }
            _ => json!(["any"]),
        }
    }
}
