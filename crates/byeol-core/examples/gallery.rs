//! Draws the README's gallery: `cargo run --example gallery -- docs/gallery`

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use byeol_core::{Drawing, FillRule, Join, Pattern, Size, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("name a folder to draw in")?,
    );
    fs::create_dir_all(&folder)?;

    let mut plain = Style::default();
    plain.size = Some(Size::Page("160".parse()?));
    plain.background = Some("white".parse()?);

    let mut filled = plain.clone();
    filled.fill = Some("gold".parse()?);
    filled.fill_rule = FillRule::EvenOdd;
    filled.join = Join::Miter;

    let mut numbered = plain.clone();
    numbered.dots = true;

    for (symbol, style) in [
        ("7/3", &filled),
        ("10/4", &plain),
        ("12/5", &numbered),
        ("103/51", &plain),
    ] {
        let drawing = Drawing::new(&[symbol.parse()?], style)?;
        fs::write(
            folder.join(symbol.replace('/', "-") + ".svg"),
            drawing.to_svg(),
        )?;
    }

    let carpet = "carpet".parse::<Pattern>()?.figure(27)?.window(.., ..)?;
    carpet
        .svg(Some(6))?
        .write_to(File::create(folder.join("carpet.svg"))?)?;

    // Cells of 4 by 7 pixels make the triangle equilateral.
    let triangle = "sierpinski".parse::<Pattern>()?.figure(24)?;
    triangle
        .window(.., ..)?
        .svg_with_cells(4, 7)?
        .write_to(File::create(folder.join("triangle.svg"))?)?;
    Ok(())
}
