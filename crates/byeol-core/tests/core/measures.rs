use byeol_core::{Star, StarKind};

fn star(symbol: &str) -> Star {
    symbol.parse().unwrap()
}

fn assert_matches(table: &str) -> usize {
    let mut lines = table
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let keys = lines.next().unwrap();
    let rows: Vec<_> = lines.collect();
    for row in &rows {
        let star = star(&row[..2].join("/"));
        let measures = star.measures();
        for (key, expected) in keys.iter().zip(row) {
            let found = match *key {
                "components" => star.components() as f64,
                "edge" => measures.edge,
                "stroke_length" => measures.stroke_length,
                "turn_deg" => measures.turn_deg,
                "tip_deg" => measures.tip_deg,
                "inradius" => measures.inradius,
                "notch_radius" => measures.notch_radius,
                "outline_area" => measures.outline_area,
                "evenodd_area" => measures.evenodd_area,
                "outline_perimeter" => measures.outline_perimeter.unwrap(),
                "crossings" => measures.crossings as f64,
                _ => continue,
            };
            let error = found / expected.parse::<f64>().unwrap() - 1.0;
            assert!(
                error.abs() < 5e-12,
                "{key} of {star}: {found}, not {expected}"
            );
        }
    }
    rows.len()
}

#[test]
fn the_110_stars_of_the_table() {
    assert_eq!(assert_matches(include_str!("../data/polygons.tsv")), 110);
}

/// The table holds the textbook formulas, evaluated to 40 digits with mpmath.
#[test]
fn eleven_digits_survive_a_million_points() {
    assert_eq!(
        assert_matches(include_str!("../data/large-polygons.tsv")),
        5
    );
}

#[test]
fn kinds_follow_the_common_factor_not_divisibility() {
    let kinds = ["7/1", "7/2", "10/4", "8/4"].map(|symbol| star(symbol).kind());
    assert_eq!(
        kinds,
        [
            StarKind::Polygon,
            StarKind::Regular,
            StarKind::Compound,
            StarKind::Asterisk
        ]
    );
    let stars = (5..=24).flat_map(|n| Star::family(n).unwrap());
    assert_eq!(
        stars
            .filter(|star| star.kind() == StarKind::Compound)
            .count(),
        43
    );
}

#[test]
fn a_long_step_is_the_same_star() {
    for symbol in ["5/3", "{5/7}", "5 8", " { 5 / 2 } "] {
        assert_eq!(star(symbol), star("5/2"));
    }
}

#[test]
fn an_asterisk_has_diameters_and_no_inside() {
    let measures = star("8/4").measures();
    assert_eq!(
        (measures.edge, measures.stroke_length, measures.crossings),
        (2.0, 8.0, 1)
    );
    assert_eq!(
        [
            measures.inradius,
            measures.notch_radius,
            measures.outline_area,
            measures.evenodd_area
        ],
        [0.0; 4]
    );
    assert_eq!(measures.outline_perimeter, None);
}

#[test]
fn the_natural_inner_ratio_gives_the_natural_outline() {
    for star in Star::family(24).unwrap() {
        let natural = star.measures();
        let free = star.measures_with_inner(natural.notch_radius).unwrap();
        assert!((free.tip_deg - natural.tip_deg).abs() < 1e-10);
        assert!((free.outline_area - natural.outline_area).abs() < 1e-12);
        assert!(
            (free.outline_perimeter.unwrap() - natural.outline_perimeter.unwrap()).abs() < 1e-12
        );
    }
}

#[test]
fn names_in_both_languages() {
    assert_eq!(Star::named("다윗의 별").unwrap(), [star("6/2")]);
    assert_eq!(Star::named("star-of-DAVID").unwrap(), [star("6/2")]);
    assert_eq!(
        Star::named("Enneagram").unwrap(),
        [star("9/2"), star("9/4")]
    );
    assert!(
        Star::named("pentagon")
            .unwrap_err()
            .to_string()
            .contains("pentagram")
    );
}
