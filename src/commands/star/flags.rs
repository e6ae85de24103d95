//! The flags of `byeol star`, and the style that they add up to.

use std::path::Path;

use byeol_core::{Colour, FillRule, Join, Language, Length, Paper, Size, Stroke, Style};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use super::error::FlagError;
use super::format::Format;
use crate::cli::args;
use byeol_tutor::error::Result;
use byeol_tutor::input;
use byeol_tutor::words::tr;

const FORMATS: &[(&str, Format)] = &[
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("pdf", Format::Pdf),
    ("py", Format::Turtle),
    ("txt", Format::Text),
];
const JOINS: &[(&str, Join)] = &[("round", Join::Round), ("miter", Join::Miter)];
const FILL_RULES: &[(&str, FillRule)] = &[
    ("nonzero", FillRule::NonZero),
    ("evenodd", FillRule::EvenOdd),
];
const PAPERS: &[(&str, Paper)] = &[
    ("a4", Paper::A4),
    ("a3", Paper::A3),
    ("letter", Paper::Letter),
];

pub fn define(command: Command, language: Language) -> Command {
    let star_help = tr!(
        language,
        "N/M joins each of N points to the M-th next; or a name (pentagram). Give several, or a range of steps (12/1-6); N alone is every star of N points",
        "N/M은 꼭짓점 N개를 M번째마다 잇습니다. 이름도 됩니다(오각성). 여러 개를 적거나 간격을 범위로 적을 수 있고(12/1-6), N만 쓰면 꼭짓점이 N개인 별을 모두 그립니다",
    );
    command
        .about(tr!(
            language,
            "Draw and measure a star polygon {{n/m}}",
            "별 다각형 {{n/m}}을 그리고 치수를 계산합니다"
        ))
        .override_usage(tr!(
            language,
            "byeol star STAR... [OPTIONS]",
            "byeol star STAR... [옵션]"
        ))
        .arg(
            Arg::new("star")
                .value_name("STAR")
                .required(true)
                .num_args(1..)
                .allow_negative_numbers(true)
                .help(star_help),
        )
        .arg(args::option(
            "skip",
            "K",
            tr!(
                language,
                "Skip K points at each step: M = K + 1",
                "꼭짓점을 K개씩 건너뜁니다: M = K + 1"
            ),
        ))
        .args(size_flags(language))
        .args(look_flags(language))
        .arg(args::flag(
            "animate",
            tr!(
                language,
                "Show the turtle drawing, in the terminal or in an SVG",
                "거북이가 그리는 모습을 터미널이나 SVG로 보여 줍니다"
            ),
        ))
        .arg(args::output(tr!(
            language,
            "Write a .svg, .png, .pdf, .py or .txt file",
            ".svg, .png, .pdf, .py, .txt 파일로 저장합니다"
        )))
        .arg(args::choice(
            "format",
            FORMATS,
            tr!(
                language,
                "The format for standard output",
                "표준 출력으로 내보낼 형식"
            ),
        ))
        .arg(
            args::flag(
                "info",
                tr!(
                    language,
                    "Print the measures and the turtle's moves",
                    "치수와 거북이의 움직임을 출력합니다"
                ),
            )
            .conflicts_with("json"),
        )
        .arg(args::json(language))
        .arg(
            args::flag(
                "points",
                tr!(
                    language,
                    "With --json: add the corners of each stroke as [x, y]",
                    "--json에 획마다 지나는 꼭짓점의 좌표 [x, y]를 더합니다"
                ),
            )
            .requires("json")
            .conflicts_with("info"),
        )
        .after_help(args::examples(
            language,
            &[
                "byeol star 5/2",
                "byeol star 9",
                "byeol star 12/1-6 --info",
                "byeol star 103/51 --edge 500 --stroke green --stroke-width 2 -o star.png",
                "byeol star 7/3 --outline --width 120mm -o cut.svg",
                "byeol star 12/5 --dots --stroke none --paper a4 -o worksheet.pdf",
            ],
        ))
}

fn size_flags(language: Language) -> [Arg; 5] {
    [
        args::option(
            "size",
            "LENGTH",
            tr!(
                language,
                "The page's side, in px, mm, cm, in or pt (default 800)",
                "페이지의 한 변. 단위는 px, mm, cm, in, pt (기본값 800)"
            ),
        ),
        args::option(
            "width",
            "LENGTH",
            tr!(
                language,
                "The star's real width; the page grows to fit",
                "별의 실제 가로 길이. 페이지는 그에 맞춥니다"
            ),
        )
        .conflicts_with_all(["size", "radius", "edge"]),
        args::option(
            "radius",
            "LENGTH",
            tr!(
                language,
                "From the centre to a point; the page grows to fit",
                "중심에서 꼭짓점까지의 길이. 페이지는 그에 맞춥니다"
            ),
        )
        .conflicts_with_all(["size", "edge"]),
        args::option(
            "edge",
            "LENGTH",
            tr!(
                language,
                "The length of an edge; the page grows to fit",
                "한 변의 길이. 페이지는 그에 맞춥니다"
            ),
        )
        .conflicts_with("size"),
        args::choice(
            "paper",
            PAPERS,
            tr!(
                language,
                "Centre it on this paper, at true size",
                "이 용지의 가운데에 실제 크기로 놓습니다"
            ),
        ),
    ]
}

