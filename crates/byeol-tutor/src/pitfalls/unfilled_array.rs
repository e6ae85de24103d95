//! A grid whose cells are never made blank.

use crate::syntax::{Edit, Kind, Node, Syntax, Variables, layout};
use crate::words::{Words, words};

fn message(syntax: &Syntax) -> Words {
    match has_c_strings(syntax) {
        true => words! {
            "a new char array does not hold blanks: fill it with ' ' before drawing, with a loop or `memset`, since `= {{' '}}` fills only one cell",
            "새로 만든 char 배열에는 공백이 들어 있지 않습니다. 그리기 전에 ' '로 채우세요. `= {{' '}}`는 첫 칸만 채우니 반복문이나 `memset`을 써야 합니다"
        },
        false => words! {
            "a new array does not hold blanks: fill each row with ' ' before drawing",
            "새로 만든 배열에는 공백이 들어 있지 않습니다. 그리기 전에 줄마다 ' '로 채우세요"
        },
    }
}

fn has_c_strings(syntax: &Syntax) -> bool {
    !syntax.grammar.vocabulary.reads_into.is_empty()
}

/// For an output that has NULs where its blanks belong.
pub fn advice(syntax: &Syntax) -> Option<Words> {
    (has_c_strings(syntax) || syntax.uses("char CharArray")).then(|| message(syntax))
}

/// For rows that end where their first blank belongs.
pub fn advice_on_strings(syntax: &Syntax) -> Option<Words> {
    let prints_strings = syntax.uses("puts fputs <<")
        || syntax
            .of_kind(Kind::Text)
            .any(|it| it.text().contains("%s"));
    let ending = words! {
        "a C string ends at its first NUL, and ",
        "C 문자열은 NUL에서 끝나는데, "
    };
    (has_c_strings(syntax) && syntax.uses("char") && prints_strings)
        .then(|| ending + &message(syntax))
}

pub fn at<'a>(node: Node<'a>, variables: &Variables<'a>) -> Option<Vec<Edit>> {
    let unfilled = |rarity, name: Node| Edit::new(rarity, name, message(node.syntax));
    match node.kind() {
        Kind::Call if node.calls(node.vocabulary().makes_an_array) => {
            let is_bare = !node.is_in(Kind::Member) && node.arguments().len() == 1;
            is_bare.then(|| vec![unfilled(9, node).wrapping(node, "{}.fill(\" \")")])
        }
        Kind::NewArray if node.text().contains("][") => {
            let (cell, name) = (node.stated_type(), node.parent()?.declared_name()?);
            let (_, blank) = [("char", "' '"), ("String", "\" \"")]
                .into_iter()
                .find(|it| it.0 == cell)?;
            let place = node
                .statement()
                .or_else(|| node.syntax.function("main")?.body()?.first())?;
            let fill = format!(
                "for ({cell}[] cells : {}) java.util.Arrays.fill(cells, {blank});",
                name.text()
            );
            Some(vec![unfilled(8, name).with([layout::after(place, &fill)])])
        }
        Kind::Declaration if has_c_strings(node.syntax) && node.stated_type() == "char" => {
            let name = node
                .field("declarator")
                .filter(|it| it.text().contains('['))?
                .declared_name()?;
            let (array, (reading, n)) = (name.text(), variables.reading().unzip());
            let local = Some(node).filter(|it| it.is_statement());
            let place = local.into_iter().chain(reading).max_by_key(|it| it.index)?;
            let mut fills = vec![(8, format!("memset({array}, ' ', sizeof {array});"))];
            // Rows that are printed as strings must keep the NUL after them.
            if let Some(n) = n.filter(|_| node.text().contains("][")) {
                let each_row = |width| {
                    format!(
                        "for (int row = 0; row < {n}; row++) memset({array}[row], ' ', {width});"
                    )
                };
                fills.extend(
                    [n.to_owned(), format!("2 * {n} - 1")].map(|width| (12, each_row(width))),
                );
            }
            let has_memset = ["string.h", "<cstring>", "bits/"]
                .iter()
                .any(|it| node.syntax.text.contains(it));
            let edit = |(rarity, fill): (u32, String)| Edit {
                header: (!has_memset).then(|| layout::at_top(node.syntax, "#include <string.h>")),
                ..unfilled(rarity, name).with([layout::after(place, &fill)])
            };
            Some(fills.into_iter().map(edit).collect())
        }
        _ => None,
    }
}

#[cfg(test)]
use crate::hints::{examples, testing::*};
#[cfg(test)]
examples! {
    in_a_loop("js", "row = «Array(n)»;") => "array-not-filled": "row = Array(n).fill(\" \");";
    in_a_loop("java", "char[][] «g» = new char[n][n];")
        => "array-not-filled": "char[][] g = new char[n][n];\n  for (char[] cells : g) java.util.Arrays.fill(cells, ' ');";
    whole("c", "int main() { char «g»[9]; }")
        => "array-not-filled": "#include <string.h>\nint main() { char g[9]; memset(g, ' ', sizeof g); }";
}
