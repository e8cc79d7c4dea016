//! Does many jobs on all the cores, and shows at a terminal how many are done.

use crate::playing::running::check_interrupt;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::sync::Mutex;

/// The results, in the order of the items. After Ctrl+C there are none.
pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Result<Vec<R>, String> {
    let style = ProgressStyle::with_template(&tr!(
        "Done: {{pos}} of {{len}}",
        "Готово: {{pos}} из {{len}}"
    ));
    let progress = ProgressBar::new(items.len() as u64).with_style(style.unwrap());
    progress.tick();
    // Jobs differ in length a hundredfold, so each thread takes the next when it is free.
    let results: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::default()).collect();
    items.iter().zip(&results).par_bridge().for_each(|(item, result)| {
        *result.lock().unwrap() = check_interrupt().ok().map(|()| job(item));
        progress.inc(1);
    });
    progress.finish_and_clear();
    check_interrupt()?;
    Ok(results.into_iter().filter_map(|result| result.into_inner().unwrap()).collect())
}