fn look_flags(language: Language) -> [Arg; 10] {
    [
        args::option(
            "rotate",
            "DEG",
            tr!(language, "Turn it clockwise", "시계 방향으로 돌립니다"),
        ),
        args::option(
            "stroke",
            "COLOUR,...",
            tr!(
                language,
                "CSS colours for the strokes in turn, or none",
                "획마다 차례로 쓸 CSS 색. 선을 없애려면 none"
            ),
        ),
        args::option(
            "stroke-width",
            "LENGTH",
            tr!(language, "The width of the line", "선의 굵기"),
        ),
        args::choice(
            "join",
            JOINS,
            tr!(
                language,
                "Round or sharp tips (default round)",
                "둥근 끝 또는 뾰족한 끝 (기본값 round)"
            ),
        ),
        args::option(
            "fill",
            "COLOUR",
            tr!(language, "The colour inside", "안쪽을 채울 색"),
        ),
        args::choice(
            "fill-rule",
            FILL_RULES,
            tr!(
                language,
                "Fill all of it, or every other region (default nonzero)",
                "모두 채우거나 한 칸씩 걸러 채웁니다 (기본값 nonzero)"
            ),
        )
        .requires("fill"),
        args::option(
            "background",
            "COLOUR",
            tr!(
                language,
                "The colour of the page (default transparent)",
                "배경색 (기본값 투명)"
            ),
        ),
        args::flag(
            "outline",
            tr!(
                language,
                "Only the outer contour, for cutters",
                "커팅용 외곽선만 그립니다"
            ),
        ),
        args::option(
            "inner",
            "RATIO",
            tr!(
                language,
                "An outline with its notches at this share of the radius; N alone is then one star",
                "오목한 곳이 반지름의 이 비율에 오는 외곽선을 그립니다. 이때 N만 쓰면 별 하나입니다"
            ),
        ),
        args::flag(
            "dots",
            tr!(
                language,
                "Add the points, numbered",
                "꼭짓점을 찍고 번호를 붙입니다"
            ),
        ),
    ]
}

pub fn style(matches: &ArgMatches) -> Result<Style> {
    let length = |flag| {
        args::text(matches, flag)
            .map(|text| input::halfwidth(text).parse::<Length>())
            .transpose()
    };
    let number = |flag| {
        args::text(matches, flag)
            .map(|text| input::real_number(flag, text))
            .transpose()
    };
    let colour = |flag| {
        args::text(matches, flag)
            .filter(|text| !is_none(text))
            .map(str::parse::<Colour>)
            .transpose()
    };
    let mut style = Style::default();
    style.size = (length("size")?.map(Size::Page))
        .or(length("width")?.map(Size::Width))
        .or(length("radius")?.map(Size::Radius))
        .or(length("edge")?.map(Size::Edge));
    style.paper = args::chosen(matches, "paper", PAPERS);
    style.rotation_deg = number("rotate")?.unwrap_or(0.0);
    style.stroke = args::text(matches, "stroke")
        .map(stroke)
        .transpose()?
        .unwrap_or_default();
    style.stroke_width = length("stroke-width")?;
    style.join = args::chosen(matches, "join", JOINS).unwrap_or_default();
    style.fill = colour("fill")?;
    style.fill_rule = args::chosen(matches, "fill-rule", FILL_RULES).unwrap_or_default();
    style.background = colour("background")?;
    style.outline = matches.get_flag("outline");
    style.inner = number("inner")?;
    style.dots = matches.get_flag("dots");
    Ok(style)
}

fn is_none(colour: &str) -> bool {
    ["none", "transparent"]
        .iter()
        .any(|word| colour.trim().eq_ignore_ascii_case(word))
}

/// Splits at the commas between colours, not at those inside `rgb(1, 2, 3)`.
fn stroke(list: &str) -> Result<Stroke> {
    if is_none(list) {
        return Ok(Stroke::None);
    }
    let mut depth = 0;
    let parts = list.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    Ok(Stroke::Colours(
        parts
            .map(str::parse)
            .collect::<std::result::Result<_, _>>()?,
    ))
}

/// From `--format` or the file's extension, which must agree.
pub fn format(matches: &ArgMatches, path: Option<&Path>) -> Result<Option<Format>> {
    let flagged = args::chosen(matches, "format", FORMATS);
    let Some(path) = path else {
        return Ok(flagged);
    };
    match (flagged, args::by_extension(path, FORMATS)) {
        (Some(flagged), Some(named)) if flagged != named => Err(FlagError::FormatsDisagree.into()),
        (None, None) => Err(FlagError::UnknownExtension(path.to_owned()).into()),
        (flagged, named) => Ok(flagged.or(named)),
    }
}

fn first_given(matches: &ArgMatches, flags: &[&'static str]) -> Option<&'static str> {
    flags
        .iter()
        .copied()
        .find(|flag| matches.value_source(flag) == Some(ValueSource::CommandLine))
}

/// A flag that was given and that a star's own measures do not depend on.
pub fn first_about_looks(matches: &ArgMatches) -> Option<&'static str> {
    let flags = [
        "stroke",
        "stroke-width",
        "join",
        "fill",
        "background",
        "dots",
        "animate",
    ];
    first_given(matches, &flags)
}

/// The flag that set a field of the style.
pub fn flag_of(setting: &str, matches: &ArgMatches) -> String {
    let size_flag =
        first_given(matches, &["width", "radius", "edge"]).filter(|_| setting == "size");
    size_flag.unwrap_or(setting).replace('_', "-")
}
