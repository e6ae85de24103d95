//! `digits` in Python. It asks once for each unit, which is fast enough for the judge.

use super::fractal;
use super::listing::{Listing, Part};
use super::terms::divided;
use crate::explain::fractal::Fractal;
use crate::words::tr;

pub fn write(listing: &mut Listing, rule: &Fractal) {
    fractal::read_height(listing, rule);
    match rule.holes() {
        Some(holes) => grid(listing, rule, &holes),
        None => triangle(listing, rule),
    }
}

fn grid(listing: &mut Listing, rule: &Fractal, holes: &[[u64; 2]]) {
    let (base, height) = (rule.growth(), rule.unit_height());
    let holes: Vec<_> = holes.iter().map(|[i, j]| format!("({i}, {j})")).collect();
    let (holes, unit) = (holes.join(", "), fractal::list_of(listing, &rule.unit));
    let (units, i) = (divided("N", height), divided("y", height));
    let (width, print) = (rule.unit_width(), listing.print_row("row"));
    let about = tr!(
        listing.language,
        "# Compare the digits of a unit's row i and column j.",
        "# 조각의 줄 번호 i와 칸 번호 j를 한 자리씩 비교합니다."
    );
    let code = format!(
        r#"unit = {unit}

{about}
def is_hole(i, j, size):
    while size > 1:
        if (i % {base}, j % {base}) in [{holes}]:
            return True
        i, j, size = i // {base}, j // {base}, size // {base}
    return False

for y in range(N):
    row = ""
    for j in range({units}):
        if is_hole({i}, j, {units}):
            row += " " * {width}
        else:
            row += unit[y % {height}]
    {print}"#
    );
    listing.add(Part::Other, &code);
}

fn triangle(listing: &mut Listing, rule: &Fractal) {
    let (height, pitch) = (rule.unit_height(), 2 * rule.unit_height() as usize);
    let flush_left = rule.unit.iter().map(|row| format!("{:pitch$}", row.trim()));
    let unit = fractal::list_of(listing, &flush_left.collect::<Vec<_>>());
    let (i, print) = (
        divided("y", height),
        match listing.pattern.is_padded() {
            true => "print(row.rstrip().ljust(2 * N - 1))",
            false => "print(row.rstrip())",
        },
    );
    let about = tr!(
        listing.language,
        "# In binary, j has a 1 only where i has one.",
        "# 2진법으로 j가 1인 자리는 i도 모두 1입니다."
    );
    let code = format!(
        r#"unit = {unit}
for y in range(N):
    row = " " * (N - 1 - y)
    i = {i}
    for j in range(i + 1):
        if (i & j) == j:  {about}
            row += unit[y % {height}]
        else:
            row += " " * {pitch}
    {print}"#
    );
    listing.add(Part::Other, &code);
}
