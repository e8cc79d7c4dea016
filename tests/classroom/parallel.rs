//! Does many jobs on all the cores, and shows at a terminal how many are done.

use crate::playing::running::check_interrupt;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

/// The results, in the order of the items. After Ctrl+C there are none.
pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Result<Vec<R>, String> {
    let style = ProgressStyle::with_template(&tr!(
        "Done: {{pos}} of {{len}}",
        "Готово: {{pos}} из {{len}}"
    ));
    let progress = ProgressBar::new(items.len() as u64).with_style(style.unwrap());
    progress.tick();
    // Jobs differ in length a hundredfold, so each thread takes one at a time.
    let jobs = items.par_iter().with_max_len(1).map(|item| check_interrupt().map(|()| job(item)));
    let results = jobs.inspect(|_| progress.inc(1)).collect();
    progress.finish_and_clear();
    check_interrupt().and(results)
}
