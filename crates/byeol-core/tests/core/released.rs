//! A program written against the released library, which uses each public item. It must keep
//! compiling and passing as it is: add to it, and never change a line to make it pass.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{BufRead, read_to_string};
use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

use byeol_core::*;

fn is_value<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn is_copy<T: Copy + Debug + PartialEq + Send + Sync>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn is_error<T: std::error::Error + Clone + PartialEq + Send + Sync>() {}
fn is_parsed<T: FromStr<Err = E>, E>() {}
fn is_shown<T: Display>() {}

#[test]
fn types_keep_their_traits() {
    let _ = [
        is_key::<Pattern>,
        is_key::<Star>,
        is_key::<StarKind>,
        is_key::<Language>,
        is_key::<Unit>,
        is_key::<Colour>,
    ];
    let _ = [
        is_copy::<Figure>,
        is_copy::<Padding>,
        is_copy::<Measures>,
        is_copy::<Length>,
        is_copy::<Size>,
        is_copy::<Paper>,
        is_copy::<Join>,
        is_copy::<FillRule>,
    ];
    let _ = [
        is_value::<Window>,
        is_value::<Message>,
        is_value::<Style>,
        is_value::<Stroke>,
    ];
    let _ = [is_error::<PatternError>, is_error::<StarError>];
    let _ = [
        is_parsed::<Pattern, PatternError>,
        is_parsed::<Star, StarError>,
        is_parsed::<Length, StarError>,
        is_parsed::<Colour, StarError>,
    ];
    let _ = [
        is_shown::<Figure>,
        is_shown::<Window>,
        is_shown::<Star>,
        is_shown::<Message>,
        is_shown::<Braille>,
    ];
    assert_eq!(
        (
            Language::default(),
            Padding::default(),
            Stroke::default(),
            Join::default(),
            FillRule::default()
        ),
        (
            Language::English,
            Padding::Judge,
            Stroke::Palette,
            Join::Round,
            FillRule::NonZero
        )
    );
}

#[test]
fn patterns() {
    let pattern: Pattern = Pattern::from_id(2448).unwrap();
    assert_eq!(Pattern::all().nth(10), Some(pattern));
    assert_eq!(
        (pattern.id(), pattern.number(), pattern.name()),
        (2448u32, 11u32, "sierpinski")
    );
    assert_eq!(pattern.title(Language::Korean), "시에르핀스키 삼각형");
    assert_eq!(
        (pattern.time_limit(), pattern.memory_limit_mib()),
        (Duration::from_secs(1), 256u64)
    );
    assert!(pattern.is_fractal() && pattern.is_padded());
    assert_eq!(
        (pattern.sizes().nth(1), pattern.judge_sizes().last()),
        (Some(6u64), Some(3072u64))
    );
    assert_eq!(
        (pattern.min_size(), pattern.max_size()),
        (3u64, 1_610_612_736u64)
    );
    assert_eq!(pattern.size_rule(Language::English), "3*2^k");

    let figure: Figure = pattern.figure(6).unwrap();
    assert_eq!(
        (
            figure.pattern(),
            figure.n(),
            figure.height(),
            figure.width()
        ),
        (pattern, 6u64, 6u64, 11u64)
    );
    let mut cells = [0; 3];
    figure.fill_row(1, 4, &mut cells);
    assert!(figure.is_star(0, 5) && &cells == b"* *" && figure.byte_count() == 72u64);
    assert_eq!(figure.runs(5).collect::<Vec<Range<u64>>>(), [0..5, 6..11]);
    let parts: Parts = figure.parts().unwrap();
    assert_eq!(parts.figure().n(), 3);
    assert_eq!(
        parts.corners().collect::<Vec<(u64, u64)>>(),
        [(0, 3), (3, 0), (3, 6)]
    );

    let window: Window = figure.window(..1, 4..=6).unwrap();
    assert_eq!(
        (window.figure(), window.rows(), window.columns()),
        (figure, 0..1, 4..7)
    );
    assert_eq!((window.height(), window.width()), (1u64, 3u64));
    let mut text: Text = window
        .text()
        .padding(Padding::Full)
        .padding(Padding::None)
        .star('#')
        .unwrap();
    assert_eq!((text.display_width(), text.progress()), (3u64, 0.0f64));
    assert_eq!(text.fill_buf().unwrap(), b" #\n");
    assert_eq!(read_to_string(figure.text()).unwrap(), figure.to_string());

    let (png, svg): (Picture, Picture) = (window.png(Some(2)).unwrap(), window.svg(None).unwrap());
    let (mut png_bytes, mut svg_bytes, mut done) = (Vec::new(), Vec::new(), 0.0f64);
    png.write_to(&mut png_bytes).unwrap();
    svg.write_with_progress(&mut svg_bytes, |share| done = share)
        .unwrap();
    assert!(png_bytes.starts_with(b"\x89PNG") && svg_bytes.starts_with(b"<svg") && done == 1.0);
}

