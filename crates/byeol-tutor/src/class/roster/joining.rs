//! Which claims are one student's: first by id, and then by name. What stays open is noted.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::Enrolled;
use super::claims::Claim;
use super::vocabulary::is_a_full_name;
use crate::class::person::{Id, Issuer, Name, bare_id};
use crate::class::student::Student;
use crate::encoding::is_hangul;
use crate::words::{Words, first_few, quoted, words};

const OTHERS_NAMED: usize = 3;
/// More of one name or id than this are not compared, which would take too long.
const MOST_COMPARED: usize = 50;

/// One student's claims. There is at least one.
struct Group(Vec<Claim>);

impl Group {
    fn ids(&self) -> impl Iterator<Item = &Id> {
        self.0.iter().flat_map(|claim| &claim.ids)
    }

    /// The claim that names the student best: a system's, then a person's name, then the shortest.
    fn naming(&self) -> &Claim {
        let rank = |claim: &&Claim| {
            let is_a_systems = claim.ids.iter().any(|id| id.issuer != Issuer::School);
            let is_korean = claim.name.starts_with(is_hangul);
            let length = if is_a_systems { 0 } else { claim.name.len() };
            (
                claim.name.is_empty(),
                !claim.is_a_person,
                !is_a_systems,
                !is_korean,
                length,
            )
        };
        self.0.iter().min_by_key(rank).expect("a group has a claim")
    }

    fn id(&self) -> Option<&Id> {
        self.ids().min_by_key(|id| id.issuer == Issuer::School)
    }

    /// For a note.
    fn title(&self) -> String {
        let name = &self.naming().name;
        quoted(&match self.id() {
            Some(id) if *name != id.text => format!("{name} ({})", id.text).trim().to_owned(),
            _ => name.clone(),
        })
    }

    fn note(&mut self, note: Words) {
        self.0[0].notes.push(note);
    }

    /// The issuers that have given the two different ids.
    fn told_apart_by(&self, other: &Group) -> BTreeSet<Issuer> {
        let differs = |id: &&Id| {
            let mut rivals = other.ids().filter(|it| it.issuer == id.issuer).peekable();
            rivals.peek().is_some() && rivals.all(|it| bare_id(&it.text) != bare_id(&id.text))
        };
        self.ids().filter(differs).map(|id| id.issuer).collect()
    }

    fn shares_an_export_with(&self, other: &Group) -> bool {
        let exports: HashSet<_> = self.0.iter().map(|claim| claim.export).collect();
        other.0.iter().any(|claim| exports.contains(&claim.export))
    }
}

pub fn students(claims: Vec<Claim>) -> Vec<Enrolled> {
    let renumbered = renumbered_exports(&claims);
    let mut by_letters: BTreeMap<Vec<char>, Vec<Vec<Group>>> = BTreeMap::new();
    for group in by_id(claims) {
        let name = &group.naming().spelling;
        let sets = by_letters.entry(name.letters()).or_default();
        let is_its = |set: &&mut Vec<Group>| set[0].naming().spelling.is_same_as(name);
        match sets.iter_mut().take(MOST_COMPARED).find(is_its) {
            Some(namesakes) => namesakes.push(group),
            None => sets.push(vec![group]),
        }
    }
    let namesakes = by_letters.into_values().flatten();
    enrol(namesakes.flat_map(|it| by_name(it, &renumbered)).collect())
}

fn by_id(claims: Vec<Claim>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut holders: HashMap<String, BTreeSet<usize>> = HashMap::new();
    for claim in claims {
        let mut keys = Vec::from_iter(claim.ids.iter().map(|id| bare_id(&id.text)));
        if keys.is_empty() {
            // Without an id, the very same name in one export is one student's. No id holds a `/`.
            keys.push(format!("{}/{}", claim.export, claim.name));
        }
        let mut new = Group(vec![claim]);
        let others = keys.iter().filter_map(|key| holders.get(key)).flatten();
        let others = Vec::from_iter(others.copied().take(MOST_COMPARED));
        let place = match others.iter().find(|&&it| is_one_by_id(&groups[it], &new)) {
            Some(&place) => {
                let known = groups[place].naming();
                if !are_alike(known, &new.0[0]) {
                    let names = [known, &new.0[0]].map(|claim| quoted(&claim.name));
                    let [first, second] = names;
                    new.note(words!(
                        "{first} and {second} have one id, and are taken for one student",
                        "{first}, {second}의 번호가 같아 한 학생으로 보았습니다"
                    ));
                }
                groups[place].0.append(&mut new.0);
                place
            }
            None => {
                let is_mistyped = |it: &&usize| groups[**it].told_apart_by(&new).is_empty();
                if let Some(&other) = others.iter().find(is_mistyped) {
                    let note = |other: String| {
                        words!(
                            "{other} has the same number and another name, and is taken for another student",
                            "{other} 학생과 번호가 같지만 이름이 달라 다른 학생으로 보았습니다"
                        )
                    };
                    new.note(note(groups[other].title()));
                    groups[other].note(note(new.title()));
                }
                groups.push(new);
                groups.len() - 1
            }
        };
        for key in keys {
            holders.entry(key).or_default().insert(place);
        }
    }
    groups
}

