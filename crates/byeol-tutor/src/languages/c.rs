//! C.

use super::definition::{Dialect, SourceLanguage};
use super::recipe::Tool;
use super::{native, visual_studio};

static COMPILER: Tool = Tool {
    introduce: &["-v"],
    ..Tool::new(
        &["gcc", "cl", "clang", "cc"],
        "BYEOL_CC",
        "gcc (Windows: Visual Studio C++, MinGW-w64)",
    )
};

pub static C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    is_evident_in: |text| native::is_evidently_cpp(text) == Some(false),
    dialect: Some(Dialect::C),
    tools: &[&COMPILER],
    recipe: |setting| native::recipe("Main.c", setting),
    control: "#include <stdio.h>\nint main(void) { puts(\"*\"); return 0; }\n",
    missing: native::missing,
    needs_a_classroom: |source, _| visual_studio::needs_a_classroom(source),
    is_beyond_the_compiler: native::is_beyond_the_compiler,
    advice: native::advice,
    ..SourceLanguage::DEFAULT
};
