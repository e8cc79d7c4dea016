//! The files of `src/common`, and which of them a listing needs.

use super::{read, replace};
use crate::project;
use regex_lite::Regex;
use std::collections::BTreeSet;

pub struct Module {
    pub name: String,
    pub text: String,
    /// What `mod.rs` exports from it.
    pub exports: Vec<String>,
    pub macros: Vec<String>,
}

/// The modules that `listing` uses, directly or through others, in the order of `mod.rs`.
pub fn needed_by(listing: &str) -> Result<Vec<Module>, String> {
    let mut modules = all()?;
    let mut used = words_of_code(listing);
    loop {
        let known = used.len();
        for module in &modules {
            if module.is_among(&used) {
                used.extend(words_of_code(&module.text));
            }
        }
        if used.len() == known {
            modules.retain(|module| module.is_among(&used));
            return Ok(modules);
        }
    }
}

fn all() -> Result<Vec<Module>, String> {
    let folder = project::root().join("src").join("common");
    let root = read(&folder.join("mod.rs"))?;
    let extras = read(&folder.join("extras/mod.rs"))?;
    let mut modules = Vec::new();
    // In a bundle the extras stand beside the other modules.
    let names = captured(r"(?m)^(?:pub )?mod (\w+);", &(root.clone() + &extras));
    for name in names.into_iter().filter(|name| name != "extras") {
        let within = if extras.contains(&format!(" {name};")) { "extras" } else { "" };
        let text = read(&folder.join(within).join(format!("{name}.rs")))?;
        let lists = captured(&format!("(?m)^pub use (?:extras::)?{name}::([^;]+);"), &root);
        let exports = captured(r"(\w+)", &lists.join(" "));
        let macros = captured(r"#\[macro_export\]\s*macro_rules! (\w+)", &text);
        modules.push(Module { name, text, exports, macros });
    }
    Ok(modules)
}

impl Module {
    fn is_among(&self, used: &BTreeSet<String>) -> bool {
        let mut names = self.exports.iter().chain(&self.macros);
        names.any(|name| used.contains(name)) || used.contains(&format!("{}::", self.name))
    }
}

/// The words outside comments. One that begins a path keeps its `::`, and is also given without.
fn words_of_code(text: &str) -> BTreeSet<String> {
    let code = replace(text, r"(?m)^\s*//.*", "");
    let mut words = BTreeSet::from_iter(captured(r"(\w+)", &code));
    words.extend(captured(r"(\w+::)", &code));
    words
}

/// The first group of each match.
fn captured(pattern: &str, text: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found[1].to_string()).collect()
}
