//! Variables that a program keeps up to date as it goes, beside its loops' counters.

use super::kind::Kind;
use super::node::Node;

impl<'a> Node<'a> {
    /// Whether this is a bare use, or a digit, of a variable that the program keeps up to date as it goes. If its
    /// value is wrong here, the mistake is where it is set or stepped.
    pub fn is_a_running_value(self) -> bool {
        let store = self.parent().and_then(Node::store);
        let is_copied = store.is_some_and(|it| it.1 == self);
        let is_split = self
            .parent()
            .and_then(|it| it.operation_of("% / //"))
            .is_some_and(|it| it.0 == self && it.2.integer() == Some(10));
        (self.whole_calculation().bare() == self || is_split) && !is_copied && self.is_kept_up()
    }

    /// Whether it is worked out from a running value, or from other cells of the array that it fills.
    pub fn rests_on_earlier_rounds(self) -> bool {
        let whole = self.whole_calculation();
        let target = whole.within(Kind::Assignment).and_then(Node::first);
        let array = target.filter(|it| it.is(Kind::Subscript) && *it != whole);
        let array = array.and_then(|it| it.all_of(Kind::Name).next());
        whole.all().any(Node::is_kept_up) || array.is_some_and(|it| whole.mentions(it.text()))
    }

    /// Whether this uses a variable that some loop steps beside its counter.
    fn is_kept_up(self) -> bool {
        let name = self.text();
        let mut loops = self.ancestors().filter(|it| it.kind().is_loop());
        let keeps = |it: Node| it.steps(name) || it.scales(name);
        let is_stepped = |it: Node| {
            keeps(it) && (it.is_in_a_loop() || self.is_kept_between_calls()) && !is_a_loops_step(it)
        };
        // A counter that is stepped above its use no longer has the value that was tested.
        let is_its_loop = |the_loop: Node| {
            let mut code = the_loop.body().into_iter().flat_map(Node::all);
            the_loop.tested_counter() == Some(name)
                && !code.any(|it| it.end() <= self.start() && it.steps(name))
        };
        let may_come_first = |step: Node| {
            let mut loops = self.ancestors().filter(|it| it.kind().is_loop());
            step.start() < self.start()
                || loops.any(|it| it.holds(step))
                || self.is_kept_between_calls()
        };
        let mut steps = self
            .function_or_source()
            .all()
            .filter(|&it| is_stepped(it) && may_come_first(it));
        self.is(Kind::Name)
            && !self.ancestors().any(keeps)
            // Below the loop that adds it up, a total may lack its last term.
 && steps.any(|it| !self.is_below_the_sum_of(it))
            && !loops.any(is_its_loop)
            && !self.is_a_spent_counter()
    }

    /// Whether this uses a variable that a loop above has added its counter to.
    pub fn is_a_finished_total(self) -> bool {
        let mut code = self.function_or_source().all();
        code.any(|it| it.steps(self.text()) && !is_a_loops_step(it) && self.is_below_the_sum_of(it))
    }

    fn is_below_the_sum_of(self, step: Node) -> bool {
        let the_loop = step.enclosing_loop().filter(|it| !it.holds(self));
        the_loop
            .and_then(Node::counter)
            .is_some_and(|it| step.mentions(it.text()))
    }

    /// Whether a function gives this global as its result.
    fn is_kept_between_calls(self) -> bool {
        let is_its_own = |it: Node| {
            (it.is(Kind::Declarator)
                || it.is_in(Kind::Declaration)
                || it
                    .parent()
                    .is_some_and(|it| it.field_name() == "parameters"))
                && it.is_named(self.text())
        };
        self.enclosing(Kind::Return).is_some()
            && self.syntax.grammar.is_typed
            && !self.function_or_source().all().any(is_its_own)
    }

    /// Whether a later loop uses the counter of one that is over, as happens where it was copied from that.
    fn is_a_spent_counter(self) -> bool {
        let outermost = self.ancestors().filter(|it| it.kind().is_loop()).last();
        let mut above = std::iter::successors(outermost.and_then(Node::previous_part), |it| {
            it.previous_part()
        });
        outermost.is_some_and(|it| !it.changes(self.text()))
            && above.any(|it| it.kind().is_loop() && it.tested_counter() == Some(self.text()))
    }

    /// Whether this uses a variable that a loop sets under a test of itself, as with a flag or the
    /// smallest value so far.
    pub fn is_decided_earlier(self) -> bool {
        let name = self.text();
        let decides = |branch: Node| {
            let is_tested = branch.condition().is_some_and(|it| it.mentions(name));
            branch.is_in_a_loop() && is_tested && branch.changes(name)
        };
        self.is(Kind::Name) && self.function_or_source().all_of(Kind::If).any(decides)
    }

    /// Whether it has the only use of a variable that is worked out just once, and adds it as it is.
    pub fn passes_a_result_on(self) -> bool {
        let is_a_result = |name: Node| {
            let names = self.function_or_source().all_of(Kind::Name);
            let mut others = names.filter(|it| {
                it.text() == name.text() && *it != name && !it.is_in(Kind::Declaration)
            });
            let store = others
                .next()
                .and_then(|it| it.parent()?.store().filter(|store| store.0 == it));
            store.is_some_and(|it| it.1.is(Kind::Binary) || it.1.is(Kind::Name))
                && others.next().is_none()
        };
        let first =
            std::iter::successors(Some(self.bare()), |it| it.first().filter(|_| it.is_sum()))
                .last();
        first.is_some_and(|it| it.is(Kind::Name) && is_a_result(it))
    }

    fn scales(self, name: &str) -> bool {
        let multiplies_it = |value: Node| value.operator() == "*" && value.mentions(name);
        let store = self.store().filter(|it| it.0.text() == name);
        store.is_some_and(|(_, value)| self.operator() == "*=" || multiplies_it(value))
    }
}

fn is_a_loops_step(change: Node) -> bool {
    let the_loop = change.enclosing_loop();
    the_loop.is_some_and(|it| {
        it.head().contains(&change.start())
            && it
                .tested_counter()
                .is_some_and(|name| change.is_named(name))
    })
}
