use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn measured(arguments: &str) -> Value {
    byeol(&format!("star {arguments} --json")).run().json()["stars"].take()
}

fn steps(arguments: &str) -> Vec<Value> {
    measured(arguments)
        .as_array()
        .unwrap()
        .iter()
        .map(|star| json!([star["n"], star["m"]]))
        .collect()
}

#[test]
fn every_way_to_name_a_star() {
    for words in [
        "6/2",
        "{6/2}",
        "6 2",
        "6",
        "6 --skip 1",
        "６／２",
        "Star of David",
        "다윗의 별",
        "6/4",
    ] {
        assert_eq!(steps(words), [json!([6, 2])], "{words}");
    }
    assert_eq!(steps("heptagram"), steps("7"));
    assert_eq!(steps("10").len(), 3);
    assert!(byeol("star 6/4").run().stderr.contains("{6/2}"));
    assert_eq!(byeol("star 6/2").run().stderr, "");
}

#[test]
fn several_stars_come_in_the_order_given() {
    for (words, expected) in [
        ("7/3 5/2 {6/2}", json!([[7, 3], [5, 2], [6, 2]])),
        ("12/4-7", json!([[12, 4], [12, 5], [12, 6], [12, 5]])),
        (
            "Star of David, 9/1~2 오각성",
            json!([[6, 2], [9, 1], [9, 2], [5, 2]]),
        ),
    ] {
        assert_eq!(json!(steps(words)), expected, "{words}");
    }
    let brief = byeol("star 5/1 6/2-3").run().ok();
    assert!(
        brief.ends_with("3 stars: 1 polygon, 1 compound, 1 asterisk\n"),
        "{brief}"
    );
}

#[test]
fn the_info_of_several_stars_starts_with_one_table() {
    let info = byeol("star 12/4-6 --info").run().ok();
    let table: Vec<_> = info
        .lines()
        .take(5)
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(
        table,
        [
            "star step gcd strokes turn",
            "{12/4} 4 4 4 120°",
            "{12/5} 5 1 1 150°",
            "{12/6} 6 6 6 180°",
            ""
        ]
    );
}

#[test]
fn points_alone_with_an_inner_ratio_are_one_star() {
    for n in [3, 4, 9, 300] {
        let stars = measured(&format!("{n} --inner 0.4 --points"));
        assert_eq!(stars.as_array().unwrap().len(), 1);
        assert_eq!(stars[0]["points"][0].as_array().unwrap().len(), 2 * n);
        let svg = byeol(&format!("star {n} --inner 0.4 --format svg"))
            .run()
            .ok();
        assert_eq!(svg.matches("<path").count(), 1);
    }
}

#[test]
fn points_follow_the_size_and_the_rotation() {
    let star = &measured("4/2 --width 6cm --rotate 90 --points")[0];
    assert_eq!(
        star["points"],
        json!([[[3.0, 0.0], [-3.0, 0.0]], [[0.0, -3.0], [0.0, 3.0]]])
    );
    assert_eq!((&star["width"], &star["unit"]), (&json!(6.0), &json!("cm")));
    assert!(measured("4/2")[0].get("points").is_none());
}

#[test]
fn a_page_adds_the_drawn_size_and_leaves_the_other_measures() {
    for (page, unit) in [("--paper a4", "mm"), ("--size 20cm", "cm")] {
        let mut star = measured(&format!("5/2 {page}"))[0].take();
        let drawn = star.as_object_mut().unwrap().remove("drawn").unwrap();
        assert_eq!(star, measured("5/2")[0]);
        let ran = byeol(&format!("star 5/2 {page} --info")).run();
        assert_eq!(ran.stderr, "");
        for (row, key) in [
            ("drawn radius", "radius"),
            ("thread length", "thread_length"),
        ] {
            let shown = ran.stdout.lines().find_map(|line| line.strip_prefix(row));
            let shown: f64 = shown
                .unwrap()
                .strip_suffix(unit)
                .unwrap()
                .trim()
                .parse()
                .unwrap();
            assert!((shown / drawn[key].as_f64().unwrap() - 1.0).abs() < 1e-6);
        }
    }
    let too_large = byeol("star 5/2 --radius 20cm --paper a4 --info").run();
    assert!(too_large.stderr.contains("larger than the paper"));
    assert!(too_large.ok().contains("20 cm"));
}

#[test]
fn measures_are_in_the_unit_that_was_given() {
    let star = &measured("4/1 --edge 3cm")[0];
    assert_eq!(
        (&star["unit"], &star["kind"]),
        (&json!("cm"), &json!("polygon"))
    );
    assert!((star["outline_area"].as_f64().unwrap() - 9.0).abs() < 1e-12);
    assert_eq!(measured("8/4")[0]["outline_perimeter"], Value::Null);
    assert_eq!(
        measured("8/4 --inner 0.5 --radius 10")[0]["notch_radius"],
        5.0
    );
    assert_eq!(
        measured("1000000/499999")[0]["crossings"],
        499_998_000_000u64
    );
}

