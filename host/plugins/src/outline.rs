//! What a component imports, exports and asks for, read without compiling it.

use anyhow::{Result, ensure};
use tickloom_stage::limits;
use wasmparser::{
    ComponentAlias, ComponentExternalKind, ComponentOuterAliasKind, ComponentTypeRef, Instance, Parser,
    Payload,
};

/// Compiling takes time in proportion to these, and is not metered.
const MAX_INSTANCES: u32 = 512;
pub(crate) const MAX_MEMORIES: u32 = 4;
pub(crate) const MAX_TABLES: u32 = 16;

/// The names at a component's boundary, and the size of its code.
#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub imports: Vec<String>,
    pub exports: Vec<String>,
    pub is_script: bool,
}

/// A number of memories and tables.
#[derive(Clone, Copy, Default)]
struct Storage {
    memories: u32,
    tables: u32,
}

/// Counts memories and tables. Each instance of a module gets its own.
#[derive(Default)]
struct StorageCount {
    defined: Storage,
    instantiated: Storage,
    /// By index in the outermost component. One that is named indirectly may be any that is defined so far.
    modules: Vec<Storage>,
    /// What was defined before the latest module.
    before_module: Option<Storage>,
}

impl StorageCount {
    /// `depth` is 1 within the outermost component.
    fn add(&mut self, payload: &Payload, depth: u32) -> Result<()> {
        match (payload, depth) {
            (Payload::MemorySection(section), _) => {
                self.defined.memories += section.count().min(MAX_MEMORIES + 1)
            }
            (Payload::TableSection(section), _) => self.defined.tables += section.count().min(MAX_TABLES + 1),
            (Payload::ModuleSection { .. }, 1) => self.before_module = Some(self.defined),
            (Payload::End(_), 2) => self.modules.extend(self.before_module.take().map(|before| Storage {
                memories: self.defined.memories - before.memories,
                tables: self.defined.tables - before.tables,
            })),
            (Payload::InstanceSection(section), 1) => {
                for instance in section.clone().into_iter().take(MAX_INSTANCES as usize) {
                    let Instance::Instantiate { module_index, .. } = instance? else { continue };
                    let module = self.modules.get(module_index as usize).unwrap_or(&self.defined);
                    self.instantiated.memories += module.memories;
                    self.instantiated.tables += module.tables;
                }
            }
            (_, 1) => self.modules.extend(std::iter::repeat_n(self.defined, indirect_modules(payload))),
            _ => {}
        }
        for Storage { memories, tables } in [self.defined, self.instantiated] {
            ensure!(memories <= MAX_MEMORIES, "it is past the limit of {MAX_MEMORIES} memories");
            ensure!(tables <= MAX_TABLES, "it is past the limit of {MAX_TABLES} tables");
        }
        Ok(())
    }
}

/// How many indices of modules a section adds by import, export or alias.
fn indirect_modules(payload: &Payload) -> usize {
    let is_module = |alias: &ComponentAlias| {
        matches!(
            alias,
            ComponentAlias::InstanceExport { kind: ComponentExternalKind::Module, .. }
                | ComponentAlias::Outer { kind: ComponentOuterAliasKind::CoreModule, .. }
        )
    };
    match payload {
        Payload::ComponentImportSection(section) => section
            .clone()
            .into_iter()
            .flatten()
            .filter(|it| matches!(it.ty, ComponentTypeRef::Module(_)))
            .count(),
        Payload::ComponentExportSection(section) => section
            .clone()
            .into_iter()
            .flatten()
            .filter(|it| it.kind == ComponentExternalKind::Module)
            .count(),
        Payload::ComponentAliasSection(section) => {
            section.clone().into_iter().flatten().filter(is_module).count()
        }
        _ => 0,
    }
}

impl Outline {
    /// Also refuses what would be past a limit before a single instruction has run.
    pub fn read(component: &[u8]) -> Result<Self> {
        let mut outline = Self::default();
        let (mut depth, mut instances, mut storage) = (0, 0, StorageCount::default());
        for payload in Parser::new(0).parse_all(component) {
            let payload = payload?;
            // Nested instantiation multiplies; the usual tools nest only shims that name types.
            let nests = matches!(payload, Payload::ComponentInstanceSection(_) | Payload::InstanceSection(_));
            ensure!(
                !(nests && depth > 1),
                "it is a composition of components; load its parts as separate plugins"
            );
            storage.add(&payload, depth)?;
            match payload {
                Payload::Version { .. } => depth += 1,
                Payload::End(_) => depth -= 1,
                Payload::ComponentImportSection(imports) if depth == 1 => {
                    for import in imports {
                        outline.imports.push(import?.name.name.to_owned());
                    }
                }
                Payload::ComponentExportSection(exports) if depth == 1 => {
                    for export in exports {
                        outline.exports.push(export?.name.name.to_owned());
                    }
                }
                Payload::CustomSection(section) => {
                    outline.is_script |= section.name() == tickloom_manifest::SCRIPT_SECTION
                }
                Payload::InstanceSection(section) => instances += section.count().min(MAX_INSTANCES + 1),
                Payload::ComponentInstanceSection(section) => {
                    instances += section.count().min(MAX_INSTANCES + 1)
                }
                Payload::MemorySection(section) => {
                    for memory in section {
                        let fits = memory?.initial <= (limits::MEMORY >> 16) as u64;
                        ensure!(
                            fits,
                            "it starts with more than the limit of {} MiB of memory",
                            limits::MEMORY >> 20
                        );
                    }
                }
                Payload::TableSection(section) => {
                    for table in section {
                        let fits = table?.ty.initial <= limits::TABLE as u64;
                        ensure!(fits, "it starts with a table past the limit of {} entries", limits::TABLE);
                    }
                }
                _ => {}
            }
            ensure!(instances <= MAX_INSTANCES, "it is past the limit of {MAX_INSTANCES} instances");
        }
        Ok(outline)
    }
}

/// The name under which the core module that holds `offset` exports function `index`.
pub(crate) fn export_at(component: &[u8], offset: usize, index: u32) -> Option<&str> {
    let module = Parser::new(0).parse_all(component).find_map(|payload| match payload {
        Ok(Payload::ModuleSection { unchecked_range, .. }) if unchecked_range.contains(&offset) => {
            component.get(unchecked_range)
        }
        _ => None,
    })?;
    let exports = Parser::new(0).parse_all(module).find_map(|payload| match payload {
        Ok(Payload::ExportSection(exports)) => Some(exports),
        _ => None,
    })?;
    let is_it =
        |export: &wasmparser::Export| export.kind == wasmparser::ExternalKind::Func && export.index == index;
    exports.into_iter().flatten().find(is_it).map(|export| export.name)
}
