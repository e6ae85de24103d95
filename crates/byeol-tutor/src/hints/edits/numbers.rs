//! A number or a calculation that is a little off.

use byeol_core::Language;

use super::context::Context;
use super::phrases::{code, off_by, subject};
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node, Role};
use crate::words::tr;

/// A number this large is an array's size, which `arrays` looks after.
const LARGE: i64 = 100;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for node in context.numbers() {
        let site = Site {
            context,
            node,
            role: node.role(),
            space: context.space(),
        };
        match node.integer() {
            Some(LARGE..) => continue,
            Some(20..) if site.role == Role::ArraySize => continue,
            Some(value) => site.other_literals(value, edits),
            None if node.calls("int Number parseInt nextInt") => site.by_one(edits),
            None => site.other_calculations(edits),
        }
    }
}

struct Site<'a> {
    context: &'a Context<'a>,
    node: Node<'a>,
    role: Role,
    space: &'static str,
}

pub fn is_sum(node: Node) -> bool {
    node.is(Kind::Binary) && matches!(node.operator(), "+" | "-")
}

/// By how much the whole calculation grows when this part grows by one, if that is plain to see.
fn weight(node: Node) -> Option<i64> {
    let whole = node.whole_calculation();
    let mut steps = std::iter::once(node)
        .chain(node.ancestors())
        .take_while(|&part| part != whole);
    steps.try_fold(1, |weight, part| match part.parent()?.operator() {
        "" | "+" => Some(weight),
        "-" => Some(if part.next_part().is_some() {
            weight
        } else {
            -weight
        }),
        _ => None,
    })
}

