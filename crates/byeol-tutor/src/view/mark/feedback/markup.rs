//! The small pieces that a student's page is made of. maud escapes all text.

use maud::{Markup, Render, html};

use crate::view::symbols::harmless_code;
use crate::words::harmless;

pub fn panel(content: Markup) -> Markup {
    html! { pre.panel tabindex="0" { (content) } }
}

/// A panel of code. Its long lines wrap, so that what is marked in them stays on a phone's screen.
pub fn listing(lines: Markup) -> Markup {
    html! { pre.panel.listing { (lines) } }
}

/// A line of a panel, with `label` in its margin.
pub fn numbered(label: impl Render, class: &str, content: Markup) -> Markup {
    html! { span.line.(class) data-label=(label) { (content) "\n" } }
}

/// A message as a sentence, with what stands between backticks as code.
pub fn prose(message: &str) -> Markup {
    let is_a_name = ["scanf", "byeol", "i "]
        .iter()
        .any(|name| message.starts_with(name));
    let mut sentence = harmless(message);
    if let Some(first) = sentence.get_mut(..1).filter(|_| !is_a_name) {
        first.make_ascii_uppercase();
    }
    html! {
        @for (at, piece) in sentence.split('`').enumerate() {
            @if at % 2 == 0 { (piece) } @else { code { (piece) } }
        }
    }
}

pub fn code_text(line: &str) -> Markup {
    html! { (harmless_code(line)) }
}
