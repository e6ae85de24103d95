//! Why `byeol star` refused its flags.

use std::path::PathBuf;

use byeol_core::Language;

use super::format::Format;
use byeol_tutor::error::{WordedError, Wording};
use byeol_tutor::words::{quoted_path, tr};

#[derive(Debug)]
pub enum FlagError {
    UnknownExtension(PathBuf),
    FormatsDisagree,
    BinaryToTerminal,
    TwoResults,
    CannotAnimate,
    Unsupported { flag: String, format: Format },
}

impl WordedError for FlagError {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::UnknownExtension(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "the name {path} does not say which format to write",
                        "파일 이름으로는 형식을 알 수 없습니다: {path}"
                    ),
                    tr!(
                        language,
                        "end it in .svg, .png, .pdf, .py or .txt, or add --format",
                        "이름을 .svg, .png, .pdf, .py, .txt로 끝내거나 --format을 쓰세요"
                    ),
                )
            }
            Self::FormatsDisagree => (
                tr!(
                    language,
                    "--format and the file's extension disagree",
                    "--format과 파일 확장자가 서로 다릅니다"
                ),
                tr!(language, "leave --format out", "--format을 빼세요"),
            ),
            Self::BinaryToTerminal => (
                tr!(
                    language,
                    "a PNG or PDF cannot be shown in a terminal",
                    "PNG와 PDF는 터미널에 출력할 수 없습니다"
                ),
                tr!(language, "save it with -o FILE", "-o FILE로 저장하세요"),
            ),
            Self::TwoResults => (
                tr!(
                    language,
                    "the drawing and the measures cannot both go to standard output",
                    "그림과 치수를 함께 표준 출력으로 내보낼 수 없습니다"
                ),
                tr!(
                    language,
                    "save the drawing with -o FILE",
                    "그림은 -o FILE로 저장하세요"
                ),
            ),
            Self::CannotAnimate => (
                tr!(
                    language,
                    "--animate needs a terminal or an SVG file",
                    "--animate는 터미널이나 SVG 파일에서만 됩니다"
                ),
                tr!(
                    language,
                    "use -o star.svg, or leave --animate out",
                    "-o star.svg로 저장하거나 --animate를 빼세요"
                ),
            ),
            Self::Unsupported { flag, format } => {
                let target = match format {
                    Format::Text => tr!(language, "a picture in text", "글자로 그린 그림"),
                    Format::Turtle => tr!(language, "a turtle program", "거북이 프로그램"),
                    Format::Svg | Format::Png | Format::Pdf => {
                        tr!(language, "an animation", "애니메이션")
                    }
                };
                (
                    tr!(
                        language,
                        "{target} cannot honour this --{flag}",
                        "{target}에는 이 --{flag} 설정을 쓸 수 없습니다"
                    ),
                    tr!(
                        language,
                        "leave it out, or save a still .svg, .png or .pdf with -o; --info gives the measures",
                        "그 옵션을 빼거나 -o로 .svg, .png, .pdf 그림을 저장하세요. 치수는 --info로 봅니다"
                    ),
                )
            }
        }
    }
}
