//! The component that stands before a narrowed mod in a direct weave, and sends round it the calls
//! that are meant for others.
//!
//! ```text
//! ──hook──▶ gate ──if the host admits the subject──▶ mod ──next──▶
//!             └─────────────otherwise, skip────────────────────────▶
//! ```

use crate::{Hook, Plugin};
use anyhow::{Context, Result};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, Function, FunctionSection,
    GlobalSection, GlobalType, ImportSection, MemArg, MemorySection, MemoryType, Module, TypeSection,
    ValType,
};
use wit_component::{StringEncoding, WitPrinter};
use wit_parser::abi::{AbiVariant, WasmSignature, WasmType};
use wit_parser::{Interface, Resolve, SizeAlign, Type, TypeDefKind};

/// The gate's import of the hook from whatever follows the mod.
pub(crate) const SKIP: &str = "skip";
/// Its import of the host's answer to whether the mod wants a subject.
pub(crate) const ADMITS: &str = "admits";

// The functions of the core module, imports first.
const MOD_FUNCTION: u32 = 0;
const SKIP_FUNCTION: u32 = 1;
const ADMITS_FUNCTION: u32 = 2;
const CALL_FUNCTION: u32 = 3;
const REALLOC_FUNCTION: u32 = 4;
/// The global that holds the first free address.
const HEAP: u32 = 0;
/// A result that is not a single number is written here, and the heap follows it.
const RESULT_ADDRESS: i32 = 8;

/// Where a call has its subject.
enum Subject {
    /// Nowhere: the mechanic tells the host.
    Selected,
    Parameter(u32),
    /// At this offset among the arguments, which are too many for parameters.
    InMemory(u64),
}

/// A gate for any mod on this hook of the mechanic.
pub(crate) fn build(mechanic: &Plugin, hook: &Hook) -> Result<Vec<u8>> {
    let mut resolve = wit_component::decode(mechanic.bytes())?.resolve().clone();
    let mut interfaces = resolve.interfaces.iter();
    let interface = interfaces.find(|(id, _)| resolve.id_of(*id).as_ref() == Some(&hook.interface));
    let (_, interface) = interface.context("it is not an interface")?;
    let call = interface.functions.get("call").context("it has no function `call`")?.clone();
    let text = world(&resolve, &hook.interface, interface, &call)?;
    let package = resolve.push_str("gate.wit", &text)?;
    let world = resolve.select_world(&[package], None)?;

    let mut sizes = SizeAlign::default();
    sizes.fill(&resolve);
    let subject = match &hook.subject_field {
        None => Subject::Selected,
        Some(field) => find_subject(&resolve, &sizes, &call, field).with_context(|| {
            format!("its first argument has no field `{field}` of type u32; mend `subjects` in the manifest")
        })?,
    };
    let result_size = call.result.map_or(0, |result| sizes.size(&result).size_wasm32());
    let [import, export] = [AbiVariant::GuestImport, AbiVariant::GuestExport]
        .map(|variant| resolve.wasm_signature(variant, &call));
    let mut module = module(&hook.interface, &import, &export, subject, RESULT_ADDRESS + result_size as i32);
    wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    tickloom_manifest::componentize(&module)
}

/// A world cannot import one interface twice, so the second import is spelt out.
fn world(
    resolve: &Resolve,
    name: &str,
    interface: &Interface,
    call: &wit_parser::Function,
) -> Result<String> {
    let name = tickloom_manifest::escaped_name(name);
    let printed = |ty| {
        let mut printer = WitPrinter::default();
        printer.print_type_name(resolve, ty).map(|()| printer.output.to_string())
    };
    let uses: String = interface.types.keys().map(|ty| format!("use {name}.{{%{ty}}};")).collect();
    let parameters = call.params.iter().map(|param| Ok(format!("%{}: {}", param.name, printed(&param.ty)?)));
    let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
    let result =
        call.result.as_ref().map(printed).transpose()?.map(|ty| format!("-> {ty}")).unwrap_or_default();
    Ok(format!(
        "package tickloom:gate;
        world gate {{
            import {name};
            import {SKIP}: interface {{ {uses} call: func({parameters}) {result}; }}
            import {ADMITS}: func(subject: u32) -> bool;
            export {name};
        }}"
    ))
}

fn find_subject(
    resolve: &Resolve,
    sizes: &SizeAlign,
    call: &wit_parser::Function,
    name: &str,
) -> Option<Subject> {
    let first = call.params.first()?;
    let Type::Id(argument) = without_aliases(resolve, first.ty) else { return None };
    let TypeDefKind::Record(record) = &resolve.types[argument].kind else { return None };
    let is_subject =
        |field: &wit_parser::Field| field.name == name && without_aliases(resolve, field.ty) == Type::U32;
    let index = record.fields.iter().position(is_subject)?;
    if resolve.wasm_signature(AbiVariant::GuestExport, call).indirect_params {
        let offsets = sizes.field_offsets(record.fields.iter().map(|field| &field.ty));
        return Some(Subject::InMemory(offsets[index].0.size_wasm32() as u64));
    }
    let earlier =
        record.fields[..index].iter().map(|field| wit_parser::Param { ty: field.ty, ..first.clone() });
    let earlier = wit_parser::Function { params: earlier.collect(), ..call.clone() };
    Some(Subject::Parameter(resolve.wasm_signature(AbiVariant::GuestExport, &earlier).params.len() as u32))
}

