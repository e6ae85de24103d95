//! Each row stops where its first blank belongs, as a C string does at a NUL.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::verdict::indent;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::EmptyRows, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture {
        answer,
        sheet,
        source,
        ..
    } = *picture;
    // Where the source is known and prints no C string, another finding will say more.
    if !source.is_empty() && !picture.has_advice(Topic::StringEndsEarly) {
        return None;
    }
    let up_to_a_blank = |row: Vec<u8>| row.into_iter().take_while(|&cell| cell != b' ').collect();
    let only_unindented = |row: Vec<u8>| if indent(&row) == 0 { row } else { Vec::new() };
    let fits =
        sheet.shows_changed(answer, up_to_a_blank) || sheet.shows_changed(answer, only_unindented);
    let prints_no_blanks = || sheet.lines.iter().all(|line| !line.ends_with(b" "));
    (fits && prints_no_blanks() && !sheet.shows(answer)).then(|| {
        Found::new(|language| {
            (
                tr!(
                    language,
                    "each row stops where its first blank belongs",
                    "출력의 모든 줄이 첫 공백이 나올 자리에서 끊깁니다"
                ),
                picture
                    .advice(Topic::StringEndsEarly, language)
                    .unwrap_or_else(|| {
                        tr!(
                            language,
                            "check that the blanks, and what follows them, are printed too",
                            "공백과 그 뒤에 올 내용도 출력하는지 확인하세요"
                        )
                    }),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn python_has_no_c_strings() {
        let left_wing = |asked: Asked| {
            printing(each_row(2445, asked.n, |row| {
                row.split(' ').next().unwrap().into()
            }))
        };
        assert_eq!(
            code(&checked_runs("py print(row)", 2445, left_wing)),
            "mismatch"
        );
        assert!(
            help(&checked_runs("c char a[9]; puts(a);", 2445, left_wing))
                .starts_with("a C string ends")
        );
    }

    #[test]
    fn rows_cut_at_their_first_blank() {
        assert_named("empty-rows", &[2441, 2442, 2447, 2448], |id, n| {
            each_row(id, n, |row| row.split(' ').next().unwrap().into())
        });
    }
}
