//! Makes a Python program ready to run under its shim.

use super::{Language, Program, Source, compile, prove};
use crate::tools::{self, Python};
use crate::verdict::{Checked, Mark};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Before this minor version Python lacks syntax that pupils are taught, such as `match`.
const MODERN: u32 = 10;

/// Prints the syntax error alone. The file is read as text, so a `coding` line does not count.
const CHECK_SYNTAX: &str = "\
try: compile(open('pupil.py', encoding='utf-8').read(), 'pupil.py', 'exec')
except (SyntaxError, ValueError) as error:
    import sys, traceback
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))";

pub struct Toolchain {
    python: Python,
    shim: PathBuf,
}

impl Toolchain {
    pub fn new(home: &Path, interpreter: Option<&Path>) -> Checked<Toolchain> {
        let python = tools::python(interpreter).map_err(Mark::not_marked)?;
        let toolchain = Toolchain { python, shim: home.join("python").join("shim.py") };
        let good = Source::new(Language::Python, "input()\nprint('ready')");
        prove(home, good, |program| toolchain.build(program))?;
        Ok(toolchain)
    }

    pub fn build(&self, program: &mut Program) -> Checked {
        let mut check = Command::new(&self.python.path);
        check.args(["-I", "-X", "utf8", "-W", "ignore", "-c", CHECK_SYNTAX]);
        if let Err(errors) = compile(&mut check, program.folder.path())? {
            return Err(self.blame(program.does_not_compile(&errors)));
        }
        program.command = vec![self.python.path.clone().into()];
        program.command.extend(["-B", "-X", "utf8", "-W", "ignore"].map(Into::into));
        let file = program.folder.path().join(Language::Python.file_name());
        program.command.extend([self.shim.clone(), file].map(Into::into));
        Ok(())
    }

    fn blame(&self, mark: Mark) -> Mark {
        let minor = self.python.minor;
        if minor < MODERN {
            return Mark::not_marked(tr!(
                "Python 3.{minor} may be too old for it.\n{}",
                "Возможно, Python 3.{minor} для неё слишком стар.\n{}",
                mark.why
            ));
        }
        tools::too_old(&self.python, &mark.why).map_or(mark, Mark::not_marked)
    }
}
