//! A figure's lesson, and the sizes that the page can play.

use byeol_core::{Figure, Language, Pattern};
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::explain::{Explanation, Method, Request};
use byeol_tutor::input::{self, NumberError};
use byeol_tutor::view::explain::page;
use byeol_tutor::words::tr;
use serde_json::{Value, json};

/// Every size that the reply or its refusal names can be played.
pub fn lesson(pattern: Pattern, typed: &str) -> Result<Value> {
    playable_lesson(pattern, typed).map_err(|error| {
        let n = match input::whole_number(typed) {
            Ok(n) => n,
            Err(NumberError::TooLarge) => u64::MAX,
            Err(_) => return error,
        };
        let can_show = |&size: &u64| pattern.figure(size).is_ok_and(page::can_show);
        let sizes = Vec::from_iter(pattern.sizes().take_while(can_show));
        let above = sizes.iter().find(|&&size| size > n);
        if above.is_some_and(|&size| can_play(pattern, size)) {
            return error;
        }
        match largest_playable(pattern, &sizes) {
            // The pattern's own sizes end here, and its error says so.
            Some(largest) if largest == pattern.max_size() => error,
            largest => TooLarge { largest }.into(),
        }
    })
}

fn playable_lesson(pattern: Pattern, typed: &str) -> Result<Value> {
    let figure = input::figure(pattern, typed)?;
    let data = page::data(request(figure))?;
    let n = figure.n();
    let larger = pattern.sizes().find(|&size| size > n);
    Ok(json!({
        "n": n,
        "data": data,
        "smaller": pattern.sizes().take_while(|&size| size < n).last(),
        "larger": larger.filter(|&size| can_play(pattern, size)),
    }))
}

fn request(figure: Figure) -> Request {
    Request::new(figure, Method::default_for(figure.pattern()))
}

fn can_play(pattern: Pattern, n: u64) -> bool {
    let has_lesson = |figure| page::can_show(figure) && Explanation::new(request(figure)).is_ok();
    pattern.figure(n).is_ok_and(has_lesson)
}

fn largest_playable(pattern: Pattern, sizes: &[u64]) -> Option<u64> {
    // Each try builds a whole lesson, and of thousands of sizes it is usually the last.
    let count = match can_play(pattern, *sizes.last()?) {
        true => sizes.len(),
        false => sizes.partition_point(|&n| can_play(pattern, n)),
    };
    sizes[..count].last().copied()
}

#[derive(Debug)]
struct TooLarge {
    largest: Option<u64>,
}

impl WordedError for TooLarge {
    fn wording(&self, language: Language) -> Wording {
        let cause = tr!(
            language,
            "at that N the figure is too large to play",
            "그 N에서는 그림이 너무 커서 재생할 수 없습니다"
        );
        let help = match self.largest {
            Some(largest) => tr!(
                language,
                "the largest N here is {largest}, and the rule is the same",
                "여기서 볼 수 있는 가장 큰 N은 {largest}입니다. 규칙은 똑같습니다"
            ),
            None => tr!(
                language,
                "so is this pattern's smallest, so pick another pattern",
                "가장 작은 N에서도 마찬가지이니 다른 문제를 골라 보세요"
            ),
        };
        (cause, help)
    }
}
