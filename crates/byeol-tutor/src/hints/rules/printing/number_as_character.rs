//! A number that is printed as one character.

use crate::hints::rules::prelude::*;
use crate::syntax::patched;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, find)
    .only_in(&[&C, &CPP])
    .twins(Twins::All);

pub static IN_A_STRING: Rule = Rule::guess("wrong-printing", Sites::Of(Kind::Assignment), |context, update| {
    let (text, _, number) = update.operation_of("+=")?;
    let declaration = context.variables.declaration(text)?.parent()?;
    require(declaration.stated_type().ends_with("string"))?;
    let sum = number.first_argument().or(number.last().filter(|_| number.is(Kind::Cast))).unwrap_or(number).bare();
    if let Some((digit, 0)) = counted_from_a_digit(context, sum) {
        return Edit::new(11, number, has_two_digits()).becomes(format!("std::to_string({digit})")).alone();
    }
    require(context.is_number(number) || number.is(Kind::Update))?;
    let edit = edit! { at number, rarity 9;
        "a number that is added to a string counts as the code of one character; it must be turned into a text first",
        "string에 수를 더하면 그 수를 코드로 갖는 문자 하나가 붙습니다. 먼저 문자열로 바꿔야 합니다"
    };
    edit.wrapping(number, "std::to_string({})").alone()
})
.only_in(&[&CPP])
.twins(Twins::All);

/// `char mark = i % 10`.
pub static IN_A_CHARACTER: Rule = Rule::guess("wrong-printing", ANYWHERE, |context, store| {
    let (target, value) = (store.first()?, store.value()?);
    require((store.is(Kind::Declarator) || store.operator() == "=") && context.is_number(value))?;
    require(context.holds_characters(target) && value.has(Kind::Name))?;
    require(!value.has(Kind::Character) && !value.all().any(|it| it.integer() > Some(47)))?;
    let edit = edit! { at value, rarity 10;
        "this stores the character that has this number as its code, and not the digit: digits are counted from `'0'`",
        "숫자가 아니라, 이 수를 코드로 갖는 문자가 저장됩니다. 숫자 문자는 `'0'`부터 셉니다"
    };
    edit.wrapping(value, "'0' + {}").alone()
})
.only_in(&[&C, &CPP])
.twins(Twins::All);

/// `row[at++] = '0' + i`.
pub static IN_A_ROW: Rule = Rule::guess(
    "wrong-printing",
    Sites::Of(Kind::Assignment),
    |context, store| {
        let (cell, _, sum) = store.operation_of("=")?;
        let ((row, step), (number, first)) =
            (cell.subscript()?, counted_from_a_digit(context, sum)?);
        let at = step.text().strip_suffix("++").filter(|_| first == 0)?;
        let written = format!("{at} += sprintf({} + {at}, \"%d\", {number})", row.text());
        Edit::new(11, store, has_two_digits())
            .becomes(written)
            .alone()
    },
)
.only_in(&[&C, &CPP])
.twins(Twins::All);

/// `'0' + i`, wherever it stands.
pub static PAST_NINE: Rule = Rule::guess("wrong-printing", BINARIES, |context, sum| {
    require(sum.whole_calculation().bare() == sum)?;
    let (number, first) = counted_from_a_digit(context, sum)?;
    let number = number.strip_suffix("% 10").map_or(&*number, str::trim_end);
    let more = if first == 1 { " + 1" } else { "" };
    // Where the learner brings the number below 10 with a test, that is the place to mend.
    let mut branches = sum.function_or_source().all_of(Kind::If);
    let is_reduced = branches.any(|it| it.end() < sum.start() && it.changes(number));
    last_digit(sum, &format!("{number}{more}"))
        .rarer_by(if is_reduced { 8 } else { 0 })
        .alone()
})
.twins(Twins::All);

