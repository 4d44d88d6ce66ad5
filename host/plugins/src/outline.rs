//! What a component imports, exports and asks for, read without compiling it.

use anyhow::{Result, ensure};
use tickloom_stage::limits;
use wasmparser::{Parser, Payload};

/// Compiling takes time in proportion to these, and is not metered.
const MOST_INSTANCES: u32 = 512;
const MOST_MEMORIES: u32 = 4;
const MOST_TABLES: u32 = 16;

/// The names at a component's boundary, and the size of its code.
#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub imports: Vec<String>,
    pub exports: Vec<String>,
    pub code_bytes: usize,
}

impl Outline {
    /// Also refuses what would be past a limit before a single instruction has run.
    pub fn read(component: &[u8]) -> Result<Self> {
        let mut outline = Self::default();
        let (mut depth, mut instances, mut memories, mut tables) = (0, 0, 0, 0);
        for payload in Parser::new(0).parse_all(component) {
            let payload = payload?;
            // Nested instantiation multiplies; the usual tools nest only shims that name types.
            let nests = matches!(payload, Payload::ComponentInstanceSection(_) | Payload::InstanceSection(_));
            ensure!(
                !(nests && depth > 1),
                "it is a composition of components; load its parts as separate plugins"
            );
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
                Payload::CodeSectionStart { range, .. } => outline.code_bytes += range.len(),
                Payload::InstanceSection(section) => instances += section.count().min(MOST_INSTANCES + 1),
                Payload::ComponentInstanceSection(section) => {
                    instances += section.count().min(MOST_INSTANCES + 1)
                }
                Payload::MemorySection(section) => {
                    for memory in section {
                        memories += 1;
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
                        tables += 1;
                        let fits = table?.ty.initial <= limits::TABLE as u64;
                        ensure!(fits, "it starts with a table past the limit of {} entries", limits::TABLE);
                    }
                }
                _ => {}
            }
            ensure!(instances <= MOST_INSTANCES, "it is past the limit of {MOST_INSTANCES} instances");
            ensure!(memories <= MOST_MEMORIES, "it is past the limit of {MOST_MEMORIES} memories");
            ensure!(tables <= MOST_TABLES, "it is past the limit of {MOST_TABLES} tables");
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
