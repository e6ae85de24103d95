//! Whose each file of one export says that it is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::labels::{Label, Labels};
use super::paths::is_passed_over;
use super::stamps::{Stamp, from_canvas, settle_blackboard};
use super::stem::Stem;
use super::vocabulary::{Vocabulary, words_of};
use super::{Entry, File};
use crate::class::person::{Id, Issuer, Name, is_a_number};
use crate::class::reading::Kind;
use crate::class::receipt::Receipt;
use crate::encoding::is_hangul;
use crate::words::{Words, first_few, quoted, words};

const FILES_NAMED: usize = 3;

/// Files that are taken for one student's, before any are joined by their ids and names.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub export: usize,
    /// As the results show it. It may be empty if there is an id.
    pub name: String,
    pub spelling: Name,
    pub ids: Vec<Id>,
    pub is_a_person: bool,
    /// Whether the name is too weak to join it to another claim.
    pub stands_alone: bool,
    /// Each with the time of its attempt.
    pub files: Vec<(File, Vec<u64>)>,
    pub numbers_in_files: Vec<String>,
    pub moodle_folder: Option<String>,
    /// Moodle's, for those who are in no other. Only a group assignment has it.
    pub is_the_default_group: bool,
    pub notes: Vec<Words>,
}

/// `read` gives the text of the file with an index.
pub fn of(
    export: usize,
    placed: &[Entry],
    vocabulary: &Vocabulary,
    read: &mut dyn FnMut(usize) -> Option<String>,
) -> Vec<Claim> {
    let loose = placed.iter().filter(|it| it.is_a_file).map(|it| it.top);
    let canvas = from_canvas(&Vec::from_iter(loose), |it| is_own_choice(it, vocabulary));
    let (mut stamped, mut unstamped) = (Vec::new(), Vec::new());
    for entry in placed {
        match Stamp::unmistakable(entry.top).or_else(|| canvas.get(entry.top).cloned()) {
            Some(stamp) => stamped.push((entry, stamp)),
            None => unstamped.push(entry),
        }
    }
    if stamped
        .iter()
        .any(|(_, stamp)| stamp.issuer == Issuer::Brightspace)
    {
        unstamped.retain(|entry| entry.top != "index.html");
    }
    let receipts = stamped
        .iter()
        .filter(|(_, it)| matches!(it.kind, Some(Kind::Receipt)));
    let receipts = receipts.filter_map(|(entry, stamp)| {
        let (name, user) = Receipt::read(&read(entry.index)?).student?;
        let is_its_own = !user.is_empty() && stamp.name.ends_with(&format!("_{user}"));
        is_its_own.then_some((stamp.name, (name, user)))
    });
    let receipts = HashMap::from_iter(receipts);
    let stamps = stamped.iter_mut().map(|(_, stamp)| stamp);
    let stamps = stamps.filter(|stamp| stamp.issuer == Issuer::Blackboard);
    settle_blackboard(&mut Vec::from_iter(stamps), &receipts);

    let labels = Labels::of(&[], vocabulary);
    let stamped = stamped
        .iter()
        .map(|(entry, stamp)| of_stamp(entry, stamp, &labels));
    let mut claims = Vec::from_iter(stamped.chain(of_labels(&unstamped, vocabulary)));
    for claim in &mut claims {
        claim.export = export;
        claim
            .files
            .iter_mut()
            .for_each(|(file, _)| file.origin.export = export);
    }
    claims
}

/// Whether names in Canvas's form start with the homework or the course, and not with a student.
fn is_own_choice(stamps: &[&Stamp], vocabulary: &Vocabulary) -> bool {
    let labels = Labels::of(&[], vocabulary);
    let owners: HashSet<_> = stamps.iter().map(|stamp| stamp.id).collect();
    let named = stamps
        .iter()
        .map(|stamp| labels.read(Stem::of(stamp.file).text));
    let people: HashSet<_> = named
        .filter(|it| it.is_a_person)
        .map(|it| it.name)
        .collect();
    let is_no_name = |stamp: &&&Stamp| {
        !stamp.name.contains(char::is_alphabetic) || labels.read(stamp.name).is_nameless
    };
    // Canvas gives each of its users an id, so two names never share one.
    let names: HashSet<_> = stamps.iter().map(|stamp| (stamp.id, stamp.name)).collect();
    stamps.iter().filter(is_no_name).count() * 2 > stamps.len()
        || (owners.len() == 1 && people.len() > 1)
        || names.len() > owners.len()
}

fn file_of(entry: &Entry, name: String) -> Option<(File, Vec<u64>)> {
    let file = File::new(entry.index, name);
    (entry.has_a_file && !is_passed_over(entry.inner, false)).then(|| (file, entry.time.clone()))
}

