//! How things are said in C and C++.

use crate::languages::idioms::Idioms;
use crate::syntax::{Kind, Node, Patch, Syntax, layout};

pub static C: Idioms = Idioms {
    byte: "char",
    print: |_, value, ends_the_row| match ends_the_row {
        true => format!("puts({value})"),
        false => format!("printf({value})"),
    },
    ends_the_row: &[("puts", "printf", 10)],
    flushes: "fflush flush",
    repeated: |_, _| None,
    make_texts: "substr",
    appends: "append push push_back",
    shortens: Some("{}.pop_back();"),
    make_arrays: "vector string malloc calloc",
    variable_width: |literal, sign, width, name| {
        let value = literal.next_part().filter(|_| sign == "%")?;
        let argument = Patch::insert(value.start(), format!("{name}, "));
        Some(vec![Patch::new(width, "*"), argument])
    },
    reads: "scanf scanf_s fscanf cin stdin get_int get_long get_string",
    parses: "scanf scanf_s",
    read_for,
    opens: &[("fopen", Some("stdin")), ("freopen", None)],
    redirects: "freopen",
    settings: "exit swap tie sync_with_stdio",
    library: "printf scanf puts putchar cout cin endl main int char memset",
    #[rustfmt::skip]
    imports: &[
        ("using namespace std;", "cout cin endl string vector min max ios ios_base"),
        ("#include <stdio.h>", "printf scanf puts putchar"),
        ("#include <string.h>", "memset strlen strcpy memcpy"),
        ("#include <math.h>", "pow sqrt log log2"),
        ("#include <stdlib.h>", "abs malloc"),
        ("#include <stdbool.h>", "bool true false"),
        ("#include <iostream>", "cout cin endl"),
        ("#include <vector>", "vector"),
        ("#include <algorithm>", "fill reverse fill_n"),
    ],
    spellings: &[
        ("elif", "else if"),
        ("cin <<", "cin >>"),
        ("cout >>", "cout <<"),
        ("cin<<", "cin>>"),
        ("cout>>", "cout<<"),
        ("studio.h", "stdio.h"),
        ("iostream.h", "iostream"),
        (".length", ".length()"),
    ],
    function_starts: "void static int #define",
    ..Idioms::USUAL
};

pub static CPP: Idioms = Idioms {
    print: print_to_a_stream,
    repeated: |text, count| (text.len() == 1).then(|| format!("std::string({count}, '{text}')")),
    ..C
};

fn print_to_a_stream(syntax: &Syntax, value: &str, ends_the_row: bool) -> String {
    let cout = syntax.of_kind(Kind::Name).find(|it| it.text() == "cout");
    let as_written = cout.map(|it| it.within(Kind::Member).unwrap_or(it).text());
    match (as_written, ends_the_row) {
        (cout, true) => format!("{} << {value} << \"\\n\"", cout.unwrap_or("std::cout")),
        (Some(cout), false) => format!("{cout} << {value}"),
        (None, false) => format!("printf({value})"),
    }
}

fn read_for(number: Node) -> Option<Vec<Patch>> {
    let name = number.within(Kind::Declarator)?.declared_name()?;
    let read = match number.syntax.text.contains("iostream") {
        true => format!("std::cin >> {};", name.text()),
        false => format!("scanf(\"%d\", &{});", name.text()),
    };
    let no_value = Patch::new(name.end()..number.end(), "");
    Some(vec![no_value, layout::after(number.statement()?, &read)])
}
