//! How Python is read.

use crate::syntax::{Grammar, Kind, Vocabulary};

pub static GRAMMAR: Grammar = Grammar {
    kind_of,
    is_indented: true,
    is_typed: false,
    multiplies_texts: true,
    vocabulary: Vocabulary {
        prints: "print write",
        row_prints: "print",
        row_end_keyword: "end",
        conversions: "int",
        lengths: "len",
        takes_numbers: "range center rjust ljust abs",
        range: "range",
        ..Vocabulary::NONE
    },
    ..Grammar::new(|| tree_sitter_python::LANGUAGE.into())
};

fn kind_of(name: &str) -> Kind {
    match name {
        "integer" => Kind::Number,
        "list" => Kind::List,
        "tuple" | "expression_list" | "interpolation" => Kind::Group,
        "binary_operator" | "boolean_operator" | "comparison_operator" => Kind::Binary,
        "unary_operator" | "not_operator" => Kind::Unary,
        "assignment" | "augmented_assignment" => Kind::Assignment,
        "call" => Kind::Call,
        "keyword_argument" => Kind::Keyword,
        "list_splat" => Kind::Spread,
        "attribute" => Kind::Member,
        "subscript" => Kind::Subscript,
        "slice" => Kind::Slice,
        "for_statement" | "for_in_clause" => Kind::ForEach,
        "elif_clause" => Kind::If,
        "module" => Kind::Block,
        "class_definition" => Kind::Members,
        "default_parameter" => Kind::Decorated,
        "pattern_list" => Kind::Pattern,
        "lambda" => Kind::Function,
        "import_from_statement" => Kind::Import,
        _ => Kind::usual(name),
    }
}
