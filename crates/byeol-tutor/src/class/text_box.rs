//! Code that was typed into a learning system's text box.

use html5gum::{StartTag, Token, Tokenizer};

use crate::encoding::with_line_feeds;
use crate::languages::evident_in;

const BLOCKS: &[&str] = &[
    "p",
    "div",
    "pre",
    "li",
    "tr",
    "blockquote",
    "body",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
/// Canvas puts the assignment's and the student's names in a title and in a heading.
const UNSEEN: &[&str] = &["title", "h1", "style", "script"];
/// An editor's indent button adds 30 or 40 pixels.
const PIXELS_PER_BLANK: usize = 10;
const MOST_BLANKS: usize = 200;

/// The text's blocks of code, or else all of it. There is at least one.
pub fn programs_in(typed: &str) -> Vec<String> {
    let typed = with_line_feeds(typed);
    let page = match typed.trim_start().starts_with('<') {
        true => Page::read(&typed),
        false => Page {
            text: typed,
            ..Page::default()
        },
    };
    let is_a_program = |text: &String| evident_in(text).is_some();
    // Some editors make a block of each line.
    let joined = page.code_blocks.join("\n");
    let programs = match page.code_blocks {
        blocks if !blocks.is_empty() && blocks.iter().all(is_a_program) => blocks,
        _ if is_a_program(&joined) => vec![joined],
        _ => vec![page.text.trim_start().to_owned()],
    };
    // Editors keep blanks by making them unbreakable, which no compiler reads.
    let plain = |text: &String| text.replace('\u{a0}', " ").replace('\u{200b}', "");
    programs.iter().map(plain).collect()
}

#[derive(Default)]
struct Page {
    text: String,
    code_blocks: Vec<String>,
    /// Where in `text` the open `<pre>` starts.
    block_start: Option<usize>,
    is_unseen: bool,
    /// Whether a tag has just ended a line, so that a line feed in the HTML means nothing more.
    is_after_a_break: bool,
    indent: usize,
}

impl Page {
    fn read(html: &str) -> Page {
        let mut page = Page::default();
        for Ok(token) in Tokenizer::new(html) {
            match token {
                Token::StartTag(tag) => page.open(&tag),
                Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
                Token::String(text) if !page.is_unseen => {
                    page.write(&String::from_utf8_lossy(&text));
                }
                _ => {}
            }
        }
        page
    }

    fn open(&mut self, tag: &StartTag<()>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        self.is_unseen |= UNSEEN.contains(&name);
        if name == "br" {
            self.text.push('\n');
            self.is_after_a_break = true;
        } else if BLOCKS.contains(&name) {
            self.end_line();
            let style = tag.attributes.get(&b"style"[..]);
            let style = style.map(|style| String::from_utf8_lossy(style));
            self.indent = style.and_then(|style| indent_in(&style)).unwrap_or(0);
        }
        if name == "pre" {
            self.block_start = Some(self.text.len());
        }
    }

    fn close(&mut self, name: &str) {
        self.is_unseen &= !UNSEEN.contains(&name);
        if let Some(start) = self.block_start.take_if(|_| name == "pre") {
            self.code_blocks.push(self.text[start..].to_owned());
        }
        if BLOCKS.contains(&name) {
            self.end_line();
        }
    }

    fn is_at_a_lines_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn end_line(&mut self) {
        if !self.is_at_a_lines_start() {
            self.text.push('\n');
        }
        self.is_after_a_break = true;
    }

    fn write(&mut self, mut text: &str) {
        if std::mem::take(&mut self.is_after_a_break)
            && let Some(rest) = text.strip_prefix('\n')
        {
            let is_layout = self.block_start.is_none() && rest.trim_ascii().is_empty();
            text = if is_layout { "" } else { rest };
        }
        if self.is_at_a_lines_start() && !text.is_empty() {
            self.text += &" ".repeat(self.indent);
        }
        self.text += text;
    }
}

fn indent_in(style: &str) -> Option<usize> {
    let starts = ["padding-left:", "margin-left:"];
    let (_, rest) = starts.iter().find_map(|start| style.split_once(start))?;
    let pixels: usize = rest.split_once("px")?.0.trim().parse().ok()?;
    Some((pixels / PIXELS_PER_BLANK).min(MOST_BLANKS))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "n = int(input())\nif n < 9:\n    print(\"*\" * n)";

    #[test]
    fn code_comes_back_as_it_was_typed_in_each_editor() {
        for html in [
            "<!DOCTYPE html><html><body><p>n = int(input())</p>\r\n<p>if n &lt; 9:</p>\r\n<p>&nbsp; &nbsp; print(&quot;*&quot; * n)</p></body></html>",
            "<p>n = int(input())<br />\nif n &lt; 9:<br />\n    print(\"*\" * n)<br></p>",
            "<div><span>n</span> = int(input())</div><div>if n &#60; 9:</div><p style=\"padding-left: 40px;\">print(\"*\" * n)</p>",
            "<p>제 답입니다</p><pre><code>n = int(input())\nif n &lt; 9:\n    print(\"*\" * n)</code></pre><p>Thanks!</p>",
            "<pre>n = int(input())</pre><pre>if n &lt; 9:</pre><pre>    print(\"*\" * n)</pre>",
            "<html>\n<head>\n  <title>Week 3: Kim</title>\n</head>\n<body>\n<h1>Week 3: Kim</h1>\n<div style=\"width: 600px; padding: 20px;\">\n  n = int(input())\nif n &lt; 9:\n    print(\"*\" * n)\n</div>\n</body>",
            CODE,
        ] {
            let programs = programs_in(html);
            assert_eq!(
                Vec::from_iter(programs.iter().map(|it| it.trim_end())),
                [CODE],
                "{html}"
            );
        }
    }

    #[test]
    fn each_block_that_is_a_program_stands_alone() {
        let html = "<p>1</p><pre>print(1)</pre><p>2</p><pre>print(2)</pre>";
        assert_eq!(programs_in(html), ["print(1)", "print(2)"]);
    }
}
