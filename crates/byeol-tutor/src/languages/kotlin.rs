//! Kotlin, which runs as Java does.

use super::definition::SourceLanguage;
use super::java::{ALLOWANCE, JAVA, SMALL_STACK, on_jvm};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["kotlinc"], "BYEOL_KOTLINC");

pub static KOTLIN: SourceLanguage = SourceLanguage {
    name: "Kotlin",
    extensions: &["kt"],
    recipe: |_| Recipe {
        build: Some(Step::new(&COMPILER, "Main.kt -include-runtime -d Main.jar")),
        run: on_jvm("-jar Main.jar"),
    },
    build_seconds: 90,
    allowance: ALLOWANCE,
    small_stack: SMALL_STACK,
    also_reads: &[&JAVA],
    ..SourceLanguage::DEFAULT
};
