//! The files and folders within a folder never import each other in a ring.

use pathfinding::prelude::strongly_connected_components;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, ItemUse, Token, UseTree, Visibility};

/// The files that stand for their folder.
const ROOTS: [&str; 3] = ["lib.rs", "main.rs", "mod.rs"];

#[test]
fn no_files_import_each_other_in_a_ring() {
    let mut modules = Modules::new();
    for (folder, fewest) in [(".", 100), ("../host", 100), ("../xtask", 1)] {
        let found = read_modules(Path::new(folder));
        assert!(found.len() >= fewest, "only {} files were found in {folder}", found.len());
        modules.extend(found);
    }
    let rings = rings(&modules);
    assert!(rings.is_empty(), "move what these share into a file of its own: {rings:#?}");
}

#[test]
fn rings_are_found_through_folders_and_exports() {
    let rings_in = |tick: &str| {
        let files = [
            ("src/lib.rs", "mod fight; mod mind; pub use fight::Fight;"),
            ("src/fight.rs", "use crate::mind::{Mind, tick::run}; pub struct Fight;"),
            ("src/mind/mod.rs", "pub mod tick; pub struct Mind; fn think() { tick::run() }"),
            ("src/mind/tick.rs", tick),
        ];
        rings(&files.map(|(file, source)| Module::parse(Path::new(file), source)).into())
    };
    assert_eq!(rings_in("use crate::Fight;"), [["src/fight", "src/mind"].map(PathBuf::from)]);
    assert_eq!(rings_in("use super::Mind;"), [["src/mind/mod", "src/mind/tick"].map(PathBuf::from)]);
    assert!(rings_in("#[cfg(test)] mod tests { use crate::Fight; }").is_empty());
}

#[test]
fn an_export_counts_once_its_own_file_uses_it() {
    let rings_in = |code: &str| {
        let root = format!("mod part; pub use part::Part; pub struct Whole; {code}");
        let files = [("src/lib.rs", &*root), ("src/part.rs", "use crate::Whole; pub struct Part;")];
        rings(&files.map(|(file, source)| Module::parse(Path::new(file), source)).into()).len()
    };
    assert_eq!(rings_in(""), 0);
    assert_eq!(rings_in("struct Pair(Part, Part);"), 1);
    assert_eq!(rings_in("fn make() { vec![part::Part]; }"), 1);
}

/// By path, without `.rs` or the name of a folder's root file.
type Modules = BTreeMap<PathBuf, Module>;

#[derive(Default)]
struct Module {
    is_crate: bool,
    /// Every path that its code mentions, apart from those that it only exports.
    paths: Vec<Vec<String>>,
    /// What its `use` items bring in, which others can import from it in turn.
    uses: Vec<Vec<String>>,
    /// The first word of each path in its code.
    names: BTreeSet<String>,
}

impl Module {
    fn parse(file: &Path, source: &str) -> (PathBuf, Self) {
        let is_named = |name: &&str| file.ends_with(name);
        let mut module = Self { is_crate: ROOTS[..2].iter().any(is_named), ..Self::default() };
        module.visit_file(&syn::parse_file(source).unwrap());
        // An export that the file also uses is an import like any other.
        let is_used = |path: &&Vec<String>| path.last().is_some_and(|name| module.names.contains(name));
        module.paths.extend(module.uses.iter().filter(is_used).cloned());
        let path = if ROOTS.iter().any(is_named) { file.parent().unwrap() } else { file };
        (path.with_extension(""), module)
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let paths = flatten(&item.tree);
        if matches!(item.vis, Visibility::Inherited) {
            self.paths.extend(paths.clone());
        }
        self.uses.extend(paths);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.names.extend(path.segments.first().map(|segment| segment.ident.to_string()));
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Most macros take a list of expressions.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
        visit::visit_macro(self, call);
    }

    /// A module within a file mostly holds its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn flatten(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            let head = [path.ident.to_string()];
            flatten(&path.tree).iter().map(|tail| [&head[..], tail].concat()).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(flatten).collect(),
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
    }
}

fn read_modules(folder: &Path) -> Modules {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let files = entries.filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
    let sources = files.filter(|file| file.iter().any(|name| name == "src"));
    sources.map(|file| Module::parse(&file, &std::fs::read_to_string(&file).unwrap())).collect()
}

/// The module that defines what a path names, or `from` if it is in another crate.
fn resolve(modules: &Modules, from: &Path, path: &[String]) -> PathBuf {
    let mut module = from.to_owned();
    for name in path {
        if name == "crate" {
            while !modules[&module].is_crate {
                module.pop();
            }
        } else if name == "super" {
            module.pop();
        } else if modules.contains_key(&module.join(name)) {
            module.push(name);
        } else {
            let export =
                modules[&module].uses.iter().find(|used| used.last() == Some(name) && used[0] != *name);
            let Some(export) = export.filter(|_| module != from) else { break };
            let source = resolve(modules, &module, export);
            return if source == module { from.to_owned() } else { source };
        }
    }
    module
}

fn rings(modules: &Modules) -> Vec<Vec<PathBuf>> {
    let mut imports = BTreeMap::<_, Vec<_>>::new();
    for (from, module) in modules {
        for to in module.paths.iter().map(|path| resolve(modules, from, path)) {
            // An import counts between the two entries of the innermost folder that holds both ends.
            let folder = from.ancestors().find(|folder| to.starts_with(folder)).unwrap();
            let entry = |end: &Path| {
                folder.join(end.strip_prefix(folder).unwrap().iter().next().unwrap_or("mod".as_ref()))
            };
            imports.entry(entry(from)).or_default().push(entry(&to));
        }
    }
    let entries: Vec<_> = imports.keys().cloned().collect();
    let mut rings =
        strongly_connected_components(&entries, |entry| imports.get(entry).cloned().unwrap_or_default());
    rings.retain(|ring| ring.len() > 1);
    rings.iter_mut().for_each(|ring| ring.sort());
    rings
}
