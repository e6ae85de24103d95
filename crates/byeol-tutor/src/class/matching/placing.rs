//! Giving one student's files to the questions.
//!
//! Each file makes a claim on the questions that it may be for. The strongest claims are met first,
//! one file to a question. A file that is left over then joins the question that it fits best, as
//! a second try, and the grade takes the better of the two.

use std::cmp::Reverse;

use super::file_names::questions_named;
use super::trying::{Fit, NEAR};
use crate::class::homework::Homework;
use crate::class::student::Origin;
use crate::error::{Fault, Result};
use crate::judge::{Report, Source};

/// Two questions that a file fits within this of each other are left to its name.
const MARGIN: f64 = 0.12;

pub struct TriedFile {
    pub name: String,
    pub origin: Origin,
    /// With a fit for each question.
    pub tried: Result<(Source, Vec<Fit>)>,
}

pub struct Placed {
    pub name: String,
    pub origin: Origin,
    /// None if it counts for no question.
    pub question: Option<usize>,
    pub doubt: Option<Doubt>,
    pub source: Result<Source>,
    /// None if it has still to be judged for its question.
    pub report: Option<Result<Report>>,
}

/// Why a file may be meant for another question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Neither its output nor its name says anything, and the question had no other file.
    LeftOver,
    /// Its output is as near, or nearer, to the answer of this other question.
    AlsoLike(usize),
    /// Its name points to this other question.
    NamedFor(usize),
}

/// What a claim rests on, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Nothing,
    Name,
    NearPicture,
    RightPicture,
    Accepted,
}

/// The fields up to `nearness` are in the order in which they decide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    ground: Ground,
    is_named: bool,
    has_the_method: bool,
    /// No other file is named for the question, and no earlier one was accepted for it.
    is_open: bool,
    /// In thousandths.
    nearness: u32,
    file: Reverse<usize>,
    question: Reverse<usize>,
}

/// One file, as the claims see it.
struct Candidate<'a> {
    file: &'a TriedFile,
    named: Option<usize>,
}

/// What a question has from earlier attempts and exports.
#[derive(Clone, Default)]
struct Earlier<'a> {
    files: Vec<&'a str>,
    is_accepted: bool,
}

pub fn place(homework: &Homework, mut files: Vec<TriedFile>) -> Vec<Placed> {
    files.sort_by_key(|file| file.origin.turn());
    let (mut places, mut earlier) = (
        Vec::new(),
        vec![Earlier::default(); homework.questions.len()],
    );
    for together in files.chunk_by(|one, next| one.origin.turn() == next.origin.turn()) {
        let found = match earlier.len() {
            1 => vec![Some((0, None)); together.len()],
            _ => place_together(
                homework,
                &candidates(homework, together, &earlier),
                &earlier,
            ),
        };
        for (file, place) in together.iter().zip(&found) {
            if let Some((question, _)) = *place {
                earlier[question].files.push(&file.name);
                earlier[question].is_accepted |= file.ground(question) == Ground::Accepted;
            }
        }
        places.extend(found);
    }
    let placed = |(file, place): (TriedFile, Option<(usize, Option<Doubt>)>)| {
        let question = place.map(|(question, _)| question);
        let report = question.and_then(|question| file.fit(question)?.report.clone());
        Placed {
            name: file.name,
            origin: file.origin,
            question,
            doubt: place.and_then(|(_, doubt)| doubt),
            source: file.tried.map(|(source, _)| source),
            report: report.map(Ok),
        }
    };
    files.into_iter().zip(places).map(placed).collect()
}

fn candidates<'a>(
    homework: &Homework,
    files: &'a [TriedFile],
    earlier: &[Earlier],
) -> Vec<Candidate<'a>> {
    let names = Vec::from_iter(files.iter().map(|file| file.name.as_str()));
    let candidate = |(file, named): (&'a TriedFile, Option<usize>)| {
        let had_it = |question: &usize| earlier[*question].files.contains(&file.name.as_str());
        let mut before = (0..earlier.len()).filter(had_it);
        let before = before.next().filter(|_| before.next().is_none());
        Candidate {
            file,
            named: before.or(named),
        }
    };
    let named = questions_named(homework, &names);
    files.iter().zip(named).map(candidate).collect()
}

