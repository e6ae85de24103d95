//! Which words of a file's name are about the homework, and which are a person's name.

use std::collections::HashSet;

use byeol_core::Pattern;

use crate::encoding::is_hangul;

const HOMEWORK_WORDS: &str = "assignment assign homework hw lab week question problem prob task \
    exercise ex quiz practice project report solution answer submission submit main source code \
    program untitled test star stars pattern pyramid diamond triangle square hourglass butterfly \
    final copy fixed revised late python java cpp consoleapplication";
/// Korean joins such words without a blank, as in 3주차별찍기과제.
const KOREAN_HOMEWORK_WORDS: &str = "과제 숙제 실습 연습 문제 주차 차시 번 제출 재제출 최종 수정 \
    복사 본 용 소스 코드 파일 별 찍기 그리기 출력 피라미드 다이아몬드 다이아 마름모 삼각형 사각형 역 정 \
    직각 모래시계 나비 구구단 반복문 조건문 함수 재귀 정답 오답 답안 지각 파이썬 자바 언어 프로그래밍 \
    프로그램 보고서 레포트 리포트";
/// Together they cover nearly everybody in Korea.
const FAMILY_NAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주\
    우구민류나진지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉";
const ROMANISED_FAMILY_NAMES: &str = "kim lee yi park pak choi jung jeong chung kang cho jo yoon yun \
    jang chang lim im han oh seo suh shin kwon hwang ahn song jeon hong yoo yu ko koh moon yang son \
    bae baek heo nam shim noh ha kwak sung cha joo woo koo ryu";

pub struct Vocabulary {
    topics: HashSet<String>,
}

impl Vocabulary {
    /// `topics` are the names of this homework's questions.
    pub fn with(topics: &[String]) -> Vocabulary {
        let own = topics.iter().flat_map(|topic| words_of(topic));
        Vocabulary {
            topics: own.map(str::to_lowercase).collect(),
        }
    }

    /// Such as `q2`, or a topic.
    pub fn names_a_question(&self, word: &str) -> bool {
        let is_numbered =
            word.contains(|c: char| c.is_ascii_digit()) && word.contains(char::is_alphabetic);
        self.topics.contains(&word.to_lowercase()) || (is_numbered && self.is_about_homework(word))
    }

    /// Such as `star`, `hw3`, `q2`, `2442` and `1번`, but not a bare `2`.
    pub fn is_about_homework(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let is_numbered = word.contains(|c: char| c.is_ascii_digit());
        let is_known = |part: &str| {
            self.topics.contains(part)
                || HOMEWORK_WORDS.split(' ').any(|known| known == part)
                || is_made_of_korean_words(part)
                || (is_numbered && ["q", "p", "v", "w", "no", "ch"].contains(&part))
        };
        match word.parse() {
            Ok(number) => Pattern::from_id(number).is_some(),
            Err(_) if self.topics.contains(&word) => true,
            Err(_) if !word.contains(char::is_alphabetic) => false,
            Err(_) => word.split(|c: char| c.is_ascii_digit()).all(is_known),
        }
    }

    /// The name in `김민준`, `김민준과제1` or, as namesakes write it, `김민준B`.
    pub fn korean_name<'a>(&self, word: &'a str) -> Option<&'a str> {
        let (name, rest) = word.split_at_checked("김민준".len())?;
        let is_a_name = name.chars().all(is_hangul)
            && starts_as_a_korean_name(name)
            && !self.is_about_homework(name);
        match rest.as_bytes() {
            _ if !is_a_name => None,
            [] | [b'A'..=b'Z' | b'a'..=b'z'] => Some(word),
            _ => self.is_about_homework(rest).then_some(name),
        }
    }
}

fn is_made_of_korean_words(mut text: &str) -> bool {
    while let Some(rest) = (KOREAN_HOMEWORK_WORDS.split(' '))
        .filter_map(|word| text.strip_prefix(word))
        .min_by_key(|rest| rest.len())
    {
        text = rest;
    }
    text.is_empty()
}

pub fn starts_as_a_korean_name(word: &str) -> bool {
    word.starts_with(|c| FAMILY_NAMES.contains(c))
}

pub fn is_a_family_name(word: &str) -> bool {
    let mut names = ROMANISED_FAMILY_NAMES.split(' ');
    names.any(|name| name.eq_ignore_ascii_case(word))
}

/// Such as `Ann Smith`.
pub fn is_a_full_name(words: &[&str]) -> bool {
    let is_capitalised = |word: &&str| {
        word.starts_with(char::is_uppercase) && !word.contains(|c: char| c.is_ascii_digit())
    };
    (2..=4).contains(&words.len()) && words.iter().all(is_capitalised)
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words.filter(|word| !word.is_empty())
}
