//! Asks Cargo to build something, and where it has put it. The layout of `target` is Cargo's own
//! affair, and has changed before.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The program of this name among the files that a build made.
pub fn program(files: &[PathBuf], name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    files.iter().find(|path| path.ends_with(&file)).cloned()
}

/// Every program and library that the build made or needed. `None` if it failed.
pub fn build(project: &Path, args: &[&str]) -> Option<Vec<PathBuf>> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(project).args(["build", "--quiet"]).args(args);
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = cargo.output().ok().filter(|output| output.status.success())?;
    let mut files = Vec::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let message = message.ok()?;
        let names = message["filenames"].as_array().into_iter().flatten();
        files.extend(names.filter_map(Value::as_str).map(PathBuf::from));
    }
    Some(files)
}
