//! What a star is and what it measures: in brief, in full, and as JSON.

use byeol_core::{Language, Measures, Size, Star, StarKind, Style, Unit};
use serde_json::{Value, json};

use crate::error::Result;
use crate::table::{Align, BOLD, Table};
use crate::words::{grouped, tr};

const MAX_CIRCUITS_SHOWN: usize = 6;
const MAX_POINTS_SHOWN: usize = 24;

pub struct Measured {
    star: Star,
    measures: Measures,
    /// That of `--radius` or `--edge`.
    unit: Option<Unit>,
}

impl Measured {
    pub fn new(star: Star, style: &Style) -> Result<Self> {
        let measures = match style.inner {
            Some(inner) => star.measures_with_inner(inner)?,
            None => star.measures(),
        };
        let (radius, unit) = match style.size {
            Some(Size::Radius(radius)) => (radius.value(), Some(radius.unit())),
            Some(Size::Edge(edge)) => (edge.value() / measures.edge, Some(edge.unit())),
            _ => (1.0, None),
        };
        Ok(Measured {
            star,
            measures: measures.at_radius(radius),
            unit,
        })
    }
}

pub fn as_json(stars: &[Measured]) -> Value {
    let one = |Measured {
                   star,
                   measures,
                   unit,
               }: &Measured| {
        json!({
            "n": star.n(),
            "m": star.m(),
            "kind": star.kind().code(),
            "unit": unit.map(Unit::symbol),
            "radius": measures.radius,
            "components": star.components(),
            "edge": measures.edge,
            "stroke_length": measures.stroke_length,
            "turn_deg": measures.turn_deg,
            "tip_deg": measures.tip_deg,
            "inradius": measures.inradius,
            "notch_radius": measures.notch_radius,
            "outline_perimeter": measures.outline_perimeter,
            "outline_area": measures.outline_area,
            "evenodd_area": measures.evenodd_area,
            "crossings": measures.crossings,
        })
    };
    json!({ "stars": stars.iter().map(one).collect::<Vec<_>>() })
}

pub fn in_brief(stars: &[Star], language: Language) -> String {
    if let [star] = stars {
        return format!(
            "{}\n{}\n",
            headline(*star, language),
            moves(*star, "", language)
        );
    }
    let (count, n) = (stars.len(), stars[0].n());
    let regular = stars
        .iter()
        .filter(|star| star.kind() == StarKind::Regular)
        .count();
    let compound = count - regular;
    tr!(
        language,
        "{count} stars of {n} points: {regular} in one stroke, {compound} compound\n",
        "꼭짓점이 {n}개인 별 {count}개: 한붓그리기 {regular}개, 복합 별 {compound}개\n",
    )
}

pub fn in_full(stars: &[Measured], language: Language) -> String {
    let one = |measured: &Measured| {
        let star = measured.star;
        let edge = format!(" {}", length(measured, measured.measures.edge, ""));
        format!(
            "{BOLD}{}{BOLD:#}\n\n{}\n{}\n{}\n{}\n",
            headline(star, language),
            table(measured, language),
            visiting_order(star, language),
            moves(star, &edge, language),
            reason(star, language),
        )
    };
    stars.iter().map(one).collect::<Vec<_>>().join("\n")
}

fn headline(star: Star, language: Language) -> String {
    let (n, parts) = (star.n(), star.components());
    let (part_n, part_m) = (n / parts, star.m() / parts);
    let what = match star.kind() {
        StarKind::Polygon => tr!(language, "a regular polygon of {n} sides", "정{n}각형"),
        StarKind::Asterisk => tr!(
            language,
            "an asterisk of {parts} diameters",
            "지름 {parts}개로 이루어진 별표"
        ),
        StarKind::Compound => tr!(
            language,
            "a compound star, {parts} turned copies of {{{part_n}/{part_m}}}",
            "{{{part_n}/{part_m}}} {parts}개를 돌려 겹친 복합 별"
        ),
        _ => tr!(
            language,
            "a regular star of {n} points, in one stroke",
            "꼭짓점 {n}개를 한 번에 잇는 정규 별"
        ),
    };
    let name = star
        .name(language)
        .map(|name| format!(" {name}"))
        .unwrap_or_default();
    format!("{star}{name}: {what}")
}

