//! The text file that Blackboard puts beside each attempt.

use crate::encoding::with_line_feeds;

/// What Blackboard records of an attempt. Its labels are in the teacher's language, so it is read
/// by its layout: `Name: NAME (USER)`, more such lines, and then the parts `Submission Field:`,
/// `Comments:` and `Files:`, each after an empty line.
pub struct Receipt {
    /// The student's name and user name.
    pub student: Option<(String, String)>,
    pub typed: String,
}

impl Receipt {
    pub fn read(text: &str) -> Receipt {
        let text = with_line_feeds(text);
        let lines = Vec::from_iter(text.lines());
        let is_a_label = |at: &usize| {
            let label = lines[*at].trim_end().strip_suffix(':').unwrap_or("?");
            let is_words = label.chars().all(|c| c.is_alphabetic() || c == ' ');
            let starts_well = label.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
            is_words && starts_well && lines[at - 1].trim().is_empty()
        };
        let mut labels = (1..lines.len()).filter(is_a_label);
        let start = labels.next().map_or(lines.len(), |label| label + 1);
        let end = labels.rev().take(2).last().unwrap_or(lines.len());
        let student = || {
            let (_, student) = lines.first()?.split_once(':')?;
            let (name, user) = student.trim().strip_suffix(')')?.rsplit_once('(')?;
            Some((name.trim().to_owned(), user.to_owned()))
        };
        Receipt {
            student: student(),
            typed: lines[start..end].join("\n"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receipt_gives_the_student_and_only_what_was_typed() {
        let receipt = Receipt::read(
            "이름: 김민준 (kim_mj)\r\n과제: 3주차\r\n\r\n제출물 필드:\r\nif n:\r\n  a\r\n\r\nelse:\r\n  b\r\n\r\n설명:\r\n늦었습니다\r\n\r\n파일:\r\n없음\r\n",
        );
        assert_eq!(receipt.student, Some(("김민준".into(), "kim_mj".into())));
        assert_eq!(receipt.typed, "if n:\n  a\n\nelse:\n  b\n");
    }
}
