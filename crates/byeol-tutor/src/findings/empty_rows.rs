//! Each row stops where its first blank belongs, as a C string does at a NUL.

use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::verdict::indent;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture("empty-rows", detect);

fn detect(&Picture { answer, sheet, .. }: &Picture) -> Option<Found> {
    let up_to_a_blank = |row: Vec<u8>| row.into_iter().take_while(|&cell| cell != b' ').collect();
    let only_unindented = |row: Vec<u8>| if indent(&row) == 0 { row } else { Vec::new() };
    let fits =
        sheet.shows_changed(answer, up_to_a_blank) || sheet.shows_changed(answer, only_unindented);
    let prints_no_blanks = || sheet.lines.iter().all(|line| !line.ends_with(b" "));
    (fits && prints_no_blanks() && !sheet.shows(answer)).then(|| Found::new(|language| (
            tr!(
                language,
                "rows are empty from where their first blank belongs",
                "첫 공백이 올 자리부터 행이 비어 있습니다"
            ),
            tr!(
                language,
                "printing probably stopped at a NUL, which ends a C string: fill the rows with ' ' before drawing",
                "문자열의 끝을 뜻하는 NUL에서 출력이 멈춘 것 같습니다. 그리기 전에 행을 ' '로 채우세요"
            ),
        )))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn rows_cut_at_their_first_blank() {
        assert_named("empty-rows", &[2441, 2442, 2447, 2448], |id, n| {
            each_row(id, n, |row| row.split(' ').next().unwrap().into())
        });
    }
}