fn moves(star: Star, edge: &str, language: Language) -> String {
    let (n, m, parts) = (star.n(), star.m(), star.components());
    let (edges, turn) = (n / parts, rounded(360.0 * m as f64 / n as f64));
    let turn = if (360 * m) % n == 0 {
        turn
    } else {
        format!("360*{m}/{n} (~{turn})")
    };
    match star.kind() {
        StarKind::Asterisk => tr!(
            language,
            "Turtle: forward{edge} once for each diameter, lifting the pen between",
            "거북이: 지름마다 앞으로{edge} 한 번, 그 사이에는 펜을 듭니다"
        ),
        StarKind::Compound => tr!(
            language,
            "Turtle: {edges} x (forward{edge}, right {turn}°), from {parts} points in turn",
            "거북이: (앞으로{edge}, 오른쪽으로 {turn}°) {edges}번, 시작점 {parts}곳에서 되풀이"
        ),
        _ => tr!(
            language,
            "Turtle: {edges} x (forward{edge}, right {turn}°)",
            "거북이: (앞으로{edge}, 오른쪽으로 {turn}°) {edges}번"
        ),
    }
}

fn reason(star: Star, language: Language) -> String {
    let (n, m, parts) = (star.n(), star.m(), star.components());
    let (total, edges) = (360 * m, n / parts);
    let laps = tr!(
        language,
        "Why: it circles the centre m = {m} times, so its n = {n} equal turns add up to\n360 x {m} = {total} degrees.",
        "이유: 중심을 m = {m}바퀴 돌기 때문에, 똑같은 회전 n = {n}번을 더하면\n360 x {m} = {total}도가 됩니다.",
    );
    match star.kind() {
        StarKind::Asterisk => tr!(
            language,
            "Why: a step of half the points goes straight through the centre.",
            "이유: 꼭짓점 수의 절반만큼 건너면 곧장 중심을 지납니다."
        ),
        StarKind::Compound => tr!(
            language,
            "{laps} n and m share the factor {parts}, so each stroke closes\nafter {edges} edges; the pen is lifted and starts again at the next point.",
            "{laps} n과 m의 최대공약수가 {parts}이므로 한 획은 변 {edges}개 만에\n닫히고, 펜을 들어 다음 꼭짓점에서 다시 시작합니다.",
        ),
        _ => laps,
    }
}

fn visiting_order(star: Star, language: Language) -> String {
    let mut text = tr!(
        language,
        "Order of the points, numbered clockwise from 0:\n",
        "꼭짓점을 지나는 순서 (0번부터 시계 방향):\n"
    );
    for circuit in star.circuits().take(MAX_CIRCUITS_SHOWN) {
        let mut points: Vec<_> = circuit
            .take(MAX_POINTS_SHOWN + 1)
            .map(|point| point.to_string())
            .collect();
        if let Some(last) = points.get_mut(MAX_POINTS_SHOWN) {
            *last = "...".to_owned();
        }
        if star.kind() != StarKind::Asterisk {
            points.push(points[0].clone());
        }
        text += &format!("  {}\n", points.join(" → "));
    }
    if star.components() > MAX_CIRCUITS_SHOWN as u64 {
        text += "  ...\n";
    }
    text
}

fn table(measured: &Measured, language: Language) -> Table<2> {
    let measures = &measured.measures;
    let (long, wide) = (
        |value| length(measured, value, ""),
        |value| length(measured, value, "²"),
    );
    let mut table = Table::new([
        (tr!(language, "Measure", "치수"), Align::Left),
        (tr!(language, "Value", "값"), Align::Left),
    ]);
    for row in [
        [tr!(language, "radius", "반지름"), long(measures.radius)],
        [tr!(language, "edge", "변의 길이"), long(measures.edge)],
        [
            tr!(language, "all edges together", "선 전체의 길이"),
            long(measures.stroke_length),
        ],
        [
            tr!(language, "turn", "회전각"),
            rounded(measures.turn_deg) + "°",
        ],
        [
            tr!(language, "tip angle", "꼭지각"),
            rounded(measures.tip_deg) + "°",
        ],
        [
            tr!(language, "inradius", "내접원의 반지름"),
            long(measures.inradius),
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
        [
            tr!(language, "even-odd area", "홀짝 규칙의 넓이"),
            wide(measures.evenodd_area),
        ],
        [
            tr!(language, "crossings", "교차점의 수"),
            grouped(measures.crossings),
        ],
    ] {
        table.push(row);
    }
    table
}

fn length(measured: &Measured, value: f64, power: &str) -> String {
    let unit = measured
        .unit
        .map(|unit| format!(" {}{power}", unit.symbol()));
    rounded(value) + &unit.unwrap_or_default()
}

/// To seven significant digits.
fn rounded(value: f64) -> String {
    format!("{value:.6e}")
        .parse::<f64>()
        .unwrap_or(value)
        .to_string()
}
