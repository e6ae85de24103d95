//! The names that Moodle, Canvas, Blackboard and Brightspace give to a submission.

use std::collections::HashMap;

use crate::class::person::Issuer;
use crate::class::reading::Kind;

const MOODLE_MARK: &str = "_assignsubmission_";
const BLACKBOARD_MARK: &str = "_attempt_";
const BLACKBOARD_TIME: &str = "2024-12-05-11-49-00";
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// What a system has put before a file's own name, or has named a folder.
#[derive(Clone, Debug)]
pub struct Stamp<'a> {
    pub issuer: Issuer,
    pub name: &'a str,
    /// Moodle's default group has none.
    pub id: Option<&'a str>,
    /// The file's own name. Empty for a folder.
    pub file: &'a str,
    /// When it was handed in, from the year down.
    pub time: Vec<u64>,
    pub late: bool,
    /// If the stamp says what the file is.
    pub kind: Option<Kind>,
    /// The stamp as it is written, up to the file's own name.
    pub text: &'a str,
}

impl<'a> Stamp<'a> {
    fn new(issuer: Issuer, name: &'a str, id: &'a str, whole: &'a str, file: &'a str) -> Self {
        Stamp {
            issuer,
            name: name.trim(),
            id: Some(id).filter(|id| !id.is_empty()),
            file,
            time: Vec::new(),
            late: false,
            kind: None,
            text: &whole[..whole.len() - file.len()],
        }
    }

    /// Any but Canvas's, which a student might have chosen too.
    pub fn unmistakable(text: &'a str) -> Option<Self> {
        moodle(text)
            .or_else(|| blackboard(text))
            .or_else(|| brightspace(text))
    }

    /// What the system calls a file that holds the text box.
    pub fn kind_of(&self, file: &str) -> Option<Kind> {
        let is_typed = match self.issuer {
            Issuer::Moodle => file == "onlinetext.html",
            Issuer::Brightspace => file.ends_with(".html") && !file.contains('/'),
            _ => false,
        };
        self.kind.or(is_typed.then_some(Kind::Typed))
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn numbers_in(text: &str) -> Vec<u64> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter_map(|run| run.parse().ok()).collect()
}

/// `NAME_ID_assignsubmission_file_star.py`
fn moodle(text: &str) -> Option<Stamp<'_>> {
    let (person, rest) = text.split_once(MOODLE_MARK)?;
    let numbered = person.rsplit_once('_').filter(|(_, id)| is_digits(id));
    let (name, id) = numbered.unwrap_or((person, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(Stamp::new(Issuer::Moodle, name, id, text, file))
}

/// `ASSIGNMENT_USER_attempt_2024-12-05-11-49-00_star.py`, or `.txt` after the time for a receipt.
/// Until [`settle_blackboard`] has seen it, the name is `ASSIGNMENT_USER`.
fn blackboard(text: &str) -> Option<Stamp<'_>> {
    text.match_indices(BLACKBOARD_MARK).find_map(|(at, mark)| {
        let (time, rest) = text[at + mark.len()..].split_at_checked(BLACKBOARD_TIME.len())?;
        let time = Some(numbers_in(time)).filter(|time| time.len() == 6)?;
        let file = rest.strip_prefix('_').unwrap_or(rest);
        let mut stamp = Stamp::new(Issuer::Blackboard, &text[..at], "", text, file);
        if rest == ".txt" {
            (stamp.file, stamp.kind) = ("submission.txt", Some(Kind::Receipt));
        }
        Some(Stamp { time, ..stamp })
    })
}

/// Both an assignment's name and a user's may hold a `_`. A receipt says where the one ends, and
/// without any, the assignment is what all the names share. `receipts` has the name and the user
/// for each `ASSIGNMENT_USER`.
pub fn settle_blackboard<'a>(
    stamps: &mut [&mut Stamp<'a>],
    receipts: &'a HashMap<&str, (String, String)>,
) {
    let by_receipt = receipts
        .iter()
        .filter_map(|(both, (_, user))| both.strip_suffix(user.as_str()));
    let by_sharing = || {
        let first: &'a str = stamps.first()?.name;
        let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
        starts.find(|start| stamps.iter().all(|stamp| stamp.name.starts_with(start)))
    };
    let assignment = by_receipt.min().or_else(by_sharing);
    for stamp in stamps {
        let both = stamp.name;
        let user = assignment.and_then(|assignment| both.strip_prefix(assignment));
        let user = user.or(both.rsplit('_').next()).unwrap_or(both);
        (stamp.name, stamp.id) = match receipts.get(both) {
            Some((name, user)) => (name.as_str(), Some(user.as_str())),
            None => (user, Some(user).filter(|user| !user.is_empty())),
        };
    }
}

/// `USER-ASSIGNMENT - First Last - Dec 5, 2024 1149 AM - star.py`
fn brightspace(text: &str) -> Option<Stamp<'_>> {
    let (ids, rest) = text.split_once(" - ")?;
    let (id, _) = ids
        .split_once('-')
        .filter(|(a, b)| is_digits(a) && is_digits(b))?;
    rest.match_indices(" - ").find_map(|(at, dash)| {
        let after = &rest[at + dash.len()..];
        let (time, file) = after.split_once(" - ").unwrap_or((after, ""));
        let stamp = Stamp::new(Issuer::Brightspace, &rest[..at], id, text, file);
        brightspace_time(time).map(|time| Stamp { time, ..stamp })
    })
}

