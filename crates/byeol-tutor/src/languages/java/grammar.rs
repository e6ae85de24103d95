//! How Java is read.

use crate::syntax::{Grammar, Kind, Vocabulary};

pub static GRAMMAR: Grammar = Grammar {
    kind_of,
    is_strict: true,
    vocabulary: Vocabulary {
        prints: "print println printf write newLine",
        row_prints: "println newLine",
        buffered_writers: "BufferedWriter PrintWriter",
        flush: "flush",
        conversions: "parseInt nextInt",
        lengths: "size length",
        repeats: "repeat",
        number_types: "int long short Integer double float",
        ..Vocabulary::NONE
    },
    ..Grammar::new(|| tree_sitter_java::LANGUAGE.into())
};

fn kind_of(name: &str) -> Kind {
    match name {
        "decimal_integer_literal" => Kind::Number,
        "character_literal" => Kind::Character,
        "array_initializer" => Kind::Initializer,
        "method_invocation" | "object_creation_expression" => Kind::Call,
        "field_access" | "scoped_type_identifier" => Kind::Member,
        "array_access" => Kind::Subscript,
        "array_creation_expression" => Kind::NewArray,
        "dimensions_expr" => Kind::Dimension,
        "enhanced_for_statement" => Kind::ForEach,
        "switch_block_statement_group" => Kind::Case,
        "local_variable_declaration" => Kind::Declaration,
        "method_declaration" => Kind::Function,
        "package_declaration" => Kind::Package,
        _ => Kind::usual(name),
    }
}
