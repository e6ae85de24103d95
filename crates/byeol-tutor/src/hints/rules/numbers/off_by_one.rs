//! A number that is too large or too small by one or two.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = &Number::at(context, node)?;
    if let Some(value) = node.integer() {
        // `x + 0` and `x * 1` are better written without.
        let is_useful = |new: i64| match node.outer_operator() {
            "+" | "-" => new > 0,
            other => new >= -1 && !(new == 1 && is_among(other, "* / //")),
        };
        let other = |(by, rarity): (i64, u32)| {
            let edit = hint(number, by, rarity + if value + by < 0 { 4 } else { 0 });
            is_useful(value + by).then(|| number.replaced(edit, &(value + by).to_string()))
        };
        let steps = [(1, 10), (-1, 10), (2, 21), (-2, 21)];
        return several(steps.into_iter().filter_map(other));
    }
    if node.text() == "-1" {
        return number.replaced(hint(number, 1, 10), "0").alone();
    }
    let is_read = node.calls(node.vocabulary().conversions);
    require(is_read || Number::calculated(context, node).is_some())?;
    let ends_in_a_number = node.is_sum() && node.last()?.is(Kind::Number);
    // In `a < b`, changing the right side says the same more naturally.
    let compares_numbers =
        |test: Node| test.is_comparison() && test.parts().all(|it| context.is_number(it));
    let is_left_side = node.next_part().is_some() && compares_numbers(node.parent()?);
    let mut edits = Vec::new();
    if is_read || (number.is_whole_sum() && !ends_in_a_number && !is_left_side) {
        edits = with_a_term(number);
    }
    for (side, patch) in node.removable_sides().into_iter().flatten() {
        if let Some(by) = number.growth_without(side) {
            let edit = hint(number, by, if by.abs() == 1 { 9 } else { 15 });
            edits.push(number.here(edit.with([patch])));
        }
    }
    Some(edits)
}

fn with_a_term(number: &Number) -> Vec<Edit> {
    let node = number.node;
    let steps: &[(i64, u32)] = match number.weight() {
        _ if node.is(Kind::Call) && !node.calls(node.vocabulary().lengths) => &[(1, 24)],
        Some(_) if node == node.whole_calculation().bare() => &[(1, 14), (2, 23)],
        Some(_) => &[(1, 14)],
        None => &[(1, 17)],
    };
    let both_ways = |&(by, rarity): &(i64, u32)| {
        [(by, '+'), (-by, '-')].map(|(change, sign)| {
            number.extended(hint(number, change, rarity), &format!("{{}} {sign} {by}"))
        })
    };
    steps.iter().flat_map(both_ways).collect()
}

/// For a part that must grow by `by`.
fn hint(number: &Number, by: i64, rarity: u32) -> Edit {
    let (subject, code, amount) = (&number.subject, number.node.shown(), by.abs());
    let Some(weight) = number.weight() else {
        let message = match by > 0 {
            true => words! {
                "in {subject}, {code} is too small by {amount}",
                "{subject}에서 {code} 부분이 {amount}만큼 작습니다"; subject
            },
            false => words! {
                "in {subject}, {code} is too large by {amount}",
                "{subject}에서 {code} 부분이 {amount}만큼 큽니다"; subject
            },
        };
        return Edit::new(rarity, number.node, message);
    };
    let grows = by * weight > 0;
    let wrong = match grows {
        true => words! {
            "{subject} is too small by {amount}",
            "{subject}이 {amount}만큼 작습니다"; subject
        },
        false => words! {
            "{subject} is too large by {amount}",
            "{subject}이 {amount}만큼 큽니다"; subject
        },
    };
    let result = match number.role {
        Role::LoopEnd { rises, .. } if rises == grows => words! {
            ", so the loop stops too early",
            ". 그래서 반복이 일찍 끝납니다"
        },
        Role::LoopEnd { .. } => words! {
            ", so the loop goes on too long",
            ". 그래서 필요한 것보다 더 반복합니다"
        },
        Role::LoopStart { rises, .. } if rises == grows => words! {
            ", so the loop starts too early",
            ". 그래서 처음에 필요 없는 반복이 들어갑니다"
        },
        Role::LoopStart { .. } => words! {
            ", so the loop starts too late",
            ". 그래서 앞쪽 반복을 건너뜁니다"
        },
        Role::Count(_) => words! {
            "; work it out for the first row, and compare with the picture",
            ". 출력의 첫 줄에서 몇이 되는지 계산해 정답과 비교해 보세요"
        },
        Role::Index => words! {
            ", so it points beside the cell that you mean; indices count from 0",
            ". 그래서 옆 칸을 가리킵니다. 인덱스는 0부터 셉니다"
        },
        Role::Argument => words! {
            "; follow this call by hand for a small input, and compare with the picture",
            ". 작은 입력으로 이 호출을 손으로 따라가며 정답과 비교해 보세요"
        },
        Role::Comparison => words! {
            ", so the test holds at the wrong moment",
            ". 그래서 조건이 엉뚱한 때에 참이 됩니다"
        },
        Role::ArraySize => words! {
            "; compare it with the height and the width of the picture",
            ". 그림의 높이, 너비와 비교해 보세요"
        },
        Role::LoopStep | Role::Value => words! {
            "; work it out by hand for a small input",
            ". 작은 입력에서 몇이어야 하는지 손으로 계산해 보세요"
        },
    };
    Edit::new(rarity, number.node.whole_calculation(), wrong + &result)
}

examples! {
    in_a_loop("py", "print('*' * «i»)") => "off-by-one": "print('*' * (i + 1))";
    in_a_loop("c", "f(«n - 3»);") => "off-by-one": "f(n - 2);";
    in_a_loop("c", "f(«n+1»);") => "off-by-one": "f(n);";
}
