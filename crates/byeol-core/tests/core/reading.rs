//! Drawing a star, and reading it back from its files.

use byeol_core::{Drawing, Style};

pub type Point = (f64, f64);

pub fn draw(symbol: &str, adjust: impl FnOnce(&mut Style)) -> Drawing {
    let mut style = Style::default();
    adjust(&mut style);
    Drawing::new(&[symbol.parse().unwrap()], &style).unwrap()
}

pub fn attributes<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    svg.split(&format!(" {name}=\""))
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

pub fn number(svg: &str, name: &str) -> f64 {
    attributes(svg, name)[0].parse().unwrap()
}

/// The points of each subpath, and whether it is closed.
pub fn lines(svg: &str) -> Vec<(Vec<Point>, bool)> {
    let line = |data: &str| {
        let numbers: Vec<f64> = data
            .split([' ', 'L', 'C', 'Z'])
            .filter_map(|word| word.parse().ok())
            .collect();
        (
            numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
            data.contains('Z'),
        )
    };
    attributes(svg, "d")
        .iter()
        .flat_map(|data| data.split('M').skip(1))
        .map(line)
        .collect()
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The side of a square PNG, and the opacity of its pixels.
pub fn opacities(drawing: &Drawing) -> (usize, Vec<u8>) {
    let mut file = Vec::new();
    drawing.png().unwrap().write_to(&mut file).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    (side, pixels.chunks(4).map(|pixel| pixel[3]).collect())
}
