//! What a star is and what it measures, in words.

use byeol_core::{Language, Star, StarKind, StarShape};

use super::amounts::{degrees, length, outline_side};
use super::measured::Measured;
use super::tables;
use crate::view::table::BOLD;
use crate::words::{first_few, plural, tr, wrapped};

/// More pins than any string-art board has.
const MAX_POINTS_LISTED: usize = 1000;
const COLUMNS: usize = 78;

pub fn in_brief(stars: &[Measured], language: Language) -> String {
    if let [one] = stars {
        let moves = moves(&one.shape, language);
        return format!("{}\n{moves}\n", headline(one, language));
    }
    let stars: Vec<_> = stars.iter().map(|one| one.shape.star()).collect();
    let (count, n) = (stars.len(), stars[0].n());
    let all = match stars.iter().all(|star| star.n() == n) {
        true => tr!(
            language,
            "{count} stars of {n} points",
            "꼭짓점이 {n}개인 별 {count}개"
        ),
        false => tr!(language, "{count} stars", "별 {count}개"),
    };
    use StarKind::*;
    let kinds = [Polygon, Regular, Compound, Asterisk].map(|kind| {
        let count = stars.iter().filter(|star| star.kind() == kind).count();
        let counted = plural(count, kind.code());
        (count > 0).then(|| match kind {
            Polygon => tr!(language, "{counted}", "정다각형 {count}개"),
            Regular => tr!(language, "{count} regular", "한붓그리기 별 {count}개"),
            Compound => tr!(language, "{count} compound", "복합 별 {count}개"),
            _ => tr!(language, "{counted}", "별표 {count}개"),
        })
    });
    let kinds: Vec<_> = kinds.into_iter().flatten().collect();
    format!("{all}: {}\n", kinds.join(", "))
}

pub fn in_full(stars: &[Measured], language: Language) -> String {
    let one = |measured: &Measured| {
        let shape = &measured.shape;
        let order = if shape.is_outline() {
            String::new()
        } else {
            visiting_order(shape.star(), language) + "\n"
        };
        format!(
            "{BOLD}{}{BOLD:#}\n\n{}\n{order}{}\n{}\n",
            headline(measured, language),
            tables::measures(measured, language),
            wrapped(&moves(shape, language), COLUMNS, 2),
            wrapped(&reason(shape, language), COLUMNS, 2),
        )
    };
    let comparison = (stars.len() > 1).then(|| tables::comparison(stars, language).to_string());
    let parts: Vec<_> = comparison
        .into_iter()
        .chain(stars.iter().map(one))
        .collect();
    parts.join("\n")
}

pub fn headline(Measured { shape, inner, .. }: &Measured, language: Language) -> String {
    let star = shape.star();
    let (n, parts, sides) = (star.n(), star.components(), 2 * star.n());
    // The ratio makes another shape, which the star's name would not describe.
    if let Some(inner) = inner {
        return tr!(
            language,
            "{star}: an outline of {n} tips and {sides} sides, notched at {inner} of the radius",
            "{star}: 뾰족한 끝 {n}개, 변 {sides}개인 외곽선 (오목한 곳은 반지름의 {inner}배)"
        );
    }
    let (part_n, part_m) = (n / parts, star.m() / parts);
    let what = match star.kind() {
        _ if shape.is_outline() => tr!(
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
            "꼭짓점 {n}개를 한붓그리기로 잇는 별"
        ),
    };
    let name = star
        .name(language)
        .map(|name| format!(" {name}"))
        .unwrap_or_default();
    format!("{star}{name}: {what}")
}

pub fn moves(shape: &StarShape, language: Language) -> String {
    let (star, measures) = (shape.star(), shape.measures());
    let (n, m, parts) = (star.n(), star.m(), star.components());
    if let Some(side) = outline_side(shape) {
        let at_tip = 180.0 - measures.tip_deg;
        let leftward = at_tip - 360.0 / n as f64;
        let (at_tip, angle) = (degrees(at_tip), degrees(leftward.abs()));
        let at_notch = match leftward < 0.0 {
            true => tr!(language, "right {angle}", "오른쪽으로 {angle}"),
            false => tr!(language, "left {angle}", "왼쪽으로 {angle}"),
        };
        return tr!(
            language,
            "Turtle: {n} x (forward {side}, {at_notch}, forward {side}, right {at_tip})",
            "거북이: (앞으로 {side}, {at_notch}, 앞으로 {side}, 오른쪽으로 {at_tip}) {n}번"
        );
    }
    let (edges, edge) = (n / parts, length(shape, measures.edge));
    let turn = match degrees(measures.turn_deg) {
        exact if (360 * m) % n == 0 => exact,
        rounded => format!("360*{m}/{n}° (~{rounded})"),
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

pub fn reason(shape: &StarShape, language: Language) -> String {
    let star = shape.star();
    let parts = star.components();
    let (edges, laps) = (star.n() / parts, star.m() / parts);
    let (total, times) = (360 * laps, plural(laps as usize, "time"));
    let stroke = tr!(
        language,
        "Why: a stroke circles the centre {times}, so its {edges} equal turns add up to 360 x {laps} = {total} degrees.",
        "이유: 한 획은 중심을 {laps}바퀴 돌므로, 똑같은 회전 {edges}번을 더하면 360 x {laps} = {total}도가 됩니다.",
    );
    match star.kind() {
        _ if shape.is_outline() => tr!(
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