impl Site<'_> {
    /// `text` has blanks round its operators, which go if the learner writes none.
    fn styled(&self, text: &str) -> String {
        text.replace(' ', self.space)
    }

    /// Whether a sum in its place needs parentheses.
    fn binds_tightly(&self) -> bool {
        self.node
            .parent()
            .is_some_and(|parent| match parent.operator() {
                "-" => self.node.next_part().is_none(),
                "+" => !self.context.variables.is_number(parent),
                operator => {
                    parent.grammar_name() == "cast_expression"
                        || (!parent.is(Kind::Assignment)
                            && matches!(
                                operator,
                                "*" | "/" | "//" | "%" | "**" | "<<" | ">>" | "!"
                            ))
                }
            })
    }

    /// Puts `before` and `after` round the node, with the parentheses that this needs.
    fn extended(&self, edit: Edit, before: &str, after: &str) -> Edit {
        let is_added = |text: &str| text.contains(['+', '-']);
        let binds = |text: &str| text.contains(['*', '/']) || text.ends_with("- ");
        let inner = is_sum(self.node)
            && (binds(before) || after.starts_with(" *") || after.starts_with(" /"));
        let is_factor = self.node.parent().is_some_and(|parent| {
            parent.is(Kind::Binary) && matches!(parent.operator(), "*" | "/" | "//" | "%" | "**")
        });
        let outer = is_factor || (self.binds_tightly() && (is_added(before) || is_added(after)));
        let [outer, inner] =
            [outer, inner].map(|needed| if needed { ("(", ")") } else { ("", "") });
        let (before, after) = (
            format!("{}{}{}", outer.0, self.styled(before), inner.0),
            format!("{}{}{}", inner.1, self.styled(after), outer.1),
        );
        edit.wrapping(self.node, &before, &after)
            .in_expression(self.node)
    }

    fn replaced(&self, edit: Edit, text: &str) -> Edit {
        let is_compound = text.contains(' ') || text.starts_with('-');
        let is_safe = !self.binds_tightly()
            || (!text.contains(['+', '-']) && self.node.parent().is_some_and(is_sum));
        let text = if is_compound && !is_safe {
            format!("({text})")
        } else {
            text.to_owned()
        };
        edit.replacing(self.node, self.styled(&text))
            .in_expression(self.node)
    }

    /// The hint for a part that must grow by `by`.
    fn off_by(&self, by: i64, cost: u32) -> Edit {
        let (node, role) = (self.node, self.role);
        match weight(node) {
            Some(weight) => Edit::new(
                "off-by-one",
                cost,
                node.whole_calculation().range(),
                |language| off_by(role, by * weight, language),
            ),
            None => Edit::new("off-by-one", cost, node.range(), |language| {
                let (subject, code, amount) = (subject(role, language), code(node), by.abs());
                match by > 0 {
                    true => tr!(
                        language,
                        "in {subject}, {code} is too small by {amount}",
                        "{subject}에서 {code} 부분이 {amount}만큼 작습니다"
                    ),
                    false => tr!(
                        language,
                        "in {subject}, {code} is too large by {amount}",
                        "{subject}에서 {code} 부분이 {amount}만큼 큽니다"
                    ),
                }
            }),
        }
    }

    fn formula(&self, cost: u32, message: impl Fn(Language, String) -> String) -> Edit {
        Edit::new("wrong-formula", cost, self.node.range(), |language| {
            message(language, subject(self.role, language))
        })
    }

    fn other_variables(&self) -> Vec<&str> {
        let in_use: Vec<_> = self
            .node
            .whole_calculation()
            .all()
            .map(Node::text)
            .collect();
        let compared = self
            .node
            .whole_calculation()
            .parent()
            .filter(|parent| parent.is_comparison())
            .and_then(|test| test.parts().next());
        let mut names = self.context.variables.numbers_at(self.node);
        names.retain(|name| {
            !in_use.contains(name) && compared.is_none_or(|other| other.text() != *name)
        });
        names
    }

    fn other_literals(&self, value: i64, edits: &mut Vec<Edit>) {
        let is_term = self
            .node
            .parent()
            .is_some_and(|parent| matches!(parent.operator(), "+" | "-"));
        for (by, cost) in [(1, 10), (-1, 10), (2, 21), (-2, 21)] {
            // `x + 0` and `x * 1` are better written without.
            let is_needless = (is_term && value + by <= 0)
                || (value + by == 1
                    && self
                        .node
                        .parent()
                        .is_some_and(|parent| matches!(parent.operator(), "*" | "/" | "//")));
            if !is_needless && value + by >= -1 {
                edits.push(self.replaced(
                    self.off_by(by, cost + if value + by < 0 { 4 } else { 0 }),
                    &(value + by).to_string(),
                ));
            }
        }
        let is_a_remainder = self.node.within(Kind::Binary).is_some_and(|test| {
            test.is_comparison() && test.parts().any(|side| side.bare().operator() == "%")
        });
        if is_a_remainder || (self.role == Role::LoopStep && value == 1) {
            return;
        }
        let (code, divided) = (code(self.node), self.context.divided_by());
        for (rank, name) in (0..).zip(self.other_variables()) {
            let forms = [
                (16, name.to_owned()),
                (18, format!("{name} {divided} 2")),
                (20, format!("{name} {divided} 3")),
                (21, format!("{name} - 1")),
                (22, format!("{name} + 1")),
                (23, format!("2 * {name} - 1")),
            ];
            // 0 and 1 are seldom typed in for a calculation.
            for (cost, form) in forms.into_iter().take(if value > 1 { 6 } else { 1 }) {
                let edit = Edit::new(
                    "typed-in-number",
                    cost + rank / 3,
                    self.node.range(),
                    |language| {
                        let subject = subject(self.role, language);
                        tr!(
                            language,
                            "{code} is a fixed number, but {subject} must change with `{name}`",
                            "{code} 자리는 고정된 수가 아니어야 합니다. {subject}은 `{name}`에 따라 달라집니다"
                        )
                    },
                );
                edits.push(self.replaced(edit, &form));
            }
        }
    }

    fn by_one(&self, edits: &mut Vec<Edit>) {
        let cost = match () {
            () if self.node.is(Kind::Call) && !self.node.calls("len size length") => 24,
            () if weight(self.node).is_some() => 14,
            () => 17,
        };
        edits.push(self.extended(self.off_by(1, cost), "", " + 1"));
        edits.push(self.extended(self.off_by(-1, cost), "", " - 1"));
        if cost == 14 && self.node == self.node.whole_calculation().bare() {
            edits.push(self.extended(self.off_by(2, 23), "", " + 2"));
            edits.push(self.extended(self.off_by(-2, 23), "", " - 2"));
        }
    }

    fn other_calculations(&self, edits: &mut Vec<Edit>) {
        let node = self.node;
        if node.is(Kind::Parentheses)
            || (node.is(Kind::Unary) && node.parts().all(|part| part.is(Kind::Number)))
        {
            return self.without_a_sign(edits);
        }
        let is_whole_sum = !node
            .parent()
            .is_some_and(|parent| is_sum(parent) && self.context.variables.is_number(parent));
        let ends_in_a_number = is_sum(node)
            && node
                .parts()
                .next_back()
                .is_some_and(|last| last.is(Kind::Number));
        let is_counter = node.is(Kind::Name)
            && node.next_part().is_some()
            && node
                .ancestors()
                .any(|outer| outer.is(Kind::For) && outer.condition() == node.parent());
        if is_counter {
            return;
        }
        // In `a < b`, changing the right side says the same more naturally.
        let is_left_side = node.next_part().is_some()
            && node.parent().is_some_and(|test| {
                test.is_comparison()
                    && test
                        .parts()
                        .all(|side| self.context.variables.is_number(side))
            });
        if is_whole_sum && !ends_in_a_number && !is_left_side {
            self.by_one(edits);
        }
        self.without_a_part(edits);
        self.without_a_sign(edits);
        // `2 * n / 2` would only hide `n`.
        if (!is_sum(node) || is_whole_sum) && !matches!(node.operator(), "/" | "//") {
            self.scaled(edits);
        }
        if is_whole_sum && weight(node).is_some() && node.operator() != "%" {
            self.with_another_term(edits);
        } else if node.is(Kind::Name)
            && node
                .parent()
                .is_some_and(|product| product.operator() == "*")
            && self.counts()
        {
            // The lower half of a figure is often copied from the upper.
            edits.extend(
                self.other_variables()
                    .iter()
                    .take(3)
                    .map(|name| self.reversed(name, "", 22)),
            );
        }
        if matches!(node.operator(), "/" | "//")
            && self.role == Role::Comparison
            && self.context.grows_by(3)
        {
            let shown = code(node);
            let edit = self.formula(15, |language, _| tr!(language, "{shown} keeps growing, and the picture repeats after every 3: this needs the remainder", "{shown} 값은 계속 커지는데 그림은 3마다 되풀이됩니다. 나머지를 구해야 합니다"));
            edits.push(self.extended(edit, "", " % 3"));
        }
        if node.is(Kind::Name) && node == node.whole_calculation() {
            for value in ["0", "1"] {
                let code = code(node);
                let edit = self.formula(23, |language, subject| {
                    tr!(
                        language,
                        "{subject} must not change with {code}: it is the same number every time",
                        "{subject}은 {code}에 따라 달라지면 안 됩니다. 언제나 같은 수여야 합니다"
                    )
                });
                edits.push(self.replaced(edit, value));
            }
        }
    }

    fn without_a_sign(&self, edits: &mut Vec<Edit>) {
        if self.node.is(Kind::Unary) && self.node.operator() == "-" {
            let edit = self.formula(14, |language, subject| {
                tr!(
                    language,
                    "{subject} has the wrong sign",
                    "{subject}의 부호가 반대입니다"
                )
            });
            edits.push(self.replaced(edit, &self.node.text()[1..]));
            if self.node.text() == "-1" {
                edits.push(self.replaced(self.off_by(1, 10), "0"));
            }
        }
    }

    fn without_a_part(&self, edits: &mut Vec<Edit>) {
        let Some((left, operator, right)) = self.node.operation() else {
            return;
        };
        for (kept, dropped, range) in [
            (left, right, left.end()..right.end()),
            (right, left, left.start()..right.start()),
        ] {
            let edit = match dropped.integer() {
                Some(value)
                    if is_sum(self.node) && (dropped == right || operator.text() == "+") =>
                {
                    self.off_by(
                        if operator.text() == "+" {
                            -value
                        } else {
                            value
                        },
                        if value == 1 { 9 } else { 15 },
                    )
                }
                _ => {
                    let extra = format!("`{}`", self.context.syntax.text[range.clone()].trim());
                    let cost = if kept.is(Kind::Number) { 22 } else { 15 };
                    self.formula(cost, |language, subject| {
                        tr!(
                            language,
                            "{subject} has a part too many: {extra} does not belong",
                            "{subject}에 필요 없는 계산이 들어 있습니다: {extra}"
                        )
                    })
                }
            };
            // What is left may bind otherwise with its neighbours.
            edits.push(edit.with([Patch::new(range, "")]).in_expression(self.node));
        }
    }

    fn scaled(&self, edits: &mut Vec<Edit>) {
        let (code, divided) = (code(self.node), self.context.divided_by());
        let is_in_a_product = self.node.parent().is_some_and(|parent| {
            self.context.variables.is_number(parent)
                && matches!(parent.operator(), "*" | "/" | "//")
        });
        let times = |factor: u32, cost| {
            self.formula(cost, |language, subject| tr!(language, "{subject} grows too slowly: it must change by {factor} each time that {code} changes by 1", "{subject}이 너무 천천히 변합니다. {code} 값이 1 변할 때 {factor}씩 변해야 합니다"))
        };
        let extra = if is_in_a_product { 5 } else { 0 };
        edits.push(self.extended(times(2, 17 + extra), "2 * ", ""));
        for factor in [3, 4].into_iter().filter(|&factor| {
            !is_in_a_product && self.node.is(Kind::Name) && self.context.grows_by(factor)
        }) {
            edits.push(self.extended(times(factor, 22), &format!("{factor} * "), ""));
        }
        if self.node == self.node.whole_calculation()
            || self.node.within(Kind::Parentheses).is_some()
        {
            edits.extend([" - 1", " + 1"].map(|after| self.extended(times(2, 24), "2 * ", after)));
        }
        // `k / 3 * size` is the row of the k-th of nine parts.
        let starts_a_product = self.node.next_part().is_some()
            && self
                .node
                .parent()
                .is_some_and(|parent| parent.operator() == "*");
        for (divisor, cost) in [(2, 19 + extra), (3, 21 + extra)] {
            if (!is_in_a_product || (starts_a_product && divisor == 3))
                && (divisor == 2 || self.context.grows_by(3))
            {
                let edit = self.formula(cost, |language, subject| {
                    tr!(
                        language,
                        "in {subject}, {code} is {divisor} times too large",
                        "{subject}에서 {code} 부분이 필요한 값의 {divisor}배입니다"
                    )
                });
                edits.push(self.extended(edit, "", &format!(" {divided} {divisor}")));
            }
        }
    }

    fn counts(&self) -> bool {
        matches!(self.role, Role::LoopEnd { .. } | Role::Count(_))
    }

    /// `name - x` for `x`, with `after` behind it.
    fn reversed(&self, name: &str, after: &str, cost: u32) -> Edit {
        let code = code(self.node);
        let edit = self.formula(cost, |language, subject| {
            tr!(language, "{subject} runs the wrong way: it must shrink as {code} grows, counting down from `{name}`", "{subject}이 거꾸로 변합니다. {code} 값이 커질수록 `{name}`에서부터 줄어들어야 합니다")
        });
        self.extended(edit, &format!("{name} - "), after)
    }

    fn with_another_term(&self, edits: &mut Vec<Edit>) {
        for (rank, name) in (0..).zip(self.other_variables()) {
            let cost = 20 + rank / 3;
            let follows = |cost, grows: bool| {
                self.formula(cost, |language, subject| match grows {
                    true => tr!(language, "{subject} leaves out `{name}`: it must grow as `{name}` does", "{subject}에 `{name}` 값이 빠졌습니다. `{name}` 값이 커지면 함께 커져야 합니다"),
                    false => tr!(language, "{subject} leaves out `{name}`: it must shrink as `{name}` grows", "{subject}에 `{name}` 값이 빠졌습니다. `{name}` 값이 커질수록 작아져야 합니다"),
                })
            };
            edits.push(self.extended(follows(cost, true), "", &format!(" + {name}")));
            edits.push(self.extended(follows(cost, false), "", &format!(" - {name}")));
            if !self.node.is(Kind::Name) {
                continue;
            }
            edits.push(self.reversed(name, "", cost));
            if self.counts() {
                for one in [" - 1", " + 1"] {
                    edits.push(self.reversed(name, one, cost + 7));
                    edits.push(self.extended(
                        follows(cost + 7, false),
                        "",
                        &format!(" - {name}{one}"),
                    ));
                }
            } else if matches!(self.role, Role::Argument | Role::Index) {
                let edit = self.formula(cost + 4, |language, subject| tr!(language, "{subject} moves in steps that are too small: each must be as large as `{name}`", "{subject}이 너무 조금씩 움직입니다. 한 번에 `{name}`만큼 움직여야 합니다"));
                edits.push(self.extended(edit, "", &format!(" * {name}")));
            }
        }
    }
}
