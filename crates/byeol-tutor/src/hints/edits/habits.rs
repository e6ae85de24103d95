//! What works in Visual Studio or Eclipse, or by luck, and not on the judge.

use super::context::Context;
use super::layout;
use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::{Dialect, WINDOWS_HEADERS};
use crate::verdict::Verdict;
use crate::words::tr;

pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    if context.is_native() {
        windows_only(context, edits);
        void_main(context, edits);
        missing_return(context, edits);
    }
    if context.syntax.is(Dialect::Java) {
        main_class(context, edits);
    }
    if context.failure.code == "not-on-judge" {
        unused_import(context, edits);
    }
    if context.failure.code == "other-size" {
        rounded_logarithm(context, edits);
    }
}

fn windows_only(context: &Context, edits: &mut Vec<Edit>) {
    let blames = |name: &str| {
        context.failure.code == "not-on-judge"
            && context
                .failure
                .report
                .to_lowercase()
                .contains(&name.to_lowercase())
    };
    for include in context
        .syntax
        .root()
        .parts()
        .filter(|node| node.grammar_name() == "preproc_include")
    {
        if let Some(header) = WINDOWS_HEADERS
            .iter()
            .find(|header| include.text().to_lowercase().contains(*header) && blames(header))
        {
            let edit = Edit::new("not-on-judge", 4, include.first_line(), |language| {
                tr!(
                    language,
                    "`{header}` exists only on Windows, and the judge runs Linux; the solution does not need it",
                    "`{header}` 헤더는 Windows에만 있고, 채점 서버는 Linux입니다. 이 풀이에는 없어도 됩니다"
                )
            });
            edits.push(edit.clone().with([layout::removal(include)]));
            // A project's own header brings in the standard ones.
            let standard = if context.syntax.text.contains("cout") {
                "#include <iostream>"
            } else {
                "#include <stdio.h>"
            };
            edits.push(Edit { cost: 5, ..edit }.with([Patch::new(include.first_line(), standard)]));
        }
    }
    for name in ["scanf_s", "printf_s"]
        .into_iter()
        .filter(|name| blames(name))
    {
        let uses: Vec<_> = context.calls(name).filter_map(Node::callee).collect();
        edits.extend(uses.first().map(|first| {
            let edit = Edit::new("not-on-judge", 4, first.range(), |language| tr!(language, "`{name}` is Visual Studio's own; the judge's compiler has only the standard function", "`{name}`는 Visual Studio에만 있습니다. 채점 서버의 컴파일러에는 표준 함수만 있습니다"));
            edit.everywhere(uses.iter().map(|name| Patch::new(name.range(), name.text().trim_end_matches("_s"))))
        }));
    }
    for call in context
        .calls("_getch getch Sleep")
        .filter(|call| call.callee().is_some_and(|name| blames(name.text())))
    {
        let edit = Edit::new("not-on-judge", 4, call.range(), |language| {
            tr!(
                language,
                "this keeps a window open on Windows; the judge does not have it, and needs no pause",
                "Windows에서 창이 닫히지 않게 하는 코드입니다. 채점 서버에는 이 함수가 없고, 멈출 필요도 없습니다"
            )
        });
        edits.extend(
            call.within(Kind::Statement)
                .map(|statement| edit.with([layout::removal(statement)])),
        );
    }
}

