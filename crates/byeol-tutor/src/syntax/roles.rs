//! What a piece of code is for, so that a hint can say more than "this number".

use super::grammar::is_among;
use super::kind::Kind;
use super::node::Node;

/// What a loop or a repetition turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Printed {
    Blanks,
    Stars,
    Rows,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    LoopStart { rises: bool, of: Printed },
    LoopEnd { rises: bool, of: Printed },
    LoopStep,
    Count(Printed),
    ArraySize,
    Index,
    Argument,
    Comparison,
    Value,
}

impl<'a> Node<'a> {
    /// The largest calculation that this is a part of, up to a comparison or a repeated text.
    pub fn whole_calculation(self) -> Node<'a> {
        let calculates = |node: &Node| match node.operation() {
            Some((_, operator, _)) if node.is(Kind::Binary) => {
                let is_arithmetic = is_among(operator.text(), "+ - * / // % ** ^");
                is_arithmetic && !node.has(Kind::Text) && !node.has(Kind::List)
            }
            _ if node.is(Kind::Parentheses) => node.field_name() != "condition",
            _ => node.operator() == "-",
        };
        let outermost = self.ancestors().take_while(calculates).last();
        outermost.unwrap_or(self)
    }

    pub fn role(self) -> Role {
        let whole = self.whole_calculation();
        if let Some(call) = whole.argument_of() {
            return whole.role_as_argument(call);
        }
        if let Some(role) = whole.role_in_loop_header() {
            return role;
        }
        let parent = whole.parent().unwrap_or(whole);
        let is_a_size = matches!(parent.kind(), Kind::ArrayDeclarator | Kind::Dimension);
        match whole.other_side().filter(|_| parent.operator() == "*") {
            Some(repeated) if repeated.is(Kind::List) => Role::ArraySize,
            Some(repeated) => Role::Count(repeated.printed()),
            None if parent.is_comparison() && parent.operation().is_some() => Role::Comparison,
            None if whole.is_index() => Role::Index,
            None if is_a_size => Role::ArraySize,
            None => Role::Value,
        }
    }

    fn role_as_argument(self, call: Node<'a>) -> Role {
        let (arguments, names) = (call.arguments(), self.vocabulary());
        let mut functions = self.syntax.of_kind(Kind::Function);
        if call.calls(names.range) {
            let step = arguments.get(2);
            let rises = step.is_none_or(|step| !step.text().starts_with('-'));
            let the_loop = call.within(Kind::ForEach);
            let of = the_loop.map_or(Printed::Other, Node::printed);
            match arguments.iter().position(|&argument| argument == self) {
                Some(0) if arguments.len() > 1 => Role::LoopStart { rises, of },
                Some(2) => Role::LoopStep,
                _ => Role::LoopEnd { rises, of },
            }
        } else if call.calls(names.repeats) {
            let text = call.receiver().filter(|_| arguments.len() == 1);
            Role::Count(text.unwrap_or(call).printed())
        } else if call.calls(names.makes_an_array) {
            Role::ArraySize
        } else if functions.any(|own| call.callee().is_some_and(|name| own.is_named(name.text()))) {
            Role::Argument
        } else {
            Role::Value
        }
    }

    fn role_in_loop_header(self) -> Option<Role> {
        let the_loop = self.enclosing_loop()?;
        let (counter, operator, bound) = the_loop.condition()?.operation()?;
        let is_in = |clause: Option<Node>| clause.is_some_and(|clause| clause.holds(self));
        let (rises, of) = (operator.text().starts_with('<'), || the_loop.printed());
        let is_stored = matches!(self.field_name(), "value" | "right");
        let sets_the_counter = || self.parent().is_some_and(|it| it.is_named(counter.text()));
        if !operator.text().starts_with(['<', '>']) {
            None
        } else if self == bound && counter.is(Kind::Name) {
            Some(Role::LoopEnd { rises, of: of() })
        } else if is_in(the_loop.loop_start()) && is_stored && sets_the_counter() {
            Some(Role::LoopStart { rises, of: of() })
        } else {
            (is_in(the_loop.loop_step()) && self.field_name() == "right").then_some(Role::LoopStep)
        }
    }

    /// What a loop, a statement or a text turns out.
    pub fn printed(self) -> Printed {
        let code = self.body().unwrap_or(self);
        if self.kind().is_loop() && code.ends_a_row() {
            return Printed::Rows;
        }
        let literals = code.all().filter(|node| node.is_literal());
        let drawn = literals.map(|literal| literal.text().trim_matches(['"', '\'', '`']));
        let drawn: String = drawn.collect();
        let branches = |node: Node| node.is(Kind::If) || node.is(Kind::Ternary);
        let varies = |node: Node| branches(node) || node.kind().is_loop();
        match drawn.trim() {
            _ if drawn.is_empty() || code.all().any(varies) => Printed::Other,
            _ if self.kind().is_loop() && code.all().any(Node::is_a_printed_value) => {
                Printed::Other
            }
            "" => Printed::Blanks,
            "*" => Printed::Stars,
            _ => Printed::Other,
        }
    }

    /// A piece of a print that is worked out, as `k` is in `cout << k << " "`.
    fn is_a_printed_value(self) -> bool {
        let is_joined = |it: &Node| is_among(it.operator(), "+ <<");
        let whole = self
            .ancestors()
            .take_while(is_joined)
            .last()
            .unwrap_or(self);
        let is_printed = whole.argument_of().is_some_and(Node::is_a_print)
            || (whole.operator() == "<<" && self.previous_part().is_some() && whole.prints());
        is_printed && !self.is_sign() && !self.all().any(Node::is_literal) && !self.calls("setw")
    }

    /// Whether this is an `if` or a `while` that holds N against a bound, such as `n < 2`, once.
    pub fn checks_the_input(self) -> bool {
        let is_a_bound = |it: Node| {
            let sides = it
                .operation()
                .filter(|_| it.operator().starts_with(['<', '>']));
            sides.is_some_and(|(name, _, bound)| name.is(Kind::Name) && bound.constant().is_some())
        };
        let tests = self.condition().into_iter().flat_map(Node::all);
        let comparisons = Vec::from_iter(tests.filter(|it| it.is_comparison()));
        let function = self.enclosing(Kind::Function);
        let recurs = function.is_some_and(|it| !it.recursive_calls().is_empty());
        let counts = |it: Node| it.first().is_some_and(|name| it.steps(name.text()));
        let asks_again = self.is(Kind::While) && !self.all().any(counts) && !self.has(Kind::For);
        (self.is(Kind::If) || asks_again)
            && !(self.is_in_a_loop() || recurs || comparisons.is_empty())
            && comparisons.into_iter().all(is_a_bound)
    }

    pub fn is_literal(self) -> bool {
        matches!(self.kind(), Kind::Text | Kind::Character)
    }

    pub fn is_a_print(self) -> bool {
        let names = self.vocabulary();
        let is_a_stream = self.is(Kind::Name) && is_among(self.text(), names.output_stream);
        is_a_stream || self.calls(names.prints)
    }

    /// Whether anything in it prints.
    pub fn prints(self) -> bool {
        self.all().any(Node::is_a_print)
    }

    pub fn is_a_row_end(self) -> bool {
        let names = self.vocabulary();
        match self.kind() {
            Kind::Text | Kind::Character => self.text().contains("\\n"),
            Kind::Name => is_among(self.text(), names.row_end),
            _ => self.calls(names.row_prints) && self.keyword(names.row_end_keyword).is_none(),
        }
    }

    /// Whether anything in it ends a row.
    pub fn ends_a_row(self) -> bool {
        self.all().any(Node::is_a_row_end)
    }
}
