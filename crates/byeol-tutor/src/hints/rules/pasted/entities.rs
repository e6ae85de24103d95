//! What a web page's source has in place of a sign, such as `&lt;`.

use crate::hints::rules::prelude::*;

#[rustfmt::skip]
const NAMED: &[(&str, char)] = &[
    ("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("ast", '*'),
    ("nbsp", ' '), ("ensp", ' '), ("emsp", ' '),
    ("ldquo", '"'), ("rdquo", '"'), ("lsquo", '\''), ("rsquo", '\''),
];
const LONGEST_NAME: usize = 8;

pub static RULE: Rule = Rule::repair("syntax", Sites::Source, |context, _| {
    let patches = entities(&context.syntax.text);
    let mut visible = patches.iter().filter(|it| it.text != " ");
    let first = visible.next().or(patches.first())?;
    let (entity, sign) = (&context.syntax.text[first.range.clone()], &first.text);
    let edit = edit! { at first.range.clone(), rarity 3, certain;
        "`{entity}` is how a web page writes `{sign}`, and came along with the copied code: type the real character wherever such a code stands",
        "`{entity}` 표기는 웹 페이지에서 `{sign}` 문자를 나타내는 것으로, 코드를 복사할 때 딸려 왔습니다. 이런 표기를 모두 원래 문자로 바꾸세요"
    };
    edit.with(patches).alone()
})
.that(Effect::Cleans);

pub fn entities(text: &str) -> Vec<Patch> {
    let entity = |(at, _): (usize, &str)| {
        let (sign, rest) = decoded(&text[at + 1..])?;
        Some(Patch::new(at..text.len() - rest.len(), sign))
    };
    text.match_indices('&').filter_map(entity).collect()
}

/// The sign that the text after an `&` names, and what follows it.
fn decoded(mut text: &str) -> Option<(char, &str)> {
    let mut found = None;
    // A page may have been escaped twice, as in `&amp;lt;`.
    while found.is_none_or(|(sign, _)| sign == '&')
        && let Some(end) = text
            .bytes()
            .take(LONGEST_NAME)
            .position(|byte| byte == b';')
        && let Some(sign) = sign_of(&text[..end])
    {
        text = &text[end + 1..];
        found = Some((sign, text));
    }
    found
}

fn sign_of(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return NAMED
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, sign)| sign);
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    match char::from_u32(code.ok()?)? {
        '\u{a0}' => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        sign => Some(sign).filter(|it| !it.is_control()),
    }
}

examples! {
    in_a_loop("c", "if (i «&lt;» n &amp;&amp; i &amp;gt; 0)\n&nbsp;puts(&quot;&#42;&#x2A;&quot;);").refused("'lt' undeclared")
        => "syntax": "if (i < n && i > 0)\n puts(\"**\");";
    in_a_loop("py", "print('«&nbsp;»' * i)") => "syntax": "print(' ' * i)";
}
