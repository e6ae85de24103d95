//! A row is shifted by one, and the cell that must go round to its other end is gone by then.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

fn find(context: &Context, the_loop: Node) -> Found {
    let [shift] = the_loop.body()?.statements()[..] else {
        return None;
    };
    let (array, _) = copied_cell(shift)?.subscript()?;
    let cell = copied_cell(the_loop.next_part()?)?;
    let name = context.free_name("saved kept")?;
    require(cell.subscript()?.0.text() == array.text() && layout::has_room(the_loop))?;
    let shown = cell.shown();
    let mut above = the_loop
        .previous_part()
        .into_iter()
        .flat_map(Node::all)
        .filter_map(Node::store);
    if let Some((kept, _)) = above.find(|it| it.1.text() == cell.text()) {
        let edit = edit! { at cell, rarity 9;
          "the loop above has overwritten {shown}, and the value that was saved before it is not used",
          "위의 반복문이 {shown} 값을 이미 덮어썼는데, 그 앞에서 저장해 둔 값은 쓰지 않고 있습니다"
        };
        return edit.becomes(kept.text()).alone();
    }
    let edit = edit! { at cell, rarity 10;
        "the loop above has overwritten {shown}, so its old value must be saved before that loop",
        "위의 반복문이 {shown} 값을 이미 덮어썼습니다. 반복문 앞에서 원래 값을 따로 저장해 두어야 합니다"
    };
    let saving = layout::before(the_loop, &context.declaring(name, cell.text()));
    edit.becomes(name).with([saving]).alone()
}

/// The right side of `a[x] = a[y]`.
fn copied_cell(statement: Node<'_>) -> Option<Node<'_>> {
    let (target, _, source) = statement.first()?.operation_of("=")?;
    (target.subscript()?.0.text() == source.subscript()?.0.text()).then_some(source)
}

examples! {
    in_a_loop("c", "int t = a[0]; for (i = 0; i < n; i++) a[i] = a[i + 1]; a[n] = «a[0]»;") => "missing-statement": "int t = a[0]; for (i = 0; i < n; i++) a[i] = a[i + 1]; a[n] = t;";
    in_a_loop("c", "for (i = 0; i < n; i++) a[i] = a[i + 1];\n  a[n] = «a[0]»;")
        => "missing-statement": "int saved = a[0];\n  for (i = 0; i < n; i++) a[i] = a[i + 1];\n  a[n] = saved;";
}
