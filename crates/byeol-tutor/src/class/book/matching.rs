//! Which row of the teacher's table is each student's: by id, and then by name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::cells::Row;
use super::headings::{is_for_ids, is_for_names, says_who};
use crate::class::person::{Id, Issuer, MIN_NUMBER_DIGITS, Name, bare_id, is_a_number};
use crate::class::student::Student;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Row(usize),
    /// By the name alone, in a row that has another id.
    DespiteItsId(usize),
    Nowhere,
    /// Several rows fit, or the row fits another student as well.
    InDoubt,
}

type Rows = BTreeSet<usize>;

/// `headings` has none for the column of the totals, so that no score is taken for an id.
pub fn find(headings: &[Option<&str>], rows: &[Row], students: &[&Student]) -> Vec<Found> {
    let by_name = rows_by_name(headings, rows, students);
    let columns = headings.iter().enumerate();
    let columns = columns.filter_map(|(at, heading)| Some(IdColumn::of(at, (*heading)?, rows)));
    let columns = columns.filter(|column| column.is_borne_out(students, &by_name));
    let columns = Vec::from_iter(columns);
    let with_id = |id: &str| Rows::from_iter(columns.iter().flat_map(|it| it.rows_with(id)));

    // Each student's rows, and how sure they are.
    let by_id = |(student, named): (&&Student, &Rows)| {
        let id = student
            .ids
            .iter()
            .find(|id| !with_id(&id.text).is_empty())?;
        // A mistyped number may be a classmate's, and so may the id of a group in Moodle.
        let may_be_anothers = matches!(id.issuer, Issuer::School | Issuer::Moodle);
        let rows = with_id(&id.text);
        Some(match &rows & named {
            both if !both.is_empty() => (both, Proof::IdAndName),
            _ if may_be_anothers && !named.is_empty() => (&rows | named, Proof::Name),
            _ => (rows, Proof::Id),
        })
    };
    let mut claims = Vec::new();
    for pair @ (student, named) in students.iter().zip(&by_name) {
        let hinted = student
            .numbers_in_files
            .iter()
            .flat_map(|number| with_id(number));
        let hinted = &Rows::from_iter(hinted) & named;
        let named = if hinted.is_empty() {
            named.clone()
        } else {
            hinted
        };
        claims.push(by_id(pair).unwrap_or((named, Proof::Name)));
    }

    let mut found = vec![Found::Nowhere; students.len()];
    let mut taken = Rows::new();
    for proof in [Proof::IdAndName, Proof::Id, Proof::Name] {
        let rivals = claims.iter().enumerate();
        let rivals = rivals.filter(|(_, claim)| claim.1 == proof && !claim.0.is_empty());
        let rivals = Vec::from_iter(rivals.map(|(at, (rows, _))| (at, rows - &taken)));
        let mut wanted: HashMap<usize, usize> = HashMap::new();
        for &row in rivals.iter().flat_map(|(_, free)| free) {
            *wanted.entry(row).or_default() += 1;
        }
        for (at, free) in rivals {
            let is_another_id = |row: usize, id: &Id| {
                let mut own = columns
                    .iter()
                    .filter(|it| it.holds_ids_of(id.issuer, students));
                own.any(|column| !rows[row].text(column.at).is_empty())
            };
            let has_another_id = |row| students[at].ids.iter().any(|id| is_another_id(row, id));
            found[at] = match Vec::from_iter(free)[..] {
                [row] if wanted[&row] > 1 => Found::InDoubt,
                [row] if proof != Proof::Name => Found::Row(row),
                [row] if !by_name[at].contains(&row) => Found::InDoubt,
                [row] if has_another_id(row) => Found::DespiteItsId(row),
                [row] => Found::Row(row),
                _ => Found::InDoubt,
            };
        }
        taken.extend(wanted.keys());
    }
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Proof {
    IdAndName,
    Id,
    Name,
}

struct IdColumn {
    at: usize,
    rows: HashMap<String, Rows>,
}

impl IdColumn {
    /// Where the heading is unknown, only what cannot be a score or a row's number is an id.
    fn of(at: usize, heading: &str, rows: &[Row]) -> IdColumn {
        let mut column = IdColumn {
            at,
            rows: HashMap::new(),
        };
        let least_length = if is_for_ids(heading) {
            1
        } else {
            MIN_NUMBER_DIGITS
        };
        let participant = participant_word(rows).filter(|_| at == 0);
        for (place, row) in rows.iter().enumerate() {
            let text = row.text(at);
            let whole = text.split('@').next().filter(|it| it.len() >= least_length);
            let after_the_word = participant.and_then(|word| text.strip_prefix(word));
            let words = text.split(|c: char| !c.is_alphanumeric());
            let beside_a_name = words.filter(|word| is_a_number(word));
            let ids = whole.into_iter().chain(after_the_word);
            let ids = ids.chain(beside_a_name).map(bare_id);
            for id in ids.filter(|id| !id.is_empty()) {
                column.rows.entry(id).or_default().insert(place);
            }
        }
        column
    }

    fn rows_with(&self, id: &str) -> Rows {
        self.rows.get(&bare_id(id)).cloned().unwrap_or_default()
    }

    /// A column of other ids, or of rows' numbers, may match by chance. Then the names disagree.
    fn is_borne_out(&self, students: &[&Student], by_name: &[Rows]) -> bool {
        let (mut agree, mut disagree) = (0, 0);
        for (student, named) in students
            .iter()
            .zip(by_name)
            .filter(|(_, it)| !it.is_empty())
        {
            for id in student
                .ids
                .iter()
                .filter(|id| id.text.len() < MIN_NUMBER_DIGITS)
            {
                match self.rows_with(&id.text) {
                    rows if rows.is_empty() => {}
                    rows if rows.is_disjoint(named) => disagree += 1,
                    _ => agree += 1,
                }
            }
        }
        agree >= disagree
    }

    fn holds_ids_of(&self, issuer: Issuer, students: &[&Student]) -> bool {
        let mut ids = students.iter().flat_map(|student| &student.ids);
        ids.any(|id| id.issuer == issuer && self.rows.contains_key(&bare_id(&id.text)))
    }
}

/// Each row of Moodle's worksheet starts as `Participant 48100` does, in the teacher's language.
fn participant_word(rows: &[Row]) -> Option<&str> {
    let firsts = rows.iter().map(|row| row.text(0));
    let firsts = firsts.filter(|text| !text.is_empty());
    let mut words = firsts.map(|text| text.trim_end_matches(|c: char| c.is_ascii_digit()));
    let word = words.next()?;
    let is_a_word = word.chars().filter(|c| c.is_alphabetic()).count() > 2;
    (is_a_word && words.take(2).all(|other| other == word)).then_some(word)
}

/// Whether it is Moodle's worksheet, and has most of these names only as those of groups. Its
/// second column holds the students' names, and only that of a group assignment names the groups.
pub fn are_groups(headings: &Row, rows: &[Row], students: &[&Student]) -> bool {
    let names_in = |at: usize| rows.iter().map(move |row| Name::of(row.text(at)).joined());
    let (of_students, others): (Vec<_>, Vec<_>) =
        (1..headings.0.len()).partition(|&at| at == 1 || says_who(headings.text(at)));
    let [of_students, others] = [of_students, others]
        .map(|columns| HashSet::<_>::from_iter(columns.into_iter().flat_map(names_in)));
    let is_a_group = |student: &&&Student| {
        let mut names = student.spellings.iter().map(Name::joined);
        names.any(|name| others.contains(&name) && !of_students.contains(&name))
    };
    participant_word(rows).is_some()
        && students.iter().filter(is_a_group).count() * 2 > students.len()
}

/// For each student, the rows with that name. It is looked for under the headings for names and
/// ids, and wherever most names are, which may be two columns for the family and the given name.
fn rows_by_name(headings: &[Option<&str>], rows: &[Row], students: &[&Student]) -> Vec<Rows> {
    let mut by_letters: HashMap<Vec<char>, Vec<(usize, &Name)>> = HashMap::new();
    for (at, student) in students.iter().enumerate() {
        for name in student.spellings.iter().filter(|name| !name.is_empty()) {
            by_letters
                .entry(name.letters())
                .or_default()
                .push((at, name));
        }
    }
    let matches_in = |columns: &Range<usize>| {
        let mut matches = Vec::new();
        for (place, row) in rows.iter().enumerate() {
            let texts = Vec::from_iter(columns.clone().map(|at| row.text(at)));
            let name = Name::of(&texts.join(" "));
            let alike = by_letters.get(&name.letters()).into_iter().flatten();
            let same = alike.filter(|(_, other)| other.is_same_as(&name));
            matches.extend(same.map(|&(student, _)| (student, place)));
        }
        matches
    };
    let spans = (1..=2).flat_map(|width| (width..=headings.len()).map(move |end| end - width..end));
    let spans = spans.filter(|span| headings[span.clone()].iter().all(Option::is_some));
    let spans = Vec::from_iter(spans.map(|span| (matches_in(&span), span)));
    let is_for_people = |span: &Range<usize>| {
        let mut own = headings[span.clone()].iter().flatten();
        own.all(|it| is_for_names(it) || (span.len() == 1 && is_for_ids(it)))
    };
    let fullest = spans
        .iter()
        .rev()
        .max_by_key(|(matches, span)| (matches.len(), is_for_people(span)));
    let chosen = spans
        .iter()
        .filter(|(_, span)| is_for_people(span))
        .chain(fullest);
    let mut found = vec![Rows::new(); students.len()];
    for &(student, row) in chosen.flat_map(|(matches, _)| matches) {
        found[student].insert(row);
    }
    found
}
