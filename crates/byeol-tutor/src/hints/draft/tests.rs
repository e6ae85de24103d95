//! Where hints are placed, and when they become one.

use super::*;
use crate::hints::rule::{Rule, Sites};
use crate::syntax::Edit;
use crate::words::words;

fn proposal(mark: Range<usize>, text: &str) -> Proposal {
    static RULE: Rule = Rule::calculation("off-by-one", Sites::Source, |_, _| None);
    let edit = Edit::new(9, mark, words!("{text}", "{text}")).becomes(text);
    Proposal::new(&RULE, edit)
}

#[test]
fn a_later_hint_is_placed_in_the_learners_own_text() {
    let first = Draft::new("junk\n\t별 = 1\n").with(&[&proposal(0..5, "")]);
    let second = first.with(&[&proposal(7..8, "2")]);
    assert_eq!(second.text, "\t별 = 2\n");
    let hint = &second.hints()[1];
    assert_eq!((hint.line, hint.column, hint.length), (2, 6, 1));
}

#[test]
fn a_sentence_is_said_of_other_lines_only_if_it_holds_there() {
    let told = |sentences: [&str; 3]| {
        let [mut all, second, third] =
            [0, 1, 2].map(|at| proposal(2 * at..2 * at + 1, sentences[at]));
        all.edit.join(&second.edit);
        all.edit.join(&third.edit);
        let hints = Draft::new("a\nb\nc").with(&[&all]).hints();
        hints[0]
            .message
            .get(byeol_core::Language::English)
            .to_owned()
    };
    assert_eq!(told(["x", "x", "x"]), "x (the same on lines 2, 3)");
    assert_eq!(
        told(["x", "y", "y"]),
        "x (a mistake of the same kind is on lines 2, 3)"
    );
}

#[test]
fn a_fix_with_one_more_change_only_adds_to_the_first() {
    let (own, [one, other]) = (
        Draft::new("a b"),
        [proposal(0..1, "x"), proposal(2..3, "y")],
    );
    let (first, both) = (own.with(&[&one]), own.with(&[&other, &one]));
    assert!(both.only_adds_to(&first) && first.only_adds_to(&first));
    assert!(!first.only_adds_to(&both) && !own.with(&[&other]).only_adds_to(&first));
}

#[test]
fn a_hint_about_a_moved_line_is_placed_where_the_learner_has_it() {
    let moves = [proposal(0..0, "  b(1)\n"), proposal(4..9, "")];
    let moved = Draft::new("a()\nb(1)\n").with(&moves.each_ref());
    let hint = moved.hint(&(4..5), "", &words!("", ""));
    assert_eq!((hint.line, hint.column, hint.length), (2, 3, 1));
}

#[test]
fn a_line_gets_each_sentence_once_and_at_most_two_about_calculations() {
    let spans = |sentences: &[&str]| {
        let mut draft = Draft::new("a b c");
        for (at, sentence) in [0, 2, 4].into_iter().zip(sentences) {
            draft = draft.with(&[&proposal(at..at + 1, sentence)]);
        }
        let hints = draft.hints().into_iter();
        Vec::from_iter(hints.map(|it| (it.column, it.length, it.code)))
    };
    let apart = [(1, 1, "off-by-one"), (3, 1, "off-by-one")];
    assert_eq!(spans(&["x", "y"]), apart);
    assert_eq!(spans(&["x", "x", "x"]), [(1, 5, "off-by-one")]);
    assert_eq!(spans(&["x", "y", "z"]), [(1, 5, "wrong-formula")]);
}

#[test]
fn a_record_rewords_all_the_parts_that_became_one_hint() {
    let parts = [0, 2, 4].map(|at| {
        let mut part = proposal(at..at + 1, &at.to_string());
        part.edit.expression = Some(at..at + 1);
        part
    });
    let mut draft = Draft::new("a b c").with(&parts.each_ref());
    draft.reword(|place| {
        let place = format!("{place:?}");
        Some(words!("{place}", "{place}"))
    });
    assert_eq!(
        draft.hints()[0].message.get(byeol_core::Language::English),
        "0..5"
    );
}
