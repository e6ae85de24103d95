//! Doing a job for each of many sources.

use std::collections::HashMap;
use std::sync::Arc;

use byeol_tutor::error::Result;
use byeol_tutor::judge::{Job, Progress, Source};

use crate::runner::{Event, Pool};

pub enum Update<'a, T> {
    /// What is being done to the source with this index.
    Progress(usize, Progress),
    /// The result for the next source, in the order in which they were given.
    Next(&'a Result<T>),
}

/// `start` gives the job for the source with an index. Of identical sources, only the first gets one.
pub fn for_each<'a, T>(
    sources: &[Result<Source>],
    start: impl Fn(usize, &Source) -> Job<'a, T>,
    pool: &mut Pool,
    mut notify: impl FnMut(Update<T>) -> Result<()>,
) -> Result<()> {
    let mut first_with: HashMap<(&str, Arc<[u8]>), usize> = HashMap::new();
    let original = |(index, source): (usize, &Result<Source>)| match source {
        Ok(source) => *first_with
            .entry((source.language.name, source.bytes.clone()))
            .or_insert(index),
        Err(_) => index,
    };
    let originals: Vec<_> = sources.iter().enumerate().map(original).collect();
    let distinct: Vec<_> = (0..sources.len())
        .filter(|&index| originals[index] == index)
        .collect();
    let jobs = distinct
        .iter()
        .map(|&index| Ok(start(index, &sources[index].clone()?)));

    let (mut results, mut given) = (HashMap::new(), 0);
    pool.finish_all(jobs, |event| {
        match event {
            Event::Progress(job, progress) => notify(Update::Progress(distinct[job], progress))?,
            Event::Finished(job, result) => drop(results.insert(distinct[job], result)),
        }
        while let Some(result) = originals
            .get(given)
            .and_then(|original| results.get(original))
        {
            given += 1;
            notify(Update::Next(result))?;
        }
        Ok(())
    })
}
