//! The mistakes that byeol knows, a file for each: how it is seen, its change, its words and its test.
//!
//! No change writes more than one new expression or statement, so none can replace the learner's method.
//! A file with no rule holds what its neighbours share.

mod making_up;
mod phrases;
mod pitfalls;
mod prelude;
mod shapes;

mod arrays {
    pub mod empty_slots;
    pub mod filled_with_zeros;
    pub mod mark_left;
    pub mod missing_side;
    pub mod not_copied;
    pub mod overwritten_first;
    pub mod wide_cells;
    pub mod wrong_size;
}
mod input {
    pub mod check_reversed;
    pub mod left_as_text;
    pub mod never_read;
    pub mod one_character_read;
    pub mod prompt;
    pub mod reads_file;
    pub mod turned_away;
    pub mod used_before_read;
}
mod judge {
    pub mod class_name;
    pub mod exit_status;
    pub mod lossy_conversion;
    pub mod missing_package;
    pub mod not_static;
    pub mod undeclared_exception;
    pub mod windows_only;
}
mod loops {
    pub mod count_not_restarted;
    pub mod missing_condition;
    pub mod never_shortened;
    pub mod only_once;
    pub mod only_the_first_time;
    pub mod range_from_zero;
    pub mod range_without_step;
    pub mod shared_variable;
    pub mod shrinking_limit;
    pub mod stale_variable;
    pub mod step_skipped;
    pub mod tested_too_late;
    pub mod text_not_emptied;
    pub mod unsigned_counter;
    pub mod used_up;
    pub mod wrong_counter;
    pub mod wrong_direction;
}
mod names {
    pub mod changed_constant;
    pub mod copy_not_used;
    pub mod hidden_variable;
    pub mod no_first_value;
    pub mod passed_as_a_copy;
    pub mod swapped_arguments;
    pub mod swapped_indices;
    pub mod swapped_parameters;
    pub mod swapped_roles;
    pub mod swapped_sides;
    pub mod wrong_truth;
    pub mod wrong_variable;
    pub mod wrong_variable_changed;
}
mod numbers {
    pub mod bare_macro;
    pub mod cut_logarithm;
    pub mod early_division;
    pub mod needless_division;
    pub mod not_counted;
    pub mod origin_not_added;
    pub mod parentheses;
    pub mod past_the_alphabet;
    pub mod product_from_zero;
    pub mod remainder_from_zero;
    pub mod rounded_half;
    pub mod signed_distance;
    pub mod slice_end;
    pub mod unscaled_offset;
    pub mod wrong_extreme;
    pub mod wrong_storage;
}
mod observed {
    pub mod after_the_loop;
    pub mod bad_index;
    pub mod compiler_warning;
    pub mod copies;
    pub mod endless;
    pub mod exception;
    pub mod first_wrong_write;
    pub mod never_called;
    pub mod never_printed;
    pub mod never_runs;
    pub mod prints_in_recursion;
    pub mod same_cells;
    pub mod wrong_result;
}
mod operators {
    pub mod bare_alternative;
    pub mod bits_flipped;
    pub mod bound_included;
    pub mod chained_comparison;
    pub mod compared_for_stored;
    mod exchange;
    pub mod extra_condition;
    pub mod fraction_kept;
    pub mod in_a_macro;
    pub mod not_a_power;
    pub mod overwritten_total;
    pub mod stepped_too_early;
    pub mod stored_for_compared;
    pub mod text_times_number;
    pub mod wrong_comparison;
    pub mod wrong_logic;
    pub mod wrong_operation;
}
mod pasted {
    pub mod entities;
    mod layouts;
    pub mod line_numbers;
    pub mod lost_indent;
}
mod printing {
    pub mod character_in_a_sum;
    pub mod constant_flush;
    pub mod decimals;
    pub mod double_line_break;
    pub mod empty_body;
    pub mod joined_numbers;
    mod keywords;
    pub mod list_not_joined;
    pub mod missing_line_break;
    pub mod never_printed;
    pub mod number_as_character;
    pub mod only_the_row_end;
    pub mod result_of_nothing;
    pub mod row_end_first;
    pub mod separator;
    pub mod statement;
    pub mod trailing_blanks;
    pub mod width_given_once;
    pub mod wrong_row_end;
    pub mod wrong_side;
}
mod statements {
    pub mod belongs_inside;
    pub mod belongs_outside;
    pub mod extra_statement;
    pub mod missing_break;
    pub mod missing_call;
    pub mod missing_else;
    pub mod missing_exit;
    pub mod missing_last_row;
    pub mod missing_return;
    mod moving;
    pub mod needless_test;
    pub mod never_called;
    pub mod one_way_flag;
    pub mod only_named;
    pub mod recursion_order;
    pub mod result_not_returned;
    pub mod stray_semicolon;
    pub mod swapped_branches;
    pub mod swapped_statements;
    pub mod tests_exclude;
    pub mod tests_overlap;
    pub mod unlike_its_copy;
    pub mod wrong_keyword;
}
mod text {
    pub mod added_at_the_end;
    pub mod backspace;
    pub mod broken_alphabet;
    pub mod changed_in_place;
    pub mod difference;
    pub mod drawn;
    pub mod extra_piece;
    pub mod fixed_length;
    pub mod fixed_width;
    pub mod forward_slash;
    mod joins;
    pub mod lone_backslash;
    pub mod middle_twice;
    pub mod missing_piece;
    pub mod name_in_quotes;
    pub mod negative_count;
    pub mod not_mirrored;
    pub mod not_one_character;
    pub mod not_repeated;
    pub mod padded_for_separated;
    pub mod result_dropped;
    pub mod reversed_digits;
    pub mod reversed_in_place;
    pub mod sorted_as_text;
    pub mod wrong_character;
    pub mod wrong_end;
    pub mod wrong_length;
    pub mod wrong_padding;
    pub mod wrong_quotes;
    pub mod zero_width;
}
mod typing {
    pub mod calculation_as_parameter;
    pub mod declared_twice;
    pub mod early_brace;
    pub mod foreign_spelling;
    pub mod implied_product;
    pub mod indentation;
    pub mod letter_without_quotes;
    pub mod lookalike;
    pub mod missing_sign;
    pub mod misspelt_name;
    pub mod not_declared;
    pub mod not_imported;
    pub mod semicolon_in_a_macro;
    mod unknown;
    pub mod unparsed;
    pub mod wrong_sign;
}

