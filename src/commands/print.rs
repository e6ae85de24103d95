//! `byeol print`

use std::path::Path;
use std::process::ExitCode;

use byeol_core::{Figure, Language, Padding, Window};
use clap::{ArgMatches, Command};

use crate::cli::{args, problem};
use crate::output;
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::input;
use byeol_tutor::words::{grouped, tr};

const MAX_CELLS: u128 = 1 << 36;

const PADDINGS: &[(&str, Padding)] = &[
    ("judge", Padding::Judge),
    ("none", Padding::None),
    ("full", Padding::Full),
];

#[derive(Clone, Copy)]
enum Format {
    Text,
    Png,
    Svg,
    /// A name that promises a picture, which text would not open as.
    OtherPicture,
}

const EXTENSIONS: &[(&str, Format)] = &[
    ("png", Format::Png),
    ("svg", Format::Svg),
    ("pdf", Format::OtherPicture),
    ("jpg", Format::OtherPicture),
    ("jpeg", Format::OtherPicture),
    ("gif", Format::OtherPicture),
];

pub fn define(command: Command, language: Language) -> Command {
    command
        .about(tr!(
            language,
            "Print a star pattern, byte for byte as the judge expects",
            "별 찍기 정답을 한 바이트도 틀리지 않게 출력합니다"
        ))
        .override_usage(tr!(
            language,
            "byeol print PATTERN [N] [OPTIONS]",
            "byeol print PATTERN [N] [옵션]"
        ))
        .arg(problem::argument(language))
        .arg(args::size(language))
        .arg(args::option(
            "rows",
            "A-B",
            tr!(
                language,
                "Only these rows, counted from 1: 5, 5-9, 5- or -9",
                "이 줄만 출력합니다. 1부터 셉니다: 5, 5-9, 5-, -9"
            ),
        ))
        .arg(args::option(
            "cols",
            "A-B",
            tr!(language, "Only these columns", "이 열만 출력합니다"),
        ))
        .arg(args::choice(
            "pad",
            PADDINGS,
            tr!(
                language,
                "Blanks after a row's last star (default judge: full for 2448, else none)",
                "마지막 별 뒤의 공백 (기본값 judge: 2448번은 full, 나머지는 none)"
            ),
        ))
        .arg(args::option(
            "star",
            "CHAR",
            tr!(language, "Draw with this character", "이 문자로 그립니다"),
        ))
        .arg(args::output(tr!(
            language,
            "Write to a file: a picture if it ends in .png or .svg, else text",
            "파일로 저장합니다. .png나 .svg로 끝나면 그림, 아니면 텍스트입니다"
        )))
        .arg(args::option(
            "scale",
            "K|WxH",
            tr!(
                language,
                "Pixels a cell, in a picture; 4x7 makes the triangle equilateral",
                "그림에서 한 칸의 픽셀 수. 4x7로 하면 삼각형이 정삼각형이 됩니다"
            ),
        ))
        .after_help(args::examples(
            language,
            &[
                "byeol print 2448 24",
                "echo 27 | byeol print carpet",
                "byeol print diamond 5 --star 별",
                "byeol print 2448 3072 -o triangle.png",
                "byeol print 2448 1610612736 --rows 1610612697- --cols -80",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let rows = input::range("--rows", args::text(matches, "rows"))?;
    let columns = input::range("--cols", args::text(matches, "cols"))?;
    let star = args::text(matches, "star")
        .map(input::character)
        .transpose()?;
    let padding = args::chosen(matches, "pad", PADDINGS);
    let path = args::output_path(matches);
    let scale = args::text(matches, "scale")
        .map(input::cell_size)
        .transpose()?;
    let format = path
        .and_then(|path| args::by_extension(path, EXTENSIONS))
        .unwrap_or(Format::Text);
    match format {
        Format::OtherPicture => return Err(PrintError::OtherPicture.into()),
        Format::Text if scale.is_some() => return Err(PrintError::ScaleOfText.into()),
        Format::Png | Format::Svg if star.is_some() || padding.is_some() => {
            return Err(PrintError::TextFlagOfPicture.into());
        }
        _ => {}
    }
    let window = args::chosen_figure(matches, language)?.window(rows, columns)?;
    let save = |picture| output::write_picture(path, &picture, language);
    match (format, scale) {
        (Format::Png, None) => save(window.png(None)?),
        (Format::Svg, None) => save(window.svg(None)?),
        (Format::Png, Some((width, height))) => save(window.png_with_cells(width, height)?),
        (Format::Svg, Some((width, height))) => save(window.svg_with_cells(width, height)?),
        _ => print_text(
            &window,
            padding.unwrap_or_default(),
            star.unwrap_or(window.figure().pattern().star()),
            path,
            language,
        ),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Whether every row is printed at the figure's full width.
fn has_full_rows(figure: Figure, padding: Padding) -> bool {
    // A fractal's rows end in its last column at every size if they do at the second.
    let pattern = figure.pattern();
    let sample = pattern.sizes().nth(1).and_then(|n| pattern.figure(n).ok());
    let ends_in_stars =
        |sample: Figure| (0..sample.height()).all(|row| sample.is_star(row, sample.width() - 1));
    match padding {
        Padding::Full => true,
        Padding::Judge if pattern.is_padded() => true,
        _ => pattern.is_fractal() && sample.is_some_and(ends_in_stars),
    }
}

fn print_text(
    window: &Window,
    padding: Padding,
    star: char,
    path: Option<&Path>,
    language: Language,
) -> Result<()> {
    let cells = u128::from(window.height()) * u128::from(window.width());
    if cells > MAX_CELLS {
        return Err(PrintError::TooManyCells(cells).into());
    }
    let text = window.text().padding(padding).star(star)?;
    let width = text.display_width();
    let is_plain = star == '*' && has_full_rows(window.figure(), padding);
    output::write(path, |sink| {
        output::send_pattern(sink, text, is_plain.then_some(window), language)
    })?;
    if let (None, Some((screen, _))) = (path, output::screen_size())
        && width > u64::from(screen)
    {
        output::note(
            language,
            &tr!(
                language,
                "the figure is {width} columns wide and the terminal {screen}; cut it with --cols, or save it with -o",
                "그림은 {width}칸인데 터미널은 {screen}칸입니다. --cols로 잘라 보거나 -o로 저장하세요",
            ),
        );
    }
    Ok(())
}

#[derive(Debug)]
enum PrintError {
    TooManyCells(u128),
    OtherPicture,
    ScaleOfText,
    TextFlagOfPicture,
}

impl WordedError for PrintError {
    fn wording(&self, language: Language) -> Wording {
        match *self {
            Self::OtherPicture => (
                tr!(
                    language,
                    "a pattern cannot be saved in that picture format",
                    "패턴은 그 그림 형식으로 저장할 수 없습니다"
                ),
                tr!(
                    language,
                    "end the name in .png or .svg, or in .txt for text",
                    "이름을 .png나 .svg로, 텍스트라면 .txt로 끝내세요"
                ),
            ),
            Self::ScaleOfText => (
                tr!(
                    language,
                    "--scale is for pictures, and this is text",
                    "--scale은 그림에만 쓸 수 있습니다"
                ),
                tr!(
                    language,
                    "add -o FILE.png or -o FILE.svg",
                    "-o FILE.png나 -o FILE.svg를 더하세요"
                ),
            ),
            Self::TextFlagOfPicture => (
                tr!(
                    language,
                    "--star and --pad are for text, and this is a picture",
                    "--star와 --pad는 텍스트에만 쓸 수 있습니다"
                ),
                tr!(
                    language,
                    "leave them out, or save a .txt file",
                    "그 옵션을 빼거나 .txt 파일로 저장하세요"
                ),
            ),
            Self::TooManyCells(cells) => {
                let cells = grouped(cells);
                (
                    tr!(
                        language,
                        "that is {cells} cells, and one call prints at most 2^36",
                        "모두 {cells}칸입니다. 한 번에 2^36칸까지만 출력합니다"
                    ),
                    tr!(
                        language,
                        "cut a window with --rows and --cols, such as --rows 1-40 --cols 1-80",
                        "--rows와 --cols로 일부만 잘라 보세요. 예: --rows 1-40 --cols 1-80"
                    ),
                )
            }
        }
    }
}
