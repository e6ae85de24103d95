use crate::support::*;

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn alone_it_shows_help_with_examples() {
    assert!(byeol("").run().ok().contains("byeol print 2448"));
    assert_eq!(
        byeol("help print").run().ok(),
        byeol("print --help").run().ok()
    );
}

#[test]
fn the_flag_beats_the_variable_on_either_side_of_the_command() {
    for arguments in [
        "--lang ko print 2448 10",
        "print 2448 10 --lang=ko",
        "print --lang KO 2448 10",
    ] {
        byeol(arguments).run().refused("가장 가까운");
    }
    byeol("print 2448 10")
        .env("BYEOL_LANG", "ko")
        .run()
        .refused("가장 가까운");
    byeol("print 2448 10 --lang en")
        .env("BYEOL_LANG", "ko")
        .run()
        .refused("nearest");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_decides_last() {
    byeol("print 2448 10")
        .env_clear()
        .env("LANG", "ko_KR.UTF-8")
        .run()
        .refused("가장 가까운");
    byeol("print 2448 10")
        .env_clear()
        .env("LANG", "fr_FR.UTF-8")
        .run()
        .refused("nearest");
}

#[test]
fn usage_errors_come_in_both_languages() {
    for (arguments, english, korean) in [
        ("prnt", "did you mean print", "그런 명령은 없습니다"),
        ("print", "missing <PATTERN>", "빠졌습니다"),
        (
            "print 2448 3 --row 1",
            "did you mean --rows",
            "알 수 없는 인자",
        ),
        ("print 2448 3 --pad", "needs a value", "값이 빠졌습니다"),
        ("list --lang fr", "en, ko", "쓸 수 없는 값"),
    ] {
        byeol(arguments).run().refused(english);
        byeol(arguments)
            .env("BYEOL_LANG", "ko")
            .run()
            .refused(korean);
    }
}

#[test]
fn korean_help_has_no_english_left() {
    let overview = byeol("--lang ko").run().ok();
    let listed = overview
        .lines()
        .skip_while(|line| *line != "명령:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.contains(&"print"));
    for command in commands {
        let help = byeol(&format!("{command} --help --lang ko")).run().ok();
        assert!(has_hangul(help.lines().next().unwrap()), "{help}");
        for english in [
            "Usage",
            "Options",
            "OPTIONS",
            "Arguments",
            "default",
            "possible",
            " the ",
        ] {
            assert!(!help.contains(english), "{english} in {help}");
        }
    }
}