fn without_aliases(resolve: &Resolve, mut ty: Type) -> Type {
    while let Type::Id(id) = ty
        && let TypeDefKind::Type(aliased) = resolve.types[id].kind
    {
        ty = aliased;
    }
    ty
}

fn module(
    interface: &str,
    import: &WasmSignature,
    export: &WasmSignature,
    subject: Subject,
    heap: i32,
) -> Vec<u8> {
    let core_type = |ty: &WasmType| match ty {
        WasmType::I32 | WasmType::Pointer | WasmType::Length => ValType::I32,
        WasmType::I64 | WasmType::PointerOrI64 => ValType::I64,
        WasmType::F32 => ValType::F32,
        WasmType::F64 => ValType::F64,
    };
    // Each function has the type with its own index.
    let mut types = TypeSection::new();
    for signature in [import, import] {
        types.ty().function(signature.params.iter().map(core_type), signature.results.iter().map(core_type));
    }
    types.ty().function([ValType::I32], [ValType::I32]);
    types.ty().function(export.params.iter().map(core_type), export.results.iter().map(core_type));
    types.ty().function([ValType::I32; 4], [ValType::I32]);

    let mut imports = ImportSection::new();
    imports.import(interface, "call", EntityType::Function(MOD_FUNCTION));
    imports.import(SKIP, "call", EntityType::Function(SKIP_FUNCTION));
    imports.import("$root", ADMITS, EntityType::Function(ADMITS_FUNCTION));
    let mut functions = FunctionSection::new();
    functions.function(CALL_FUNCTION).function(REALLOC_FUNCTION);
    let mut memories = MemorySection::new();
    memories.memory(MemoryType {
        minimum: 1,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    });
    let mut globals = GlobalSection::new();
    globals.global(
        GlobalType { val_type: ValType::I32, mutable: true, shared: false },
        &ConstExpr::i32_const(heap),
    );
    let mut exports = ExportSection::new();
    exports.export(&format!("{interface}#call"), ExportKind::Func, CALL_FUNCTION);
    exports.export("cabi_realloc", ExportKind::Func, REALLOC_FUNCTION);
    exports.export("memory", ExportKind::Memory, 0);
    let mut code = CodeSection::new();
    code.function(&call(export, subject, heap)).function(&realloc());

    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&memories);
    module.section(&globals).section(&exports).section(&code);
    module.finish()
}

/// Passes its parameters on to the mod, or past it.
fn call(signature: &WasmSignature, subject: Subject, heap: i32) -> Function {
    let mut function = Function::new([]);
    let mut code = function.instructions();
    match subject {
        Subject::Selected => code.i32_const(0),
        Subject::Parameter(index) => code.local_get(index),
        Subject::InMemory(offset) => code.local_get(0).i32_load(MemArg { offset, align: 2, memory_index: 0 }),
    };
    code.call(ADMITS_FUNCTION).if_(BlockType::Empty);
    // The first `end` closes the `if`, and the second the function.
    for callee in [MOD_FUNCTION, SKIP_FUNCTION] {
        for parameter in 0..signature.params.len() {
            code.local_get(parameter as u32);
        }
        if signature.retptr {
            code.i32_const(RESULT_ADDRESS).call(callee).i32_const(RESULT_ADDRESS);
        } else {
            code.call(callee);
        }
        // The caller copies the result out before anything is allocated again.
        code.i32_const(heap).global_set(HEAP).return_().end();
    }
    function
}

/// A bump allocator, for the lists and texts of one call.
fn realloc() -> Function {
    let [old, old_size, _align, size, new, missing_pages] = [0, 1, 2, 3, 4, 5];
    let mut function = Function::new([(2, ValType::I32)]);
    let mut code = function.instructions();
    code.global_get(HEAP).i32_const(7).i32_add().i32_const(!7).i32_and().local_tee(new);
    code.local_get(size).i32_add().global_set(HEAP);
    // Where memory cannot grow, the caller finds the address out of bounds and traps.
    code.global_get(HEAP).i32_const(16).i32_shr_u().i32_const(1).i32_add().memory_size(0).i32_sub();
    code.local_tee(missing_pages).i32_const(0).i32_gt_s().if_(BlockType::Empty);
    code.local_get(missing_pages).memory_grow(0).drop().end();
    code.local_get(new).local_get(old);
    code.local_get(old_size).local_get(size).local_get(old_size).local_get(size).i32_lt_u().select();
    code.memory_copy(0, 0).local_get(new).end();
    function
}
