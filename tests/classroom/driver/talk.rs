//! One run of a program: a line is typed only when it waits for one, so each piece of its output
//! belongs to the line before. `shims/README.md` has the protocol.

use super::{Program, cannot_write, plain_words};
use crate::playing::running::{self, INTERRUPTED};
use crate::playing::usage::{self, Usage};
use crate::verdict::{Checked, Dialogue, Draw, Mark, Setting, Verdict};
use crate::{language, text::one_line};
use process_wrap::std::ChildWrapper;
use regex_lite::Regex;
use std::io::{self, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{LazyLock, atomic::Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs, mem, thread};
use tempfile::TempDir;
use walkdir::WalkDir;

/// To type this line is to press Ctrl+D.
pub const END_OF_INPUT: &str = "^D";
const MOST_OUTPUT: usize = 2 << 20;
const MOST_MEGABYTES: u64 = 512;
const MOST_MEGABYTES_ON_DISK: u64 = 16;
/// How often a program that is at work is looked at.
const TICK: Duration = Duration::from_millis(20);
/// A program that does nothing for so long waits for input, though no shim has said so.
const IDLE: Duration = Duration::from_secs(3);
const IDLE_AGAIN: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 40 } else { 400 });
/// However busy the machine, a program gets a share of it. This bounds one that gets none.
const WAITS_PER_LIMIT: u32 = 100;

/// The random draws that a program is given.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    seed: u64,
    /// What its first draws are, as the protocol has it.
    rule: i64,
}

impl Deal {
    /// Each of the first draws has its highest value.
    pub const HIGHEST: Deal = Deal { seed: 100_000, rule: -1 };
    pub const LOWEST: Deal = Deal::each(0);

    pub fn of(setting: &Setting) -> Deal {
        Deal { seed: setting.seed, rule: setting.rule }
    }

    pub const fn seeded(seed: u64) -> Deal {
        Deal { seed, rule: -2 }
    }

    /// Each of the first draws has the value with this index.
    pub const fn each(index: u32) -> Deal {
        Deal { seed: 100_001 + index as u64, rule: index as i64 }
    }
}

pub struct Talk<'a> {
    program: &'a Program,
    child: Box<dyn ChildWrapper>,
    stdin: Option<ChildStdin>,
    output: Receiver<Vec<u8>>,
    /// Printed, but not yet a part of the dialogue.
    unread: Vec<u8>,
    bytes_printed: usize,
    began: Instant,
    folder: Option<TempDir>,
    pub dialogue: Dialogue,
    /// What it seeded its generator with, once it has drawn from it.
    pub seed: Option<String>,
    pub has_ended: bool,
    /// It has waited unannounced, so the pieces of its output may be cut in the wrong places.
    pub is_blind: bool,
}

enum Stop {
    Waits,
    Exits(ExitStatus),
}

impl Program {
    /// Starts it in an empty folder, and listens to its opening.
    pub fn start(&self, deal: Deal) -> Checked<Talk<'_>> {
        self.start_in(TempDir::new_in(&self.folder).map_err(cannot_write)?, deal)
    }

    pub fn start_in(&self, folder: TempDir, deal: Deal) -> Checked<Talk<'_>> {
        let is_fresh = fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_none());
        let setting =
            Setting { seed: deal.seed, rule: deal.rule, lowered: self.source.lowered.clone() };
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&folder);
        if self.uses_common {
            let language = if language::russian() { "ru" } else { "en" };
            command.args(["--lang", language, "--seed", &deal.seed.to_string()]);
        }
        for (name, _) in env::vars_os() {
            if ["PYTHON", "RUST_", "CLASSROOM_"]
                .iter()
                .any(|s| name.to_string_lossy().starts_with(s))
            {
                command.env_remove(name);
            }
        }
        command.envs(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|n| (n, folder.path())));
        command.env("PYTHONHASHSEED", deal.seed.to_string());
        if self.order.has_shim {
            command.env("CLASSROOM_DEAL", format!("{} {}", deal.seed, deal.rule));
        }

        let (sender, output) = mpsc::sync_channel(64);
        let spawn = || -> io::Result<Box<dyn ChildWrapper>> {
            let (reader, writer) = io::pipe()?;
            command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
            running::forward(reader, sender, |bytes| bytes);
            running::in_own_group(command).spawn()
        };
        let mut child = spawn().map_err(|error| {
            Mark::not_marked(tr!("Cannot run it: {error}", "Не удалось запустить: {error}"))
        })?;
        let mut talk = Talk {
            program: self,
            stdin: child.stdin().take(),
            child,
            output,
            unread: Vec::new(),
            bytes_printed: 0,
            began: Instant::now(),
            folder: Some(folder),
            dialogue: Dialogue { setting: is_fresh.then_some(setting), ..Dialogue::default() },
            seed: None,
            has_ended: false,
            is_blind: !self.order.has_shim,
        };
        talk.listen()?;
        Ok(talk)
    }
}

