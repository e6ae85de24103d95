//! Looks at the middle of the largest triangle there is: `cargo run --example window`

use std::error::Error;
use std::io;

use byeol_core::{Padding, Pattern};

fn main() -> Result<(), Box<dyn Error>> {
    let pattern: Pattern = "sierpinski".parse()?;
    let figure = pattern.figure(pattern.max_size())?;
    println!("{} rows, {} columns", figure.height(), figure.width());

    // Here the two lower copies meet. The window costs its own 12 by 60 cells, and no more.
    let middle = figure.width() / 2;
    let window = figure.window(figure.height() - 12.., middle - 30..middle + 30)?;
    io::copy(&mut window.text().padding(Padding::None), &mut io::stdout())?;
    Ok(())
}
