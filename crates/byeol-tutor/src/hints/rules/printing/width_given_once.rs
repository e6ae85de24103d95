//! C++'s `setw`, which holds only for the next item.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, find).only_in(&[&CPP]);

fn find(_: &Context, width: Node) -> Found {
    require(width.callee()?.text().ends_with("setw") && width.parent()?.is_in(Kind::Statement))?;
    let the_loop = width
        .statement()?
        .next_part()
        .filter(|it| it.kind().is_loop())?;
    let edit = edit! { at width, rarity 8;
        "`setw` holds only for the next thing that is printed, so each number needs one of its own",
        "`setw`는 바로 다음에 출력하는 것 하나에만 적용됩니다. 수를 출력할 때마다 써야 합니다"
    };
    let streams = the_loop.all_of(Kind::Name).filter(|it| it.is_a_print());
    let of_a_cell = streams.filter(|it| it.statement().is_some_and(|it| !it.ends_a_row()));
    let added = of_a_cell.map(|it| Patch::insert(it.end(), format!(" << {}", width.text())));
    let before = width.previous_part()?;
    let gone = match before.is_a_print() {
        true => layout::removal(width.statement()?),
        false => Patch::new(before.end()..width.end(), ""),
    };
    edit.with([gone]).with(added).alone()
}

examples! {
    in_a_loop("cpp", "cout << «setw(4)»; while (n--) cout << n;")
        => "wrong-printing": "while (n--) cout << setw(4) << n;";
}
