//! `runs` in Python.

use byeol_core::Figure;

use super::listing::{Listing, Part};
use super::terms::any_size;
use crate::explain::formula::{Kind, Section};
use crate::explain::linear::Linear;
use crate::explain::runs::Runs;
use crate::explain::size_formula::SizeFormula;
use crate::words::tr;

pub fn write(listing: &mut Listing, trace: &Runs) {
    match SizeFormula::fit(listing.pattern, Figure::height) {
        Some(height) if !trace.formula.is_empty() => every_row(listing, &height, &trace.formula),
        _ => one_row(listing),
    }
}

fn every_row(listing: &mut Listing, height: &SizeFormula, sections: &[Section]) {
    listing.add(Part::Other, "N = int(input())");
    let heading = format!("for i in range({}):", any_size(height));
    listing.block(Part::Other, &heading, |listing| {
        for (index, section) in sections.iter().enumerate() {
            let part = Part::Draw(index);
            let loops = |listing: &mut Listing| inner_loops(listing, part, section);
            let condition = match section.parity {
                Some(parity) => format!("i % 2 == {parity}"),
                None if section.first == section.last => format!("i == {}", python(section.last)),
                None => format!("i <= {}", python(section.last)),
            };
            match (index == 0, index + 1 == sections.len()) {
                (true, true) => loops(listing),
                (true, false) => listing.block(part, &format!("if {condition}:"), loops),
                (false, false) => listing.block(part, &format!("elif {condition}:"), loops),
                (false, true) => listing.block(part, "else:", loops),
            }
        }
        listing.add(Part::Print, "print()");
    });
}

fn inner_loops(listing: &mut Listing, part: Part, section: &Section) {
    let [blank, star, next_star] = [" ", "*", " *"].map(|cells| listing.literal(cells));
    for (index, &(kind, length)) in section.terms.iter().enumerate() {
        let print = match kind {
            Kind::Blanks => format!("print({blank}, end=\"\")"),
            Kind::Stars => format!("print({star}, end=\"\")"),
            Kind::Spaced => format!("print({next_star} if j > 0 else {star}, end=\"\")"),
        };
        match python(length).as_str() {
            "0" => {}
            "1" if kind != Kind::Spaced => listing.add(part, &print),
            times => listing.counted_loop(part, index, times, &print),
        }
    }
}

/// With no formula there is no whole program, but the inner loops can still print a row. The page
/// puts the row's counts in place of `$counts`.
fn one_row(listing: &mut Listing) {
    let about = tr!(
        listing.language,
        "# No simple formula gives these counts,\n# so this prints only the current row.",
        "# 이 개수들은 간단한 식으로 구할 수 없어서,\n# 지금 보고 있는 한 줄만 출력합니다."
    );
    listing.add(Part::Other, &format!("{about}\ndef print_row(counts):"));
    let cells = listing.literal(" *");
    let loops = format!(
        "    for k in range(len(counts)):
        for j in range(counts[k]):
            print({cells}[k % 2], end=\"\")"
    );
    listing.add(Part::Draw(0), &loops);
    listing.add(Part::Print, "    print()");
    listing.gap();
    listing.add(Part::Draw(0), "print_row([$counts])");
}

/// Mathematics writes `2i` and `N / 2`, where Python needs `2 * i` and `N // 2`.
fn python(formula: Linear) -> String {
    let mut code = String::new();
    for c in formula.to_string().chars() {
        match c {
            '/' => code.push('/'),
            'N' | 'i' if code.ends_with(|last: char| last.is_ascii_digit()) => code += " * ",
            _ => {}
        }
        code.push(c);
    }
    code
}
