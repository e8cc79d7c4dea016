//! Runs a program on an input, within limits of time, output and memory.
//! Whatever the program starts is stopped with it.

use super::usage;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(10);
/// How long output is still awaited from a program that has been stopped. The wait is over at once
/// unless something that it started has left its group and holds the pipes open.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// Set on Ctrl+C or a kill, which does not reach a program in a process group of its own.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// After Ctrl+C no result is true, so none may be shown.
pub fn check_interrupt() -> Result<(), String> {
    if INTERRUPTED.load(Relaxed) { Err("Ctrl+C".into()) } else { Ok(()) }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes of stdout and stderr together.
    pub output: usize,
    pub megabytes: u64,
}

impl Limits {
    pub const fn seconds(seconds: u64) -> Limits {
        let time = Duration::from_secs(seconds);
        Limits { time, output: 16 << 20, megabytes: u64::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// With this status; `None` after a signal.
    Exited(Option<i32>),
    /// The caller had seen all that it wanted.
    Enough,
    OutOfTime,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Debug)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub end: End,
    pub time: Duration,
    /// The most memory seen, if the run was long enough to be looked at.
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub megabytes: Option<u64>,
}

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

#[derive(Default)]
struct Printed {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Printed {
    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Stdout(bytes) => self.stdout.extend(bytes),
            Piece::Stderr(bytes) => self.stderr.extend(bytes),
        }
    }

    fn len(&self) -> usize {
        self.stdout.len() + self.stderr.len()
    }
}

pub fn run(command: &mut Command, input: &[u8], limits: Limits) -> io::Result<Output> {
    run_until(command, input, limits, |_| false)
}

/// Like [`run`], but stops the program once `is_enough` accepts its stdout so far.
pub fn run_until(
    command: &mut Command,
    input: &[u8],
    limits: Limits,
    is_enough: impl Fn(&str) -> bool,
) -> io::Result<Output> {
    let began = Instant::now();
    let mut child = spawn(command)?;
    let (sender, pieces) = mpsc::sync_channel(16);
    forward(child.stdout().take().unwrap(), sender.clone(), Piece::Stdout);
    forward(child.stderr().take().unwrap(), sender, Piece::Stderr);
    let mut stdin = child.stdin().take().unwrap();
    let input = input.to_vec();
    // A program may finish before it has read all of its input.
    thread::spawn(move || stdin.write_all(&input));

    let mut watch = Watch { began, limits, pieces, printed: Printed::default(), megabytes: None };
    let end = watch.until_end(child.as_mut(), is_enough);
    let time = began.elapsed();
    stop(child.as_mut());
    watch.take_last_words();

    let Watch { printed, megabytes, .. } = watch;
    Ok(Output {
        stdout: String::from_utf8_lossy(&printed.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&printed.stderr).into_owned(),
        end: if printed.len() > limits.output { End::TooMuchOutput } else { end? },
        time,
        megabytes,
    })
}

/// What has been seen of a running program.
struct Watch {
    began: Instant,
    limits: Limits,
    pieces: Receiver<Piece>,
    printed: Printed,
    megabytes: Option<u64>,
}

impl Watch {
    fn until_end(
        &mut self,
        child: &mut dyn ChildWrapper,
        is_enough: impl Fn(&str) -> bool,
    ) -> io::Result<End> {
        let mut next_look = self.began + TICK;
        let mut length_judged = 0;
        loop {
            match self.pieces.recv_timeout(TICK) {
                Ok(piece) => self.printed.add(piece),
                Err(RecvTimeoutError::Timeout) => {}
                // It has closed its output, so it is most likely about to end.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 50),
            }
            if self.printed.len() > self.limits.output {
                return Ok(End::TooMuchOutput);
            } else if let Some(status) = child.try_wait()? {
                return Ok(End::Exited(status.code()));
            } else if Instant::now() < next_look {
                continue;
            }
            self.megabytes = self.megabytes.max(usage::of(child.id()).map(|usage| usage.megabytes));
            let stdout = &self.printed.stdout;
            if stdout.len() > length_judged && is_enough(&String::from_utf8_lossy(stdout)) {
                return Ok(End::Enough);
            } else if self.megabytes > Some(self.limits.megabytes) {
                return Ok(End::TooMuchMemory);
            } else if self.began.elapsed() > self.limits.time || INTERRUPTED.load(Relaxed) {
                return Ok(End::OutOfTime);
            }
            length_judged = stdout.len();
            next_look = Instant::now() + TICK;
        }
    }

    fn take_last_words(&mut self) {
        let began = Instant::now();
        while self.printed.len() <= self.limits.output
            && let Some(time_left) = LAST_WORDS.checked_sub(began.elapsed())
            && let Ok(piece) = self.pieces.recv_timeout(time_left)
        {
            self.printed.add(piece);
        }
    }
}

/// The output of a program that is still running, or was stopped, may end in half a line.
pub fn whole_lines(stdout: &str) -> &str {
    &stdout[..stdout.rfind('\n').map_or(0, |at| at + 1)]
}

/// A command whose program, and all that it starts, can be stopped as a whole.
pub fn in_own_group(command: Command) -> CommandWrap {
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

fn spawn(command: &mut Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wrapped = in_own_group(mem::replace(command, Command::new("")));
    let child = wrapped.spawn();
    *command = wrapped.into_command();
    child
}

/// Stops a program and whatever it has started. `kill` would wait for them without a limit, and on
/// Windows for a message that an earlier `try_wait` may have taken already.
pub fn stop(child: &mut dyn ChildWrapper) {
    // This fails when nothing is left to stop.
    let _ = child.start_kill();
    let began = Instant::now();
    while matches!(child.try_wait(), Ok(None)) && began.elapsed() < LAST_WORDS {
        thread::sleep(TICK / 50);
    }
}

/// Sends on whatever comes out of the pipe, so that it can be awaited with a limit.
pub fn forward<T: Send + 'static>(
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<T>,
    piece: fn(Vec<u8>) -> T,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(piece(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

#[cfg(all(test, unix))]
#[path = "running_tests.rs"]
mod tests;
