//! A loop that goes on until a text is empty, and never shortens it.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", Sites::Of(Kind::While), |context, the_loop| {
    let (body, text) = (the_loop.body()?, the_loop.condition()?.all_of(Kind::Name).find(|it| context.variables.names_at(the_loop).contains(&it.text()))?);
    require(!context.is_number(text) && !body.changes(text.text()))?;
    let shown = text.shown();
    let edit = edit! { at layout::end_of(body), rarity 14;
        "a round of the loop ends here, and nothing has made {shown} shorter for the next one",
        "반복문의 한 바퀴가 여기서 끝나는데, 다음 바퀴를 위해 {shown} 길이를 줄이는 코드가 없습니다"
    };
    let shortened = context.idioms.shortens?.replace("{}", text.text());
    edit.with(layout::appended(body, &shortened)?).alone()
})
.that(Effect::Adds);

examples! {
    whole("cpp", "void f(string s) { while (!s.empty()) { «cout << s;» } }")
        => "missing-statement": "void f(string s) { while (!s.empty()) { cout << s; s.pop_back(); } }";
    whole("py", "s = '**'\nwhile len(s) > 0:\n    «print(s)»\n") => "missing-statement": "s = '**'\nwhile len(s) > 0:\n    print(s)\n    s = s[:-1]\n";
}
