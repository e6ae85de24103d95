//! What stands round every recursion: an array of blanks before it, and printing after it.

use super::listing::{Listing, Part};
use crate::words::tr;

/// `body` adds the lines of `draw(x, y, n)`, whose first call is at `first_x` in row 0.
pub fn around(
    listing: &mut Listing,
    [height, width]: [&str; 2],
    first_x: &str,
    body: impl FnOnce(&mut Listing),
) {
    let language = listing.language;
    let fill = tr!(
        language,
        "# Fill the array with blanks first.",
        "# 먼저 배열을 공백으로 채웁니다."
    );
    listing.add(Part::Other, &fill);
    listing.add(
        Part::Other,
        &format!("board = [[\" \"] * {width} for _ in range({height})]"),
    );
    listing.gap();
    listing.block(Part::Other, "def draw(x, y, n):", body);
    listing.gap();
    listing.add(Part::Start, &format!("draw({first_x}, 0, N)"));
    let why = tr!(
        language,
        "# Print only now: calls share rows, and print()\n# cannot go back to a row that it has left.",
        "# 출력은 맨 끝에 합니다. 여러 호출이 한 줄을\n# 나눠 그리는데, print()는 윗줄로 못 돌아갑니다."
    );
    let print = listing.print_row("\"\".join(row)");
    listing.add(
        Part::Print,
        &format!("{why}\nfor row in board:\n    {print}"),
    );
}

/// The heading of the base case.
pub fn base_case(listing: &Listing, n: impl std::fmt::Display) -> String {
    tr!(
        listing.language,
        "if n == {n}:  # the base case",
        "if n == {n}:  # 종료 조건"
    )
}
