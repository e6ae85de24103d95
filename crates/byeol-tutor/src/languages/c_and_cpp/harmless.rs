//! What a C or C++ source may use without reaching outside.

use std::ops::Range;

use crate::syntax::reach::{Harmless, Trap, opens_the_input, runs_a_console_command};
use crate::syntax::{Node, Syntax, is_among};

const C_LIBRARY: &str = "printf scanf puts putchar getchar gets fgets fputs fputc putc getc fgetc ungetc fprintf fscanf \
    sprintf snprintf sscanf vprintf vsnprintf fflush fwrite fread fclose feof ferror setbuf setvbuf perror rewind getline read write \
    stdin stdout stderr FILE putchar_unlocked getchar_unlocked putc_unlocked fwrite_unlocked fread_unlocked wprintf putwchar \
    malloc calloc realloc free alloca exit _Exit _exit abort assert atoi atol atoll atof itoa strtol strtoll strtoul strtod \
    qsort bsearch rand srand time clock setlocale errno va_list va_start va_arg va_end defined main _tmain _TCHAR \
    memset memcpy memmove memcmp memchr bzero strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr \
    strtok strdup strspn strcspn strrev isdigit isalpha isalnum isspace isupper islower toupper tolower \
    abs labs llabs fabs fabsf pow powf powl sqrt sqrtf cbrt hypot exp exp2 log logf log2 log10 floor ceil round lround llround \
    trunc fmod fmin fmax div sin cos tan __builtin_clz __builtin_ctz __builtin_popcount __lg __gcd __int64 __int128 __VA_ARGS__ \
    scanf_s sscanf_s printf_s sprintf_s gets_s strcpy_s strcat_s getch _getch Sleep sleep usleep \
    get_int get_long get_float get_double get_char get_string";

const CPP_LIBRARY: &str = "cin cout cerr clog wcout endl flush ws ios ios_base istream ostream iostream streamsize \
    stringstream istringstream ostringstream ostream_iterator istream_iterator setw setfill setprecision left right fixed \
    string wstring string_view basic_string to_string stoi stol stoll stod vector array deque list queue stack \
    priority_queue map set multimap multiset unordered_map unordered_set bitset valarray pair tuple optional function \
    initializer_list unique_ptr shared_ptr make_unique make_shared make_pair make_tuple tie get move forward ref \
    min max minmax clamp swap sort stable_sort reverse rotate fill fill_n copy copy_n copy_if copy_backward reverse_copy \
    transform for_each generate iota accumulate count count_if find find_if replace replace_if remove_if unique equal \
    all_of any_of none_of min_element max_element lower_bound upper_bound binary_search next_permutation \
    begin end rbegin rend size empty data next prev distance advance back_inserter less greater numeric_limits gcd lcm \
    exception runtime_error invalid_argument out_of_range nothrow chrono ranges.reverse ranges.fill ranges.sort literals \
    string_literals format static_cast reinterpret_cast const_cast dynamic_cast \
    push_back emplace_back pop_back first second sync_with_stdio";

pub static HARMLESS: Harmless = Harmless {
    paths: &[C_LIBRARY, CPP_LIBRARY],
    prefixes: "std",
    guarded: &[
        ("fopen freopen", opens_the_input),
        ("system", runs_a_console_command),
        // The one that deletes a file takes one argument.
        ("remove", |name| {
            (name.call()?.arguments().len() > 1).then(Vec::new)
        }),
    ],
    reserved: "system popen fopen freopen remove unlink ofstream fstream filesystem",
    may_exist,
    declares,
    receiver,
    oddities,
    trap: Trap::Test("byeolTrap()"),
    ..Harmless::NOTHING
};

/// A short name, a constant or a type such as `int64_t` does nothing.
fn may_exist(name: Node) -> bool {
    let is_a_constant = !name.text().contains(char::is_lowercase) && name.call().is_none();
    name.text().chars().count() > 2
        && name.text().is_ascii()
        && !is_a_constant
        && !name.text().ends_with("_t")
}

fn declares(name: Node) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    match (parent.grammar_name(), name.field_name()) {
        // A prototype only promises a function. The parser takes `vector<int> row(n);` for one too.
        ("function_declarator", "declarator") => {
            let owner = name
                .ancestors()
                .find(|it| !it.grammar_name().ends_with("declarator"));
            let is_plain = |it: Node| {
                it.field("type")
                    .is_none_or(|it| it.grammar_name() == "primitive_type")
            };
            owner.is_some_and(|it| it.grammar_name() != "declaration" || !is_plain(it))
        }
        ("struct_specifier" | "class_specifier" | "union_specifier" | "enum_specifier", "name") => {
            parent.body().is_some()
        }
        ("preproc_ifdef" | "preproc_defined" | "preproc_params", _) => true,
        (owner, "name") => is_among(
            owner,
            "enumerator preproc_def preproc_function_def alias_declaration namespace_definition namespace_alias_definition",
        ),
        (_, "declarator") => true,
        _ if counts_in_a_macro(name) == Some(true) => true,
        (owner, _) => {
            is_among(
                owner,
                "reference_declarator structured_binding_declarator type_parameter_declaration",
            ) || name.grammar_name() == "statement_identifier"
        }
    }
}

/// As `row` does in `rep(row, n)`.
fn counts_in_a_macro(name: Node) -> Option<bool> {
    let text = &name.syntax.text;
    let called = text[..name.start()]
        .trim_end()
        .strip_suffix('(')?
        .trim_end();
    let called = called
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()?;
    let (_, definition) = text.split_once(&format!("#define {called}("))?;
    let (counter, rest) = definition.lines().next()?.split_once([',', ')'])?;
    Some(
        rest.replace(' ', "")
            .contains(&format!("for(int{counter}=")),
    )
}

/// For `typedef ofstream Out;`, `ofstream out;`, and the prototype of a library's function.
fn receiver(name: Node) -> Option<Node> {
    if name.field_name() == "declarator" {
        return Some(name);
    }
    let is_an_owner = |it: &Node| {
        is_among(
            it.grammar_name(),
            "declaration type_definition alias_declaration namespace_alias_definition",
        )
    };
    let owner = name.ancestors().take(4).find(is_an_owner)?;
    let mut names = owner.fields("declarator name");
    names
        .next()
        .filter(|it| it.is_identifier() && names.next().is_none())
}

/// A file outside the library is read by the compiler, which may quote it.
fn oddities(syntax: &Syntax) -> Vec<Range<usize>> {
    let tokens = syntax.tokens();
    let is_odd = |at: &usize| {
        let (word, next) = (
            tokens[*at].text,
            tokens.get(at + 1).map_or("", |it| it.text),
        );
        let header = next
            .strip_prefix(['<', '"'])
            .filter(|it| it.starts_with(char::is_alphanumeric));
        match word.strip_prefix('#').map(str::trim) {
            Some("include") => {
                header.is_none_or(|it| it.contains("..") || it.contains([':', '\\']))
            }
            Some("pragma") => !is_among(next, "once warning GCC region endregion pack"),
            Some(directive) => {
                !is_among(
                    directive,
                    "define undef if ifdef ifndef elif else endif error",
                ) && (!directive.is_empty() || next.starts_with('#'))
            }
            None => is_among(
                word,
                "asm __asm __asm__ _asm __attribute__ __declspec _Pragma __pragma extern",
            ),
        }
    };
    (0..tokens.len())
        .filter(is_odd)
        .map(|at| tokens[at].into())
        .collect()
}
