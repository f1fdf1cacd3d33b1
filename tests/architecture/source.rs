//! The crate's source files, parsed, with the imports between them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::Visit;
use syn::{Attribute, Item, UseTree, Visibility};

/// A module or an item, by its names from the crate's root.
pub type ModulePath = Vec<String>;

/// One file under `src/`.
pub struct Module {
    pub text: String,
    /// The modules that it declares, less those that are compiled for tests alone.
    children: Vec<String>,
    /// Likewise what it imports.
    imports: Vec<Import>,
}

/// One name that a `use` line brings in.
struct Import {
    name: String,
    path: ModulePath,
    is_passed_on: bool,
}

/// Every file under `src/`. The library's root has the empty path, and the program's is `main`.
pub static MODULES: LazyLock<BTreeMap<ModulePath, Module>> = LazyLock::new(|| {
    let mut modules = BTreeMap::new();
    add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    modules
});

fn add_folder(folder: &Path, parent: &[String], modules: &mut BTreeMap<ModulePath, Module>) {
    for entry in folder.read_dir().unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let mut path = parent.to_vec();
        if name != "mod" && name != "lib" {
            path.push(name.to_owned());
        }
        if file.is_dir() {
            add_folder(&file, &path, modules);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let module = Module::parse(std::fs::read_to_string(&file).unwrap(), &path);
            modules.insert(path, module);
        }
    }
}

fn is_for_tests(item: &Item) -> bool {
    let attributes: &[Attribute] = match item {
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        _ => &[],
    };
    let is_cfg_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

/// The modules that are part of the product: those that no `#[cfg(test)]` leads to.
pub fn product() -> Vec<(&'static ModulePath, &'static Module)> {
    let mut declared = BTreeSet::from([vec![], vec!["main".to_owned()], vec!["cli".to_owned()]]);
    // A parent sorts before its children.
    for (path, module) in MODULES.iter() {
        if path == &["main"] || !declared.contains(path) {
            continue;
        }
        for child in &module.children {
            declared.insert([path.clone(), vec![child.clone()]].concat());
        }
    }
    MODULES.iter().filter(|(path, _)| declared.contains(*path)).collect()
}

impl Module {
    fn parse(text: String, own_path: &[String]) -> Self {
        let mut children = Vec::new();
        let mut finder = UseFinder { own_path, imports: Vec::new() };
        for item in syn::parse_file(&text).unwrap().items.iter().filter(|item| !is_for_tests(item))
        {
            if let Item::Mod(child) = item {
                children.push(child.ident.to_string());
            }
            finder.visit_item(item);
        }
        Self { text, children, imports: finder.imports }
    }

    /// Its text without comments, up to its unit tests. Each import follows on a line of its own,
    /// so that `std::fs` is found in `use std::{fs, io}` too.
    pub fn code(&self) -> String {
        let before_tests = self.text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        let imports = self.imports.iter().map(|import| import.path.join("::"));
        lines.map(str::to_owned).chain(imports).collect::<Vec<_>>().join("\n")
    }
}

struct UseFinder<'a> {
    own_path: &'a [String],
    imports: Vec<Import>,
}

impl Visit<'_> for UseFinder<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_passed_on = !matches!(item.vis, Visibility::Inherited);
        self.follow(&item.tree, self.own_path.to_vec(), is_passed_on);
    }
}

impl UseFinder<'_> {
    /// A path into another crate comes out as one below this module, where it leads to no file.
    fn follow(&mut self, tree: &UseTree, mut path: ModulePath, is_passed_on: bool) {
        let (item, name) = match tree {
            UseTree::Path(step) => {
                step_into(&mut path, &step.ident.to_string());
                return self.follow(&step.tree, path, is_passed_on);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.follow(tree, path.clone(), is_passed_on);
                }
                return;
            }
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(name) => (name.ident.to_string(), name.rename.to_string()),
            UseTree::Glob(_) => ("self".to_owned(), "*".to_owned()),
        };
        step_into(&mut path, &item);
        self.imports.push(Import { name, path, is_passed_on });
    }
}

fn step_into(path: &mut ModulePath, step: &str) {
    match step {
        "crate" => path.clear(),
        "super" => path.truncate(path.len().saturating_sub(1)),
        "self" => {}
        name => path.push(name.to_owned()),
    }
}

/// For each file of the product, the other files that define what it imports for its own use.
pub fn dependencies() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let imports: BTreeMap<_, _> =
        product().into_iter().map(|(path, module)| (path.clone(), &module.imports)).collect();
    let mut dependencies = BTreeMap::new();
    for (path, own) in &imports {
        let used = own.iter().filter(|import| !import.is_passed_on);
        let mut files: BTreeSet<_> = used.map(|import| home_of(&import.path, &imports)).collect();
        files.remove(path);
        dependencies.insert(path.clone(), files);
    }
    dependencies
}

/// The file that defines an item, through however many files pass it on.
fn home_of(item: &[String], imports: &BTreeMap<ModulePath, &Vec<Import>>) -> ModulePath {
    let depth = (0..=item.len()).rfind(|&depth| imports.contains_key(&item[..depth])).unwrap();
    let (file, rest) = item.split_at(depth);
    let leads_on = |import: &&Import| Some(&import.name) == rest.first() && import.path != item;
    match imports[file].iter().find(leads_on) {
        Some(import) => home_of(&import.path, imports),
        None => file.to_vec(),
    }
}
