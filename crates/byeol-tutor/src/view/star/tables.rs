//! The tables of `--info`.

use byeol_core::Language;

use super::amounts::{area, degrees, length, outline_side};
use super::measured::Measured;
use crate::view::table::{Align, Table};
use crate::words::{grouped, tr};

/// Several stars side by side: what the step does to each.
pub fn comparison(stars: &[Measured], language: Language) -> Table<5> {
    let mut table = Table::new([
        (tr!(language, "star", "별"), Align::Left),
        (tr!(language, "step", "간격"), Align::Right),
        (tr!(language, "gcd", "최대공약수"), Align::Right),
        (tr!(language, "strokes", "획 수"), Align::Right),
        (tr!(language, "turn", "회전각"), Align::Right),
    ]);
    for Measured { shape, .. } in stars {
        let star = shape.star();
        table.push([
            star.to_string(),
            star.m().to_string(),
            star.components().to_string(),
            star.circuits().count().to_string(),
            degrees(shape.measures().turn_deg),
        ]);
    }
    table
}

pub fn measures(Measured { shape, drawn, .. }: &Measured, language: Language) -> Table<2> {
    let measures = shape.measures();
    let (long, wide) = (|value| length(shape, value), |value| area(shape, value));
    let mut table = Table::new([
        (tr!(language, "Measure", "치수"), Align::Left),
        (tr!(language, "Value", "값"), Align::Left),
    ]);
    let of_star = |name: String| name + if shape.is_outline() { " *" } else { "" };
    let rows = [
        [tr!(language, "radius", "반지름"), long(measures.radius)],
        [tr!(language, "width", "가로"), long(shape.width())],
        [tr!(language, "height", "세로"), long(shape.height())],
        [
            of_star(tr!(language, "edge", "변의 길이")),
            long(measures.edge),
        ],
        [
            of_star(tr!(language, "all edges together", "선 전체의 길이")),
            long(measures.stroke_length),
        ],
        [
            of_star(tr!(language, "turn", "회전각")),
            degrees(measures.turn_deg),
        ],
        [
            of_star(tr!(language, "inradius", "내접원의 반지름")),
            long(measures.inradius),
        ],
        [
            of_star(tr!(language, "even-odd area", "홀짝 규칙의 넓이")),
            wide(measures.evenodd_area),
        ],
        [
            of_star(tr!(language, "crossings", "교차점의 수")),
            grouped(measures.crossings),
        ],
        [
            tr!(language, "tip angle", "꼭지각"),
            degrees(measures.tip_deg),
        ],
        [
            tr!(language, "notch radius", "오목한 곳의 반지름"),
            long(measures.notch_radius),
        ],
        [
            tr!(language, "outline perimeter", "외곽선의 둘레"),
            measures.outline_perimeter.map_or("-".to_owned(), long),
        ],
        [
            tr!(language, "outline area", "외곽선 안의 넓이"),
            wide(measures.outline_area),
        ],
    ];
    rows.into_iter().for_each(|row| table.push(row));
    if let Some(side) = outline_side(shape) {
        let name = tr!(language, "side of the outline", "외곽선 한 변의 길이");
        table.push([name, side]);
    }
    if let Some(drawn) = drawn {
        let names = [
            tr!(language, "drawn radius", "그려지는 반지름"),
            tr!(language, "drawn width", "그려지는 가로"),
            tr!(language, "drawn height", "그려지는 세로"),
            tr!(language, "thread length", "필요한 실의 길이"),
        ];
        let radius = drawn.measures().radius;
        let values = [radius, drawn.width(), drawn.height(), drawn.line_length()];
        for (name, value) in names.into_iter().zip(values) {
            table.push([name, length(drawn, value)]);
        }
    }
    table
}