fn void_main(context: &Context, edits: &mut Vec<Edit>) {
    let Some(main) = context.function("main") else {
        return;
    };
    let is_about_main = context.failure.code == "crash"
        || (context.failure.is_unbuilt() && context.failure.report.contains("main"));
    if let Some(void) = main
        .field("type")
        .filter(|stated| stated.text() == "void" && is_about_main)
    {
        let edit = Edit::new("exit-status", 5, void.range(), |language| {
            tr!(
                language,
                "the judge wants `main` to give back the number 0, and a `void` function gives back nothing",
                "채점기는 `main`이 0을 돌려주기를 기대하는데, `void` 함수는 아무 값도 돌려주지 않습니다"
            )
        });
        let returns = main
            .all()
            .filter(|node| node.is(Kind::Return) && node.parts().count() == 0);
        edits.push(
            edit.replacing(void, "int")
                .with(returns.map(|node| Patch::new(node.range(), "return 0;"))),
        );
    }
    let statuses = main
        .all()
        .filter(|node| node.is(Kind::Return) && context.failure.code == "crash")
        .filter_map(|node| node.parts().next());
    for status in statuses.filter(|status| status.text() != "0") {
        let edit = Edit::new("exit-status", 6, status.range(), |language| {
            tr!(
                language,
                "the judge takes any value but 0 from `main` as an error",
                "`main`이 0이 아닌 값을 돌려주면 채점기는 오류로 봅니다"
            )
        });
        edits.push(edit.replacing(status, "0"));
    }
}

/// In C++, running off the end of a function that promises a value does anything at all.
fn missing_return(context: &Context, edits: &mut Vec<Edit>) {
    for function in context.code(Kind::Function).filter(|_| {
        context.syntax.is(Dialect::Cpp) && context.failure.verdict != Verdict::CompileError
    }) {
        let (Some(name), Some(promised), Some(body)) = (
            function.declared_name(),
            function.field("type"),
            function.body(),
        ) else {
            continue;
        };
        let ends_otherwise = body
            .parts()
            .next_back()
            .is_some_and(|last| !last.all().any(|node| node.is(Kind::Return)));
        if promised.text() == "int" && name.text() != "main" && ends_otherwise {
            let shown = code(name);
            let edit = Edit::new("missing-statement", 7, promised.range(), |language| {
                tr!(
                    language,
                    "{shown} promises an `int` and can end without returning one, which in C++ may crash or never end",
                    "{shown} 함수는 `int`를 돌려준다고 해 놓고 return 없이 끝납니다. C++에서는 이것만으로 비정상 종료되거나 멈추지 않을 수 있습니다"
                )
            });
            edits.extend(
                layout::at_end_of(body, |_| "return 0;".to_owned())
                    .map(|patches| edit.with(patches)),
            );
        }
    }
}

