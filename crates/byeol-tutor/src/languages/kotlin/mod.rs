//! Kotlin, which runs as Java does.

#[cfg(not(target_family = "wasm"))]
mod harmless;

use super::definition::SourceLanguage;
use super::java::JAVA;
use super::java::recipe::{RUNTIME, on_jvm};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["kotlinc"], "BYEOL_KOTLINC", "Kotlin");

pub static KOTLIN: SourceLanguage = SourceLanguage {
    name: "Kotlin",
    extensions: &["kt"],
    is_evident_in: |text| text.contains("fun main("),
    tools: &[&COMPILER, &RUNTIME],
    recipe: |setting| {
        let build = Step::new(0, "Main.kt -include-runtime -d Main.jar");
        let run = on_jvm("-jar Main.jar", setting);
        Recipe::new("Main.kt", setting.source, Some(build), run)
    },
    control: "fun main() { println(\"*\") }\n",
    build_seconds: 90,
    allowance: JAVA.allowance,
    small_stack: JAVA.small_stack,
    also_reads: &[&JAVA],
    advice: JAVA.advice,
    #[cfg(not(target_family = "wasm"))]
    grammar: Some(&harmless::GRAMMAR),
    #[cfg(not(target_family = "wasm"))]
    harmless: &harmless::HARMLESS,
    ..SourceLanguage::DEFAULT
};
