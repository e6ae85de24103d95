//! The variables that loops count with.

use super::grammar::is_among;
use super::kind::Kind;
use super::node::Node;
use super::tree::Syntax;

impl Syntax {
    /// Whether anything but its own updates uses a variable.
    pub fn looks_at(&self, name: &str) -> bool {
        let is_kept_by =
            |it: Node| it.is_a_change() && it.is_in(Kind::Statement) && it.is_named(name);
        let is_declared = |it: Node| {
            let declared = it.within(Kind::Declarator).and_then(Node::declared_name);
            it.is_in(Kind::Declaration) || declared == Some(it)
        };
        let mut uses = self.of_kind(Kind::Name).filter(|it| it.text() == name);
        uses.any(|it| !is_declared(it) && !it.ancestors().any(is_kept_by))
    }
}

impl<'a> Node<'a> {
    /// An assignment, `++` or `--`.
    pub fn is_a_change(self) -> bool {
        matches!(self.kind(), Kind::Update | Kind::Assignment)
    }

    /// Whether anything in it gives the variable a value.
    pub fn changes(self, name: &str) -> bool {
        let sets =
            |it: &Node| it.is_a_change() || matches!(it.kind(), Kind::ForEach | Kind::Declarator);
        self.all().filter(sets).any(|it| it.is_named(name))
    }

    /// Whether it moves the variable on from the value that it had.
    pub fn steps(self, name: &str) -> bool {
        let adds_to_it = |value: Node| value.is_sum() && value.mentions(name);
        let moves = self.is(Kind::Update)
            || is_among(self.operator(), "+= -=")
            || self.value().is_some_and(adds_to_it);
        self.is_a_change() && moves && self.first().is_some_and(|it| it.text() == name)
    }

    /// Whether a loop round it changes one of its variables.
    pub fn varies_in_a_loop(self) -> bool {
        let loops = || self.ancestors().filter(|it| it.kind().is_loop());
        self.all_of(Kind::Name)
            .any(|name| loops().any(|it| it.changes(name.text())))
    }

