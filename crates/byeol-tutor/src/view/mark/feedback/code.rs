//! A student's code with its hints, and the change that mends it.

use byeol_core::Language;
use maud::{Markup, html};

use super::markup::{code_text, listing, numbered, prose};
use crate::hints::{Hint, Hints};
use crate::view::check::hints::{observed, proved};
use crate::view::diff::{self, Line};
use crate::words::tr;

pub fn code(source: &str, hints: &Hints, language: Language) -> Markup {
    let known = match &hints.proof {
        Some(proof) => proved(proof.lines, proof.inputs, true, language),
        None => observed(language),
    };
    let lines = html! {
        @for (number, line) in (1..).zip(source.lines()) {
            @let here = Vec::from_iter(hints.list.iter().filter(|hint| hint.line == number));
            @match here.first() {
                Some(first) => (numbered(number, "hinted", underlined(line, first))),
                None => (numbered(number, "", code_text(line))),
            }
            @for hint in here {
                span.hint {
                    b { (tr!(language, "Hint:", "힌트:")) } " " (prose(hint.message.get(language)))
                }
            }
        }
    };
    html! {
        (listing(lines))
        @if !hints.list.is_empty() { p { (prose(&known)) } }
    }
}

fn underlined(line: &str, hint: &Hint) -> Markup {
    let mut characters = line.chars();
    let mut take = |count| code_text(&characters.by_ref().take(count).collect::<String>());
    html! { (take(hint.column - 1)) mark { (take(hint.length)) } (take(usize::MAX)) }
}

pub fn change(before: &str, after: &str) -> Markup {
    let line = |Line { sign, number, text }: &Line| match sign {
        '-' => numbered("−", "removed", code_text(text)),
        '+' => numbered("+", "added", code_text(text)),
        _ => numbered(number.unwrap_or_default(), "", code_text(text)),
    };
    html! {
        @for hunk in diff::hunks(before, after) {
            (listing(html! { @for changed in &hunk.lines { (line(changed)) } }))
        }
    }
}