fn has_two_digits() -> Words {
    words! {
        "one character holds one digit, and the picture has numbers above 9: this must print a number",
        "문자 하나에는 한 자리 수만 담기는데, 그림에는 9보다 큰 수가 있습니다. 문자가 아니라 수를 출력해야 합니다"
    }
}

fn last_digit(value: Node, number: &str) -> Edit {
    let edit = edit! { at value, rarity 12;
        "above 9 this is no digit any more, and the picture has the number's last digit there",
        "9를 넘으면 숫자가 아닌 문자가 나옵니다. 그림에는 그 자리에 일의 자리 숫자가 있습니다"
    };
    edit.becomes(format!(
        "'0' + {} % 10",
        enclosed_if(number.contains(['+', '-']), number)
    ))
}

/// 0 for `'0'`, and 1 for `'1'`.
fn first_digit(context: &Context, code: Node) -> Option<usize> {
    let value = context.syntax.macro_value(code.text()).unwrap_or(code);
    ["'0' 48", "'1' 49"]
        .iter()
        .position(|it| is_among(value.text().trim(), it))
}

/// What a sum adds to `'0'` or `'1'`, and which of the two that is.
fn counted_from_a_digit(context: &Context, sum: Node) -> Option<(String, usize)> {
    let sums = sum.all().filter(|it| it.operator() == "+");
    let mut sides = sums.filter_map(Node::removable_sides).flatten();
    let (first, without_it) =
        sides.find_map(|(side, without_it)| Some((first_digit(context, side)?, without_it)))?;
    sum.has(Kind::Name).then(|| {
        (
            patched(&context.syntax.text, sum.range(), [&without_it]),
            first,
        )
    })
}

fn find(context: &Context, call: Node) -> Found {
    let (format, value) = match call.arguments()[..] {
        [value] if call.calls("putchar") => ("%c", value),
        [format, value] if call.calls("printf") => (format.content()?, value),
        _ => return None,
    };
    require(format.contains("%c") && value.has(Kind::Name))?;
    let printing = |number: &str, message: Words| {
        let print = format!("printf(\"{}\", {number})", format.replace("%c", "%d"));
        Edit::new(11, call, message).becomes(print)
    };
    if let Some((number, first)) = counted_from_a_digit(context, value) {
        let more = if first == 1 { " + 1" } else { "" };
        return printing(&(number + more), has_two_digits()).alone();
    }
    let as_a_code = words! {
        "this prints the character that has this number as its code, and not the number itself",
        "수 자체가 아니라, 그 수를 코드로 갖는 문자를 찍습니다"
    };
    let mut edits = vec![printing(value.text(), as_a_code)];
    if context
        .syntax
        .of_kind(Kind::Character)
        .any(|it| first_digit(context, it).is_some())
    {
        let number = format!("{} - '0'", value.text());
        edits.extend([
            printing(&number, has_two_digits()),
            last_digit(value, &number),
        ]);
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "«row[p++] = i + '0'»;") => "wrong-printing": "p += sprintf(row + p, \"%d\", i);";
    in_a_loop("c", "char d = «'1' + i»;") => "wrong-printing": "char d = '0' + (i + 1) % 10;";
    in_a_loop("cpp", "string s; s += «char('0' + i)»;") => "wrong-printing": "string s; s += std::to_string(i);";
    in_a_loop("c", "char d = «i % 10»;") => "wrong-printing": "char d = '0' + i % 10;";
    in_a_loop("c", "putchar(«'0' + i + 1»);") => "wrong-printing": "putchar('0' + (i + 1) % 10);";
    in_a_loop("c", "char d = '1'; «putchar(d)»;") => "wrong-printing": "char d = '1'; printf(\"%d\", d - '0');";
    in_a_loop("cpp", "string s; s += «i»;") => "wrong-printing": "string s; s += std::to_string(i);";
    in_a_loop("c", "«putchar('0' + i + n)»;") => "wrong-printing": "printf(\"%d\", i + n);";
    in_a_loop("c", "«printf(\"%c \", i)»;") => "wrong-printing": "printf(\"%d \", i);";
}
