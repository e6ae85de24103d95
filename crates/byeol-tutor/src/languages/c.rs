//! C.

use super::definition::SourceLanguage;
use super::recipe::{Recipe, Setting, Step, System, Tool};

static COMPILER: Tool = Tool::new(&["gcc", "clang", "cc"], "BYEOL_CC");

pub static C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    recipe: |setting| {
        native_recipe(
            &COMPILER,
            "-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ Main.c -o Main.exe -lm",
            setting,
        )
    },
    ..SourceLanguage::DEFAULT
};

pub(super) fn native_recipe(compiler: &'static Tool, arguments: &str, setting: &Setting) -> Recipe {
    let mut build = Step::new(compiler, arguments);
    // On Linux the parent process sets the size of the stack; elsewhere the linker does.
    build.arguments.extend(match setting.system {
        System::Linux => None,
        System::MacOs => Some(format!(
            "-Wl,-stack_size,{:#x}",
            setting.stack_bytes.min(512 << 20)
        )),
        System::Windows => Some(format!("-Wl,--stack,{}", setting.stack_bytes.min(1 << 30))),
    });
    Recipe {
        build: Some(build),
        run: Step::BUILT,
    }
}
