//! A number or a calculation, and the ways to write another in its place.

use crate::hints::rules::prelude::*;

pub struct Number<'a> {
    context: &'a Context<'a>,
    pub node: Node<'a>,
    pub role: Role,
    pub subject: Words,
}

impl<'a> Number<'a> {
    /// None for an array's size, which has a rule of its own.
    pub fn at(context: &'a Context<'a>, node: Node<'a>) -> Option<Self> {
        let role = node.role();
        let large = if role == Role::ArraySize { 20 } else { 100 };
        require(node.integer().is_none_or(|it| it < large))?;
        Some(Number {
            context,
            node,
            role,
            subject: subject(role),
        })
    }

    /// Only for a variable or a calculation that a term or a factor can be added to.
    pub fn calculated(context: &'a Context<'a>, node: Node<'a>) -> Option<Self> {
        let is_signed = node.is(Kind::Unary) && node.parts().all(|part| part.is(Kind::Number));
        let is_tested = |outer: Node| outer.is(Kind::For) && outer.condition() == node.parent();
        let is_a_counter =
            node.is(Kind::Name) && node.next_part().is_some() && node.ancestors().any(is_tested);
        let is_read = node.calls(node.vocabulary().conversions);
        require(node.integer().is_none() && !node.is(Kind::Parentheses))?;
        require(!is_signed && !is_a_counter && !is_read)?;
        Number::at(context, node)
    }

    /// By how much the whole calculation grows when this part grows by one, if that is plain to see.
    pub fn weight(&self) -> Option<i64> {
        let whole = self.node.whole_calculation();
        let mut steps = self.node.and_ancestors().take_while(|&part| part != whole);
        steps.try_fold(1, |weight, part| match part.outer_operator() {
            "-" if part.next_part().is_none() => Some(-weight),
            "" | "+" | "-" => Some(weight),
            _ => None,
        })
    }

    /// Whether it is no mere term of a longer sum.
    pub fn is_whole_sum(&self) -> bool {
        let sum = self.node.parent().filter(|it| it.is_sum());
        !sum.is_some_and(|it| self.context.is_number(it))
    }

    pub fn takes_a_term(&self) -> bool {
        self.is_whole_sum() && self.weight().is_some() && self.node.operator() != "%"
    }

    /// Those that its calculation does not have yet, each with how much rarer its distance makes it.
    pub fn other_variables(&self) -> impl Iterator<Item = (u32, &'a str)> {
        let whole = self.node.whole_calculation();
        let test = whole.parent().filter(|it| it.is_comparison());
        let compared = test.and_then(Node::first).map(Node::text);
        let mut names = self.context.variables.numbers_at(self.node);
        names.retain(|&name| !whole.mentions(name) && compared != Some(name));
        (0..).map(|rank| rank / 3).zip(names)
    }

    /// Whether a sum in its place needs parentheses.
    fn binds_tightly(&self) -> bool {
        let Number { context, node, .. } = self;
        match node.outer_operator() {
            "-" => node.next_part().is_none(),
            "+" => node.parent().is_some_and(|it| !context.is_number(it)),
            other => node.is_in(Kind::Cast) || is_among(other, "* / // % ** << >> !"),
        }
    }

    /// Puts it in the place of `{}`, with the parentheses that this needs. The blanks of `form` go
    /// if the learner writes none.
    pub fn extended(&self, edit: Edit, form: &str) -> Edit {
        let tight_forms = ["* {}", "- {}", "{} *", "{} /"];
        let binds = tight_forms.iter().any(|it| form.contains(it));
        let form = form.replace("{}", &enclosed_if(binds && self.node.is_sum(), "{}"));
        let is_a_factor = is_among(self.node.outer_operator(), "* / // % **");
        let needs_more = is_a_factor || (self.binds_tightly() && form.contains(['+', '-']));
        let form = enclosed_if(needs_more, &form);
        self.here(edit.wrapping(self.node, &form.replace(' ', self.context.space)))
    }

    pub fn replaced(&self, edit: Edit, text: &str) -> Edit {
        let is_compound = text.contains(' ') || text.starts_with('-');
        let is_a_term = !text.contains(['+', '-']) && self.node.parent().is_some_and(Node::is_sum);
        let text = enclosed_if(is_compound && self.binds_tightly() && !is_a_term, text);
        self.here(edit.replacing(self.node, text.replace(' ', self.context.space)))
    }

    pub fn here(&self, edit: Edit) -> Edit {
        edit.in_expression(self.node).about(self.role)
    }

    /// By how much it grows when this side goes, if that is a plain term.
    pub fn growth_without(&self, side: Node) -> Option<i64> {
        let value = side.integer().filter(|_| self.node.is_sum())?;
        match self.node.operation()? {
            (_, sign, _) if sign.text() == "+" => Some(-value),
            (.., right) => (side == right).then_some(value),
        }
    }
}
