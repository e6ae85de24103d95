//! The kinds of node that edits care about, whatever a grammar calls them.

use crate::languages::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    Text,
    Character,
    Binary,
    Unary,
    /// `++` or `--`.
    Update,
    Assignment,
    Parentheses,
    Ternary,
    Call,
    Arguments,
    Member,
    Subscript,
    /// A `for` with three clauses.
    For,
    /// A loop over a range or a collection, also within a comprehension.
    ForEach,
    While,
    If,
    Else,
    Block,
    Statement,
    Declaration,
    /// One name of a declaration, with its first value.
    Declarator,
    Function,
    Return,
    /// `break` or `continue`.
    Jump,
    /// `#if` and its like, of which one branch may not be compiled.
    Conditional,
    Other,
}

impl Kind {
    pub fn of(grammar_name: &str, dialect: Dialect) -> Kind {
        match grammar_name {
            "identifier" => Kind::Name,
            "number_literal" | "integer" | "number" | "decimal_integer_literal" => Kind::Number,
            "string_literal" | "string" | "template_string" => Kind::Text,
            "char_literal" | "character_literal" => Kind::Character,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Kind::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
            "update_expression" => Kind::Update,
            "assignment_expression"
            | "assignment"
            | "augmented_assignment"
            | "augmented_assignment_expression" => Kind::Assignment,
            "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
            "conditional_expression" | "ternary_expression" => Kind::Ternary,
            "call_expression" | "call" | "method_invocation" | "object_creation_expression" => {
                Kind::Call
            }
            "new_expression" if dialect == Dialect::JavaScript => Kind::Call,
            "argument_list" | "arguments" => Kind::Arguments,
            "field_expression"
            | "attribute"
            | "field_access"
            | "member_expression"
            | "qualified_identifier" => Kind::Member,
            "subscript_expression" | "subscript" | "array_access" => Kind::Subscript,
            "for_statement" if dialect != Dialect::Python => Kind::For,
            "for_statement"
            | "for_in_statement"
            | "enhanced_for_statement"
            | "for_range_loop"
            | "for_in_clause" => Kind::ForEach,
            "while_statement" | "do_statement" => Kind::While,
            "if_statement" | "elif_clause" => Kind::If,
            "else_clause" => Kind::Else,
            "compound_statement" | "block" | "statement_block" | "module" => Kind::Block,
            "program" if dialect == Dialect::JavaScript => Kind::Block,
            "expression_statement" | "empty_statement" => Kind::Statement,
            "declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "lexical_declaration"
            | "variable_declaration" => Kind::Declaration,
            "init_declarator" | "variable_declarator" => Kind::Declarator,
            "function_definition"
            | "method_declaration"
            | "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "lambda"
            | "lambda_expression"
            | "method_definition" => Kind::Function,
            "return_statement" => Kind::Return,
            "break_statement" | "continue_statement" => Kind::Jump,
            "preproc_if" | "preproc_ifdef" => Kind::Conditional,
            _ => Kind::Other,
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Kind::For | Kind::ForEach | Kind::While)
    }
}
