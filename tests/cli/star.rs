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
            "5/2 --radius 11cm --paper a4 -o a.pdf",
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
