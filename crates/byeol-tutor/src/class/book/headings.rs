//! What the headings of a teacher's table say about their columns.

const IDS: &str = "id identifier studentid studentnumber studentno userid username login loginid \
    sisuserid sisloginid idnumber orgdefinedid email emailaddress kennung matrikelnummer \
    학번 학생번호 아이디 식별자 id번호 사용자id 사용자명 사용자이름 이메일 이메일주소";
const NAMES: &str = "name student studentname fullname firstname lastname surname givenname \
    familyname vorname nachname vollständigername 이름 성명 성 학생 학생명 학생이름 전체이름";
/// Brightspace wants this column to stay the last.
const END_OF_LINE: &str = "endoflineindicator";

fn squeezed(heading: &str) -> String {
    let letters = heading.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

fn is_one_of(list: &str, heading: &str) -> bool {
    // It may be in two languages, as in `학번(ID)`.
    let first = squeezed(heading.split(['(', '/']).next().unwrap_or_default());
    list.split(' ').any(|known| known == first)
}

pub fn is_for_ids(heading: &str) -> bool {
    is_one_of(IDS, heading)
}

pub fn is_for_names(heading: &str) -> bool {
    is_one_of(NAMES, heading)
}

pub fn says_who(heading: &str) -> bool {
    is_for_ids(heading) || is_for_names(heading)
}

pub fn ends_the_row(heading: &str) -> bool {
    squeezed(heading) == END_OF_LINE
}

/// The columns that `name` fits best: as it is, without letter case and blanks, or without what a
/// learning system adds to an assignment's name.
pub fn columns_named(headings: &[&str], name: &str) -> Vec<usize> {
    let loose = |text: &str| {
        Vec::from_iter(text.split_whitespace())
            .concat()
            .to_lowercase()
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|heading| heading == name.trim(),
        &|heading| loose(heading) == loose(name),
        &|heading| assignment_in(heading).is_some_and(|it| loose(it) == loose(name)),
    ];
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..headings.len()).filter(|&at| fits(headings[at])))
    };
    let mut found = tests.into_iter().map(fitting);
    found
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}

fn assignment_in(heading: &str) -> Option<&str> {
    let canvas = || {
        let (name, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;

        id.parse::<u64>().is_ok().then_some(name)
    };
    let blackboard = || Some(heading.rsplit_once('|')?.0.rsplit_once(" [")?.0);
    let brightspace = || Some(heading.split_once(" Points Grade")?.0);
    let moodle = || {
        let mut kinds = [" (Real)", " (실제)", " (실점수)"].iter();
        Some(
            kinds
                .find_map(|kind| heading.strip_suffix(kind))?
                .split_once(": ")?
                .1,
        )
    };
    canvas()
        .or_else(blackboard)
        .or_else(brightspace)
        .or_else(moodle)
}
