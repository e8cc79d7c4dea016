//! Compiles C++ as pupils write it, which is mostly for Visual Studio.

use super::{Language, Order, Program, Source, cannot_write, compile, executable, prove, unfit};
use crate::verdict::{Checked, Mark};
use crate::{text::one_line, tools};
use encoding_rs::WINDOWS_1251;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// Visual Studio puts these into a new project.
const EMPTY_HEADERS: [&str; 3] = ["pch.h", "stdafx.h", "tchar.h"];
/// Its `<iostream>` brings these along.
const IMPLIED_HEADERS: [&str; 4] = ["algorithm", "climits", "cmath", "cstring"];

pub struct Toolchain {
    compiler: PathBuf,
    shims: PathBuf,
}

#[derive(Clone, Copy)]
struct Attempt {
    /// In an older standard there is no `std::size` to clash with a global of that name. And
    /// without optimisation a function that forgets its `return` does no harm.
    is_lenient: bool,
    has_macros: bool,
}

impl Toolchain {
    pub fn new(home: &Path, order: Order) -> Checked<Toolchain> {
        let compiler = tools::cpp_compiler().map_err(Mark::not_marked)?;
        let shims = home.join("cpp");
        let include = shims.join("include");
        for name in EMPTY_HEADERS {
            fs::write(include.join(name), "").map_err(cannot_write)?;
        }
        if !include.join("Windows.h").exists() {
            fs::copy(include.join("windows.h"), include.join("Windows.h")).map_err(cannot_write)?;
        }
        let mut command = Command::new(&compiler);
        compile(command.args(["-std=c++14", "-c", "shim.cpp"]), &shims)?
            .map_err(|errors| unfit(Language::Cpp, &errors))?;
        let toolchain = Toolchain { compiler, shims };
        let good = r#"int main() { int n; std::cin >> n; std::cout << "ready"; }"#;
        let first = Attempt { is_lenient: false, has_macros: true };
        // Reading <iostream> is half of a compilation. If this fails, each one reads it by itself.
        let _ = compile(
            toolchain.command(first, order).args(["-x", "c++-header", "shim.h"]),
            &toolchain.shims,
        )?;
        prove(home, Source::new(Language::Cpp, good), |program| {
            toolchain.attempt(program, first)?.map_err(Mark::not_marked)
        })?;
        Ok(toolchain)
    }

    pub fn build(&self, program: &mut Program) -> Checked {
        let has_macros = program.order.has_shim;
        let text = Regex::new(r"\bvoid(\s+main\b)").unwrap().replace(&program.source.text, "int$1");
        // A Russian letter is one `char` only in the encoding that the pupil wrote in.
        let has_letter = Regex::new("'[а-яА-ЯёЁ]'").unwrap().is_match(&text);
        if has_letter && program.source.encoding == WINDOWS_1251 {
            program.encoding = WINDOWS_1251;
        }
        let file = program.folder.path().join(Language::Cpp.file_name());
        fs::write(file, program.encoding.encode(&text).0).map_err(cannot_write)?;

        if self.attempt(program, Attempt { is_lenient: false, has_macros })?.is_ok() {
            return Ok(());
        }
        let Err(errors) = self.attempt(program, Attempt { is_lenient: true, has_macros })? else {
            return Ok(());
        };
        if self.attempt(program, Attempt { is_lenient: false, has_macros: false })?.is_ok() {
            program.order.has_shim = false;
            return Ok(());
        }
        Err(blame(program, &errors))
    }

    fn command(&self, attempt: Attempt, order: Order) -> Command {
        let mut command = Command::new(&self.compiler);
        command.args(["-fpermissive", "-fno-diagnostics-color", "-pthread"]);
        if attempt.is_lenient {
            command.args(["-std=c++14", "-w"]);
            command.args(IMPLIED_HEADERS.iter().flat_map(|header| ["-include", header]));
        } else {
            command.args(["-std=c++2a", "-Werror=return-type"]);
            command.args(order.is_optimised.then_some("-O2"));
        }
        command.args(attempt.has_macros.then_some("-DCLASSROOM_MACROS"));
        command.arg("-isystem").arg(self.shims.join("include"));
        command
    }

    fn attempt(&self, program: &Program, attempt: Attempt) -> Checked<Result<(), String>> {
        let mut command = self.command(attempt, program.order);
        command.arg("-include").arg(self.shims.join("shim.h"));
        // The shim comes first, so that it is set up before the pupil's own globals.
        command.arg(self.shims.join("shim.o")).args(["pupil.cpp", "-o"]).arg(executable());
        command.args(program.source.units());
        compile(&mut command, program.folder.path())
    }
}

/// A header that is missing here, or a name of Windows that has no stand-in, is not the pupil's
/// fault.
fn blame(program: &Program, errors: &str) -> Mark {
    let mark = program.does_not_compile(errors);
    let missing =
        r"fatal error: .*(?:No such file|not found)|(?:'_[a-z]\w+|\w+_s)' was not declared";
    let of_windows =
        r"'[A-Z]\w{3,}' (?:was not declared|does not name)|undeclared identifier '[A-Z]";
    let uses_windows = program.source.code().to_lowercase().contains("windows.h");
    let pattern = if uses_windows { format!("{missing}|{of_windows}") } else { missing.into() };
    let pattern = Regex::new(&pattern).unwrap();
    match mark.why.lines().find(|line| pattern.is_match(line)).map(one_line) {
        Some(line) => Mark::not_marked(tr!(
            "It needs something that this machine lacks: {line}",
            "Программе нужно то, чего на этом компьютере нет: {line}"
        )),
        None => mark,
    }
}
