//! The command `bundle`: a listing and what it needs, as one file that plain `rustc` builds.
//!
//! Without flags `rustc` takes edition 2015, and the Playground takes the latest. Paths that begin
//! with `crate::` or `self::` mean the same in all of them, so those are the ones written here.

mod library;
#[cfg(test)]
mod rand;
#[cfg(test)]
mod tests;

use crate::options::Options;
use crate::playing::games::Game;
use crate::{edition::Edition, files, project};
use library::Module;
use regex_lite::Regex;
use std::{fs, path::Path, process::ExitCode};

/// Each crate that `common` uses, and the source that takes its place.
const STAND_INS: [(&str, &str); 2] =
    [("rand", include_str!("rand.rs")), ("text_io", include_str!("text_io.rs"))];
/// No listing uses the whole of a module.
const ALLOW_UNUSED: &str = "#[allow(dead_code, unused_imports)]";
/// What later editions import without being asked.
const PRELUDE: &str = "#[allow(unused_imports)]\nuse std::prelude::rust_2021::*;\n";

pub fn command(options: &Options) -> Result<ExitCode, String> {
    let game = options.game()?;
    let text = bundle(game)?;
    match options.path("--out") {
        // The `>` of Windows PowerShell writes UTF-16, which `rustc` cannot read.
        Some(path) => files::write_new(&path, &text)?,
        None => common::print(&text),
    }
    Ok(ExitCode::SUCCESS)
}

fn bundle(game: &Game) -> Result<String, String> {
    let listing = read(&project::listing(game))?;
    // The unit tests are in a file of their own, which stays behind.
    let listing = replace(&listing, r"#\[cfg\(test\)\]\n#\[path.*\nmod tests;\n", "");
    let listing = Edition::of(game).with_both_texts(&listing);
    let edition = Edition::with(include_str!("comments.ru.txt"));
    let mut modules = library::needed_by(&listing)?;
    for module in &mut modules {
        module.text = edition.with_both_texts(&module.text);
    }
    let library = library_text(&modules);
    let mut text = format!("{}\n\n{}\n\n{PRELUDE}\n{library}", listing.trim_end(), notice(game));
    for (name, source) in STAND_INS {
        let source = edition.with_both_texts(source);
        text += &format!("\n{ALLOW_UNUSED}\nmod {name} {{\n{source}}}\n");
    }
    Ok(text)
}

fn notice(game: &Game) -> String {
    let name = &game.name;
    let rule = "-".repeat(97);
    let words = tr!(
        "// The game ends here. Below are the library `common` and stand-ins for its two crates.\n\
         // To build this file: rustc -O -C overflow-checks=on {name}.rs",
        "// Здесь игра кончается. Ниже библиотека `common` и замена двух нужных ей пакетов.\n\
         // Чтобы собрать этот файл: rustc -O -C overflow-checks=on {name}.rs"
    );
    format!("// {rule}\n{words}\n// {rule}")
}

/// The modules are not indented, because that would change their strings of several lines.
fn library_text(modules: &[Module]) -> String {
    let mut text = format!("{ALLOW_UNUSED}\nmod common {{\n");
    for Module { name, exports, macros, .. } in modules {
        text += &format!("pub use self::{name}::{{{}}};\n", exports.join(", "));
        for name in macros {
            text += &format!("pub use crate::common_{name} as {name};\n");
        }
    }
    for module in modules {
        text += &format!("\nmod {} {{\n{}}}\n", module.name, moved(module));
    }
    text + "}\n"
}

/// The module's text as it must read once `common` is a module and no longer a crate.
fn moved(module: &Module) -> String {
    let mut text = replace(&module.text, r"\bcrate::", "crate::common::");
    for (name, _) in STAND_INS {
        text = replace(&text, &format!(r"\b{name}::"), "crate::$0");
    }
    // An exported macro lands beside the listing, whose `use` would clash with its true name.
    for name in &module.macros {
        text = replace(&text, &format!(r"(macro_rules! )({name}\b)"), "${1}common_$2");
        text += &format!("use crate::common::{name};\n");
    }
    // A bare literal would not do: `say!` would take it for the Russian text.
    let version = format!("String::from({:?})", env!("CARGO_PKG_VERSION"));
    text.replace("env!(\"CARGO_PKG_VERSION\")", &version)
}

fn read(path: &Path) -> Result<String, String> {
    let name = path.display();
    let text = fs::read_to_string(path)
        .map_err(|why| tr!("Cannot read {name}: {why}", "Не удалось прочитать {name}: {why}"))?;
    Ok(text.replace("\r\n", "\n"))
}

fn replace(text: &str, pattern: &str, with: &str) -> String {
    Regex::new(pattern).unwrap().replace_all(text, with).into_owned()
}
