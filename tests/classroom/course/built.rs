//! Builds the course's programs against the real `common`, for the proofs.

use crate::playing::cargo;
use crate::playing::running::{self, End, Limits};
use crate::project;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::LazyLock};

/// With this flag a program is only checked.
pub const ONLY_CHECK: &str = "--emit=metadata";
/// As `cargo run` builds. It doubles the compiler's time, and matters only to a search.
pub const OPTIMISE: &str = "-Copt-level=3";

/// Makes `folder/program`, with no warning.
pub fn compile(program: &str, folder: &Path, flags: &[&str]) -> Result<(), String> {
    static LIBRARIES: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| cargo::build(project::root(), &["--lib"]).unwrap());
    fs::write(folder.join("program.rs"), program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Dwarnings", "-Coverflow-checks=on"]);
    for library in LIBRARIES.iter() {
        rustc.arg("-L").arg(library.parent().unwrap());
        if library.ends_with("libcommon.rlib") {
            rustc.arg("--extern").arg(format!("common={}", library.display()));
        }
    }
    succeed(rustc.args(flags).arg("program.rs").current_dir(folder))
}

/// Its lines must be as `rustfmt` leaves them.
pub fn check_format(program: &str, folder: &Path) -> Result<(), String> {
    fs::write(folder.join("format.rs"), program).unwrap();
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--edition=2024", "--check", "--config-path"]).arg(project::root());
    succeed(rustfmt.arg(folder.join("format.rs")))
}

fn succeed(command: &mut Command) -> Result<(), String> {
    let output = running::run(command, b"", Limits::seconds(300)).unwrap();
    let has_failed = output.end != End::Exited(Some(0));
    if has_failed { Err(output.stdout + &output.stderr) } else { Ok(()) }
}