pub use making_up::{for_another_text, for_making_up};
pub use phrases::{subject, the_loop};
pub use printing::statement::{gatherer, printing, repeating};
pub use shapes::enclosed_if;
pub use statements::extra_statement::{is_a_message, why_it_goes};
pub use text::difference::{difference, named};

use super::fitted::NEAREST;
use super::rule::Rule;

/// Between edits that are equally rare and start at one place, the earlier rule's comes first.
/// Observations are told in this order.
#[rustfmt::skip]
pub static RULES: &[&Rule] = &[
    &judge::windows_only::HEADER, &judge::windows_only::SAFE_FUNCTION, &judge::windows_only::PAUSE,
    &pitfalls::VOID_MAIN,
    &judge::exit_status::RULE,
    &statements::missing_return::RULE,
    &judge::class_name::RULE,
    &pitfalls::PACKAGE_LINE,
    &judge::not_static::RULE,
    &judge::undeclared_exception::RULE,
    &judge::lossy_conversion::RULE,
    &judge::missing_package::UNUSED,
    &numbers::cut_logarithm::RULE,
    &input::reads_file::RULE,
    &input::never_read::RULE,
    &typing::not_imported::RULE,
    &typing::misspelt_name::RULE,
    &typing::not_declared::RULE,
    &typing::letter_without_quotes::RULE,
    &typing::declared_twice::RULE, &typing::declared_twice::AS_A_PARAMETER,
    &pasted::line_numbers::RULE,
    &pasted::entities::RULE,
    &pasted::lost_indent::RULE,
    &typing::lookalike::RULE,
    &typing::implied_product::RULE,
    &typing::semicolon_in_a_macro::RULE,
    &typing::missing_sign::RULE,
    &typing::wrong_sign::RULE,
    &typing::calculation_as_parameter::RULE,
    &typing::foreign_spelling::RULE, &typing::foreign_spelling::OF_PYTHON_2,
    &typing::early_brace::RULE,
    &typing::indentation::RULE,
    &arrays::wide_cells::RULE,
    &arrays::wrong_size::RULE,
    &arrays::empty_slots::RULE,
    &arrays::not_copied::RULE, &arrays::not_copied::OF_A_ROW, &arrays::not_copied::WHILE_GONE_THROUGH,
    &arrays::filled_with_zeros::RULE,
    &arrays::overwritten_first::RULE, &arrays::mark_left::RULE, &arrays::missing_side::RULE,
    &names::passed_as_a_copy::RULE, &names::passed_as_a_copy::OF_A_NUMBER, &names::passed_as_a_copy::OF_AN_ITEM,
    &printing::constant_flush::RULE,
    &names::no_first_value::RULE, &names::no_first_value::REFUSED, &names::no_first_value::OF_AN_ARRAY, &names::no_first_value::UNDEFINED,
    &NEAREST[0], &NEAREST[1], &NEAREST[2],
    &numbers::early_division::RULE, &numbers::early_division::IN_AN_UPDATE,
    &numbers::bare_macro::RULE,
    &operators::in_a_macro::RULE,
    &numbers::wrong_extreme::RULE, &numbers::wrong_extreme::ADDED,
    &numbers::origin_not_added::RULE, &numbers::unscaled_offset::RULE,
    &numbers::not_counted::RULE,
    &numbers::remainder_from_zero::RULE, &numbers::remainder_from_zero::BELOW_ZERO,
    &numbers::needless_division::RULE,
    &numbers::signed_distance::RULE,
    &numbers::past_the_alphabet::RULE,
    &numbers::product_from_zero::RULE,
    &numbers::wrong_storage::TOO_NARROW, &numbers::wrong_storage::STATIC, &numbers::wrong_storage::NOT_STATIC,
    &numbers::parentheses::RULE,
    &operators::bound_included::RULE,
    &operators::wrong_comparison::RULE, &operators::wrong_comparison::NEGATED,
    &operators::wrong_logic::RULE,
    &operators::bits_flipped::RULE,
    &operators::wrong_operation::RULE,
    &operators::fraction_kept::IN_PYTHON, &operators::fraction_kept::IN_JAVASCRIPT,
    &operators::not_a_power::RULE, &operators::not_a_power::OF_TWO, &operators::not_a_power::AS_A_SIZE, &operators::not_a_power::SQUARED,
    &operators::extra_condition::RULE,
    &operators::stepped_too_early::RULE, &operators::stepped_too_early::NOT_NEEDED, &operators::stepped_too_early::IN_A_PRINT, &operators::stepped_too_early::AS_AN_ARGUMENT,
    &operators::stored_for_compared::IN_A_TEST, &operators::stored_for_compared::IN_A_VALUE, &operators::stored_for_compared::REFUSED,
    &operators::compared_for_stored::RULE,
    &operators::overwritten_total::RULE, &operators::overwritten_total::BY_STRCPY,
    &operators::text_times_number::RULE,
    &operators::chained_comparison::RULE,
    &operators::bare_alternative::RULE,
    &names::wrong_variable::RULE,
    &names::wrong_variable_changed::RULE,
    &names::copy_not_used::RULE, &names::copy_not_used::AFTER_A_STORE,
    &names::hidden_variable::RULE,
    &names::wrong_truth::RULE,
    &names::swapped_indices::RULE,
    &names::swapped_roles::RULE,
    &names::swapped_arguments::RULE, &names::swapped_arguments::OF_A_STRING,
    &names::swapped_parameters::RULE,
    &names::swapped_sides::OF_NUMBERS, &names::swapped_sides::OF_TEXTS, &names::swapped_sides::OF_A_COPY,
    &text::forward_slash::RULE,
    &text::backspace::RULE,
    &text::lone_backslash::RULE,
    &text::not_one_character::RULE, &text::not_one_character::REFUSED,
    &text::wrong_character::RULE,
    &text::wrong_length::RULE,
    &text::broken_alphabet::RULE,
    &text::wrong_quotes::RULE, &text::wrong_quotes::REFUSED,
    &text::name_in_quotes::RULE, &text::name_in_quotes::NOT_FILLED_IN,
    &text::not_repeated::RULE,
    &text::extra_piece::RULE,
    &text::missing_piece::BLANK, &text::missing_piece::PADDING,
    &text::fixed_length::RULE,
    &text::fixed_width::RULE,
    &text::padded_for_separated::RULE,
    &text::result_dropped::RULE, &text::result_dropped::OF_A_CALCULATION,
    &statements::result_not_returned::RULE,
    &printing::wrong_row_end::BY_FUNCTION, &printing::wrong_row_end::BY_KEYWORD, &printing::wrong_row_end::IN_A_STREAM, &printing::wrong_row_end::OF_EVERY_CELL,
    &printing::row_end_first::RULE,
    &printing::wrong_side::RULE, &printing::wrong_side::IN_A_FORMAT,
    &printing::width_given_once::RULE,
    &printing::double_line_break::RULE,
    &printing::number_as_character::RULE, &printing::number_as_character::IN_A_ROW, &printing::number_as_character::PAST_NINE, &printing::number_as_character::IN_A_STRING, &printing::number_as_character::IN_A_CHARACTER,
    &printing::character_in_a_sum::RULE,
    &printing::decimals::RULE,
    &printing::joined_numbers::RULE,
    &names::changed_constant::RULE,
    &printing::only_the_row_end::RULE,
    &printing::trailing_blanks::RULE, &printing::trailing_blanks::IN_A_STREAM,
    &printing::list_not_joined::RULE, &printing::list_not_joined::SPREAD, &printing::list_not_joined::IN_A_SUM, &printing::list_not_joined::WITH_COMMAS,
    &printing::result_of_nothing::RULE,
    &printing::separator::RULE, &printing::separator::BY_KEYWORD, &printing::separator::OF_ROWS,
    &statements::stray_semicolon::RULE,
    &statements::belongs_outside::RULE,
    &statements::belongs_inside::FROM_BELOW, &statements::belongs_inside::FROM_ABOVE, &statements::belongs_inside::INTO_A_BRANCH,
    &statements::extra_statement::MESSAGE, &statements::extra_statement::PRINT, &statements::extra_statement::WAIT, &statements::extra_statement::ANY, &statements::extra_statement::IN_A_HEAD,
    &statements::swapped_statements::RULE, &statements::swapped_statements::FURTHER,
    &statements::swapped_branches::RULE, &statements::recursion_order::RULE,
    &statements::only_named::RULE,
    &statements::wrong_keyword::RULE,
    &statements::tests_overlap::RULE,
    &statements::tests_exclude::RULE,
    &statements::missing_else::RULE,
    &statements::needless_test::RULE,
    &statements::one_way_flag::RULE, &statements::one_way_flag::NEVER_FLIPPED,
    &statements::never_called::RULE,
    &statements::missing_exit::RULE,
    &statements::missing_break::RULE,
    &statements::missing_last_row::RULE, &statements::unlike_its_copy::RULE,
    &loops::stale_variable::RULE, &loops::stale_variable::BETWEEN_CALLS,
    &loops::text_not_emptied::RULE,
    &statements::missing_call::RULE, &statements::missing_call::AFTER_A_BASE_CASE,
    &loops::range_from_zero::RULE,
    &loops::range_without_step::RULE,
    &loops::shrinking_limit::RULE,
    &loops::shared_variable::RULE,
    &loops::count_not_restarted::RULE, &loops::never_shortened::RULE, &loops::step_skipped::RULE,
    &loops::only_once::RULE,
    &loops::only_the_first_time::RULE,
    &loops::tested_too_late::RULE,
    &loops::used_up::RULE,
    &loops::wrong_counter::SHARED, &loops::wrong_counter::MIXED, &loops::wrong_counter::REFUSED,
    &loops::wrong_direction::RULE,
    &loops::unsigned_counter::RULE,
    &loops::missing_condition::RULE,
    &numbers::slice_end::RULE,
    &numbers::rounded_half::RULE,
    &text::reversed_in_place::RULE, &text::reversed_in_place::GIVES_NOTHING,
    &text::reversed_digits::RULE,
    &text::middle_twice::RULE,
    &text::not_mirrored::RULE,
    &text::changed_in_place::RULE,
    &text::added_at_the_end::RULE,
    &text::wrong_end::RULE,
    &text::zero_width::RULE, &text::sorted_as_text::RULE, &text::wrong_padding::IN_BRACES, &text::wrong_padding::WITHOUT_ZEROS,
    &text::negative_count::RULE,
    &printing::missing_line_break::RULE, &printing::missing_line_break::SKIPPED,
    &printing::empty_body::RULE, &printing::empty_body::AT_THE_END,
    &pitfalls::UNFLUSHED_WRITER,
    &printing::never_printed::RULE, &printing::never_printed::IN_A_BUILDER,
    &pitfalls::SHARED_ROWS,
    &pitfalls::UNFILLED_ARRAY,
    &input::left_as_text::RULE,
    &input::one_character_read::RULE, &input::one_character_read::AS_ITS_CODE, &input::one_character_read::BY_GETCHAR, &input::one_character_read::BY_SCANF,
    &input::used_before_read::RULE,
    &input::prompt::RULE,
    &input::turned_away::RULE,
    &input::check_reversed::RULE,
    &pitfalls::MISSING_ADDRESS,
    &pasted::lost_indent::UNPROVED,
    &observed::endless::RECURSION, &observed::endless::LOOP,
    &observed::bad_index::RULE,
    &observed::exception::RULE,
    &judge::missing_package::USED,
    &observed::compiler_warning::RULE,
    &observed::prints_in_recursion::RULE,
    &observed::never_called::RULE,
    &observed::never_printed::RULE,
    &observed::wrong_result::RULE,
    &observed::same_cells::RULE,
    &observed::copies::MISPLACED,
    &observed::copies::MISSING,
    &observed::after_the_loop::RULE,
    &observed::never_runs::RULE,
    &observed::first_wrong_write::RULE,
];

pub fn codes() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.code)
}
