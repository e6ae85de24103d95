//! A step within a calculation or a print that comes too early or too late, or is not needed.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", Sites::Of(Kind::Update), |_, update| {
    require(update.is_in_any(&[
        Kind::Arguments,
        Kind::Binary,
        Kind::Assignment,
        Kind::Subscript,
    ]))?;
    let (name, sign) = (update.first()?, update.operator());
    match update.text().starts_with(name.text()) {
        true => edit! { at update, rarity 13;
            "this gives the value from before the step, and the picture needs the one after it",
            "값을 바꾸기 전의 값이 쓰이는데, 그림에는 바꾼 뒤의 값이 필요합니다"
        }
        .becomes(format!("{sign}{}", name.text())),
        false => Edit::new(8, update, too_early(name)).becomes(format!("{}{sign}", name.text())),
    }
    .in_expression(update)
    .alone()
})
.naming_a_trap()
.twins(Twins::All);

pub static NOT_NEEDED: Rule =
    Rule::guess("extra-statement", Sites::Of(Kind::Update), |_, update| {
        require(update.ancestors().any(Node::is_a_print))?;
        let (name, shown) = (update.first()?.text(), update.first()?.shown());
        let edit = edit! { at update, rarity 12;
            "this steps {shown} each time that it is printed, and the picture needs no step here",
            "출력할 때마다 {shown} 값을 바꾸는데, 그림대로라면 여기서는 바꾸지 않아야 합니다"
        };
        edit.becomes(name).alone()
    });

fn too_early(name: Node) -> Words {
    let shown = name.shown();
    words! {
        "this steps {shown} before its value is used, and the picture needs the value from before the step",
        "{shown} 값을 먼저 바꾼 뒤에 쓰고 있는데, 그림에는 바꾸기 전의 값이 필요합니다"
    }
}

/// `print(k += step)`.
pub static IN_A_PRINT: Rule = Rule::guess("wrong-order", Sites::Of(Kind::Assignment), |_, step| {
    let (name, ..) = step.operation_of("+= -=")?;
    let print = step.argument_of()?.within(Kind::Statement)?;
    let edit = Edit::new(12, step, too_early(name));
    edit.becomes(name.text())
        .with(layout::following(print, &format!("{};", step.text()))?)
        .alone()
});

/// `f(++depth)`, where the caller goes on to need its own value.
pub static AS_AN_ARGUMENT: Rule = Rule::calculation(
    "wrong-operator",
    Sites::Of(Kind::Update),
    |context, update| {
        update.argument_of()?.called_function()?;
        let (name, sign, space) = (
            update.first()?.text(),
            update.operator().get(..1)?,
            context.space,
        );
        let edit = edit! { at update, rarity 9;
            "this changes the caller's own `{name}`, and only the call must get the next value",
            "호출하는 쪽의 `{name}` 값까지 바꿔 버립니다. 넘기는 값만 달라져야 합니다"
        };
        edit.becomes(format!("{name}{space}{sign}{space}1"))
            .in_expression(update)
            .alone()
    },
)
.naming_a_trap()
.twins(Twins::All);

examples! {
    in_a_loop("c", "printf(\"%d\", «n++»);") => "extra-statement": "printf(\"%d\", n);";
    in_a_loop("c", "f(«n += i»);") => "wrong-order": "f(n);\n  n += i;";
    whole("c", "void f(int k) { f(«++k»); }") => "wrong-operator": "void f(int k) { f(k + 1); }";
    in_a_loop("c", "f(«++n»);") => "wrong-order": "f(n++);";
    in_a_loop("java", "f(«n--»);") => "wrong-order": "f(--n);";
}
