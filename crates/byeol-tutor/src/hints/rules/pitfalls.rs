//! When the search tries each of the mistakes that findings name too. They are in `crate::pitfalls`.

use super::prelude::*;
use crate::pitfalls::*;

pub static VOID_MAIN: Rule = Rule::repair("exit-status", Sites::Source, |it, _| {
    void_main::find(it.syntax)?.alone()
})
.when(|it| it.found(Code::Crash) || it.complains(Cause::VoidMain));

pub static PACKAGE_LINE: Rule = Rule::repair("class-name", Sites::Source, |it, _| {
    package_line::find(it.syntax)?.alone()
})
.when(|it| it.found(Code::ClassName));

pub static MISSING_ADDRESS: Rule = Rule::guess("wrong-input", Sites::Source, |it, _| {
    Some(missing_address::find(it.syntax, &it.variables))
})
.that(Effect::Reads)
.twins(Twins::All)
// Until it is mended, every trial crashes.
.also(AsRepair {
    when: |it| !it.failure.is_unbuilt(),
    keep: |_, edit| Some(edit),
});

pub static SHARED_ROWS: Rule = Rule::guess("shared-rows", ANYWHERE, |_, node| {
    shared_rows::at(node).and_then(|(edit, _)| edit.alone())
})
.twins(Twins::All);

pub static UNFILLED_ARRAY: Rule = Rule::guess("array-not-filled", ANYWHERE, |it, node| {
    unfilled_array::at(node, &it.variables)
})
.also(AsRepair {
    when: |it| it.found(Code::UnstableOutput),
    keep: |_, edit| Some(edit),
});

pub static UNFLUSHED_WRITER: Rule = Rule::guess("not-flushed", ANYWHERE, |_, node| {
    unflushed_writer::at(node)?.alone()
})
.also(AsRepair {
    when: |it| it.found(Code::NoOutput),
    keep: |_, edit| Some(edit),
});
