//! How JavaScript is read.

use crate::syntax::{Grammar, Kind, Vocabulary};

pub static GRAMMAR: Grammar = Grammar {
    kind_of,
    is_typed: false,
    vocabulary: Vocabulary {
        prints: "console.log write print",
        row_prints: "console.log",
        conversions: "Number parseInt",
        takes_numbers: "repeat padStart padEnd Array abs",
        repeats: "repeat",
        makes_an_array: "Array",
        ..Vocabulary::NONE
    },
    ..Grammar::new(|| tree_sitter_javascript::LANGUAGE.into())
};

fn kind_of(name: &str) -> Kind {
    match name {
        "number" => Kind::Number,
        "template_string" => Kind::Text,
        "array" => Kind::List,
        "template_substitution" => Kind::Group,
        "augmented_assignment_expression" => Kind::Assignment,
        "new_expression" => Kind::Call,
        "member_expression" => Kind::Member,
        "for_in_statement" => Kind::ForEach,
        "switch_case" | "switch_default" => Kind::Case,
        "statement_block" | "program" => Kind::Block,
        "empty_statement" => Kind::Statement,
        "lexical_declaration" | "variable_declaration" => Kind::Declaration,
        "function_expression" | "arrow_function" | "method_definition" => Kind::Function,
        _ => Kind::usual(name),
    }
}