#[test]
fn stars() {
    let star: Star = Star::new(5, 2).unwrap();
    assert_eq!((star.n(), star.m(), star.components()), (5u64, 2u64, 1u64));
    assert_eq!(
        (Star::family(5), Star::named("pentagram")),
        (Ok(vec![star]), Ok(vec![star]))
    );
    assert_eq!(
        (star.kind(), star.name(Language::English)),
        (StarKind::Regular, Some("pentagram"))
    );
    let kinds = [StarKind::Polygon, StarKind::Compound, StarKind::Asterisk];
    assert_eq!(
        kinds.map(StarKind::code),
        ["polygon", "compound", "asterisk"]
    );
    assert_eq!(
        star.circuits().flatten().take(5).collect::<Vec<u64>>(),
        [0, 2, 4, 1, 3]
    );

    let Measures {
        radius,
        edge,
        stroke_length,
        turn_deg,
        tip_deg,
        inradius,
        notch_radius,
        outline_perimeter,
        outline_area,
        evenodd_area,
        crossings,
        ..
    } = star.measures().at_radius(2.0);
    let lengths: [f64; 6] = [
        edge,
        stroke_length,
        inradius,
        notch_radius,
        outline_area,
        evenodd_area,
    ];
    assert!(lengths.iter().all(|&length| length > 0.0) && outline_perimeter > Some(0.0f64));
    assert_eq!(
        (radius, turn_deg, tip_deg, crossings),
        (2.0f64, 144.0f64, 36.0f64, 5u64)
    );
    assert_eq!(star.measures_with_inner(0.5).unwrap().notch_radius, 0.5);
}

#[test]
fn drawings() {
    let length: Length = Length::new(30.0, Unit::Mm).unwrap();
    assert_eq!((length.value(), length.unit()), (30.0f64, Unit::Mm));
    assert_eq!(
        [Unit::Px, Unit::Cm, Unit::In, Unit::Pt].map(Unit::symbol),
        ["px", "cm", "in", "pt"]
    );
    const RED: Colour = Colour::rgb(255, 0, 0);
    assert_eq!(RED, Colour::rgba(255, 0, 0, 255));

    let star = [Star::new(5, 2).unwrap()];
    for (size, paper, stroke) in [
        (
            Size::Radius(length),
            Some(Paper::A4),
            Stroke::Colours(vec![RED]),
        ),
        (Size::Edge(length), Some(Paper::Letter), Stroke::None),
        (Size::Page(length), None, Stroke::Palette),
    ] {
        let mut style = Style::default();
        (style.size, style.paper, style.stroke) = (Some(size), paper, stroke);
        (style.rotation_deg, style.stroke_width, style.join) =
            (1.0, "1px".parse().ok(), Join::Miter);
        (style.fill, style.fill_rule, style.background) = (Some(RED), FillRule::EvenOdd, Some(RED));
        (style.outline, style.inner, style.dots) = (true, Some(0.5), false);
        let drawing: Drawing = Drawing::new(&star, &style).unwrap();
        assert!(
            drawing.to_svg().starts_with("<svg") && drawing.to_pdf().unwrap().starts_with(b"%PDF")
        );
    }
    let drawing = Drawing::new(&star, &Style::default()).unwrap().clone();
    assert!(drawing.to_animated_svg().unwrap().starts_with("<svg"));
    assert!(
        drawing
            .to_turtle(Language::English)
            .unwrap()
            .contains("turtle")
    );
    drawing.png().unwrap().write_to(Vec::new()).unwrap();
    let braille: Braille<'_> = drawing.braille(40, 20).unwrap();
    assert_eq!(braille.frame(braille.edges(), false), braille.to_string());
}

