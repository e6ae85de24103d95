//! Telling Moodle's export of a group assignment from one of individual work.
//!
//! From Moodle 4.1 on, a group's folder has the group's id where a student's has the participant's.
//! The two are counted apart, so a group's id may be some student's too. The worksheet takes it for
//! that student's, and so does the upload of feedback in some versions.

use super::claims::Claim;
use super::vocabulary::{Vocabulary, words_of};
use crate::class::person::Issuer;
use crate::words::{Words, words};

const GROUP_WORDS: &str =
    "group team gruppe groupe grupo gruppo groep équipe equipo 그룹 모둠 팀 グループ";

/// Why no feedback.zip is written.
pub fn note_on_groups() -> Words {
    words!(
        "this seems to be a group assignment, so no feedback.zip is written: some versions of Moodle would give a group's page to the student who has the same id",
        "조별 과제로 보여 feedback.zip을 만들지 않습니다. Moodle 버전에 따라서는 조의 피드백이 번호가 같은 다른 학생에게 전달됩니다"
    )
}

/// If one export's claims are those of groups, this keeps their ids from passing for students'.
pub fn set_apart(claims: &mut [Claim], vocabulary: &Vocabulary) -> Option<Words> {
    let numbered = claims.iter().filter(|it| it.moodle_folder.is_some());
    let named_so = numbered
        .clone()
        .filter(|it| names_a_group(&it.name, vocabulary));
    let (count, has_default) = (
        numbered.count(),
        claims.iter().any(|it| it.is_the_default_group),
    );
    if !has_default && named_so.count() * 2 <= count {
        return None;
    }
    for claim in claims {
        claim.moodle_folder = None;
        for id in claim
            .ids
            .iter_mut()
            .filter(|id| id.issuer == Issuer::Moodle)
        {
            id.issuer = Issuer::MoodleGroup;
        }
    }
    Some(note_on_groups())
}

/// Such as `Group A` or `3조`. Before 4.1 it was `Group A-Ann Lee`, with that member's own id.
fn names_a_group(name: &str, vocabulary: &Vocabulary) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let first = words.find(|word| !word.is_empty());
    let starts_so = GROUP_WORDS.split(' ').any(|word| Some(word) == first);
    // By itself, 조 is a family name.
    let before_ending = name.strip_suffix(['조', '팀']);
    let ends_so = before_ending.is_some_and(|it| it.ends_with(|c: char| c.is_ascii_alphanumeric()));
    let (_, member) = name.split_once('-').unwrap_or_default();
    let names_a_person = member.matches(char::is_alphabetic).count() > 1
        || words_of(&name).any(|word| vocabulary.korean_name(word).is_some());
    (starts_so || ends_so) && !names_a_person
}
