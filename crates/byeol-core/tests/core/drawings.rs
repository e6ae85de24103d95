//! The first ten tests are each a mistake that another tool has made.

use std::collections::HashSet;

use byeol_core::{Drawing, FillRule, Join, Language, Size, Star, Stroke, Style};
use proptest::prelude::*;

use crate::reading::*;
use crate::seeded;

#[test]
fn no_edge_is_drawn_twice() {
    for (symbol, strokes, edges) in [("6/2", 2, 6), ("10/4", 2, 10), ("8/4", 4, 4), ("7/1", 1, 7)] {
        let lines = lines(&draw(symbol, |_| {}).to_svg());
        let mut seen = HashSet::new();
        for (points, closed) in &lines {
            for at in 0..points.len() - usize::from(!closed) {
                let mut ends =
                    [at, (at + 1) % points.len()].map(|end| format!("{:?}", points[end]));
                ends.sort();
                assert!(seen.insert(ends), "{symbol}");
            }
        }
        assert_eq!((lines.len(), seen.len()), (strokes, edges), "{symbol}");
    }
}

#[test]
fn the_fill_rule_is_explicit_and_nonzero_by_default() {
    for (rule, name, centre) in [
        (FillRule::default(), "nonzero", 255),
        (FillRule::EvenOdd, "evenodd", 0),
    ] {
        for symbol in ["5/2", "6/2"] {
            let drawing = draw(symbol, |style| {
                (style.fill, style.fill_rule) = ("gold".parse().ok(), rule)
            });
            assert_eq!(attributes(&drawing.to_svg(), "fill-rule"), [name]);
            assert_eq!(opacities(&drawing).1[400 * 800 + 400], centre);
        }
    }
}