fn main_class(context: &Context, edits: &mut Vec<Edit>) {
    let (report, main) = (&context.failure.report, context.function("main"));
    if context.failure.code == "class-name" {
        let class = main.and_then(|main| {
            main.ancestors()
                .find(|node| node.grammar_name() == "class_declaration")?
                .field("name")
        });
        if let Some(class) = class.filter(|class| class.text() != "Main") {
            let edit = Edit::new("class-name", 4, class.range(), |language| {
                tr!(
                    language,
                    "the judge looks for a class named Main, whatever your file is called",
                    "채점기는 파일 이름과 상관없이 Main이라는 클래스를 찾습니다"
                )
            });
            let uses = context.syntax.nodes().filter(|node| {
                node.grammar_name().ends_with("identifier") && node.text() == class.text()
            });
            edits.push(edit.everywhere(uses.map(|node| Patch::new(node.range(), "Main"))));
        } else if let Some(package) = context
            .syntax
            .root()
            .parts()
            .find(|node| node.grammar_name() == "package_declaration")
        {
            let edit = Edit::new("class-name", 4, package.range(), |language| {
                tr!(
                    language,
                    "this line puts Main into a package, where the judge does not look for it",
                    "이 줄 때문에 Main이 패키지 안에 들어가서 채점기가 찾지 못합니다"
                )
            });
            edits.push(edit.with([layout::removal(package)]));
        }
    }
    if report.contains("non-static") || report.contains("not static") {
        let members = context
            .code(Kind::Function)
            .chain(context.code(Kind::Declaration))
            .filter(|node| {
                matches!(
                    node.grammar_name(),
                    "method_declaration" | "field_declaration"
                )
            });
        let in_main_class = members.filter(|node| {
            node.parent() == main.and_then(Node::parent)
                && !node.parts().any(|part| {
                    part.grammar_name() == "modifiers" && part.text().contains("static")
                })
        });
        let types: Vec<_> = in_main_class
            .filter_map(|member| member.field("type"))
            .collect();
        edits.extend(types.first().and_then(|first| first.parent()).map(|first| {
            let edit = Edit::new("not-static", 5, first.first_line(), |language| tr!(language, "`main` runs without an object, so it and all that it uses in this class must be static", "`main`은 객체 없이 실행되므로, `main`과 거기서 쓰는 메서드와 변수는 모두 static이어야 합니다"));
            edit.everywhere(types.iter().map(|stated| Patch::new(stated.range(), format!("static {}", stated.text()))))
        }));
    }
    if report.contains("unreported exception") {
        let methods: Vec<_> = context
            .code(Kind::Function)
            .filter(|method| !method.text().contains("throws"))
            .filter_map(|method| method.field("parameters"))
            .collect();
        edits.extend(context.blamed_line().map(|line| {
            let edit = Edit::new("not-declared", 5, line, |language| tr!(language, "this can throw an IOException, and Java wants the method to say so in its first line", "이 코드는 IOException을 던질 수 있어서, 메서드의 첫 줄에 그 사실을 적어야 합니다"));
            edit.with(methods.iter().map(|parameters| Patch::insert(parameters.end(), " throws java.io.IOException")))
        }));
    }
    if report.contains("lossy conversion from double") {
        for call in context
            .calls("pow log sqrt floor ceil")
            .filter(|&call| context.is_blamed(call))
        {
            let edit = Edit::new("wrong-type", 6, call.range(), |language| {
                tr!(
                    language,
                    "this gives a `double`, and Java does not turn that into an `int` by itself",
                    "이 함수는 `double`을 돌려줍니다. Java는 그것을 저절로 `int`로 바꿔 주지 않습니다"
                )
            });
            edits.push(edit.wrapping(call, "(int) ", ""));
        }
    }
}

fn unused_import(context: &Context, edits: &mut Vec<Edit>) {
    let imports = context
        .syntax
        .root()
        .parts()
        .filter(|node| node.grammar_name().starts_with("import_"));
    for import in imports.filter(|import| {
        import.parts().next().is_some_and(|module| {
            context.failure.report.contains(&format!(
                "'{}'",
                module.text().split([' ', '.']).next().unwrap_or_default()
            ))
        })
    }) {
        let is_used = |name: Node| {
            context
                .syntax
                .of_kind(Kind::Name)
                .any(|other| other.text() == name.text() && !import.holds(other))
        };
        if !import
            .all()
            .any(|node| node.is(Kind::Name) && is_used(node))
        {
            let edit = Edit::new("not-on-judge", 5, import.first_line(), |language| {
                tr!(
                    language,
                    "the judge does not have this package, and the solution never uses it",
                    "채점 서버에는 이 패키지가 없습니다. 풀이에서 쓰지도 않습니다"
                )
            });
            edits.push(edit.with([layout::removal(import)]));
        }
    }
}

fn rounded_logarithm(context: &Context, edits: &mut Vec<Edit>) {
    for logarithm in context
        .calls("log log2 log10")
        .filter(|call| !call.prints())
    {
        let whole = logarithm.whole_calculation();
        let edit = Edit::new("wrong-formula", 7, whole.range(), |language| {
            tr!(
                language,
                "a floating-point logarithm can come out as 4.999…, and cutting that off loses a level; it must be rounded",
                "실수 로그는 4.999…처럼 나올 수 있고, 소수점 아래를 버리면 한 단계가 사라집니다. 반올림해야 합니다"
            )
        });
        edits.push(match context.dialect() {
            Dialect::Java | Dialect::JavaScript => edit.wrapping(whole, "Math.round(", ")"),
            _ => edit.wrapping(whole, "round(", ")"),
        });
    }
}
