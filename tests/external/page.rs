use std::fs;
use std::process::Command;

use byeol_core::Language;
use byeol_tutor::explain::{Method, Request};
use byeol_tutor::view::explain::page;

use crate::sample_rules::sample_fractals;
use crate::support::*;

#[test]
fn the_page_works_in_chromium() {
    // The pages of fractals made from a rule, each beside its figure.
    let rule_pages = tempfile::tempdir().unwrap();
    for (index, pattern) in sample_fractals().enumerate() {
        let figure = pattern.figure(pattern.max_size()).unwrap();
        let html = page::of(Request::new(figure, Method::Corner), Language::English).unwrap();
        let path = rule_pages.path().join(index.to_string());
        fs::write(path.with_extension("html"), html).unwrap();
        fs::write(
            path.with_extension("txt"),
            format!("{}\n{figure}", pattern.name()),
        )
        .unwrap();
    }
    let report = Command::new("node")
        .args([
            "--test",
            "--test-reporter=tap",
            "tests/external/page.test.mjs",
            "tests/external/page-controls.test.mjs",
            "tests/external/page-layout.test.mjs",
            "tests/external/page-record.test.mjs",
            "tests/external/feedback.test.mjs",
        ])
        .env("BYEOL", BYEOL)
        .env("RULE_PAGES", rule_pages.path())
        .current_dir(ROOT)
        .run()
        .ok();
    assert!(
        report.contains("# fail 0")
            && report.contains("# skipped 0")
            && !report.contains("# pass 0"),
        "{report}"
    );
}
