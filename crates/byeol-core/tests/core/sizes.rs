//! A star is the size that was asked for, and a paper holds all that fits on it.

use byeol_core::{Drawing, Join, Paper, Size, Star, StarShape, Stroke, Style};
use proptest::prelude::*;

use crate::reading::*;
use crate::seeded;

/// Left, top, right and bottom.
fn bounds(points: impl IntoIterator<Item = Point>) -> [f64; 4] {
    let empty = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
    points
        .into_iter()
        .fold(empty, |[left, top, right, bottom], (x, y)| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        })
}

fn corners(svg: &str) -> Vec<Point> {
    lines(svg).into_iter().flat_map(|line| line.0).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_width_and_the_points_are_those_of_the_drawing(
        (n, step) in (3..20u64, 0..100u64),
        rotation in -400.0..400.0,
        inner in prop::option::of(0.05..1.0),
    ) {
        let star = Star::new(n, 1 + step % (n - 1)).unwrap();
        let mut style = Style::default();
        style.size = Some(Size::Width("120mm".parse().unwrap()));
        style.stroke = Stroke::Colours(vec!["black".parse().unwrap()]);
        (style.rotation_deg, style.inner) = (rotation, inner);
        let shape = StarShape::new(star, &style).unwrap();
        let svg = Drawing::new(&[star], &style).unwrap().to_svg();

        let [left, top, right, bottom] = bounds(corners(&svg));
        prop_assert!((right - left - 120.0).abs() < 1e-3 && (shape.width() - 120.0).abs() < 1e-9);
        prop_assert!((bottom - top - shape.height()).abs() < 1e-3);

        let middle = attributes(&svg, "width")[0].replace("mm", "").parse::<f64>().unwrap() / 2.0;
        let points = shape.points().concat();
        prop_assert_eq!(points.len(), corners(&svg).len());
        for ([x, y], corner) in points.into_iter().zip(corners(&svg)) {
            prop_assert!(distance((middle + x, middle - y), corner) < 1e-3);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn ink_fills_the_paper_up_to_its_margin(
        (n, step) in (3..14u64, 0..100u64),
        rotation in 0.0..360.0,
        (miter, dots) in any::<(bool, bool)>(),
    ) {
        let drawing = draw(&format!("{n}/{}", 1 + step % (n - 1)), |style| {
            style.paper = Some(Paper::A4);
            style.stroke_width = "3mm".parse().ok();
            style.join = if miter { Join::Miter } else { Join::Round };
            (style.rotation_deg, style.dots) = (rotation, dots);
        });
        let (side, pixels) = opacities(&drawing);
        let mm = |px: usize| (px as f64 + 0.5) * 25.4 / 96.0;
        let inked = (0..pixels.len()).filter(|&at| pixels[at] > 0);
        let [left, top, right, bottom] = bounds(inked.map(|at| (mm(at % side), mm(at / side))));
        prop_assert!(left > 5.7 && top > 5.7 && right < 204.3 && bottom < 291.3);
        prop_assert!(right - left > if dots { 175.0 } else { 194.0 }, "{left} to {right}");
    }
}

#[test]
fn a_star_whose_circle_is_too_large_for_the_paper_still_fits() {
    let mut style = Style::default();
    style.size = Some(Size::Radius("110mm".parse().unwrap()));
    (style.outline, style.paper) = (true, Some(Paper::A4));
    let hexagram = ["6/2".parse().unwrap()];
    let svg = Drawing::new(&hexagram, &style).unwrap().to_svg();
    assert_eq!(
        bounds(corners(&svg)).map(f64::floor),
        [9.0, 38.0, 200.0, 258.0]
    );

    style.rotation_deg = 30.0;
    assert!(Drawing::new(&hexagram, &style).is_err());
    style.paper = Some(Paper::A3);
    let svg = Drawing::new(&hexagram, &style).unwrap().to_svg();
    assert!(svg.contains(r#"width="297mm" height="420mm""#));
}

#[test]
fn a_drawing_tells_the_size_that_the_paper_gave_it() {
    let drawing = draw("5/2", |style| style.paper = Some(Paper::A4));
    let (shape, points) = (drawing.shapes().next().unwrap(), corners(&drawing.to_svg()));
    assert!((distance(points[0], (105.0, 148.5)) - shape.measures().radius).abs() < 1e-3);
    assert!((5.0 * distance(points[0], points[1]) - shape.line_length()).abs() < 1e-2);
}

#[test]
fn a_worksheet_carries_its_symbol_and_stays_centred() {
    let worksheet = |symbol: &str| {
        let drawing = draw(symbol, |style| {
            (style.paper, style.dots, style.stroke) = (Some(Paper::A4), true, Stroke::None)
        });
        let svg = drawing.to_svg();
        svg.lines()
            .filter(|line| line.starts_with("<path"))
            .map(corners)
            .collect::<Vec<_>>()
    };
    let (five, four) = (worksheet("12/5"), worksheet("12/4"));
    let [dots, numbers, symbol] = &five[..] else {
        panic!("not dots, numbers and a symbol")
    };
    assert!(five[..2] == four[..2] && *symbol != four[2]);
    assert!(bounds(symbol.clone())[1] > bounds(numbers.clone())[3]);
    let [_, top, _, bottom] = bounds(dots.clone());
    assert!((top + bottom - 297.0).abs() < 1e-3);
}

#[test]
fn numbers_stay_readable_on_a_sheet_of_many() {
    let mut style = Style::default();
    (style.paper, style.dots, style.stroke) = (Some(Paper::A4), true, Stroke::None);
    for n in [9, 16, 24, 42] {
        let svg = Drawing::new(&Star::family(n).unwrap(), &style)
            .unwrap()
            .to_svg();
        let numbers = svg.lines().find(|line| line.contains("stroke=")).unwrap();
        let [left, top, right, bottom] = bounds(lines(numbers).remove(0).0);
        assert!((right - left).max(bottom - top) >= 2.5, "the 0 of {n}");
    }
}