#[test]
fn the_first_tip_is_up_and_the_others_go_clockwise() {
    let upright = &lines(&draw("5/2", |_| {}).to_svg())[0].0;
    assert!(upright[0].0 == 400.0 && upright[0].1 < 50.0 && upright[1].0 > 400.0);
    let turned = &lines(&draw("5/2", |style| style.rotation_deg = 90.0).to_svg())[0].0;
    assert!(turned[0].0 > 750.0 && turned[0].1 == 400.0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_star_is_centred_and_nothing_is_clipped(
        (n, step) in (3..30u64, 0..100u64),
        (width, rotation) in (1..12u8, -400.0..400.0),
        (miter, dots, grows) in any::<(bool, bool, bool)>(),
    ) {
        let drawing = draw(&format!("{n}/{}", 1 + step % (n - 1)), |style| {
            style.size = Some(if grows { Size::Radius("70".parse().unwrap()) } else { Size::Page("300".parse().unwrap()) });
            style.stroke_width = width.to_string().parse().ok();
            style.join = if miter { Join::Miter } else { Join::Round };
            (style.rotation_deg, style.dots) = (rotation, dots);
        });
        let (side, pixels) = opacities(&drawing);
        let centre = (side as f64 / 2.0, side as f64 / 2.0);
        let radii: Vec<_> = lines(&drawing.to_svg())[0].0.iter().map(|&point| distance(point, centre)).collect();
        prop_assert!(radii.iter().all(|radius| (radius - radii[0]).abs() < 1e-3));
        let on_border = |at: usize| [at % side, at / side].iter().any(|&place| place == 0 || place == side - 1);
        prop_assert!(pixels.iter().any(|&opacity| opacity > 0));
        prop_assert!((0..pixels.len()).all(|at| pixels[at] == 0 || !on_border(at)));
    }
}

#[test]
fn a_mitred_tip_reaches_its_full_length() {
    assert_eq!(
        attributes(&draw("7/3", |_| {}).to_svg(), "stroke-linejoin"),
        ["round"]
    );
    let drawing = draw("7/3", |style| {
        (style.join, style.stroke_width) = (Join::Miter, "20".parse().ok())
    });
    let svg = drawing.to_svg();
    assert!(number(&svg, "stroke-miterlimit") > 4.494);
    let first_inked_row = opacities(&drawing)
        .1
        .iter()
        .position(|&opacity| opacity > 0)
        .unwrap()
        / 800;
    assert!((lines(&svg)[0].0[0].1 - 44.94 - first_inked_row as f64).abs() < 1.5);
}

#[test]
fn a_five_point_outline_has_tips_of_36_degrees() {
    let lines = lines(&draw("5/2", |style| style.outline = true).to_svg());
    let [(points, true)] = &lines[..] else {
        panic!("not one closed contour")
    };
    assert_eq!(points.len(), 10);
    let radius = |at: usize| distance(points[at], (400.0, 400.0));
    assert!((radius(1) / radius(0) - 0.381966).abs() < 1e-6);
    let half_tip = (points[1].0 - points[0].0).atan2(points[1].1 - points[0].1);
    assert!((half_tip.to_degrees() - 18.0).abs() < 1e-4);
}

#[test]
fn millimetres_stay_millimetres() {
    let svg = draw("5/2", |style| {
        style.size = Some(Size::Page("100mm".parse().unwrap()))
    })
    .to_svg();
    assert!(svg.contains(r#"width="100mm" height="100mm" viewBox="0 0 100 100""#));
    let svg = draw("5/2", |style| {
        style.size = Some(Size::Edge("100mm".parse().unwrap()))
    })
    .to_svg();
    let points = &lines(&svg)[0].0;
    assert!((distance(points[0], points[1]) - 100.0).abs() < 1e-4);
}

#[test]
fn a_long_path_closes_and_the_turtle_keeps_its_angle_exact() {
    let drawing = draw("99991/49995", |_| {});
    let points = &lines(&drawing.to_svg())[0].0;
    assert!((distance(points[99_990], points[0]) - distance(points[0], points[1])).abs() < 1e-4);
    assert!(
        drawing
            .to_turtle(Language::English)
            .unwrap()
            .contains("turn = 360 * m / n")
    );
}

#[test]
fn every_dot_has_its_number_outside_the_circle() {
    let drawing = draw("12/5", |style| {
        (style.dots, style.stroke) = (true, Stroke::None)
    });
    let lines = lines(&drawing.to_svg());
    let (dots, digits) = lines.split_at(12);
    assert_eq!(digits.len(), 10 + 2 * 2);
    let reach = |line: &(Vec<Point>, bool)| distance(line.0[0], (400.0, 400.0));
    assert!(
        digits
            .iter()
            .all(|digit| dots.iter().all(|dot| reach(digit) > reach(dot)))
    );
    let text = drawing.braille(80, 24).unwrap().to_string();
    let numbers: HashSet<u64> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect();
    assert_eq!(numbers, (0..12).collect());
}

#[test]
fn a_dense_star_is_neither_a_disc_nor_invisible() {
    for symbol in ["10007/5003", "10000/5000"] {
        let (_, pixels) = opacities(&draw(symbol, |_| {}));
        let ink = pixels
            .iter()
            .map(|&opacity| f64::from(opacity) / 255.0)
            .sum::<f64>()
            / pixels.len() as f64;
        assert!((0.08..0.3).contains(&ink), "{symbol}: {ink}");
    }
}

#[test]
fn a_circle_in_braille_is_twice_as_wide_as_tall() {
    let text = draw("60/1", |_| {}).braille(100, 20).unwrap().to_string();
    let width = text.lines().map(|line| line.chars().count()).max();
    assert_eq!((width, text.lines().count()), (Some(40), 20));
}

#[test]
fn many_stars_in_braille_wrap_and_keep_their_labels() {
    let stars = Star::family(204).unwrap();
    let text = Drawing::new(&stars, &Style::default())
        .unwrap()
        .braille(80, 24)
        .unwrap()
        .to_string();
    assert!(text.lines().all(|line| line.chars().count() <= 80));
    assert!(stars.iter().all(|star| text.contains(&star.to_string())));
}

#[test]
fn a_family_fills_the_terminal_without_scrolling() {
    for (n, columns, rows) in [
        (9, 80, 20),
        (16, 80, 20),
        (24, 80, 20),
        (60, 80, 20),
        (12, 200, 50),
    ] {
        let drawing = Drawing::new(&Star::family(n).unwrap(), &Style::default()).unwrap();
        let text = drawing.braille(columns, rows).unwrap().to_string();
        let width = text.lines().map(|line| line.chars().count()).max().unwrap();
        let height = text.lines().count();
        assert!(width <= columns && height <= rows, "{text}");
        assert!(width * 10 > columns * 8 || height * 10 > rows * 8, "{text}");
    }
}

#[test]
fn a_filled_outline_is_one_path() {
    let drawing = draw("6/2", |style| {
        (style.outline, style.fill) = (true, "gold".parse().ok())
    });
    for svg in [drawing.to_svg(), drawing.to_animated_svg().unwrap()] {
        assert_eq!(svg.matches("<path").count(), 1, "{svg}");
        assert_eq!(attributes(&svg, "fill")[0], "#ffd700");
        assert_eq!(attributes(&svg, "stroke").len(), 1);
    }
}

#[test]
fn neighbouring_components_never_share_a_colour() {
    for components in 2..20 {
        let svg = draw(&format!("{}/{components}", 3 * components), |_| {}).to_svg();
        // Component k starts at point k, so going round the starts visits the neighbours in turn.
        let mut starts = Vec::new();
        for path in svg.lines().filter(|line| line.starts_with("<path")) {
            for (points, _) in lines(path) {
                let angle = (points[0].0 - 400.0).atan2(400.0 - points[0].1);
                starts.push((angle, attributes(path, "stroke")[0]));
            }
        }
        starts.sort_by(|one, other| one.0.total_cmp(&other.0));
        assert_eq!(starts.len(), components);
        for at in 0..components {
            assert_ne!(starts[at].1, starts[(at + 1) % components].1, "{svg}");
        }
    }
}
