//! The kinds of node that matter here, whatever a parser calls them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    Text,
    Character,
    List,
    /// The first values of an array, in braces.
    Initializer,
    /// A tuple, or a value within a formatted text.
    Group,
    Binary,
    Unary,
    /// `++` or `--`.
    Update,
    Assignment,
    Parentheses,
    Ternary,
    Cast,
    SizeOf,
    Call,
    Arguments,
    /// An argument that is given by name.
    Keyword,
    /// An argument that stands for all its items.
    Spread,
    Member,
    Subscript,
    /// The brackets of a subscript, where they are a node of their own.
    Indices,
    Slice,
    /// `new` with sizes, and one such size.
    NewArray,
    Dimension,
    /// A `for` with three clauses.
    For,
    /// A loop over a range or a collection. Within a comprehension it has no body.
    ForEach,
    While,
    If,
    Else,
    Case,
    Block,
    /// The body of a class.
    Members,
    Statement,
    Declaration,
    /// One name of a declaration, with its first value.
    Declarator,
    ArrayDeclarator,
    /// A declared name with a `*`, an `&` or a default value.
    Decorated,
    /// Several names that get their values together.
    Pattern,
    Function,
    Return,
    /// `break` or `continue`.
    Jump,
    Import,
    Package,
    /// A `#define` with no parameters, and what any `#define` stands for.
    Macro,
    MacroValue,
    /// `#if` and its like, of which one branch may not be compiled.
    Conditional,
    Other,
}

impl Kind {
    /// For the names that several parsers agree on.
    pub fn usual(name: &str) -> Kind {
        match name {
            "identifier" => Kind::Name,
            "string_literal" | "string" => Kind::Text,
            "binary_expression" => Kind::Binary,
            "unary_expression" => Kind::Unary,
            "update_expression" => Kind::Update,
            "assignment_expression" => Kind::Assignment,
            "parenthesized_expression" => Kind::Parentheses,
            "conditional_expression" | "ternary_expression" => Kind::Ternary,
            "cast_expression" => Kind::Cast,
            "call_expression" => Kind::Call,
            "argument_list" | "arguments" => Kind::Arguments,
            "subscript_expression" => Kind::Subscript,
            "for_statement" => Kind::For,
            "while_statement" | "do_statement" => Kind::While,
            "if_statement" => Kind::If,
            "else_clause" => Kind::Else,
            "block" => Kind::Block,
            "class_body" => Kind::Members,
            "expression_statement" => Kind::Statement,
            "field_declaration" => Kind::Declaration,
            "variable_declarator" => Kind::Declarator,
            "function_definition" | "function_declaration" | "lambda_expression" => Kind::Function,
            "return_statement" => Kind::Return,
            "break_statement" | "continue_statement" => Kind::Jump,
            "import_statement" | "import_declaration" => Kind::Import,
            _ if name.ends_with("_pattern") => Kind::Pattern,
            _ => Kind::Other,
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Kind::For | Kind::ForEach | Kind::While)
    }
}