#[test]
fn info_gives_the_order_and_the_moves() {
    let info = byeol("star 5/2 --info --edge 200").run().ok();
    for expected in [
        "0 → 2 → 4 → 1 → 3 → 0",
        "forward 200 px, right 144°",
        "720 degrees",
    ] {
        assert!(info.contains(expected), "{info}");
    }
}

#[test]
fn info_lists_every_pin_and_gives_an_outline_its_own_moves() {
    assert_eq!(
        byeol("star 103/51 --info").run().ok().matches('→').count(),
        103
    );
    let outline = byeol("star 5/2 --outline --info").run().ok();
    assert!(
        outline.contains("forward 0.7265425, left 72°") && !outline.contains('→'),
        "{outline}"
    );
}

#[test]
fn the_extension_chooses_the_format_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    for (extension, start) in [
        ("SVG", &b"<svg"[..]),
        ("Png", b"\x89PNG"),
        ("pdf", b"%PDF"),
        ("py", b"import"),
        ("txt", b"  "),
    ] {
        let path = folder.path().join(format!("star.{extension}"));
        assert_eq!(byeol("star 7/3 -o").arg(&path).run().ok(), "");
        let saved = fs::read(path).unwrap();
        assert!(saved.starts_with(start), "{extension}");
        assert!(
            saved
                == byeol("star 7/3 --format")
                    .arg(extension)
                    .output()
                    .unwrap()
                    .stdout
        );
    }
}

#[test]
fn colours_go_round_the_components() {
    let svg = byeol("star 9/3 --format svg --stroke rgb(1,2,3),#f008")
        .run()
        .ok();
    let paths: Vec<_> = svg
        .lines()
        .filter(|line| line.starts_with("<path"))
        .collect();
    assert!(paths[0].contains("#010203") && paths[0].matches('Z').count() == 2);
    assert!(paths[1].contains("#ff0000") && paths[1].contains("stroke-opacity"));
}

#[test]
fn a_refusal_touches_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, words) in [
        ("5/0 -o a.svg", "never leaves"),
        ("5/10 -o a.svg", "never leaves"),
        ("4 -o a.svg", "4/1"),
        ("2/1 -o a.svg", "from 3"),
        ("-5 -o a.svg", "not a star"),
        ("1000001/2 --json", "1,000,000"),
        ("100001/2 -o a.svg", "100,000"),
        ("205 -o a.svg", "101 stars"),
        ("pentagramm", "'pentagram'"),
        ("5/2 star of davit", "'star of davit' is not"),
        ("5/2 7 3", "'7' needs its step"),
        ("12/6-1", "smaller step first"),
        ("12/1-12", "never leaves"),
        ("12/0-18446744073709551615", "1 to 100"),
        ("300/1-60 300/61-120 --json", "120 stars"),
        ("5/2 --points", "--json"),
        ("2 --inner 0.5", "from 3"),
        ("5/2 --width 10 --radius 10", "cannot be used with"),
        ("5/2 --width 10cm", "--width"),
        ("5/2 --skip 1", "--skip"),
        ("5/2 --size 16385 -o a.png", "16384"),
        ("5/2 --size 201in -o a.pdf", "19200"),
        ("5/2 --stroke \"/><script> -o a.svg", "not a colour"),
        ("5/2 --radius -1 -o a.svg", "length"),
        ("5/2 --radius NaN -o a.svg", "length"),
        ("5/2 --edge inf -o a.svg", "length"),
        ("5/2 --rotate nan -o a.svg", "number"),
        ("5/2 --inner 1.5 -o a.svg", "inner ratio"),
        ("5/2 --size 10 --radius 10", "cannot be used with"),
        ("5/2 --stroke-width 900 -o a.svg", "so thick"),
        (
            "5/2 --radius 12cm --paper a4 -o a.pdf",
            "larger than the paper",
        ),
        ("8/4 --outline -o a.svg", "--inner"),
        ("5/2 --stroke none -o a.svg", "--dots"),
        ("8/4 --stroke none --fill red -o a.svg", "nothing to draw"),
        ("5/2 -o a.jpg", ".svg, .png"),
        ("5/2 -o a.png --format svg", "disagree"),
        ("5/2 --json --format svg", "both"),
        ("5/2 --animate -o a.png", "--animate"),
        ("5/2 --animate", "--animate"),
        ("5/2 --join miter -o a.py", "--join"),
        ("5/2 --edge 100 -o a.txt", "--edge"),
        ("5/2 --stroke red -o a.txt", "--stroke"),
        ("5/2 --fill red", "--fill"),
    ] {
        byeol(&format!("star {arguments}"))
            .current_dir(&folder)
            .run()
            .refused(words);
    }
    assert!(names_in(folder.path()).is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_while_a_png_streams() {
    byeol("star 103/51 --format png -o /dev/full")
        .run()
        .refused("no space");
}
