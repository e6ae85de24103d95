//! Each pattern as a plain rule for one cell, written apart from the library's rules for rows.

pub fn is_star(id: u32, n: u64, row: u64, column: u64) -> bool {
    let (n, r, c) = (n as i64, row as i64, column as i64);
    let (from_middle_row, from_middle_column) = ((r - (n - 1)).abs(), (c - (n - 1)).abs());
    match id {
        2438 => c <= r,
        2439 => c + r >= n - 1,
        2440 => c + r < n,
        2441 => c >= r,
        2442 => from_middle_column <= r,
        2443 => from_middle_column < n - r,
        2444 => from_middle_column + from_middle_row < n,
        2445 => c.min(2 * n - 1 - c) < n - from_middle_row,
        2446 => from_middle_column <= from_middle_row,
        2447 => carpet(r, c),
        2448 => triangle(n, r, c - (n - 1)),
        2522 => c >= from_middle_row,
        2523 => c < n - from_middle_row,
        2556 => true,
        10990 => from_middle_column == r,
        10991 => from_middle_column <= r && (from_middle_column + r) % 2 == 0,
        10992 => from_middle_column == r || r == n - 1,
        10993 => nested_triangles(n, r, (c - ((1 << n) - 2)).abs()),
        10994 => (r - (2 * n - 2)).abs().max((c - (2 * n - 2)).abs()) % 2 == 0,
        10995 | 10996 => (r + c) % 2 == 0,
        10997 => spiral(n, r, c),
        13015 => {
            let (inset, c) = (n - 1 - from_middle_row, c.min(4 * n - 4 - c));
            c == inset || c == inset + n - 1 || (inset == 0 && c < n)
        }
        _ => panic!("no rule for {id}"),
    }
}

fn carpet(r: i64, c: i64) -> bool {
    r == 0 || (!(r % 3 == 1 && c % 3 == 1) && carpet(r / 3, c / 3))
}

fn triangle(n: i64, r: i64, from_apex: i64) -> bool {
    match (n, r) {
        (3, 2) => from_apex.abs() <= 2,
        (3, _) => from_apex.abs() == r,
        _ if r < n / 2 => triangle(n / 2, r, from_apex),
        _ => triangle(n / 2, r - n / 2, from_apex.abs() - n / 2),
    }
}

fn nested_triangles(n: i64, r: i64, from_centre: i64) -> bool {
    let height = (1 << n) - 1;
    if n == 0 || !(0..height).contains(&r) {
        return false;
    }
    let (from_tip, inner_top) = if n % 2 == 1 {
        (r, height / 2)
    } else {
        (height - 1 - r, 1)
    };
    from_centre == from_tip
        || (from_tip == height - 1 && from_centre < from_tip)
        || nested_triangles(n - 1, r - inner_top, from_centre)
}

fn spiral(n: i64, r: i64, c: i64) -> bool {
    let (bottom, right) = (4 * n - 2 - r, 4 * n - 4 - c);
    // The top turns reach two columns further right than nested rectangles would.
    let ring = r.min(c).min(bottom);
    n == 1
        || if r <= right + 2 {
            ring % 2 == 0
        } else {
            ring.min(right) % 2 == 0
        }
}
