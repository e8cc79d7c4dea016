use super::*;

fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

#[test]
fn both_outputs_and_the_status_come_back() {
    let input = "мяу\n".repeat(100_000);
    let mut command = shell("cat; echo done >&2; exit 3");
    let output = run(&mut command, input.as_bytes(), Limits::seconds(60)).unwrap();
    assert!(output.stdout == input);
    assert_eq!((output.stderr.as_str(), output.end), ("done\n", End::Exited(Some(3))));
}

#[test]
fn each_limit_stops_a_program() {
    let end = |line, limits| run(&mut shell(line), b"", limits).unwrap().end;
    let usual = Limits::seconds(60);
    assert_eq!(end("sleep 60", Limits::seconds(0)), End::OutOfTime);
    assert_eq!(end("yes >&2", Limits { output: 1000, ..usual }), End::TooMuchOutput);
    let hoards = "x=$(yes | head -c 30000000); sleep 60; echo $x";
    assert_eq!(end(hoards, Limits { megabytes: 20, ..usual }), End::TooMuchMemory);
}

#[test]
fn a_program_is_stopped_when_it_has_said_enough() {
    let mut command = shell("cat; sleep 60");
    let output =
        run_until(&mut command, b"one\n", Limits::seconds(60), |text| text == "one\n").unwrap();
    assert_eq!(output.end, End::Enough);
}

#[test]
fn what_a_program_started_does_not_outlive_it() {
    // A child that lived on would print into the pipe while the last words are awaited.
    let output = run(&mut shell("(sleep 1.5; echo alive) &"), b"", Limits::seconds(60)).unwrap();
    assert_eq!((output.stdout.as_str(), output.end), ("", End::Exited(Some(0))));
}
