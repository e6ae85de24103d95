//! The 21 patterns that nested loops draw. Each says what is in row `r`, counted from 0.

use super::stroke::Pen;

pub(super) struct Loops {
    /// Rows and columns for a given N.
    pub size: fn(u64) -> (u64, u64),
    pub row: fn(u64, u64, &mut Pen),
}

impl Loops {
    /// The largest N whose figure has at most `max_rows` rows.
    pub fn largest_size(&self, max_rows: u64) -> u64 {
        // Heights rise with N, so the answer is built from its highest bit down.
        (0..=max_rows.ilog2()).rev().fold(0, |n, bit| {
            let larger = n | 1 << bit;
            if (self.size)(larger).0 <= max_rows {
                larger
            } else {
                n
            }
        })
    }
}

/// Counts 0, 1, .. n-1, .. 1, 0 down a figure of 2n-1 rows.
fn mirrored(n: u64, r: u64) -> u64 {
    r.min(2 * n - 2 - r)
}

pub(super) const STAIRS: Loops = Loops {
    size: |n| (n, n),
    row: |_, r, pen| pen.solid(0, r + 1),
};

pub(super) const RIGHT_STAIRS: Loops = Loops {
    size: |n| (n, n),
    row: |n, r, pen| pen.solid(n - 1 - r, r + 1),
};

pub(super) const INVERTED_STAIRS: Loops = Loops {
    size: |n| (n, n),
    row: |n, r, pen| pen.solid(0, n - r),
};

pub(super) const INVERTED_RIGHT_STAIRS: Loops = Loops {
    size: |n| (n, n),
    row: |n, r, pen| pen.solid(r, n - r),
};

pub(super) const PYRAMID: Loops = Loops {
    size: |n| (n, 2 * n - 1),
    row: |n, r, pen| pen.solid(n - 1 - r, 2 * r + 1),
};

pub(super) const INVERTED_PYRAMID: Loops = Loops {
    size: PYRAMID.size,
    row: |n, r, pen| (PYRAMID.row)(n, n - 1 - r, pen),
};

pub(super) const DIAMOND: Loops = Loops {
    size: |n| (2 * n - 1, 2 * n - 1),
    row: |n, r, pen| (PYRAMID.row)(n, mirrored(n, r), pen),
};

pub(super) const BOW_TIE: Loops = Loops {
    size: |n| (2 * n - 1, 2 * n),
    row: |n, r, pen| {
        let wing = mirrored(n, r) + 1;
        pen.solid(0, wing);
        pen.solid(2 * n - wing, wing);
    },
};

pub(super) const HOURGLASS: Loops = Loops {
    size: DIAMOND.size,
    row: |n, r, pen| (INVERTED_PYRAMID.row)(n, mirrored(n, r), pen),
};

pub(super) const LEFT_ARROW: Loops = Loops {
    size: |n| (2 * n - 1, n),
    row: |n, r, pen| (RIGHT_STAIRS.row)(n, mirrored(n, r), pen),
};

pub(super) const RIGHT_ARROW: Loops = Loops {
    size: LEFT_ARROW.size,
    row: |n, r, pen| (STAIRS.row)(n, mirrored(n, r), pen),
};

pub(super) const SQUARE: Loops = Loops {
    size: |n| (n, n),
    row: |n, _, pen| pen.solid(0, n),
};

pub(super) const TENT: Loops = Loops {
    size: PYRAMID.size,
    row: |n, r, pen| {
        pen.dot(n - 1 - r);
        pen.dot(n - 1 + r);
    },
};

pub(super) const DOTTED_PYRAMID: Loops = Loops {
    size: PYRAMID.size,
    row: |n, r, pen| pen.dotted(n - 1 - r, r + 1),
};

pub(super) const HOLLOW_PYRAMID: Loops = Loops {
    size: PYRAMID.size,
    row: |n, r, pen| {
        let shape = if r == n - 1 { PYRAMID } else { TENT };
        (shape.row)(n, r, pen);
    },
};

pub(super) const NESTED_TRIANGLES: Loops = Loops {
    // The search for the largest size tries N far too large to shift by.
    size: |n| ((1 << n.min(62)) - 1, (2 << n.min(62)) - 3),
    row: |n, r, pen| {
        let mut height = (1 << n) - 1;
        let centre = height - 1;
        let mut from_tip = if n % 2 == 1 { r } else { height - 1 - r };
        while from_tip < height - 1 {
            pen.dot(centre - from_tip);
            pen.dot(centre + from_tip);
            if from_tip < height / 2 {
                return;
            }
            // The next triangle fills the wide half of this one, pointing the other way.
            (from_tip, height) = (height - 2 - from_tip, height / 2);
        }
        pen.solid(centre - from_tip, 2 * from_tip + 1);
    },
};

pub(super) const NESTED_SQUARES: Loops = Loops {
    size: |n| (4 * n - 3, 4 * n - 3),
    row: |n, r, pen| {
        let side = 4 * n - 3;
        let depth = r.min(side - 1 - r);
        let walls = depth / 2 + 1;
        pen.dotted(0, walls);
        pen.dotted(side + 1 - 2 * walls, walls);
        if depth % 2 == 0 {
            pen.solid(depth, side - 2 * depth);
        }
    },
};

pub(super) const BRICKS: Loops = Loops {
    size: |n| if n == 1 { (1, 1) } else { (n, 2 * n) },
    row: |n, r, pen| pen.dotted(r % 2, n),
};

pub(super) const CHECKERBOARD: Loops = Loops {
    size: |n| if n == 1 { (1, 1) } else { (2 * n, n) },
    row: |n, r, pen| pen.dotted(r % 2, (n + 1 - r % 2) / 2),
};

pub(super) const SPIRAL: Loops = Loops {
    size: |n| {
        if n == 1 {
            (1, 1)
        } else {
            (4 * n - 1, 4 * n - 3)
        }
    },
    row: |n, r, pen| {
        let (height, width) = (SPIRAL.size)(n);
        let from_bottom = height - 1 - r;
        let right_walls = (r / 2).min(from_bottom / 2 + 1);
        pen.dotted(0, r.min(from_bottom) / 2 + 1);
        pen.dotted(width + 1 - 2 * right_walls, right_walls);
        match (r % 2 == 0, r <= from_bottom) {
            (true, true) => pen.solid(r, width - r - r.saturating_sub(2)),
            (true, false) => pen.solid(from_bottom, width - 2 * from_bottom),
            (false, _) => {}
        }
    },
};

pub(super) const CROSS: Loops = Loops {
    size: |n| (2 * n - 1, 4 * n - 3),
    row: |n, r, pen| {
        let inset = mirrored(n, r);
        for bar in [inset, 3 * n - 3 - inset] {
            if inset == 0 {
                pen.solid(bar, n);
            } else {
                pen.dot(bar);
                pen.dot(bar + n - 1);
            }
        }
    },
};
