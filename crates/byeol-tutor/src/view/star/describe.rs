//! What a star is and what it measures, in words.

use byeol_core::{Language, Star, StarKind};

use super::measured::Measured;
use crate::view::table::{Align, BOLD, Table};
use crate::words::{first_few, grouped, plural, tr, wrapped};

/// More pins than any string-art board has.
const MAX_POINTS_LISTED: usize = 1000;
const COLUMNS: usize = 78;

pub fn in_brief(stars: &[Measured], language: Language) -> String {
    if let [one] = stars {
        return format!("{}\n{}\n", headline(one, language), moves(one, language));
    }
    let (count, n) = (stars.len(), stars[0].star.n());
    let regular = stars
        .iter()
        .filter(|one| one.star.kind() == StarKind::Regular)
        .count();
    let compound = count - regular;
    tr!(
        language,
        "{count} stars of {n} points: {regular} regular, {compound} compound\n",
        "꼭짓점이 {n}개인 별 {count}개: 한붓그리기 별 {regular}개, 복합 별 {compound}개\n"
    )
}

pub fn in_full(stars: &[Measured], language: Language) -> String {
    let one = |measured: &Measured| {
        let order = if measured.is_outline {
            String::new()
        } else {
            visiting_order(measured.star, language) + "\n"
        };
        format!(
            "{BOLD}{}{BOLD:#}\n\n{}\n{order}{}\n{}\n",
            headline(measured, language),
            table(measured, language),
            wrapped(&moves(measured, language), COLUMNS, 2),
            wrapped(&reason(measured, language), COLUMNS, 2),
        )
    };
    stars.iter().map(one).collect::<Vec<_>>().join("\n")
}

fn headline(
    &Measured {
        star, is_outline, ..
    }: &Measured,
    language: Language,
) -> String {
    let (n, parts, sides) = (star.n(), star.components(), 2 * star.n());
    let (part_n, part_m) = (n / parts, star.m() / parts);
    let what = match star.kind() {
        _ if is_outline => tr!(
            language,
            "its outline, one contour of {sides} sides",
            "변 {sides}개로 이루어진 외곽선"
        ),
        StarKind::Polygon => tr!(
            language,
            "a regular polygon of {n} sides",
            "변이 {n}개인 정다각형"
        ),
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
            "꼭짓점 {n}개를 한 번에 잇는 별 정다각형"
        ),
    };
    let name = star
        .name(language)
        .map(|name| format!(" {name}"))
        .unwrap_or_default();
    format!("{star}{name}: {what}")
}

fn moves(measured: &Measured, language: Language) -> String {
    let Measured { star, measures, .. } = measured;
    let (n, m, parts) = (star.n(), star.m(), star.components());
    if let Some(side) = outline_side(measured) {
        let at_tip = 180.0 - measures.tip_deg;
        let (side, at_notch, at_tip) = (
            length(measured, side, ""),
            rounded(at_tip - 360.0 / n as f64),
            rounded(at_tip),
        );
        return tr!(
            language,
            "Turtle: {n} x (forward {side}, left {at_notch}°, forward {side}, right {at_tip}°)",
            "거북이: (앞으로 {side}, 왼쪽으로 {at_notch}°, 앞으로 {side}, 오른쪽으로 {at_tip}°) {n}번"
        );
    }
    let (edges, edge, turn) = (
        n / parts,
        length(measured, measures.edge, ""),
        rounded(measures.turn_deg),
    );
    let turn = if (360 * m) % n == 0 {
        format!("{turn}°")
    } else {
        format!("360*{m}/{n}° (~{turn}°)")
    };
    match star.kind() {
        StarKind::Asterisk => tr!(
            language,
            "Turtle: forward {edge} once for each diameter, lifting the pen between",
            "거북이: 지름마다 앞으로 {edge} 한 번, 그 사이에는 펜을 듭니다"
        ),
        StarKind::Compound => tr!(
            language,
            "Turtle: {edges} x (forward {edge}, right {turn}), from {parts} points in turn",
            "거북이: (앞으로 {edge}, 오른쪽으로 {turn}) {edges}번, 시작점 {parts}곳에서 되풀이"
        ),
        _ => tr!(
            language,
            "Turtle: {edges} x (forward {edge}, right {turn})",
            "거북이: (앞으로 {edge}, 오른쪽으로 {turn}) {edges}번"
        ),
    }
}

fn outline_side(measured: &Measured) -> Option<f64> {
    let perimeter = measured
        .measures
        .outline_perimeter
        .filter(|_| measured.is_outline)?;
    Some(perimeter / (2 * measured.star.n()) as f64)
}

fn reason(
    &Measured {
        star, is_outline, ..
    }: &Measured,
    language: Language,
) -> String {
    let parts = star.components();
    let (edges, laps) = (star.n() / parts, star.m() / parts);
    let (total, times) = (360 * laps, plural(laps as usize, "time"));
    let stroke = tr!(
        language,
        "Why: a stroke circles the centre {times}, so its {edges} equal turns add up to 360 x {laps} = {total} degrees.",
        "이유: 한 획은 중심을 {laps}바퀴 돌므로, 똑같은 회전 {edges}번을 더하면 360 x {laps} = {total}도가 됩니다.",
    );
    match star.kind() {
        _ if is_outline => tr!(
            language,
            "Why: the outline circles the centre once, so its right turns less its left turns make 360 degrees. Rows marked * are of the crossing star that it is cut from.",
            "이유: 외곽선은 중심을 한 바퀴 돌므로, 오른쪽 회전의 합에서 왼쪽 회전의 합을 빼면 360도입니다. * 표시는 선이 교차하는 원래 별의 치수입니다.",
        ),
        StarKind::Asterisk => tr!(
            language,
            "Why: a step of half the points goes straight through the centre.",
            "이유: 꼭짓점 수의 절반만큼 가면 곧장 중심을 지납니다."
        ),
        StarKind::Compound => tr!(
            language,
            "{stroke} n and m share the factor {parts}, so it closes before it has met every point; the pen is lifted and starts again at the next.",
            "{stroke} n과 m의 최대공약수가 {parts}이므로 모든 꼭짓점을 지나기 전에 닫히고, 펜을 들어 다음 꼭짓점에서 다시 시작합니다.",
        ),
        _ => stroke,
    }
}

fn visiting_order(star: Star, language: Language) -> String {
    let mut text = tr!(
        language,
        "Order of the points, numbered clockwise from 0:\n",
        "꼭짓점을 지나는 순서 (0번부터 시계 방향):\n"
    );
    let room = if star.n() as usize <= MAX_POINTS_LISTED {
        MAX_POINTS_LISTED
    } else {
        10
    };
    for (start, circuit) in star.circuits().take(room).enumerate() {
        let mut order = first_few(circuit.map(|point| point.to_string()), room, " → ");
        if star.kind() != StarKind::Asterisk {
            order += &format!(" → {start}");
        }
        text += &format!("  {}\n", wrapped(&order, COLUMNS - 4, 4));
    }
    if star.components() > room as u64 {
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
    let of_star = |name: String| {
        if measured.is_outline {
            name + " *"
        } else {
            name
        }
    };
    let side = outline_side(measured).map(|side| {
        [
            tr!(language, "side of the outline", "외곽선 한 변의 길이"),
            long(side),
        ]
    });
    let rows = [
        [tr!(language, "radius", "반지름"), long(measures.radius)],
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
            rounded(measures.turn_deg) + "°",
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
            rounded(measures.tip_deg) + "°",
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
    rows.into_iter().chain(side).for_each(|row| table.push(row));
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
