//! A grid whose cells are never made blank.

use crate::syntax::{Edit, Kind, Node, Syntax, Variables, layout};
use crate::words::{Words, words};

fn message(syntax: &Syntax) -> Words {
    match syntax.grammar.has_c_strings {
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

/// For an output that has NULs where its blanks belong.
pub fn advice(syntax: &Syntax) -> Option<Words> {
    (syntax.grammar.has_c_strings || syntax.uses("char CharArray")).then(|| message(syntax))
}

/// For rows that end where their first blank belongs.
pub fn advice_on_strings(syntax: &Syntax) -> Option<Words> {
    let has_a_string_format = |text: Node| text.text().contains("%s");
    let prints =
        syntax.uses("puts fputs <<") || syntax.of_kind(Kind::Text).any(has_a_string_format);
    let ending = words! {
        "a C string ends at its first NUL, and ",
        "C 문자열은 NUL에서 끝나는데, "
    };
    (syntax.grammar.has_c_strings && syntax.uses("char") && prints)
        .then(|| ending + &message(syntax))
}

pub fn at<'a>(node: Node<'a>, variables: &Variables<'a>) -> Option<Vec<Edit>> {
    match node.kind() {
        Kind::Call if node.calls(node.vocabulary().makes_an_array) => {
            let is_bare = !node.is_in(Kind::Member) && node.arguments().len() == 1;
            is_bare.then(|| vec![unfilled(9, node).wrapping(node, "{}.fill(\" \")")])
        }
        Kind::NewArray if node.text().contains("][") => Some(vec![filled_row_by_row(node)?]),
        Kind::Declaration if node.syntax.grammar.has_c_strings && node.stated_type() == "char" => {
            filled_by_memset(node, variables)
        }
        _ => None,
    }
}

fn unfilled(rarity: u32, mark: Node) -> Edit {
    Edit::new(rarity, mark, message(mark.syntax))
}

fn filled_row_by_row(new: Node) -> Option<Edit> {
    let name = new.parent()?.declared_name()?;
    let (grid, cell) = (name.text(), new.stated_type());
    let blank = match cell {
        "char" => "' '",
        "String" => "\" \"",
        _ => return None,
    };
    let start_of_main = || new.syntax.function("main")?.body()?.first();
    let place = new.statement().or_else(start_of_main)?;
    let fill = format!("for ({cell}[] cells : {grid}) java.util.Arrays.fill(cells, {blank});");
    Some(unfilled(8, name).with([layout::after(place, &fill)]))
}

fn filled_by_memset<'a>(declaration: Node<'a>, variables: &Variables<'a>) -> Option<Vec<Edit>> {
    let (syntax, array) = (declaration.syntax, declaration.field("declarator")?);
    let has_cells = array.text().contains('[');
    let name = array.declared_name().filter(|_| has_cells)?;
    let grid = name.text();
    let (reading, n) = variables.reading().unzip();
    let local = declaration.is_statement().then_some(declaration);
    let place = local.into_iter().chain(reading).max_by_key(|it| it.index)?;
    let headers = ["string.h", "<cstring>", "bits/"];
    let has_memset = headers.iter().any(|it| syntax.text.contains(it));
    let filled = |rarity, fill: String| Edit {
        header: (!has_memset).then(|| layout::at_top(syntax, "#include <string.h>")),
        ..unfilled(rarity, name).with([layout::after(place, &fill)])
    };
    let mut edits = vec![filled(8, format!("memset({grid}, ' ', sizeof {grid});"))];
    // Rows that are printed as strings must keep the NUL after them.
    if let Some(n) = n.filter(|_| declaration.text().contains("][")) {
        for width in [n, &format!("2 * {n} - 1")] {
            let fill =
                format!("for (int row = 0; row < {n}; row++) memset({grid}[row], ' ', {width});");
            edits.push(filled(12, fill));
        }
    }
    Some(edits)
}

#[cfg(test)]
crate::hints::examples! {
    in_a_loop("js", "row = «Array(n)»;") => "array-not-filled": "row = Array(n).fill(\" \");";
    in_a_loop("java", "char[][] «g» = new char[n][n];")
        => "array-not-filled": "char[][] g = new char[n][n];\n  for (char[] cells : g) java.util.Arrays.fill(cells, ' ');";
    whole("c", "int main() { char «g»[9]; }")
        => "array-not-filled": "#include <string.h>\nint main() { char g[9]; memset(g, ' ', sizeof g); }";
}
