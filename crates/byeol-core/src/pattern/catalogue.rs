//! The table of problems: ids, names, the judge's limits and which rule draws each.

use std::time::Duration;

use super::loops::{self, Loops};
use super::self_similar::SelfSimilar;

pub(super) struct Entry {
    pub id: u32,
    pub name: &'static str,
    pub korean_name: &'static str,
    pub star: char,
    pub judge: Judge,
    pub shape: Shape,
}

pub(super) struct Judge {
    pub min_n: u64,
    pub max_n: u64,
    pub time: Duration,
    pub memory_mib: u64,
    pub padded: bool,
}

pub(super) enum Shape {
    Loops(Loops),
    Fractal(SelfSimilar),
}

const TRIANGLE: SelfSimilar = SelfSimilar {
    unit: &[b"  *  ", b" * * ", b"*****"],
    bands: &[&[1], &[0, 2]],
    step: 3,
    inputs: &[],
};

const CARPET: SelfSimilar = SelfSimilar {
    unit: &[b"***", b"* *", b"***"],
    bands: &[&[0, 1, 2], &[0, 2], &[0, 1, 2]],
    step: 3,
    inputs: &[],
};

const fn judge(min_n: u64, max_n: u64, memory_mib: u64) -> Judge {
    Judge {
        min_n,
        max_n,
        time: Duration::from_secs(1),
        memory_mib,
        padded: false,
    }
}

const fn entry(id: u32, names: [&'static str; 2], judge: Judge, shape: Shape) -> Entry {
    Entry {
        id,
        name: names[0],
        korean_name: names[1],
        star: '*',
        judge,
        shape,
    }
}

const EARLY: Judge = judge(1, 100, 128);
const LATE: Judge = judge(1, 100, 256);

#[rustfmt::skip]
pub(super) static CATALOGUE: &[Entry] = {
    use Shape::{Fractal, Loops};
    &[
        entry(2438, ["stairs", "계단"], EARLY, Loops(loops::STAIRS)),
        entry(2439, ["right-stairs", "오른쪽 계단"], EARLY, Loops(loops::RIGHT_STAIRS)),
        entry(2440, ["inverted-stairs", "뒤집힌 계단"], EARLY, Loops(loops::INVERTED_STAIRS)),
        entry(2441, ["inverted-right-stairs", "뒤집힌 오른쪽 계단"], EARLY, Loops(loops::INVERTED_RIGHT_STAIRS)),
        entry(2442, ["pyramid", "피라미드"], EARLY, Loops(loops::PYRAMID)),
        entry(2443, ["inverted-pyramid", "역피라미드"], EARLY, Loops(loops::INVERTED_PYRAMID)),
        entry(2444, ["diamond", "마름모"], EARLY, Loops(loops::DIAMOND)),
        entry(2445, ["bow-tie", "나비넥타이"], EARLY, Loops(loops::BOW_TIE)),
        entry(2446, ["hourglass", "모래시계"], EARLY, Loops(loops::HOURGLASS)),
        entry(2447, ["carpet", "시에르핀스키 카펫"], judge(3, 2187, 256), Fractal(CARPET)),
        entry(2448, ["sierpinski", "시에르핀스키 삼각형"], Judge { padded: true, ..judge(3, 3072, 256) }, Fractal(TRIANGLE)),
        entry(2522, ["left-arrow", "왼쪽 화살촉"], EARLY, Loops(loops::LEFT_ARROW)),
        entry(2523, ["right-arrow", "오른쪽 화살촉"], EARLY, Loops(loops::RIGHT_ARROW)),
        entry(2556, ["square", "정사각형"], EARLY, Loops(loops::SQUARE)),
        entry(10990, ["tent", "텐트"], LATE, Loops(loops::TENT)),
        entry(10991, ["dotted-pyramid", "띄엄띄엄 피라미드"], LATE, Loops(loops::DOTTED_PYRAMID)),
        entry(10992, ["hollow-pyramid", "속 빈 피라미드"], LATE, Loops(loops::HOLLOW_PYRAMID)),
        entry(10993, ["nested-triangles", "겹친 삼각형"], judge(1, 10, 256), Loops(loops::NESTED_TRIANGLES)),
        entry(10994, ["nested-squares", "겹친 정사각형"], LATE, Loops(loops::NESTED_SQUARES)),
        entry(10995, ["bricks", "벽돌"], LATE, Loops(loops::BRICKS)),
        entry(10996, ["checkerboard", "체스판"], LATE, Loops(loops::CHECKERBOARD)),
        entry(10997, ["spiral", "소용돌이"], LATE, Loops(loops::SPIRAL)),
        entry(13015, ["cross", "엑스"], Judge { time: Duration::from_secs(2), ..judge(2, 100, 512) }, Loops(loops::CROSS)),
    ]
};
