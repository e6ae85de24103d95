//! A chain of `else if`, of which each test must be asked.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-keyword", Sites::Of(Kind::If), |_, first| {
    require(first.whole_statement() == first && first.is_in(Kind::Block))?;
    let later = first
        .all_of(Kind::If)
        .skip(1)
        .filter(|it| it.whole_statement() == first);
    let plain = |branch: Node| {
        let word = branch.children().next()?;
        let before = first.all().take_while(|it| it.index < branch.index);
        let otherwise = before
            .filter(|it| it.is_leaf() && it.text() == "else")
            .last();
        let start = otherwise.filter(|_| word.text() == "if").unwrap_or(word);
        Some(Patch::new(start.start()..word.end(), "if"))
    };
    let patches = Vec::from_iter(later.filter_map(plain));
    let has_an_else = first
        .all()
        .filter(|it| it.is_leaf() && it.text() == "else")
        .count()
        > patches.len();
    require(patches.len() > 1 || !has_an_else)?;
    let message = words! {
        "this test is skipped whenever one above it holds, but each must be asked",
        "위의 조건이 참이면 이 조건은 검사하지 않는데, 조건마다 따로 검사해야 합니다"
    };
    Edit::at_each(11, message, patches)?
        .with([Patch::insert(first.start(), "")])
        .alone()
});

examples! {
    in_a_loop("c", "if (i < n) n = i;\n«else if» (n > 9) n = 9;") => "wrong-keyword": "if (i < n) n = i;\nif (n > 9) n = 9;";
    in_a_loop("c", "if (i) f();\n«else if» (n) g();\nelse if (n - i) h();") => "wrong-keyword": "if (i) f();\nif (n) g();\nif (n - i) h();";
}
