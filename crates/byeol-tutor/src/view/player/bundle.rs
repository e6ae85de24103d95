//! ES modules as one script, since a page that is opened from a file can import nothing.
//!
//! Each module keeps a scope of its own. Whatever cannot be carried over exactly is an error.

use std::collections::HashMap;

use tree_sitter::{Node, Parser};

/// The script of the module `entry`, after all that it imports. Each module is a path and a text.
pub fn of(entry: &str, modules: &[(&str, &str)]) -> Result<String, String> {
    let mut bundle = Bundle {
        modules,
        exports: HashMap::new(),
        script: "const bundled = {};\n".to_owned(),
    };
    bundle.add(entry)?;
    Ok(bundle.script)
}

struct Bundle<'a> {
    modules: &'a [(&'a str, &'a str)],
    /// By each module's path. There are none yet while its imports are being added.
    exports: HashMap<String, Option<Vec<&'a str>>>,
    script: String,
}

impl<'a> Bundle<'a> {
    /// Gives the names that the module exports.
    fn add(&mut self, path: &str) -> Result<Vec<&'a str>, String> {
        if let Some(known) = self.exports.get(path) {
            return known.clone().ok_or(format!("{path} imports itself"));
        }
        self.exports.insert(path.to_owned(), None);
        let listed = self.modules.iter().find(|(other, _)| *other == path);
        let (_, text) = *listed.ok_or(format!("{path} is not in the list of modules"))?;
        let mut parser = Parser::new();
        let grammar = tree_sitter_javascript::LANGUAGE.into();
        parser
            .set_language(&grammar)
            .map_err(|error| error.to_string())?;
        let tree = parser
            .parse(text, None)
            .filter(|tree| !tree.root_node().has_error());
        let tree = tree.ok_or(format!("{path} does not parse"))?;
        if text.to_ascii_lowercase().contains("</script") || imports_as_it_runs(tree.root_node()) {
            return Err(format!("{path} cannot stand within a page"));
        }

        let (mut body, mut exports) = (String::new(), Vec::new());
        for statement in children(tree.root_node()) {
            let written = &text[statement.byte_range()];
            let unsupported = || format!("{path} has a form that is not supported: {written}");
            match statement.kind() {
                "import_statement" => {
                    let (names, from) = named_import(statement, text).ok_or_else(unsupported)?;
                    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
                    let from = format!("{folder}{from}");
                    let offered = self.add(&from)?;
                    if let Some(name) = names.iter().find(|name| !offered.contains(name)) {
                        return Err(format!("{path} imports {name}, which {from} lacks"));
                    }
                    body += &format!("const {{ {} }} = bundled[{from:?}];", names.join(", "));
                }
                "export_statement" => {
                    let (name, declaration) = export(statement, text).ok_or_else(unsupported)?;
                    exports.push(name);
                    body += declaration;
                }
                _ => body += written,
            }
            body += "\n";
        }
        let names = exports.join(", ");
        self.script +=
            &format!("bundled[{path:?}] = (() => {{\n{body}return {{ {names} }};\n}})();\n");
        self.exports.insert(path.to_owned(), Some(exports.clone()));
        Ok(exports)
    }
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

/// Whether it holds `import()` or `import.meta`.
fn imports_as_it_runs(node: Node) -> bool {
    let is_meta =
        node.kind() == "meta_property" && node.child(0).is_some_and(|word| word.kind() == "import");
    node.kind() == "import" || is_meta || children(node).into_iter().any(imports_as_it_runs)
}

/// The names and the path of `import { a, b } from "./path"`.
fn named_import<'a>(statement: Node, text: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
    let [clause, source] = children(statement)[..] else {
        return None;
    };
    let [list] = children(clause)[..] else {
        return None;
    };
    let name = |specifier: Node| {
        let is_plain = specifier.kind() == "import_specifier" && specifier.child_count() == 1;
        is_plain.then(|| &text[specifier.byte_range()])
    };
    let names: Option<_> = children(list).into_iter().map(name).collect();
    let path = text[source.byte_range()]
        .trim_matches(['"', '\''])
        .strip_prefix("./")?;
    (list.kind() == "named_imports").then_some((names?, path))
}

/// The name and the text of an exported function, class or single constant.
fn export<'a>(statement: Node, text: &'a str) -> Option<(&'a str, &'a str)> {
    let declaration = statement.child_by_field_name("declaration")?;
    let written = &text[declaration.byte_range()];
    let named = match children(declaration)[..] {
        [constant] if written.starts_with("const ") => constant,
        _ => declaration,
    };
    let name = named.child_by_field_name("name")?;
    let is_default = statement.child(1)?.kind() == "default";
    (name.kind() == "identifier" && !is_default).then(|| (&text[name.byte_range()], written))
}

#[cfg(test)]
mod tests {
    const LIBRARY: (&str, &str) = ("in/a.js", "export const one = 1;\nexport function two() {}");

    fn bundled(entry: &str) -> Result<String, String> {
        super::of("main.js", &[LIBRARY, ("main.js", entry)])
    }

    #[test]
    fn an_import_may_take_several_lines_and_a_text_is_left_alone() {
        let entry = "import {\n  one,\n  two,\n} from './in/a.js';\nconst code = `\nimport sys`;";
        assert_eq!(
            bundled(entry).unwrap(),
            "const bundled = {};\n\
             bundled[\"in/a.js\"] = (() => {\nconst one = 1;\nfunction two() {}\nreturn { one, two };\n})();\n\
             bundled[\"main.js\"] = (() => {\nconst { one, two } = bundled[\"in/a.js\"];\n\
             const code = `\nimport sys`;\nreturn {  };\n})();\n"
        );
    }

    #[test]
    fn what_would_change_its_meaning_is_refused() {
        for entry in [
            "import { three } from './in/a.js';",
            "import { one as first } from './in/a.js';",
            "import * as all from './in/a.js';",
            "import { one } from './b.js';",
            "import { one } from './main.js';",
            "function later() { import('./in/a.js'); }",
            "const here = import.meta.url;",
            "export let count = 0;",
            "export default function main() {}",
            "const end = '</script>';",
            "function (",
        ] {
            assert!(bundled(entry).is_err(), "{entry}");
        }
    }
}
