//! A number is kept in a type that is too small for it, or for another time than it should be.

use crate::hints::rules::prelude::*;

const DECLARATIONS: Sites = Sites::Of(Kind::Declaration);

pub static TOO_NARROW: Rule = Rule::repair("wrong-type", DECLARATIONS, |context, declaration| {
    let stated = declaration
        .field("type")
        .filter(|it| it.text().ends_with("char"))?;
    let is_printed_as_a_number = |name: Node| {
        let call = name.ancestors().find(|it| it.is_a_print());
        let format = call.and_then(Node::first_argument).and_then(Node::content);
        format.is_some_and(|it| it.contains('d'))
            && context
                .variables
                .declaration(name)
                .is_some_and(|it| declaration.holds(it))
    };
    require(
        context
            .syntax
            .of_kind(Kind::Name)
            .any(is_printed_as_a_number),
    )?;
    let edit = edit! { at stated, rarity 9;
        "a `char` holds only one byte, and the picture has numbers that do not fit in it",
        "`char`에는 1바이트만 담기는데, 그림에는 거기에 담을 수 없는 수가 나옵니다"
    };
    edit.becomes("int").alone()
})
.only_in(&[&C, &CPP])
.when(|it| it.failure.verdict.is_about_the_output());

pub static STATIC: Rule = Rule::guess("wrong-type", DECLARATIONS, |_, declaration| {
    let word = declaration.first().filter(|it| it.text() == "static")?;
    let shown = declaration.enclosing(Kind::Function).and(declaration.declared_name())?.shown();
    let edit = edit! { at word, rarity 10;
        "`static` keeps {shown} from one call to the next, and each call must start it afresh",
        "`static` 변수 {shown}에는 이전 호출의 값이 남습니다. 호출할 때마다 처음 값에서 시작해야 합니다"
    };
    edit.removing(word.start()..word.next_part()?.start()).alone()
})
.only_in(&[&C, &CPP]);

pub static NOT_STATIC: Rule = Rule::guess("wrong-type", DECLARATIONS, |_, declaration| {
    let function = declaration.enclosing(Kind::Function).filter(|_| !declaration.is_in_main() && !declaration.is_in_a_loop())?;
    let [(name, first)] = Vec::from_iter(declaration.all().filter_map(Node::store))[..] else { return None };
    let is_stepped = function.all().any(|it| it.steps(name.text()));
    require(is_stepped && first.is_leaf() && !first.is(Kind::Name) && !declaration.mentions("static"))?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 14;
        "{shown} starts afresh in each call, and the picture needs it to go on from the last call",
        "{shown} 값이 호출할 때마다 처음으로 돌아가는데, 그림대로라면 이전 호출의 값에서 이어져야 합니다"
    };
    edit.wrapping(declaration, "static {}").alone()
})
.only_in(&[&C, &CPP]);

examples! {
    whole("c", "int f() { int «k» = 0; return ++k; }") => "wrong-type": "int f() { static int k = 0; return ++k; }";
    in_a_loop("c", "«char» k = n * i; printf(\"%d\", k);") => "wrong-type": "int k = n * i; printf(\"%d\", k);";
    in_a_loop("c", "«static» int k = 0;") => "wrong-type": "int k = 0;";
}
