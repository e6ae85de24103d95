//! A notebook's cell without what IPython adds to Python: `%magic`, `!command` and `name?`.

/// These run the rest of their line or cell as Python, once.
const RUN_PYTHON: &[&str] = &["time", "prun", "capture", "python", "python3"];

#[derive(Debug, PartialEq, Eq)]
pub enum Content {
    Python(String),
    File {
        name: String,
        text: String,
        appends: bool,
    },
    /// For a shell, a page or another tool.
    Other,
}

pub fn content_of(cell: &str) -> Content {
    let lines: Vec<_> = cell
        .lines()
        .skip_while(|line| line.trim().is_empty())
        .collect();
    // The indent of the first line is taken off every line that has it.
    let indent = lines.first().map_or("", |first| indent_of(first));
    // A cell's magic is still meant as one when a comment stands above it.
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let start = lines
        .iter()
        .position(is_code)
        .filter(|&first| lines[first].trim_start().starts_with("%%"));
    let mut lines = lines[start.unwrap_or(0)..]
        .iter()
        .map(|line| line.strip_prefix(indent).unwrap_or(line))
        .peekable();
    while let Some(magic) = lines.next_if(|line| line.starts_with("%%")) {
        let mut words = magic["%%".len()..].split_whitespace();
        match words.next().unwrap_or_default() {
            "writefile" | "file" => {
                let (flags, name): (Vec<_>, Vec<_>) = words.partition(|word| word.starts_with('-'));
                return Content::File {
                    name: name.join(" ").trim_matches(['"', '\'']).to_owned(),
                    text: lines.flat_map(|line| [line, "\n"]).collect(),
                    appends: flags.iter().any(|flag| ["-a", "--append"].contains(flag)),
                };
            }
            name if RUN_PYTHON.contains(&name) => {}
            _ => return Content::Other,
        }
    }
    Content::Python(plain_python(lines))
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn plain_python<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    let (mut code, mut statement) = (String::new(), Statement::default());
    while let Some(line) = lines.next() {
        if statement.goes_on() {
            statement.read(line);
            code.extend([line, "\n"]);
            continue;
        }
        let (indent, text) = (indent_of(line), without_timing(line.trim_start()));
        let before_comment = statement.read(text).trim_end();
        let assigned = before_comment.split_once('=').filter(|(target, value)| {
            let is_names = target
                .chars()
                .all(|c| c.is_alphanumeric() || "_, ".contains(c));
            is_names && value.trim_start().starts_with(['%', '!'])
        });
        let asks_for_help = before_comment.ends_with('?') && !statement.goes_on();
        if !text.starts_with(['%', '!', '?']) && !asks_for_help && assigned.is_none() {
            code.extend([indent, text, "\n"]);
            continue;
        }
        // A command is no Python, so its quotes and brackets open nothing.
        statement = Statement::default();
        if text.ends_with('\\') {
            lines.find(|line| !line.ends_with('\\'));
        }
        // It may be all that a block holds.
        if !indent.is_empty() {
            code.extend([indent, "pass\n"]);
        }
    }
    code
}

/// The statement in `%time draw(n)`.
fn without_timing(text: &str) -> &str {
    let magic = text
        .strip_prefix('%')
        .and_then(|magic| magic.split_once(' '));
    match magic {
        Some((name, statement)) if RUN_PYTHON.contains(&name) => statement.trim_start(),
        _ => text,
    }
}

/// What is still open at the end of a line. IPython looks only at the line that starts a statement.
#[derive(Default)]
struct Statement {
    brackets: usize,
    quote: Option<&'static str>,
    has_a_backslash: bool,
}

impl Statement {
    fn goes_on(&self) -> bool {
        self.brackets > 0 || self.quote.is_some() || self.has_a_backslash
    }

    /// Returns the line without its comment.
    fn read<'a>(&mut self, line: &'a str) -> &'a str {
        self.has_a_backslash = false;
        let mut rest = line.chars();
        loop {
            let here = rest.as_str();
            let quotes = ["'''", "\"\"\"", "'", "\""].into_iter();
            let mut quotes = quotes.filter(|quote| self.quote.is_none_or(|open| open == *quote));
            if let Some(quote) = quotes.find(|quote| here.starts_with(quote)) {
                self.quote = self.quote.xor(Some(quote));
                rest = here[quote.len()..].chars();
                continue;
            }
            match (rest.next(), self.quote) {
                (Some('\\'), _) => self.has_a_backslash = rest.next().is_none(),
                (Some('#'), None) => return &line[..line.len() - here.len()],
                (Some('(' | '[' | '{'), None) => self.brackets += 1,
                (Some(')' | ']' | '}'), None) => self.brackets = self.brackets.saturating_sub(1),
                (Some(_), _) => {}
                (None, _) => return line,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ipythons_own_lines_are_left_out() {
        for (cell, python) in [
            ("%%time\nn = 1", "n = 1\n"),
            ("!echo it's (\n%cd a\nn = 1", "n = 1\n"),
            ("!pip install \\\n  a \\\n  b\nn = 1", "n = 1\n"),
            ("if n:\n    !ls\nprint(n)", "if n:\n    pass\nprint(n)\n"),
            ("print?\nstr.center?? # 뭐지\n?len\nn = 1", "n = 1\n"),
            ("files = !ls\nn = 1", "n = 1\n"),
            ("%time draw(n,\n % 2)", "draw(n,\n % 2)\n"),
            ("\n  n = 1\n  if n:\n    n = 2", "n = 1\nif n:\n  n = 2\n"),
        ] {
            assert_eq!(content_of(cell), Content::Python(python.into()), "{cell}");
        }
        assert_eq!(content_of("%%bash\necho 5 | ./star"), Content::Other);
    }

    #[test]
    fn python_that_looks_like_them_is_kept() {
        for cell in [
            "print(n\n% 2, n\n!= 3)\n",
            "m = n \\\n% 2\n",
            "s = '''(\n!*!\n%*%\nwhat?\n'''\n",
            "print('\\'', \"#\", n\n% 2)  # 맞나?\n",
            "s = 'n = %d' % n\nprint('a=!')\nn %= 2\n",
        ] {
            assert_eq!(content_of(cell), Content::Python(cell.into()));
        }
    }
}
