//! What a Java source may use without reaching outside.

use std::ops::Range;

use crate::syntax::reach::{Binding, Harmless, Trap, opens_the_input, possible_values};
use crate::syntax::{Kind, Node, Syntax, is_among};

pub const CLASSES: &str = "System.in System.out System.err System.exit System.setIn System.setOut System.arraycopy \
    System.lineSeparator System.currentTimeMillis System.nanoTime System.getProperty System.gc Object String StringBuilder \
    StringBuffer CharSequence Character Integer Long Short Byte Double Float Boolean Number Math StrictMath Thread Runnable \
    Comparable Iterable Override SuppressWarnings FunctionalInterface Deprecated IOException Throwable Enum AutoCloseable java.awt.Point \
    Consumer BiConsumer Supplier Predicate BiPredicate BiFunction IntFunction UnaryOperator BinaryOperator IntConsumer \
    Scanner StringTokenizer StringJoiner Arrays Collections Objects Optional \
    List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue Map HashMap TreeMap LinkedHashMap Set HashSet \
    TreeSet LinkedHashSet BitSet Iterator Comparator Random Locale IntStream LongStream Stream Collectors Function \
    BigInteger BigDecimal Pattern DecimalFormat StandardCharsets Charset BufferedReader BufferedWriter InputStreamReader \
    OutputStreamWriter BufferedInputStream BufferedOutputStream DataInputStream DataOutputStream ByteArrayInputStream \
    ByteArrayOutputStream InputStream OutputStream Reader Writer Appendable Void StringReader StringWriter StreamTokenizer";
pub const PACKAGES: &str = "java.util.stream java.util.function java.util.regex java.util java.io java.lang java.math \
    java.text java.nio.charset";
/// A name in small letters is a variable or a method, unless a package starts with it.
const PACKAGE_ROOTS: &str = "java javax jdk sun com org kotlin";
pub const REFLECTIVE: &str = "getClass class getContextClassLoader getClassLoader javaClass java";
pub const STREAMS: &str = "BufferedWriter OutputStreamWriter BufferedOutputStream";

pub static HARMLESS: Harmless = Harmless {
    paths: &[CLASSES],
    prefixes: PACKAGES,
    guarded: &[
        ("FileReader FileInputStream", |name| {
            opens_the_input(name).or_else(|| wraps(name, "File"))
        }),
        ("File", |name| {
            opens_the_input(name).filter(|_| {
                name.call()
                    .is_some_and(|it| it.is_given_to("Scanner FileReader FileInputStream"))
            })
        }),
        // Given a text, these write to the file of that name.
        ("PrintWriter PrintStream", |name| {
            wraps(name, STREAMS)
                .or((name.field_name() == "type" && name.call().is_none()).then(Vec::new))
        }),
    ],
    makes_a_path: "File java.nio.file.Paths.get java.nio.file.Path.of Paths.get Path.of",
    reserved: "getClass getContextClassLoader",
    is_reflective: |member| is_among(member, REFLECTIVE),
    may_exist: |name| may_exist(name.text()),
    declares,
    imports,
    receiver: |name| {
        let declaration = name.within(Kind::Declaration)?;
        declaration
            .field("declarator")
            .filter(|it| it.next_part().is_none())?
            .declared_name()
    },
    oddities,
    trap: Trap::Test("new Object() { boolean stop() { System.exit(70); return false; } }.stop()"),
    ..Harmless::NOTHING
};

/// An exception's class can only make an exception.
pub fn may_exist(name: &str) -> bool {
    let is_thrown = name.ends_with("Exception") || name.ends_with("Error");
    (name.starts_with(char::is_uppercase) && !is_thrown) || is_among(name, PACKAGE_ROOTS)
}

/// For an object that is made round standard output, or round a new object of one of these classes.
fn wraps(name: Node, classes: &str) -> Option<Vec<Range<usize>>> {
    let values = possible_values(name.call()?.first_argument()?)?;
    let is_known = |it: &Node| it.calls(classes) || is_among(it.text(), "System.out System.err");
    values.iter().all(is_known).then(Vec::new)
}

fn declares(name: Node) -> bool {
    let owner = name.parent().map_or("", Node::grammar_name);
    match name.field_name() {
        "name" => {
            owner != "method_invocation"
                && owner != "scoped_identifier"
                && !owner.ends_with("annotation")
        }
        field => {
            field == "parameters"
                || is_among(
                    owner,
                    "inferred_parameters type_parameter labeled_statement",
                )
        }
    }
}

fn imports(node: Node) -> Option<Vec<Binding>> {
    if !node.is(Kind::Import) {
        return is_among(node.grammar_name(), "package_declaration throws catch_type")
            .then(Vec::new);
    }
    let (path, is_static) = (node.first()?.text(), node.mentions("static"));
    Some(match node.mentions("*") {
        true => Vec::from_iter(is_static.then(|| Binding::new("*", path))),
        false => imported(path.rsplit('.').next()?, path),
    })
}

pub fn imported(name: &str, path: &str) -> Vec<Binding> {
    Vec::from_iter((!path.ends_with("Exception")).then(|| Binding::new(name, path)))
}

/// Java turns `\u000a` into a line break even within a comment.
fn oddities(syntax: &Syntax) -> Vec<Range<usize>> {
    let is_plain = |at: &usize| {
        let digits = syntax.text[at + 1..].trim_start_matches('u').get(..4);
        digits
            .and_then(|it| u8::from_str_radix(it, 16).ok())
            .is_some_and(|it| it.is_ascii() && !b"\0 ".contains(&it))
    };
    let escapes = syntax.text.match_indices("\\u").map(|(at, _)| at);
    escapes.filter(is_plain).map(|at| at..at + 2).collect()
}
