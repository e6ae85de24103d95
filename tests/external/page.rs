use std::process::Command;

use crate::support::*;

#[test]
fn the_page_works_in_chromium() {
    let report = Command::new("node")
        .args([
            "--test",
            "--test-reporter=tap",
            "tests/external/page.test.mjs",
        ])
        .env("BYEOL", BYEOL)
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