    /// The variable that a loop tests and changes.
    pub fn tested_counter(self) -> Option<&'a str> {
        let Some(test) = self.condition() else {
            return self.declared_name().map(Node::text);
        };
        let mut names = test.all_of(Kind::Name).map(Node::text);
        names.find(|name| self.changes(name))
    }

    /// The variable that a `for` starts with, and its first value.
    pub fn first_store(self) -> Option<(Node<'a>, Node<'a>)> {
        self.loop_start()?.all().find_map(Node::store)
    }

    /// The names that a loop's head counts with: in its start, its test and its step.
    pub fn counted_names(self) -> Option<Vec<Node<'a>>> {
        if self.is(Kind::ForEach) {
            return Some(vec![self.counter()?]);
        }
        let (started, _) = self.first_store()?;
        let tested = self.condition()?.leading_name()?;
        Some(vec![started, tested, self.counter()?])
    }

    /// The loop whose head counts with this name, here and throughout.
    pub fn loop_counted_with(self) -> Option<Node<'a>> {
        let the_loop = self.enclosing_loop()?;
        let names = the_loop.counted_names()?;
        let is_its_own = names.contains(&self) && names.iter().all(|it| it.text() == self.text());
        is_its_own.then_some(the_loop)
    }

    /// Whether a loop round it counts with this variable.
    pub fn is_within_a_count_of(self, name: &str) -> bool {
        let mut loops = self.ancestors().filter(|it| it.kind().is_loop());
        loops.any(|it| {
            it.tested_counter() == Some(name) || it.counter().map(Node::text) == Some(name)
        })
    }

    /// Whether it is a cell that two nested loops pick as usual: the outer its row, and the inner its column.
    pub fn is_the_current_cell(self) -> bool {
        let counters = self.ancestors().filter_map(Node::counter).map(Node::text);
        let indices = self
            .subscript()
            .and_then(|(rows, column)| Some([column, rows.subscript()?.1]));
        indices.is_some_and(|it| counters.take(2).eq(it.map(Node::text)))
    }

    /// Whether its loop has no other statement, but for the step of its counter.
    pub fn is_all_that_its_loop_does(self) -> bool {
        self.enclosing_loop().is_some_and(|the_loop| {
            let is_the_step = |it: &Node| {
                it.first()
                    .zip(the_loop.tested_counter())
                    .is_some_and(|(it, name)| it.steps(name))
            };
            let statements = the_loop.body().into_iter().flat_map(Node::statements);
            statements.filter(|it| !is_the_step(it)).eq([self])
        })
    }

    /// The function that it is in, or else the whole source.
    pub fn function_or_source(self) -> Node<'a> {
        self.enclosing(Kind::Function).unwrap_or(self.syntax.root())
    }

    /// Whether the variable has here only what another `for` has left in its counter.
    pub fn has_as_a_leftover(self, name: &str) -> bool {
        let is_in_a_head = |it: Node| {
            let mut loops = it.and_ancestors().filter(|it| it.kind().is_loop());
            loops.any(|outer| outer.counter().is_some() && outer.head().contains(&it.start()))
        };
        let sets = |it: &Node| (it.is_a_change() || it.is(Kind::ForEach)) && it.is_named(name);
        let stores = Vec::from_iter(self.function_or_source().all().filter(sets));
        let is_counted_here = self.ancestors().any(|outer| {
            let is_in_its_head = |it: Node| it.text() == name && outer.head().contains(&it.start());
            outer.kind().is_loop() && outer.all_of(Kind::Name).any(is_in_its_head)
        });
        !is_counted_here && !stores.is_empty() && stores.into_iter().all(is_in_a_head)
    }

    /// Whether this is the test of a `while` whose counter is worked out just above it. That
    /// calculation says how often it runs, and the test only ends it.
    pub fn ends_a_prepared_count(self) -> bool {
        let prepared = || {
            let the_loop = self.enclosing(Kind::While)?;
            let name = the_loop.tested_counter()?;
            let above = std::iter::successors(the_loop.previous_part(), |it| it.previous_part());
            let mut stores = above.flat_map(Node::all).filter_map(Node::store);
            let (_, value) = stores.find(|it| it.0.text() == name)?;
            let is_worked_out = match (self.operator(), self.last()?.integer()) {
                (">", Some(end)) => end == 0 && value.has(Kind::Name),
                _ => !self.all().any(Node::is_sum) && value.bare().is_sum(),
            };
            Some(the_loop.condition() == Some(self) && is_worked_out)
        };
        prepared() == Some(true)
    }

    /// Whether this is the test of a loop that runs as often as a parameter says, which is all that
    /// the parameter is for.
    pub fn repeats_as_told(self) -> bool {
        let repeats = || {
            let (function, bound) = (self.enclosing(Kind::Function)?, self.last()?);
            let parameters = function.parameters();
            let is_given = parameters.iter().any(|it| it.is_named(bound.text()));
            let mut uses = function
                .body()?
                .all_of(Kind::Name)
                .filter(|it| it.text() == bound.text());
            let only_counts = !self
                .enclosing_loop()?
                .body()?
                .mentions(self.first()?.text());
            Some(is_given && only_counts && uses.nth(1).is_none())
        };
        (self.counts_as_usual() && repeats() == Some(true))
            || self.counts_a_parameter_down() == Some(true)
    }

    /// As in `for (; k > 0; k--)`, in a loop that is all that its function does.
    fn counts_a_parameter_down(self) -> Option<bool> {
        let (counter, _, end) = self.operation_of(">")?;
        let (function, the_loop) = (self.enclosing(Kind::Function)?, self.enclosing_loop()?);
        let is_given = function
            .parameters()
            .iter()
            .any(|it| it.is_named(counter.text()));
        Some(is_given && end.integer() == Some(0) && function.body()?.statements() == [the_loop])
    }

    /// Whether this is the test of a loop that runs as often as its bound says: from 0 with `<`, or
    /// from 1 with `<=`.
    pub fn counts_as_usual(self) -> bool {
        let start = |the_loop: Node<'a>| {
            let above = the_loop
                .previous_part()
                .filter(|_| the_loop.is(Kind::While));
            let by_hand = above.and_then(|it| it.all().find_map(Node::store));
            let by_hand = by_hand.filter(|it| self.first().map(Node::text) == Some(it.0.text()));
            the_loop.first_store().or(by_hand)
        };
        let first = self
            .enclosing_loop()
            .and_then(start)
            .and_then(|(_, value)| value.integer());
        matches!((first, self.operator()), (Some(0), "<") | (Some(1), "<="))
    }
}
