//! What a piece of code is for, so that a hint can say more than "this number".

use super::kind::Kind;
use super::node::Node;

const PRINTS: &str = "print println printf puts putchar write log newLine fputs";

/// What a loop or a repetition turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    Blanks,
    Stars,
    Rows,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    LoopStart {
        rises: bool,
        of: Printed,
    },
    LoopEnd {
        rises: bool,
        of: Printed,
    },
    LoopStep,
    /// How often a text is repeated.
    Count(Printed),
    ArraySize,
    Index,
    /// Of one of the learner's own functions.
    Argument,
    Comparison,
    Value,
}

impl<'a> Node<'a> {
    /// The largest calculation that this is a part of, up to a comparison or a repeated text.
    pub fn whole_calculation(self) -> Node<'a> {
        let calculates = |node: &Node| match node.operation() {
            Some((left, operator, right)) if node.is(Kind::Binary) => {
                let repeats = [left, right].iter().any(|side| {
                    side.all()
                        .any(|part| part.is(Kind::Text) || part.grammar_name() == "list")
                });
                !repeats
                    && matches!(
                        operator.text(),
                        "+" | "-" | "*" | "/" | "//" | "%" | "**" | "^"
                    )
            }
            _ => {
                node.operator() == "-"
                    || (node.is(Kind::Parentheses) && node.field_name() != "condition")
            }
        };
        self.ancestors()
            .take_while(calculates)
            .last()
            .unwrap_or(self)
    }

    pub fn role(self) -> Role {
        let whole = self.whole_calculation();
        let Some(parent) = whole.parent() else {
            return Role::Value;
        };
        if let Some(call) = whole.argument_of() {
            return whole.role_as_argument(call);
        }
        if let Some(role) = whole.role_in_loop_header() {
            return role;
        }
        match parent.operation() {
            Some((left, operator, right)) if operator.text() == "*" => {
                let repeated = if left == whole { right } else { left };
                if repeated.grammar_name() == "list" {
                    Role::ArraySize
                } else {
                    Role::Count(repeated.printed())
                }
            }
            Some((_, operator, _)) if is_comparison(operator.text()) => Role::Comparison,
            _ if whole.index_of().is_some() => Role::Index,
            _ if matches!(
                parent.grammar_name(),
                "array_declarator" | "dimensions_expr"
            ) =>
            {
                Role::ArraySize
            }
            _ => Role::Value,
        }
    }

    fn role_as_argument(self, call: Node<'a>) -> Role {
        let arguments = call.arguments();
        if call.calls("range") {
            let rises = arguments
                .get(2)
                .is_none_or(|step| !step.text().starts_with('-'));
            let of = call
                .within(Kind::ForEach)
                .map_or(Printed::Other, Node::printed);
            return match arguments.iter().position(|&argument| argument == self) {
                Some(0) if arguments.len() > 1 => Role::LoopStart { rises, of },
                Some(2) => Role::LoopStep,
                _ => Role::LoopEnd { rises, of },
            };
        }
        let is_own = || {
            self.syntax.of_kind(Kind::Function).any(|function| {
                function
                    .declared_name()
                    .is_some_and(|name| call.calls(name.text()))
            })
        };
        match call.callee().map(Node::text) {
            Some("repeat") => Role::Count(call.receiver().map_or(Printed::Other, Node::printed)),
            Some("string") => Role::Count(call.printed()),
            Some("Array") => Role::ArraySize,
            _ if is_own() => Role::Argument,
            _ => Role::Value,
        }
    }

    fn role_in_loop_header(self) -> Option<Role> {
        let (parent, the_loop) = (
            self.parent()?,
            self.ancestors().find(|node| node.kind().is_loop())?,
        );
        let (counter, operator, bound) = the_loop.condition()?.operation()?;
        let (rises, of) = (operator.text().starts_with('<'), the_loop.printed());
        let is_in = |clause| {
            the_loop
                .field(clause)
                .is_some_and(|clause| clause.holds(self))
        };
        if !operator.text().starts_with(['<', '>']) {
            None
        } else if self == bound && counter.is(Kind::Name) {
            Some(Role::LoopEnd { rises, of })
        } else if is_in("initializer init")
            && matches!(self.field_name(), "value" | "right")
            && parent.declared_name()?.text() == counter.text()
        {
            Some(Role::LoopStart { rises, of })
        } else {
            (is_in("update increment") && self.field_name() == "right").then_some(Role::LoopStep)
        }
    }

    /// What a loop, a statement or a text turns out.
    pub fn printed(self) -> Printed {
        let code = self.body().unwrap_or(self);
        if self.kind().is_loop() && code.all().any(Node::ends_a_row) {
            return Printed::Rows;
        }
        let literals = code
            .all()
            .filter(|node| node.is(Kind::Text) || node.is(Kind::Character));
        let drawn: String = literals
            .map(|literal| literal.text().trim_matches(['"', '\'', '`']))
            .collect();
        match drawn.trim() {
            _ if drawn.is_empty()
                || code.all().any(|node| {
                    node.is(Kind::If) || node.is(Kind::Ternary) || node.kind().is_loop()
                }) =>
            {
                Printed::Other
            }
            "" => Printed::Blanks,
            "*" => Printed::Stars,
            _ => Printed::Other,
        }
    }

    pub fn prints(self) -> bool {
        (self.calls(PRINTS)
            && !self.text().starts_with("Math.")
            && !self.text().starts_with("math.")
            && (!self.calls("log") || self.text().starts_with("console")))
            || (self.is(Kind::Name) && self.text() == "cout")
    }

    pub fn ends_a_row(self) -> bool {
        match self.kind() {
            Kind::Text | Kind::Character => self.text().contains("\\n"),
            Kind::Name => self.text() == "endl",
            Kind::Call if self.calls("print") => {
                self.syntax.is(crate::languages::Dialect::Python) && self.keyword("end").is_none()
            }
            _ => self.prints() && self.calls("println puts log newLine"),
        }
    }

    /// A keyword argument of a call in Python.
    pub fn keyword(self, name: &str) -> Option<Node<'a>> {
        self.arguments().into_iter().find(|argument| {
            argument.grammar_name() == "keyword_argument"
                && argument
                    .field("name")
                    .is_some_and(|given| given.text() == name)
        })
    }

    pub fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && is_comparison(self.operator())
    }
}

fn is_comparison(operator: &str) -> bool {
    matches!(
        operator,
        "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!=="
    )
}
