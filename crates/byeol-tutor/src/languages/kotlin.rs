//! Kotlin, which runs as Java does.

use super::definition::SourceLanguage;
use super::java::{self, ALLOWANCE, JAVA, RUNTIME, SMALL_STACK, on_jvm};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["kotlinc"], "BYEOL_KOTLINC", "Kotlin");

pub static KOTLIN: SourceLanguage = SourceLanguage {
    name: "Kotlin",
    extensions: &["kt"],
    is_evident_in: |text| text.contains("fun main("),
    tools: &[&COMPILER, &RUNTIME],
    recipe: |setting| {
        let build = Step::new(0, "Main.kt -include-runtime -d Main.jar");
        Recipe::new(
            "Main.kt",
            setting.source,
            Some(build),
            on_jvm("-jar Main.jar", setting),
        )
    },
    control: "fun main() { println(\"*\") }\n",
    build_seconds: 90,
    allowance: ALLOWANCE,
    small_stack: SMALL_STACK,
    also_reads: &[&JAVA],
    advice: java::advice,
    ..SourceLanguage::DEFAULT
};