#[test]
fn errors() {
    let pattern_number = |error: PatternError| -> u64 {
        use PatternError::*;
        match error {
            UnknownPattern { given, closest, .. } => given.len() as u64 + u64::from(closest.id()),
            InvalidSize {
                pattern,
                n,
                below,
                above,
                ..
            } => below.or(above).unwrap_or(n + pattern.min_size()),
            RowsOutside { height: number, .. }
            | ColumnsOutside { width: number, .. }
            | PictureSide { side: number, .. }
            | TooManyPixels { pixels: number, .. }
            | TooManyCellsForSvg { cells: number, .. } => number,
            InvisibleStar { star, .. } => u64::from(star),
            _ => 0,
        }
    };
    let star_number = |error: StarError| -> u64 {
        use StarError::*;
        match error {
            NotASymbol { given, .. }
            | InvalidLength { given, .. }
            | InvalidColour { given, .. } => given.len() as u64,
            UnknownName { given, closest, .. } => (given + closest).len() as u64,
            PointCount { n, .. } | NoStarOf { n, .. } => n,
            StepGoesNowhere { n, m, .. } => n + m,
            StarCount { count, .. } => count as u64,
            TooManyPointsToDraw { star, .. } | NoOutline { star, .. } => star.n(),
            InvalidInnerRatio { inner, .. }
            | LargerThanPaper {
                needed_mm: (inner, _),
                ..
            } => inner as u64,
            PageTooLarge { side, limit, .. } => side + limit,
            Unsupported { setting, .. } => setting.len() as u64,
            InvalidRotation | NothingToDraw | NoRoom => 1,
            _ => 0,
        }
    };
    let (size, star) = (
        Pattern::from_id(2448).unwrap().figure(7).unwrap_err(),
        Star::new(2, 1).unwrap_err(),
    );
    for message in [
        size.message(Language::English),
        star.message(Language::English),
    ] {
        assert_eq!(
            message.to_string(),
            format!("{}; {}", message.cause(), message.help())
        );
    }
    assert_eq!((pattern_number(size), star_number(star)), (6, 2));
}

#[test]
fn shapes_and_cells() {
    is_copy::<StarShape>();
    let star = Star::new(4, 1).unwrap();
    let mut style = Style::default();
    style.size = Some(Size::Width("10mm".parse().unwrap()));
    style.paper = Some(Paper::A3);
    let shape: StarShape = StarShape::new(star, &style).unwrap();
    assert_eq!(
        (shape.star(), shape.unit(), shape.is_outline()),
        (star, Some(Unit::Mm), false)
    );
    assert_eq!((shape.width(), shape.height()), (10.0f64, 10.0f64));
    assert_eq!(shape.line_length(), shape.measures().stroke_length);
    let points: Vec<Vec<[f64; 2]>> = shape.points();
    assert_eq!(points, [[[0.0, 5.0], [5.0, 0.0], [0.0, -5.0], [-5.0, 0.0]]]);
    let drawing = Drawing::new(&[star], &style).unwrap();
    assert_eq!(drawing.shapes().collect::<Vec<StarShape>>().len(), 1);

    let figure = Pattern::from_id(2448).unwrap().figure(3).unwrap();
    let window = figure.window(.., ..).unwrap();
    let pictures: [Result<Picture, PatternError>; 2] = [
        window.png_with_cells(4u64, 7u64),
        window.svg_with_cells(4u64, 7u64),
    ];
    assert!(pictures.iter().all(Result::is_ok));
}
