//! What a running program has used of the machine.

use std::time::Duration;

#[derive(Default)]
pub struct Usage {
    /// Of the processor, which does not depend on how busy the machine is.
    pub time: Duration,
    pub megabytes: u64,
    /// It is not asleep, even if it has had no turn on the processor. Only Linux tells that.
    pub is_running: bool,
}

#[cfg(target_os = "linux")]
pub fn of(process: u32) -> Option<Usage> {
    let read = |name| std::fs::read_to_string(format!("/proc/{process}/{name}")).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let hundredths = fields[11].parse::<u64>().ok()? + fields[12].parse::<u64>().ok()?;
    // Linux keeps the peak itself, so one between two looks is not missed.
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = peak.and_then(|peak| peak.trim().trim_end_matches(" kB").parse().ok());
    Some(Usage {
        time: Duration::from_millis(10 * hundredths),
        megabytes: kilobytes.unwrap_or(0_u64) / 1024,
        is_running: fields[0] != "S",
    })
}

#[cfg(not(target_os = "linux"))]
pub fn of(process: u32) -> Option<Usage> {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
    let process = Pid::from_u32(process);
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[process]), false, wanted);
    let process = system.process(process)?;
    let time = Duration::from_millis(process.accumulated_cpu_time());
    Some(Usage { time, megabytes: process.memory() >> 20, is_running: false })
}
