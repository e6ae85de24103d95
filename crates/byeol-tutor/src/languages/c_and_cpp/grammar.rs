//! How C and C++ are read.

use crate::syntax::{Grammar, Kind, Vocabulary};

const fn grammar(parser: fn() -> tree_sitter::Language) -> Grammar {
    Grammar {
        kind_of,
        sees_ahead: false,
        has_c_strings: true,
        vocabulary: Vocabulary {
            prints: "printf puts putchar fputs write print println",
            row_prints: "puts println",
            output_stream: "cout",
            row_end: "endl",
            input_stream: "cin",
            reads_into: "scanf scanf_s",
            conversions: "int",
            lengths: "strlen size length",
            repeats: "string",
            number_types: "int long short unsigned size_t ll double float int64_t int32_t",
            ..Vocabulary::NONE
        },
        ..Grammar::new(parser)
    }
}

pub static C: Grammar = grammar(|| tree_sitter_c::LANGUAGE.into());
pub static CPP: Grammar = grammar(|| tree_sitter_cpp::LANGUAGE.into());

fn kind_of(name: &str) -> Kind {
    match name {
        "number_literal" => Kind::Number,
        "char_literal" => Kind::Character,
        "initializer_list" => Kind::Initializer,
        "condition_clause" => Kind::Parentheses,
        "sizeof_expression" => Kind::SizeOf,
        "field_expression" | "qualified_identifier" => Kind::Member,
        "subscript_argument_list" => Kind::Indices,
        "new_declarator" => Kind::NewArray,
        "for_range_loop" => Kind::ForEach,
        "case_statement" => Kind::Case,
        "compound_statement" => Kind::Block,
        "declaration" => Kind::Declaration,
        "init_declarator" => Kind::Declarator,
        "array_declarator" => Kind::ArrayDeclarator,
        "pointer_declarator" | "reference_declarator" => Kind::Decorated,
        "preproc_include" => Kind::Import,
        "preproc_def" => Kind::Macro,
        "preproc_arg" => Kind::MacroValue,
        "preproc_if" | "preproc_ifdef" => Kind::Conditional,
        _ => Kind::usual(name),
    }
}
