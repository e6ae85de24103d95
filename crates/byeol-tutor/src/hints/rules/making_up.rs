//! What a change costs more where it would only make up for a mistake in how a variable is kept.

use crate::syntax::Node;

const FOR_A_RUNNING_VALUE: u32 = 12;
const FOR_A_PREPARED_COUNT: u32 = 7;

/// For a change to `number`, which may be to no more than the sign that it is compared with.
pub fn for_making_up(number: Node, is_only_a_sign: bool) -> u32 {
    let test = number.parent().filter(|it| it.is_comparison());
    let has_an_odd_sign = is_only_a_sign && !test.is_some_and(Node::counts_as_usual);
    match () {
        () if test.is_some_and(Node::ends_a_prepared_count) => FOR_A_PREPARED_COUNT,
        () if number.is_a_running_value() && !has_an_odd_sign => FOR_A_RUNNING_VALUE,
        () => 0,
    }
}
