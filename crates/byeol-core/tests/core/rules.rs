//! Fractals made from a rule.

use byeol_core::{Language, Pattern, Rule};

fn sierpinski() -> Rule {
    let mut rule = Rule::new(
        "mine",
        &["  *  ", " * * ", "*****"],
        &[" X ", "X X"],
        &[3, 6, 12, 24],
    );
    (rule.step, rule.padded) = (Some(3), true);
    rule
}

#[test]
fn a_rule_can_give_a_pattern_of_the_series() {
    let (mine, theirs) = (
        sierpinski().pattern().unwrap(),
        Pattern::from_id(2448).unwrap(),
    );
    for n in mine.sizes() {
        assert_eq!(
            mine.figure(n).unwrap().to_string(),
            theirs.figure(n).unwrap().to_string()
        );
    }
    assert_eq!((mine.id(), mine.number(), mine.max_size()), (0, 0, 24));
    assert!(mine != theirs && mine == sierpinski().pattern().unwrap());
    assert!(Pattern::all().all(|pattern| pattern != mine));
}

#[test]
fn five_copies_in_an_x() {
    let mut rule = Rule::new("x", &["#"], &["X X", " X", "X X"], &[0, 1, 2]);
    rule.star = '#';
    let figure = rule.pattern().unwrap().figure(2).unwrap();
    let expected = "\
# #   # #
 #     #
# #   # #
   # #
    #
   # #
# #   # #
 #     #
# #   # #
";
    assert_eq!(figure.to_string(), expected);
    assert_eq!(figure.byte_count(), expected.len() as u64);
    assert_eq!(figure.parts().unwrap().figure().n(), 1);
}

#[test]
fn a_bad_rule_names_its_field() {
    type Change = fn(&mut Rule);
    let mistakes: [(Change, &str, &str); 8] = [
        (|rule| rule.step = Some(2), "copies", "overlap at N = 6"),
        (|rule| rule.step = Some(0), "step", "out of range"),
        (|rule| rule.star = '별', "star", "ASCII"),
        (|rule| rule.unit[0] = "o".into(), "unit", "'o'"),
        (|rule| rule.copies.truncate(1), "copies", "2 to 64 rows"),
        (
            |rule| rule.copies.fill(String::new()),
            "copies",
            "all blank",
        ),
        (
            |rule| rule.inputs.reverse(),
            "inputs",
            "larger than the last",
        ),
        (|rule| rule.inputs = (0..40).collect(), "inputs", "N = 30"),
    ];
    for (change, field, words) in mistakes {
        let mut rule = sierpinski();
        change(&mut rule);
        let error = rule.pattern().unwrap_err();
        assert_eq!(error.field(), field);
        assert!(
            error.message(Language::English).to_string().contains(words),
            "{error}"
        );
    }
}