impl Talk<'_> {
    /// Types a line, and gives all that the program prints until it waits again or ends.
    pub fn type_line(&mut self, line: &str) -> Checked<String> {
        self.dialogue.typed.push(line.into());
        if line == END_OF_INPUT {
            self.stdin = None;
        } else if let Some(stdin) = &mut self.stdin {
            // A program may end without reading it.
            let _ = stdin.write_all(&self.program.encoding.encode(&format!("{line}\n")).0);
        }
        self.listen()
    }

    /// Stops the program, and gives its folder with whatever it has saved there.
    pub fn take_folder(&mut self) -> TempDir {
        running::stop(self.child.as_mut());
        self.folder.take().expect("a run's folder is taken once")
    }

    fn listen(&mut self) -> Checked<String> {
        let stop = self.until_it_stops();
        let (reply, crash) = self.take_reply();
        self.dialogue.said.push(reply.clone());
        let failure = match stop {
            Err(mark) => Some(mark),
            Ok(Stop::Waits) => None,
            Ok(Stop::Exits(status)) => self.crash(status, crash, &reply),
        };
        failure.map_or(Ok(reply), |mark| Err(mark.showing(&self.dialogue)))
    }

    fn until_it_stops(&mut self) -> Checked<Stop> {
        let began = Instant::now();
        let mut next_look = began + TICK;
        let mut last_busy = (began, Duration::ZERO);
        let mut status = None;
        loop {
            match (self.output.recv_timeout(TICK), status) {
                (Ok(bytes), _) => {
                    self.bytes_printed += bytes.len();
                    self.unread.extend(bytes);
                    last_busy.0 = Instant::now();
                }
                (Err(RecvTimeoutError::Disconnected), Some(status)) => {
                    return Ok(Stop::Exits(status));
                }
                // Something that it started has left its group, and holds the pipe open.
                (_, Some(status)) if last_busy.0.elapsed() > IDLE => {
                    return Ok(Stop::Exits(status));
                }
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(TICK / 100),
                (Err(RecvTimeoutError::Timeout), _) => {}
            }
            if self.bytes_printed > MOST_OUTPUT {
                let why = tr!("It prints without end.", "Программа печатает без остановки.");
                return Err(Mark::new(Verdict::TimedOut, why));
            } else if self.unread.ends_with(b"\x1b_wait\x07") && self.stdin.is_some() {
                return Ok(Stop::Waits);
            } else if INTERRUPTED.load(Relaxed) {
                return Err(Mark::not_marked("Ctrl+C"));
            } else if status.is_none() {
                status = self.child.try_wait().map_err(Mark::not_marked)?;
                self.has_ended = status.is_some();
                if self.has_ended {
                    running::stop(self.child.as_mut());
                    last_busy.0 = Instant::now();
                }
            }
            if status.is_some() || Instant::now() < next_look {
                continue;
            }
            next_look = Instant::now() + TICK;
            let usage = usage::of(self.child.id()).unwrap_or_default();
            self.check_limits(&usage, began.elapsed())?;
            if usage.is_running || usage.time != last_busy.1 {
                last_busy = (Instant::now(), usage.time);
            } else if last_busy.0.elapsed() > if self.is_blind { IDLE_AGAIN } else { IDLE } {
                self.is_blind = true;
                return Ok(Stop::Waits);
            }
        }
    }

    fn check_limits(&self, usage: &Usage, waited: Duration) -> Checked {
        let limit = self.program.order.time;
        let files = self.folder.iter().flat_map(WalkDir::new).flatten();
        // Even an empty file takes a block of the disk.
        let on_disk: u64 = files.flat_map(|file| file.metadata()).map(|m| m.len() + 4096).sum();
        // No game needs two threads, and Wine tells the asker's own time for any process.
        let (verdict, why) = if usage.time.min(self.began.elapsed()) > limit {
            let seconds = limit.as_secs();
            let why = tr!(
                "It used over {seconds} s of processor time. Is there a loop that never ends?",
                "Программа считала дольше {seconds} с. Нет ли в ней бесконечного цикла?"
            );
            (Verdict::TimedOut, why)
        } else if usage.megabytes > MOST_MEGABYTES {
            let why = tr!(
                "It took over {MOST_MEGABYTES} MB of memory.",
                "Программа заняла больше {MOST_MEGABYTES} МБ памяти."
            );
            (Verdict::Crashed, why)
        } else if on_disk >> 20 > MOST_MEGABYTES_ON_DISK {
            let why = tr!(
                "It wrote over {MOST_MEGABYTES_ON_DISK} MB of files.",
                "Программа записала на диск больше {MOST_MEGABYTES_ON_DISK} МБ."
            );
            (Verdict::Crashed, why)
        } else if waited > limit * WAITS_PER_LIMIT {
            (Verdict::NotMarked, tr!("This machine is too busy.", "Компьютер слишком занят."))
        } else {
            return Ok(());
        };
        Err(Mark { is_past_a_limit: true, ..Mark::new(verdict, why) })
    }

    /// What has been printed, less the shim's reports, colours and the echo of the line typed.
    /// The second text is the shim's report of a crash.
    fn take_reply(&mut self) -> (String, Option<String>) {
        static COLOUR: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\x1b\[[\d;?]*[A-Za-z]").unwrap());
        let bytes = mem::take(&mut self.unread);
        let text = self.program.encoding.decode_without_bom_handling(&bytes).0;
        let mut pieces = text.split("\x1b_");
        let mut reply = pieces.next().unwrap_or("").to_string();
        let mut crash = None;
        for piece in pieces {
            let (report, rest) = piece.split_once('\x07').unwrap_or(("", piece));
            reply += rest;
            match report.split_once(' ') {
                Some(("seed", seed)) => self.seed = Some(seed.into()),
                Some(("crash", why)) => crash = Some(why.into()),
                Some(("draw", draw)) => {
                    let mut numbers = draw.split(' ').map(|number| number.parse().unwrap_or(0));
                    let (value, count) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
                    self.dialogue.draws.push(Draw { value, count });
                }
                _ => {}
            }
        }
        if reply.contains('\x1b') {
            reply = COLOUR.replace_all(&reply, "").into_owned();
        }
        let source = &self.program.source;
        let reply = reply
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace(source.language.file_name(), &source.name);
        let was_prompted = self.dialogue.said.last().is_some_and(|said| said.ends_with(' '));
        let echo = self.dialogue.typed.last().filter(|_| self.program.uses_common && was_prompted);
        let unechoed = echo.and_then(|typed| reply.strip_prefix(&format!("{typed}\n")));
        (unechoed.unwrap_or(&reply).to_string(), crash)
    }

    /// A status other than 0 is no crash by itself: `sys.exit("You win")` gives one.
    fn crash(&self, status: ExitStatus, reported: Option<String>, reply: &str) -> Option<Mark> {
        // A fault on Windows gives a negative status, and `abort` there gives 3.
        let was_killed =
            status.code().is_none_or(|code| code < -255 || (cfg!(windows) && code == 3));
        let last_words = ["panicked at ", "terminate called", "has overflowed its stack"];
        let last_words = last_words.iter().find_map(|words| reply.rfind(words));
        let why = match (reported.as_ref().and_then(|text| text.split_once(' ')), last_words) {
            (Some((line, error)), _) => tr!("Line {line}: {error}", "Строка {line}: {error}"),
            (None, Some(at)) if !status.success() => reply[at..]
                .lines()
                .filter(|line| !line.starts_with("note:"))
                .collect::<Vec<_>>()
                .join(" "),
            _ if was_killed => tr!(
                "The system stopped it ({status}). Look for an index out of range, a division by \
                 0 or a recursion without end.",
                "Программу остановила система ({status}). Ищите выход за границу массива, деление \
                 на 0 или бесконечную рекурсию."
            ),
            _ => return None,
        };
        let source = &self.program.source;
        let why = one_line(&why.replace(source.language.file_name(), &source.name));
        let of_the_machine =
            ["ModuleNotFoundError", "windll", "TclError", "locale", "No space left"];
        let lacks_command = why.contains("NotFound") && source.has_word(&["Command", "subprocess"]);
        if lacks_command || of_the_machine.iter().any(|sign| why.contains(sign)) {
            return Some(Mark::not_marked(tr!(
                "It needs something that this machine lacks. {why}",
                "Программе нужно то, чего на этом компьютере нет. {why}"
            )));
        }
        let meaning = plain_words::for_crash(&why).map(|words| format!("\n{words}"));
        Some(Mark::new(Verdict::Crashed, why + &meaning.unwrap_or_default()))
    }
}

impl Drop for Talk<'_> {
    fn drop(&mut self) {
        if !self.has_ended {
            running::stop(self.child.as_mut());
        }
    }
}