/// Two different names outweigh a number that a student typed.
fn is_one_by_id(known: &Group, new: &Group) -> bool {
    let is_a_systems = |id: &Id| id.issuer != Issuer::School && known.ids().any(|it| it == id);
    let (a, b) = (known.naming(), new.naming());
    let in_one_script = a.name.starts_with(is_hangul) == b.name.starts_with(is_hangul);
    // In `kim_first` and `kim_other`, only the first word is the name.
    let [x, y] = [a, b].map(|claim| Vec::from_iter(claim.name.split(' ')));
    let may_be_one =
        are_alike(a, b) || (x[0] == y[0] && !(is_a_full_name(&x) && is_a_full_name(&y)));
    let are_two = a.is_a_person && b.is_a_person && in_one_script && !may_be_one;
    // A name may change between two exports, but not within one.
    let may_be_renamed = !are_two || !known.shares_an_export_with(new);
    match new.ids().any(is_a_systems) {
        true => may_be_renamed,
        false => !are_two && known.told_apart_by(new).is_empty(),
    }
}

/// Whether nothing in the names speaks against one student. Other words may follow a typed name.
fn are_alike(a: &Claim, b: &Claim) -> bool {
    let is_unnamed =
        |it: &Claim| it.spelling.is_empty() || it.ids.iter().any(|id| id.text == it.name);
    let mut words = a.name.split(' ').zip(b.name.split(' ')).take(2);
    let starts_alike = words.all(|(x, y)| x.eq_ignore_ascii_case(y));
    is_unnamed(a)
        || is_unnamed(b)
        || a.is_a_person != b.is_a_person
        || a.spelling.is_same_as(&b.spelling)
        || starts_alike
}

/// Moodle numbers its participants anew for each assignment, as for one that takes late work. That
/// shows where most of an export's names are known, and none of its ids.
fn renumbered_exports(claims: &[Claim]) -> HashSet<usize> {
    let mut by_export: BTreeMap<usize, HashMap<&str, String>> = BTreeMap::new();
    for claim in claims {
        if let Some(id) = claim.ids.iter().find(|id| id.issuer == Issuer::Moodle) {
            let participants = by_export.entry(claim.export).or_default();
            participants.insert(&id.text, claim.spelling.joined());
        }
    }
    let (mut ids, mut renumbered) = (HashSet::<&str>::new(), HashSet::new());
    let mut names = HashSet::<&String>::new();
    for (export, participants) in &by_export {
        let known = participants
            .values()
            .filter(|name| names.contains(name))
            .count();
        let has_new_ids = participants.keys().all(|id| !ids.contains(*id));
        if has_new_ids && known > 1 && known * 2 > participants.len() {
            renumbered.insert(*export);
        }
        ids.extend(participants.keys());
        names.extend(participants.values());
    }
    renumbered
}

#[derive(PartialEq)]
enum Namesakes {
    One,
    Open,
    Two,
}

fn compare(a: &Group, b: &Group, renumbered: &HashSet<usize>) -> Namesakes {
    let (issuers, in_one_export) = (a.told_apart_by(b), a.shares_an_export_with(b));
    let claims = || a.0.iter().chain(&b.0);
    let is_a_slip = |x: &Id| {
        b.ids()
            .any(|y| strsim::damerau_levenshtein(&x.text, &y.text) <= 1)
    };
    match Vec::from_iter(issuers)[..] {
        [Issuer::Moodle] if in_one_export => Namesakes::Two,
        [Issuer::Moodle] if claims().any(|it| renumbered.contains(&it.export)) => Namesakes::One,
        [Issuer::Moodle] => Namesakes::Open,
        [Issuer::School] if a.naming().is_a_person && a.ids().any(is_a_slip) => Namesakes::Open,
        [_, ..] => Namesakes::Two,
        // Copies from Google Drive have their note already.
        [] if claims().any(|it| it.stands_alone) && in_one_export => Namesakes::Two,
        [] if claims().any(|it| it.stands_alone) => Namesakes::Open,
        [] if in_one_export && claims().all(|it| it.ids.is_empty()) => Namesakes::Open,
        [] => Namesakes::One,
    }
}