fn of_stamp(entry: &Entry, stamp: &Stamp, labels: &Labels) -> Claim {
    let name = match (entry.is_a_file, stamp.file) {
        (true, "") => entry.top.to_owned(),
        (true, file) => file.to_owned(),
        (false, _) => entry.inner.join("/"),
    };
    let number_in = |piece| labels.read(Stem::of(piece).text).number;
    let numbers_in_files = name.split('/').filter_map(number_in).collect();
    let file = file_of(entry, name).map(|(mut file, _)| {
        file.kind = stamp.kind_of(&file.name).or(file.kind);
        file.origin.late = stamp.late;
        (file, stamp.time.clone())
    });
    // Many schools put the student number in the name that the system shows.
    let number = words_of(stamp.name).find(|word| is_a_number(word));
    let ids = [(stamp.issuer, stamp.id), (Issuer::School, number)].into_iter();
    let ids = ids.filter_map(|(issuer, text)| {
        Some(Id {
            issuer,
            text: text?.to_owned(),
        })
    });
    let is_from_moodle = stamp.issuer == Issuer::Moodle;
    Claim {
        name: match (stamp.name, stamp.id) {
            ("", None) => entry.top.to_owned(),
            (name, _) => name.to_owned(),
        },
        spelling: Name::of(stamp.name),
        ids: ids.collect(),
        is_a_person: Some(stamp.name) != stamp.id,
        files: Vec::from_iter(file),
        numbers_in_files,
        moodle_folder: (is_from_moodle && stamp.id.is_some()).then(|| stamp.text.to_owned()),
        is_the_default_group: is_from_moodle && stamp.id.is_none(),
        ..Claim::default()
    }
}

/// A file or a folder that no system has named.
struct Named<'a> {
    entry: &'a Entry<'a>,
    stem: Stem<'a>,
    label: Label,
}

fn of_labels(entries: &[&Entry], vocabulary: &Vocabulary) -> Vec<Claim> {
    let stems = entries.iter().map(|entry| match entry.is_a_file {
        true => Stem::of(entry.top),
        false => Stem::whole(entry.top),
    });
    let stems = Vec::from_iter(stems);
    let labels = Labels::of(&Vec::from_iter(stems.iter().map(|it| it.text)), vocabulary);
    let mut read = HashMap::new();
    let mut groups: BTreeMap<_, Vec<Named>> = BTreeMap::new();
    for (entry, stem) in entries.iter().zip(stems) {
        let label: &Label = read
            .entry(stem.text)
            .or_insert_with(|| labels.read(stem.text));
        // Two folders are two students, unless they have one number.
        let name = match entry.is_a_file || label.number.is_some() {
            true => label.name.clone(),
            false => stem.text.to_owned(),
        };
        let group = groups.entry((name, label.number.clone())).or_default();
        group.push(Named {
            entry,
            stem,
            label: label.clone(),
        });
    }
    let groups = groups.into_iter();
    groups
        .flat_map(|((name, _), group)| of_one_name(name, &group))
        .collect()
}

fn of_one_name(name: String, group: &[Named]) -> Vec<Claim> {
    let label = &group[0].label;
    let claim = |name: String, members: &[&Named]| {
        let file = |Named { entry, .. }: &&Named| match entry.is_a_file {
            true => file_of(entry, entry.top.to_owned()),
            false => file_of(entry, entry.inner.join("/")),
        };
        let id = |text| Id {
            issuer: Issuer::School,
            text,
        };
        Claim {
            name,
            spelling: Name::of(&label.name),
            ids: Vec::from_iter(label.number.clone().map(id)),
            is_a_person: label.is_a_person,
            stands_alone: label.is_nameless,
            files: members.iter().filter_map(file).collect(),
            ..Claim::default()
        }
    };
    let mut by_copy: BTreeMap<u8, Vec<&Named>> = BTreeMap::new();
    group
        .iter()
        .for_each(|it| by_copy.entry(it.stem.copy).or_default().push(it));
    let rests: HashSet<_> = group.iter().map(|it| &it.label.rest).collect();
    let is_open = label.number.is_none() && (by_copy.len() > 1 || rests.len() > 1);
    let tops: BTreeSet<_> = group.iter().map(|it| it.entry.top).collect();
    let files = first_few(tops.into_iter().map(quoted), FILES_NAMED, ", ");

    // Google Drive numbers the files of one name, whoever handed them in.
    let is_from_drive = group.iter().any(|it| it.stem.is_as_drive_writes);
    let is_one_persons = label.is_a_person && (name.starts_with(is_hangul) || name.contains(' '));
    if is_open && by_copy.len() > 1 && (label.is_nameless || (is_from_drive && !is_one_persons)) {
        let note = words!(
            "{files} do not say whose they are, and are taken for different students' files",
            "{files} 파일은 이름만으로 누구 것인지 알 수 없어 서로 다른 학생의 것으로 보았습니다"
        );
        let apart = |(copy, members): (u8, Vec<&Named>)| {
            let name = if copy == 0 {
                name.clone()
            } else {
                format!("{name}({copy})")
            };
            Claim {
                stands_alone: true,
                notes: vec![note.clone()],
                ..claim(name, &members)
            }
        };
        return by_copy.into_iter().map(apart).collect();
    }
    let mut together = claim(name, &Vec::from_iter(group));
    together.notes.extend(is_open.then(|| {
        words!(
            "{files} are taken for one student's files, but may be from two of that name",
            "{files} 파일을 한 학생의 것으로 보았습니다. 동명이인이 아닌지 확인하세요"
        )
    }));
    vec![together]
}