/// For files that were handed in together.
fn place_together(
    homework: &Homework,
    files: &[Candidate],
    earlier: &[Earlier],
) -> Vec<Option<(usize, Option<Doubt>)>> {
    let pairs = (0..files.len()).flat_map(|file| (0..earlier.len()).map(move |it| (file, it)));
    let claims =
        pairs.filter_map(|(file, question)| claim(homework, files, earlier, file, question));
    let mut claims = Vec::from_iter(claims);
    claims.sort_by_key(|&claim| Reverse(claim));

    let mut met: Vec<Option<Claim>> = vec![None; files.len()];
    for &claim in &claims {
        let is_taken = met.iter().flatten().any(|it| it.question == claim.question);
        // A guess must not replace what an earlier export held.
        let may_replace =
            claim.ground > Ground::Nothing || earlier[claim.question.0].files.is_empty();
        if !is_taken && may_replace && files[claim.file.0].file.is_a_program() {
            met[claim.file.0].get_or_insert(claim);
        }
    }
    let first_tries = Vec::from_iter(met.iter().flatten().copied());
    let is_solved = |question: usize| {
        let solves = |it: &Claim| it.question.0 == question && it.ground == Ground::Accepted;
        earlier[question].is_accepted || first_tries.iter().any(solves)
    };
    for &claim in &claims {
        // A program that could not be run might be the right answer to any question.
        let might_solve = files[claim.file.0].file.is_unjudged() && !is_solved(claim.question.0);
        if claim.ground > Ground::Nothing || might_solve {
            met[claim.file.0].get_or_insert(claim);
        }
    }
    let place = |claim: Claim| {
        (
            claim.question.0,
            doubt(claim, &files[claim.file.0], &claims, &first_tries),
        )
    };
    met.into_iter().map(|claim| claim.map(place)).collect()
}

fn claim(
    homework: &Homework,
    files: &[Candidate],
    earlier: &[Earlier],
    index: usize,
    question: usize,
) -> Option<Claim> {
    let Candidate { file, named } = files[index];
    let best = (0..earlier.len())
        .map(|it| file.likeness(it))
        .fold(0.0, f64::max);
    let (is_named, fit) = (named == Some(question), file.fit(question));
    let ground = match file.ground(question) {
        ground if ground > Ground::Nothing && file.likeness(question) >= best - MARGIN => ground,
        _ if is_named => Ground::Name,
        _ if best >= NEAR || named.is_some() => return None,
        _ if file.is_unrelated() => return None,
        _ => Ground::Nothing,
    };
    let is_named_by_another = !is_named && files.iter().any(|it| it.named == Some(question));
    // Only questions that ask for one picture by different methods are told apart by these.
    let (asked, source) = (&homework.questions[question], file.tried.as_ref().ok());
    let twins = homework
        .questions
        .iter()
        .filter(|it| it.has_the_problem_of(asked));
    let has_the_method =
        twins.count() > 1 && source.is_some_and(|it| asked.is_met_in_writing(&it.0));
    Some(Claim {
        ground,
        is_named,
        has_the_method,
        is_open: !is_named_by_another && !earlier[question].is_accepted,
        nearness: fit.map_or(0, |fit| (fit.nearness * 1000.0) as u32),
        file: Reverse(index),
        question: Reverse(question),
    })
}

fn doubt(
    met: Claim,
    candidate: &Candidate,
    claims: &[Claim],
    first_tries: &[Claim],
) -> Option<Doubt> {
    let is_another = |it: &&Claim| it.file == met.file && it.question != met.question;
    let mut rivals = claims
        .iter()
        .filter(is_another)
        .filter(|it| it.ground > Ground::Name);
    let is_free = |rival: &Claim| first_tries.iter().all(|it| it.question != rival.question);
    let rival = match met.ground {
        Ground::Nothing => return Some(Doubt::LeftOver),
        Ground::Name => rivals.next(),
        _ if met.is_named => None,
        Ground::NearPicture => match candidate.named {
            Some(named) => return Some(Doubt::NamedFor(named)),
            None => rivals.next(),
        },
        // A right picture leaves no doubt, unless it would do as well for a question with no file.
        _ => rivals.find(|it| is_free(it) && it.has_the_method >= met.has_the_method),
    };
    rival.map(|rival| Doubt::AlsoLike(rival.question.0))
}

impl TriedFile {
    fn fit(&self, question: usize) -> Option<&Fit> {
        self.tried.as_ref().ok().map(|(_, fits)| &fits[question])
    }

    fn is_unjudged(&self) -> bool {
        (self.tried.as_ref()).is_err_and(|error| error.fault() != Fault::Input)
    }

    fn is_unrelated(&self) -> bool {
        let fits = self.tried.iter().flat_map(|(_, fits)| fits);
        fits.clone().any(|fit| fit.is_unrelated)
            && fits
                .clone()
                .all(|fit| fit.is_unrelated || fit.nearness == 0.0)
    }

    fn is_a_program(&self) -> bool {
        self.tried.is_ok() || self.is_unjudged()
    }

    /// By its output alone.
    fn ground(&self, question: usize) -> Ground {
        match self.fit(question) {
            Some(fit) if fit.report.as_ref().is_some_and(Report::is_accepted) => Ground::Accepted,
            Some(fit) if fit.is_right => Ground::RightPicture,
            Some(fit) if fit.nearness >= NEAR => Ground::NearPicture,
            _ => Ground::Nothing,
        }
    }

    /// Its nearness, with a right answer far above any wrong one.
    fn likeness(&self, question: usize) -> f64 {
        match self.ground(question) {
            Ground::Accepted => 3.0,
            Ground::RightPicture => 2.0,
            _ => self.fit(question).map_or(0.0, |fit| fit.nearness),
        }
    }
}
