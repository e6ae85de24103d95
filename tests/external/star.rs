//! byeol's pictures as other programs read them.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn run_in(folder: &Path, line: &str) -> String {
    let mut words = line.split(' ');
    Command::new(words.next().unwrap())
        .args(words)
        .current_dir(folder)
        .run()
        .ok()
}

/// Width, height, and the mean of each channel in each block of 8 by 8 pixels.
fn blurred(path: &Path) -> (u32, u32, Vec<f64>) {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap()))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let (width, columns) = (frame.width as usize, frame.width.div_ceil(8) as usize);
    let mut blocks = vec![0.0; columns * frame.height.div_ceil(8) as usize * 3];
    for (at, pixel) in pixels.chunks(frame.color_type.samples()).enumerate() {
        for channel in 0..3 {
            blocks[(at / width / 8 * columns + at % width / 8) * 3 + channel] +=
                f64::from(pixel[channel]) / 64.0;
        }
    }
    (frame.width, frame.height, blocks)
}

#[test]
fn svg_png_and_pdf_show_the_same_picture() {
    let folder = tempfile::tempdir().unwrap();
    for style in [
        "7/3 --join miter --stroke-width 12 --fill gold --fill-rule evenodd",
        "9 --stroke #f008,navy --stroke-width 5 --rotate 10",
        "12/5 --dots --paper letter",
        "6/2 --outline --fill #00f6 --stroke black --stroke-width 4",
        "8/4 --inner 0.3 --radius 50mm --fill teal",
    ] {
        for extension in ["svg", "png", "pdf"] {
            byeol(&format!(
                "star {style} --background white -o star.{extension}"
            ))
            .current_dir(&folder)
            .run()
            .ok();
        }
        run_in(folder.path(), "rsvg-convert star.svg -b white -o svg.png");
        run_in(
            folder.path(),
            "pdftoppm -r 96 -png -singlefile star.pdf pdf",
        );
        let ours = blurred(&folder.path().join("star.png"));
        for other in ["svg.png", "pdf.png"] {
            let theirs = blurred(&folder.path().join(other));
            assert_eq!((ours.0, ours.1), (theirs.0, theirs.1), "{style}: {other}");
            let worst = ours
                .2
                .iter()
                .zip(theirs.2)
                .map(|(a, b)| (a - b).abs())
                .fold(0.0, f64::max);
            assert!(worst < 40.0, "{style}: {other} differs by {worst}");
        }
    }
}

#[test]
fn the_still_view_of_an_animation_is_the_finished_star() {
    let render = |flag: &str| {
        let svg = byeol(&format!("star 9/3 --format svg {flag}")).run().ok();
        Command::new("rsvg-convert").run_with(svg.as_bytes()).ok()
    };
    assert!(render("--animate") == render(""));
}

#[test]
fn a_plotter_tool_reads_the_true_length() {
    let svg = byeol("star 6/2 --edge 100mm --stroke black --format svg")
        .run()
        .ok();
    let vpype = Path::new(ROOT).join("target/python/bin/vpype");
    let report = Command::new(vpype)
        .args(["read", "-", "stat"])
        .run_with(svg.as_bytes())
        .ok();
    let length = report
        .lines()
        .find_map(|line| line.trim().strip_prefix("Length: "))
        .unwrap();
    assert!(
        (length.parse::<f64>().unwrap() * 25.4 / 96.0 - 600.0).abs() < 0.01,
        "{report}"
    );
}

#[test]
fn rsvg_reads_the_largest_svg() {
    let folder = tempfile::tempdir().unwrap();
    byeol("star 100000/3 --dots -o star.svg")
        .current_dir(&folder)
        .run()
        .ok();
    run_in(folder.path(), "rsvg-convert star.svg -b white -o star.png");
    let (.., blocks) = blurred(&folder.path().join("star.png"));
    assert!(blocks.iter().any(|&brightness| brightness < 250.0));
}

/// What the real turtle does with a star's program, on a screen of this size.
#[derive(serde::Deserialize)]
struct Walk {
    lines: Vec<[f64; 4]>,
    colours: Vec<String>,
    window: [f64; 2],
}

fn walk(style: &str, screen: &str) -> Walk {
    let folder = tempfile::tempdir().unwrap();
    byeol(&format!("star {style} -o star.py"))
        .current_dir(&folder)
        .run()
        .ok();
    let traced = Command::new("xvfb-run")
        .args([
            "-a",
            "-s",
            &format!("-screen 0 {screen}x24"),
            "/usr/bin/python3",
        ])
        .arg(Path::new(ROOT).join("tests/external/trace_turtle.py"))
        .arg(folder.path().join("star.py"))
        .run();
    serde_json::from_str(&traced.ok()).unwrap()
}

#[test]
fn the_turtle_stays_in_its_window_on_a_small_screen() {
    for style in [
        "5/2",
        "5/2 6/2 --radius 900 --dots",
        "7/3 --outline --fill gold",
    ] {
        let Walk { lines, window, .. } = walk(style, "1366x768");
        let reach = [0, 1].map(|axis| {
            let furthest = lines
                .iter()
                .map(|line| line[axis].abs())
                .fold(0.0, f64::max);
            furthest / (window[axis] / 2.0)
        });
        assert!(
            (0.7..0.97).contains(&reach[0].max(reach[1])),
            "{style}: {reach:?}"
        );
    }
}

#[test]
fn the_turtle_gives_neighbours_different_colours() {
    let colours: Vec<_> = walk("21/7", "1366x768")
        .colours
        .into_iter()
        .step_by(3)
        .collect();
    assert_eq!(colours.len(), 7);
    assert!(
        (0..7).all(|at| colours[at] != colours[(at + 1) % 7]),
        "{colours:?}"
    );
}

#[test]
fn the_real_turtle_draws_the_lines_of_the_svg() {
    for (style, edges) in [
        ("103/51", 103),
        ("6/2 --rotate 20 --lang ko", 6),
        ("8/4", 4),
        ("7/3 --inner 0.5 --fill gold --dots", 14),
    ] {
        let traced = walk(style, "1920x1080").lines;
        assert_eq!(traced.len(), edges, "{style}");

        let svg = byeol(&format!("star {style} --format svg")).run().ok();
        let paths = svg
            .lines()
            .filter(|line| line.contains("stroke="))
            .filter_map(|line| line.split(" d=").nth(1));
        let numbers: Vec<f64> = paths
            .flat_map(|data| data.split(['"', ' ', 'M', 'L']))
            .filter_map(|word| word.parse().ok())
            .collect();
        let is_corner = |x: f64, y: f64| {
            numbers
                .chunks(2)
                .any(|corner| (corner[0] - 400.0 - x).hypot(400.0 - corner[1] - y) < 1e-3)
        };
        assert!(
            traced
                .iter()
                .all(|&[x0, y0, x1, y1]| is_corner(x0, y0) && is_corner(x1, y1)),
            "{style}"
        );
    }
}