/// Groups of one name become one only if no two of them may be different students.
fn by_name(mut groups: Vec<Group>, renumbered: &HashSet<usize>) -> Vec<Group> {
    let count = groups.len();
    if count == 1 || count > MOST_COMPARED {
        return groups;
    }
    let others = |at: usize| (0..count).filter(move |&other| other != at);
    let pair = |at: usize, other: usize| compare(&groups[at], &groups[other], renumbered);
    if (0..count).all(|at| others(at).all(|other| pair(at, other) == Namesakes::One)) {
        let titles = first_few(groups.iter().map(Group::title), OTHERS_NAMED, ", ");
        let mut joined = Group(groups.into_iter().flat_map(|group| group.0).collect());
        if joined.id().is_some() {
            joined.note(words!(
                "{titles} are taken for one student, by the name alone",
                "{titles}의 이름이 같아 한 학생으로 보았습니다"
            ));
        }
        return vec![joined];
    }
    let note = |at: usize| {
        let open = others(at).filter(|&other| pair(at, other) != Namesakes::Two);
        let titles = first_few(open.map(|other| groups[other].title()), OTHERS_NAMED, ", ");
        (!titles.is_empty()).then(|| {
            words!(
                "this may be the same student as {titles}, and is kept apart",
                "{titles} 학생과 같은 사람일 수도 있지만 따로 채점했습니다"
            )
        })
    };
    let notes = Vec::from_iter((0..count).map(note));
    for (group, note) in groups.iter_mut().zip(notes) {
        group.0[0].notes.extend(note);
    }
    groups
}

/// By name, with the id after a name that several have.
fn enrol(groups: Vec<Group>) -> Vec<Enrolled> {
    let mut students = Vec::from_iter(groups.into_iter().map(enrolled));
    students.sort_by_cached_key(|it| (it.student.name.clone(), it.student.id.clone()));
    let mut counts: HashMap<String, usize> = HashMap::new();
    for Enrolled { student, .. } in &students {
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for Enrolled { student, .. } in &mut students {
        if let Some(id) = student.id.as_ref().filter(|_| counts[&student.name] > 1) {
            student.name += &format!(" ({id})");
        }
        // A folder may happen to be named as a namesake now is.
        while !taken.insert(student.name.clone()) {
            student.name.push('+');
        }
    }
    students
}

fn enrolled(group: Group) -> Enrolled {
    let (name, id) = (&group.naming().name, group.id().map(|id| id.text.clone()));
    let mut student = Student {
        name: id
            .clone()
            .filter(|_| name.is_empty())
            .unwrap_or_else(|| name.clone()),
        id,
        ..Student::default()
    };
    let mut times: BTreeMap<usize, BTreeSet<Vec<u64>>> = BTreeMap::new();
    for (file, time) in group.0.iter().flat_map(|claim| &claim.files) {
        times
            .entry(file.origin.export)
            .or_default()
            .insert(time.clone());
    }
    let (mut files, mut participants) = (Vec::new(), HashSet::new());
    for claim in group.0 {
        let is_new =
            claim.moodle_folder.is_some() && participants.insert(claim.ids[0].text.clone());
        student
            .moodle_folders
            .extend(claim.moodle_folder.filter(|_| is_new));
        add_new(&mut student.notes, claim.notes);
        add_new(&mut student.ids, claim.ids);
        add_new(&mut student.numbers_in_files, claim.numbers_in_files);
        add_new::<Name>(&mut student.spellings, vec![claim.spelling]);
        for (mut file, time) in claim.files {
            file.origin.attempt = times[&file.origin.export].range(..time).count();
            files.push(file);
        }
    }
    student.ids.retain(|id| id.issuer != Issuer::MoodleGroup);
    files.sort_by_key(|file| (file.origin, file.index));
    Enrolled { student, files }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: Vec<T>) {
    for item in items {
        if list.len() < MOST_COMPARED && !list.contains(&item) {
            list.push(item);
        }
    }
}
