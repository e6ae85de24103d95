//! Why the teacher's table cannot be filled in.

use byeol_core::Language;

use crate::error::{WordedError, Wording};
use crate::words::{quoted, tr};

pub const MAX_BYTES: u64 = 8 << 20;

#[derive(Debug)]
pub enum Cause {
    NotCsv,
    TooLarge,
    NoHeader,
    /// Its line.
    OpenQuote(usize),
    NoColumnName,
    TwoColumns,
    ColumnSaysWho,
    Unwritable,
    AmongTheResults,
}

#[derive(Debug)]
pub struct BookError {
    /// In quotes.
    pub path: String,
    pub column: String,
    pub cause: Cause,
}

impl WordedError for BookError {
    fn wording(&self, language: Language) -> Wording {
        let (path, column, mib) = (&self.path, quoted(&self.column), MAX_BYTES >> 20);
        let save_as_csv = tr!(
            language,
            "open it in Excel, and use Save As with the type 'CSV UTF-8'",
            "엑셀에서 열고 [다른 이름으로 저장]에서 'CSV UTF-8' 형식을 고르세요"
        );
        let name_another = tr!(
            language,
            "give --column the heading of the column for the totals, such as \"Week 3\"",
            "--column에는 \"3주차\"처럼 점수를 넣을 열의 제목을 주세요"
        );
        match self.cause {
            Cause::NotCsv => (
                tr!(
                    language,
                    "{path} is a workbook or another kind of file, not a CSV table",
                    "{path} 파일은 CSV가 아니라 엑셀 통합 문서이거나 다른 형식입니다"
                ),
                save_as_csv,
            ),
            Cause::TooLarge => (
                tr!(
                    language,
                    "{path} is over {mib} MiB, too large for a gradebook",
                    "{path} 파일이 {mib} MiB를 넘어 성적부로 읽을 수 없습니다"
                ),
                tr!(
                    language,
                    "keep only this class's rows in it",
                    "이 반 학생의 행만 남겨 주세요"
                ),
            ),
            Cause::NoHeader => (
                tr!(
                    language,
                    "{path} has no row of headings with students below it",
                    "{path} 파일에서 제목 행과 그 아래의 학생 명단을 찾지 못했습니다"
                ),
                tr!(
                    language,
                    "put a row above the students with headings such as ID and Name",
                    "학생 명단 위에 '학번', '이름' 같은 제목 행을 넣어 주세요"
                ),
            ),
            Cause::OpenQuote(line) => (
                tr!(
                    language,
                    "line {line} of {path} opens a quote that is never closed",
                    "{path} 파일 {line}번째 줄의 큰따옴표가 닫히지 않았습니다"
                ),
                tr!(
                    language,
                    "close the quote, or export the table again",
                    "따옴표를 닫거나 표를 다시 내려받으세요"
                ),
            ),
            Cause::NoColumnName => (
                tr!(
                    language,
                    "the column's name is empty",
                    "열 이름이 비어 있습니다"
                ),
                name_another,
            ),
            Cause::TwoColumns => (
                tr!(
                    language,
                    "several columns of {path} are named {column}",
                    "{path} 파일에 {column} 열이 여러 개 있습니다"
                ),
                tr!(
                    language,
                    "give --column the whole heading, or rename the other columns",
                    "--column에 열 제목 전체를 주거나 다른 열의 이름을 바꾸세요"
                ),
            ),
            Cause::ColumnSaysWho => (
                tr!(
                    language,
                    "the column {column} of {path} says who the students are",
                    "{path} 파일의 {column} 열에는 학생의 이름이나 학번이 들어 있습니다"
                ),
                name_another,
            ),
            Cause::Unwritable => (
                tr!(
                    language,
                    "the encoding of {path} cannot hold the heading {column}",
                    "{path} 파일의 인코딩으로는 열 제목 {column}을(를) 쓸 수 없습니다"
                ),
                save_as_csv,
            ),
            Cause::AmongTheResults => (
                tr!(
                    language,
                    "{path} would be replaced by the new results",
                    "{path} 파일은 새 채점 결과로 바뀔 자리에 있습니다"
                ),
                tr!(
                    language,
                    "copy it elsewhere and give the copy, or name another folder with -o",
                    "다른 곳에 복사해서 그 파일을 주거나, -o로 다른 폴더를 고르세요"
                ),
            ),
        }
    }
}
