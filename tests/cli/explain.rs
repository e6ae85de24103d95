use serde_json::{Value, json};

use crate::support::*;

fn traced(arguments: &str) -> Value {
    byeol(&format!("explain {arguments} --json")).run().json()
}

fn places(arguments: &str) -> Value {
    traced(arguments)["calls"]
        .as_array()
        .unwrap()
        .iter()
        .map(|call| json!([call["x"], call["y"], call["size"]]))
        .collect()
}

#[test]
fn calls_come_in_the_order_they_are_made() {
    assert_eq!(
        places("2448 12 --depth 1"),
        json!([[6, 0, 6], [0, 6, 6], [12, 6, 6]])
    );
    assert_eq!(
        places("2448 12 --origin apex --depth 1"),
        json!([[0, 0, 6], [-6, 6, 6], [6, 6, 6]])
    );
    assert_eq!(
        places("2448 6 --method apex"),
        json!([[5, 0, 6], [5, 0, 3], [2, 3, 3], [8, 3, 3]])
    );
    assert_eq!(
        traced("2448 12")["calls"][2],
        json!({"depth": 2, "x": 9, "y": 0, "size": 3})
    );
    assert_eq!(places("2447 9")[5], json!([6, 3, 3]));
}

#[test]
fn nested_calls_move_inward_down_to_one_star() {
    for (figure, expected) in [
        ("10994 3", json!([[0, 0, 3], [2, 2, 2], [4, 4, 1]])),
        ("10997 2", json!([[0, 0, 2], [2, 2, 1]])),
        (
            "10993 4",
            json!([[0, 0, 4], [8, 1, 3], [12, 4, 2], [14, 5, 1]]),
        ),
        ("10993 1", json!([[0, 0, 1]])),
        ("10994 100 --depth 50", json!([[100, 100, 50]])),
    ] {
        assert_eq!(places(&format!("{figure} --method nested")), expected);
    }
    assert_eq!(
        traced("10997 3 --method nested")["cost"],
        json!({"calls": 3, "depth": 2, "array_rows": 11, "array_columns": 9, "bytes": answer(10997, 3).len()})
    );
}

#[test]
fn nested_is_the_default_but_for_json() {
    let text = byeol("explain 10994 3").run().ok();
    for expected in [
        "method nested",
        "h = 4 * n - 3",
        "if n == 1:",
        "draw(x + 2, y + 2, n - 1)",
        "array: 9 x 9",
    ] {
        assert!(text.contains(expected), "no {expected} in {text}");
    }
    let folder = tempfile::tempdir().unwrap();
    let ran = byeol("explain 10994 3 --json -o page.html")
        .current_dir(&folder)
        .run();
    assert_eq!(ran.json(), traced("10994 3 --method runs"));
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains(r#""first":"nested""#));
}

#[test]
fn runs_with_no_formula_point_to_the_method_that_works() {
    for (figure, method) in [("10994 3", "nested"), ("2448 6", "corner")] {
        let text = byeol(&format!("explain {figure} --method runs")).run().ok();
        assert!(text.contains(&format!("`--method {method}`")), "{text}");
    }
}

#[test]
fn the_other_methods_have_their_own_keys() {
    assert_eq!(
        traced("2448 6 --method rows")["stages"],
        json!([{"size": 6, "gaps": [5, 3, 1]}])
    );
    assert_eq!(
        traced("2447 9 --method rows")["stages"],
        json!([{"size": 9, "gaps": [3, 3, 3]}])
    );
    assert_eq!(traced("2442 3")["rows"], json!([[2, 1], [1, 3], [0, 5]]));
    let cell = traced("2448 1610612736 --cell 1610612735,4");
    assert_eq!(
        (&cell["method"], &cell["star"]),
        (&json!("digits"), &json!(true))
    );
}

#[test]
fn the_judges_largest_n_fits_and_is_told_briefly() {
    for (arguments, calls, array) in [
        ("2448 3072", "88,573", "3072 x 6143"),
        ("2447 2187", "299,593", "2187 x 2187"),
    ] {
        let text = byeol(&format!("explain {arguments}")).run().ok();
        assert!(
            text.contains(calls) && text.contains(array) && text.contains("-o page.html"),
            "{text}"
        );
        assert!(text.lines().count() < 60);
    }
}

#[test]
fn the_pointer_to_the_page_keeps_the_method() {
    assert!(
        byeol("explain 2447 6561 --method rows")
            .run()
            .ok()
            .contains("`byeol explain 2447 6561 --method rows -o page.html`")
    );
}

#[test]
fn each_call_is_marked_on_its_picture() {
    let text = byeol("explain 2448 12 --depth 1").run().ok();
    let rows = text.lines().filter_map(|line| line.split_once(" |"));
    let marks: Vec<_> = rows
        .flat_map(|(y, row)| row.match_indices('O').map(move |(x, _)| (x, y.trim())))
        .collect();
    assert_eq!(marks, [(6, "0"), (0, "6"), (12, "6")]);
}

#[test]
fn linear_runs_get_their_formula() {
    let text = byeol("explain 2442 3").run().ok();
    assert!(
        text.contains("i = 0 .. N - 1: (N - i - 1) blanks, (2i + 1) stars"),
        "{text}"
    );
}

#[test]
fn what_does_not_fit_is_refused() {
    for (arguments, words) in [
        ("2447 9 --method apex", "corner, rows, digits, runs"),
        ("2442 3 --cell 1,1", "these do: runs"),
        ("2448 12 --method rows --cell 1,1", "digits"),
        ("2448 12 --method corner --origin apex", "apex"),
        ("2448 12 --depth 3", "0 to 2"),
        ("2448 12 --cell 12,0", "outside"),
        ("2448 12 --cell 3", "ROW,COL"),
        ("2448 12288", "500,000"),
        ("2448 1610612736 --method rows", "500,000"),
        ("2447 1162261467", "500,000"),
        ("2442 3 --method nested", "these do: runs"),
        ("10994 3 --depth 3", "0 to 2"),
        ("10994 501", "at most 500"),
        ("10993 31", "500,000"),
        ("10993 14 -o no/a.html", "2^27"),
        ("10995 400000", "500,000"),
        ("2448 12 --method digits -o no/a.html", "no steps"),
        ("2448 12 -o no/a.png", ".html"),
        ("2438 20000 -o no/a.html", "2^27"),
    ] {
        byeol(&format!("explain {arguments}")).run().refused(words);
    }
}

#[test]
fn the_largest_page_is_under_5_mb() {
    let page = tempfile::Builder::new()
        .suffix(".html")
        .tempfile()
        .unwrap()
        .into_temp_path();
    for figure in ["2448 3072", "2447 2187"] {
        byeol(&format!("explain {figure} -o")).arg(&page).run().ok();
        let size = page.metadata().unwrap().len();
        assert!((1_000_000..5_000_000).contains(&size), "{figure}: {size}");
    }
}
