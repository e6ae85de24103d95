//! From each student's files to that student's marks: for a class, or for one's own files.

use byeol_core::Language;
use byeol_tutor::class::{
    self, Grade, Homework, Marks, Matcher, Origin, Outcome, Placed, Student, TriedFile,
};
use byeol_tutor::error::{Error, Fault, Result};
use byeol_tutor::hints;
use byeol_tutor::judge::{Job, Source};
use byeol_tutor::words::tr;

use super::many::{self, Update};
use super::source::with_pypy;
use crate::output::Counter;
use crate::runner::Pool;

pub struct HandedIn {
    pub name: String,
    pub origin: Origin,
    pub source: Result<Source>,
}

pub struct Submission {
    pub student: Student,
    /// Each that may be a source, of every attempt. If an attempt has none, its first other file
    /// stands for them.
    pub files: Vec<HandedIn>,
}

pub struct Marking<'a> {
    pub homework: &'a Homework,
    pub pool: Pool,
    pub pypy: bool,
    pub wants_hints: bool,
    pub language: Language,
}

impl Marking<'_> {
    pub fn mark(mut self, submissions: Vec<Submission>) -> Result<Vec<Marks>> {
        let homework = self.homework;
        let (students, files): (Vec<_>, Vec<_>) = (submissions.into_iter())
            .map(|Submission { student, files }| (student, files))
            .unzip();
        let tried = self.try_files(files)?.into_iter();
        let mut placed = Vec::from_iter(tried.map(|files| class::place(homework, files)));
        for question in 0..homework.questions.len() {
            self.judge_the_rest(question, placed.iter_mut().flatten())?;
        }
        let marks = |(student, files)| Marks::of(student, homework, files);
        let mut class = Vec::from_iter(students.into_iter().zip(placed).map(marks));
        for question in 0..homework.questions.len() {
            let mut grades = Vec::from_iter(class.iter_mut().map(|it| &mut it.grades[question]));
            grades.retain(|grade| grade.outcome().is_some());
            if homework.is_a_sheet() {
                self.inspect(question, &mut grades)?;
            }
            if self.wants_hints {
                grades.retain(|grade| !grade.is_accepted());
                self.find_hints(question, &mut grades)?;
            }
        }
        if homework.is_a_sheet() {
            class::note_copies(&mut class, homework);
        }
        Ok(class)
    }

    fn try_files(&mut self, class: Vec<Vec<HandedIn>>) -> Result<Vec<Vec<TriedFile>>> {
        let files = Vec::from_iter(class.iter().flatten());
        let source = |file: &&HandedIn| Ok(with_pypy(file.source.clone()?, self.pypy));
        let sources = Vec::from_iter(files.iter().map(source));
        let matcher = Matcher::new(self.homework);
        let label = tr!(self.language, "judging", "채점 중");
        let fits = self.for_each(&sources, label, |index, source| {
            matcher.try_file(&files[index].name, source.clone())
        })?;
        // If the computer can run nothing, earlier results must not give way to these.
        let of_programs = sources.iter().zip(&fits).filter(|it| it.0.is_ok());
        let mut troubles =
            of_programs.map(|(_, fits)| fits.as_ref().err().filter(|it| is_trouble(it)));
        if let Some(trouble) = troubles.next().flatten()
            && troubles.all(|trouble| trouble.is_some())
        {
            return Err(trouble.clone());
        }
        let mut tried = sources
            .into_iter()
            .zip(fits)
            .map(|(source, fits)| Ok((source?, fits?)));
        let of_student = |files: Vec<HandedIn>| {
            let file = |(HandedIn { name, origin, .. }, tried)| TriedFile {
                name,
                origin,
                tried,
            };
            files.into_iter().zip(&mut tried).map(file).collect()
        };
        Ok(class.into_iter().map(of_student).collect())
    }

    /// The few files that went to another question than they first seemed to answer.
    fn judge_the_rest<'a>(
        &mut self,
        question: usize,
        files: impl Iterator<Item = &'a mut Placed>,
    ) -> Result<()> {
        let is_unjudged =
            |file: &&mut Placed| file.question == Some(question) && file.report.is_none();
        let files = Vec::from_iter(files.filter(is_unjudged));
        let sources = Vec::from_iter(files.iter().map(|file| file.source.clone()));
        let task = &self.homework.questions[question].task;
        let label = self.label(question, tr!(self.language, "judging", "채점 중"));
        let reports = self.for_each(&sources, label, |_, source| {
            task.judge_source(source.clone())
        })?;
        for (file, report) in files.into_iter().zip(reports) {
            file.report = Some(report);
        }
        Ok(())
    }

    fn inspect(&mut self, question: usize, grades: &mut [&mut Grade]) -> Result<()> {
        let asked = &self.homework.questions[question];
        let doing = tr!(
            self.language,
            "checking the methods",
            "푼 방법을 확인하는 중"
        );
        let found =
            self.for_outcomes(grades, self.label(question, doing), |it| asked.inspect(it))?;
        for (grade, inspection) in grades.iter_mut().zip(found) {
            inspection.add_to(grade, asked);
        }
        Ok(())
    }

    fn find_hints(&mut self, question: usize, grades: &mut [&mut Grade]) -> Result<()> {
        let task = &self.homework.questions[question].task;
        let search = |outcome: &Outcome| {
            let search = hints::search(task, &outcome.source, &outcome.report);
            search.unwrap_or_else(|| Job::new(|_| async { Default::default() }))
        };
        let doing = tr!(
            self.language,
            "looking for the wrong lines",
            "틀린 줄을 찾는 중"
        );
        let found = self.for_outcomes(grades, self.label(question, doing), search)?;
        for (grade, hints) in grades.iter_mut().zip(found) {
            grade.hints = hints;
        }
        Ok(())
    }

    /// For grades that have an outcome. A job that had to stop has found nothing.
    fn for_outcomes<T: Clone + Default>(
        &mut self,
        grades: &[&mut Grade],
        label: String,
        start: impl Fn(&Outcome) -> Job<'static, T>,
    ) -> Result<Vec<T>> {
        let outcomes = Vec::from_iter(grades.iter().filter_map(|grade| grade.outcome()));
        let sources = Vec::from_iter(outcomes.iter().map(|it| Ok(it.source.clone())));
        let found = self.for_each(&sources, label, |index, _| start(outcomes[index]))?;
        Ok(found.into_iter().map(Result::unwrap_or_default).collect())
    }

    fn label(&self, question: usize, doing: String) -> String {
        match self.homework.questions.len() {
            1 => doing,
            count => format!("{doing} ({}/{count})", question + 1),
        }
    }

    fn for_each<T: Clone>(
        &mut self,
        sources: &[Result<Source>],
        label: String,
        start: impl Fn(usize, &Source) -> Job<'static, T>,
    ) -> Result<Vec<Result<T>>> {
        let (counter, mut results) = (Counter::new(label, sources.len()), Vec::new());
        many::for_each(sources, start, &mut self.pool, |update| {
            if let Update::Next(result) = update {
                results.push(result.clone());
                counter.advance();
            }
            Ok(())
        })?;
        Ok(results)
    }
}

/// Whether it is this computer's fault.
pub fn is_trouble(error: &Error) -> bool {
    error.fault() == Fault::Computer
}