/// It is written as the teacher's language has it, with no colon in the time.
fn brightspace_time(text: &str) -> Option<Vec<u64>> {
    let (text, numbers) = (text.to_lowercase(), numbers_in(text));
    let named_month = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    let (date, clock) = match (named_month, &numbers[..]) {
        (Some((month, _)), &[day, year, ref clock @ ..]) => ([year, month, day], clock),
        (None, &[year @ 1000..=9999, month, day, ref clock @ ..]) => ([year, month, day], clock),
        (None, &[day, month, year @ 1000..=9999, ref clock @ ..]) if clock.len() == 1 => {
            ([year, month, day], clock)
        }
        (None, &[day, year @ 1000..=9999, ref clock @ ..]) => ([year, 0, day], clock),
        _ => return None,
    };
    let (mut hour, minute) = match *clock {
        [both] => (both / 100, both % 100),
        [hour, minute, ..] => (hour, minute),
        [] => return None,
    };
    let says = |words: [&str; 2]| words.iter().any(|word| text.contains(word));
    if says([" pm", "오후"]) {
        hour = hour % 12 + 12;
    } else if says([" am", "오전"]) {
        hour %= 12;
    }
    Some([&date[..], &[hour, minute]].concat())
}

/// `name_LATE_USERID_FILEID_star.py`, or `name_USERID_text.html`. With the stamp comes the file's id.
pub fn canvas(text: &str) -> Option<(Stamp<'_>, Option<&str>)> {
    let parts = Vec::from_iter(text.split('_'));
    let end_of = |count: usize| {
        parts[..count]
            .iter()
            .map(|part| part.len() + 1)
            .sum::<usize>()
    };
    let is_late = |part: &str| part.eq_ignore_ascii_case("late");
    let is_an_id = |at: usize| {
        let is_anonymous = parts[at - 1] == "anon" && parts[..at - 1].iter().all(|it| is_late(it));
        is_anonymous || is_digits(parts[at])
    };
    (1..parts.len().saturating_sub(1))
        .filter(|&at| is_an_id(at))
        .find_map(|at| {
            let (file, file_id) = match parts[at + 1..] {
                [page @ ("text.html" | "link.html")] => (page, None),
                [id, _, ..] if is_digits(id) => (&text[end_of(at + 2)..], Some(id)),
                _ => return None,
            };
            let is_marked = at > 1 && is_late(parts[at - 1]);
            let name = &text[..end_of(at - usize::from(is_marked)) - 1];
            let stamp = Stamp {
                late: is_marked || name == "LATE_anon",
                kind: (file_id.is_none() && file == "text.html").then_some(Kind::Typed),
                ..Stamp::new(
                    Issuer::Canvas,
                    name.trim_start_matches("LATE_"),
                    parts[at],
                    text,
                    file,
                )
            };
            Some((stamp, file_id))
        })
}

/// The stamp of each of these files, if they are from Canvas. A student's `hw_3_20241234_kim.py`
/// has the same form, so `is_own_choice` is asked too.
pub fn from_canvas<'a>(
    files: &[&'a str],
    is_own_choice: impl Fn(&[&Stamp]) -> bool,
) -> HashMap<&'a str, Stamp<'a>> {
    let read = files.iter().filter_map(|&file| Some((file, canvas(file)?)));
    let read = Vec::from_iter(read);
    // A file's id is one student's, unlike the 20241234 of `kim_1_20241234_a.py` and `kim_2_20241234_b.py`.
    let mut owners = HashMap::new();
    let has_own_ids = read.iter().all(|(_, (stamp, file_id))| {
        file_id.is_none() || *owners.entry((stamp.name, *file_id)).or_insert(stamp.id) == stamp.id
    });
    let stamps = Vec::from_iter(read.iter().map(|(_, (stamp, _))| stamp));
    match has_own_ids && read.len() * 2 > files.len() && !is_own_choice(&stamps) {
        true => read
            .into_iter()
            .map(|(file, (stamp, _))| (file, stamp))
            .collect(),
        false => HashMap::new(),
    }
}
