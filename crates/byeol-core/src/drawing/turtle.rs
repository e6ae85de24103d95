//! A program for Python's `turtle`, short enough to read in class.

use super::panel::Panel;
use super::{Colour, Drawing, FillRule, Join, decimal};
use crate::language::Language;
use crate::polygon::StarError;
use crate::words::tr;

/// With more edges than this, the program skips the turtle's slow walk.
const MAX_WATCHED_EDGES: u64 = 60;

impl Drawing {
    /// A Python program that draws the stars with `turtle`, commented in `language`.
    ///
    /// # Errors
    ///
    /// If the style has what a turtle lacks: a paper, sharp joins, an even-odd fill, or a colour
    /// that is not opaque.
    pub fn to_turtle(&self, language: Language) -> Result<String, StarError> {
        let style = &self.style;
        let translucent = |colours: &[Colour]| colours.iter().any(|colour| !colour.is_opaque());
        super::refuse([
            ("paper", style.paper.is_some()),
            ("join", style.join != Join::Round),
            (
                "fill_rule",
                style.fill.is_some() && style.fill_rule != FillRule::NonZero,
            ),
            ("stroke", translucent(style.stroke_colours())),
            ("fill", translucent(style.fill.as_slice())),
            ("background", translucent(style.background.as_slice())),
        ])?;
        let is_outline = self.panels[0].shape.is_outline();
        let functions = [
            (true, self.go_to_point(language)),
            (
                style.has_stroke() && !is_outline,
                self.star_function(language),
            ),
            (
                (style.has_stroke() && is_outline) || style.fill.is_some(),
                outline_function(language),
            ),
            (style.dots, self.dots_function(language)),
        ];
        let mut program = "import math\nimport turtle\n\n\n".to_owned();
        program.extend(
            functions
                .into_iter()
                .filter(|(used, _)| *used)
                .map(|(_, text)| text + "\n\n"),
        );
        program += &self.preparation(language);
        program.extend(self.panels.iter().map(|panel| self.calls(panel)));
        Ok(program + "\nturtle.hideturtle()\nturtle.update()\nturtle.done()\n")
    }

    fn go_to_point(&self, language: Language) -> String {
        let about = tr!(
            language,
            "Walk to point k with the pen up. Point 0 is the first; the rest follow clockwise.",
            "펜을 들고 k번 꼭짓점으로 갑니다. 번호는 0부터 시계 방향입니다."
        );
        let first = decimal(90.0 - self.panels[0].shape.rotation_deg, 10);
        format!(
            r#"def go_to_point(k, n, radius, centre):
    """{about}"""
    turtle.penup()
    turtle.goto(centre[0] * scale, centre[1] * scale)
    turtle.setheading({first} - 360 * k / n)
    turtle.forward(radius * scale)
"#
        )
    }

    fn star_function(&self, language: Language) -> String {
        let about = tr!(
            language,
            "Join each of n points to the m-th next.",
            "n개의 꼭짓점을 m번째마다 잇습니다."
        );
        let exact = tr!(
            language,
            "Never round this angle: the star would not close.",
            "이 각도를 반올림하면 별이 닫히지 않습니다."
        );
        let needed = self
            .panels
            .iter()
            .map(|panel| panel.shape.star().components())
            .max()
            .unwrap_or(1);
        let colours = self.style.stroke_colours().iter().take(needed as usize);
        let colours = colours
            .map(|colour| format!("\"{}\"", colour.hex()))
            .collect::<Vec<_>>()
            .join(", ");
        let ends_on_another_colour = |panel: &Panel| {
            let lines = panel.shape.star().components() as usize;
            let in_turn = (lines - 1) % self.style.stroke_colours().len();
            self.style.colour_index(lines - 1, lines) != in_turn
        };
        let mut choose_colour = "turtle.pencolor(colours[k % len(colours)])".to_owned();
        if self.panels.iter().any(ends_on_another_colour) {
            let why = tr!(
                language,
                "The last stroke lies next to the first.",
                "마지막 획은 첫 획과 이웃하므로 다른 색을 씁니다."
            );
            choose_colour += &format!(
                "
        if 0 < k == strokes - 1 and k % len(colours) == 0:
            turtle.pencolor(colours[1])  # {why}"
            );
        }
        let has_asterisk = self.panels.iter().any(|panel| !panel.shape.is_closed());
        let edges = if has_asterisk {
            "1 if 2 * m == n else n // strokes"
        } else {
            "n // strokes"
        };
        format!(
            r#"def star(n, m, radius, centre):
    """{about}"""
    colours = [{colours}]
    edge = 2 * radius * scale * math.sin(math.pi * m / n)
    turn = 360 * m / n  # {exact}
    strokes = math.gcd(n, m)
    for k in range(strokes):
        go_to_point(k, n, radius, centre)
        turtle.right(90 + turn / 2)
        {choose_colour}
        turtle.pendown()
        for _ in range({edges}):
            turtle.forward(edge)
            turtle.right(turn)
"#
        )
    }

    fn dots_function(&self, language: Language) -> String {
        let about = tr!(
            language,
            "Mark and number the points.",
            "꼭짓점을 찍고 번호를 적습니다."
        );
        let ink = self.style.ink().hex();
        format!(
            r#"def dots(n, radius, centre, size, every, height):
    """{about}"""
    turtle.pencolor("{ink}")
    height = math.ceil(height * scale)
    for k in range(n):
        go_to_point(k, n, radius, centre)
        turtle.dot(size)
        if k % every == 0 and n - k >= 0.75 * every:
            turtle.forward(1.5 * height)
            turtle.sety(turtle.ycor() - 0.6 * height)
            turtle.write(k, align="center", font=("Arial", -height, "normal"))
"#
        )
    }

    fn preparation(&self, language: Language) -> String {
        let (width, height) = self.page.whole_pixels();
        let about = tr!(
            language,
            "Shrink the drawing if it is larger than the window.",
            "그림이 창보다 크면 창에 맞게 줄입니다."
        );
        // A share of the screen cannot outgrow it, and leaves room for a task bar.
        let mut lines = format!(
            "turtle.setup(0.85, 0.85)
# {about}
scale = min(1, (turtle.window_width() - 20) / {width}, (turtle.window_height() - 20) / {height})
"
        );
        if let Some(background) = self.style.background {
            lines += &format!("turtle.bgcolor(\"{}\")\n", background.hex());
        }
        match self.panels.iter().map(|panel| panel.shape.star().n()).sum() {
            ..=MAX_WATCHED_EDGES => lines + "turtle.speed(\"fast\")\n",
            edges => lines + &format!("turtle.tracer({}, 0)\n", edges / 30),
        }
    }

    fn calls(&self, panel: &Panel) -> String {
        let (style, star) = (&self.style, panel.shape.star());
        let offset = panel.centre - self.page.size.to_rect().center();
        let (x, y, n) = (decimal(offset.x, 6), decimal(-offset.y, 6), star.n());
        let place = format!("radius={}, centre=({x}, {y})", decimal(panel.radius, 10));
        let inner = decimal(panel.shape.notch_ratio(), 15);
        let mut lines = vec![format!("\n# {star}")];
        if let Some(fill) = style.fill.filter(|_| panel.shape.is_closed()) {
            lines.push(format!(
                "outline({n}, {inner}, {place}, fill=\"{}\")",
                fill.hex()
            ));
        }
        if let Some(colour) = style.stroke_colours().first() {
            lines.push(format!(
                "turtle.pensize({} * scale)",
                decimal(panel.line_width, 4)
            ));
            lines.push(match panel.shape.is_outline() {
                true => format!("outline({n}, {inner}, {place}, line=\"{}\")", colour.hex()),
                false => format!("star({n}, {}, {place})", star.m()),
            });
        }
        if let Some(numbering) = panel.numbering {
            let size = decimal(2.0 * panel.dot_radius, 4);
            lines.push(format!(
                "dots({n}, {place}, size={size}, every={}, height={})",
                numbering.every,
                numbering.height.ceil()
            ));
        }
        if let Some(caption) = &panel.caption {
            let baseline = decimal(
                panel.centre.y - offset.y - caption.centre.y - caption.height * 0.8,
                2,
            );
            let (ink, height) = (style.ink().hex(), (caption.height * 1.3).ceil());
            lines.push(format!(
                "turtle.penup()\nturtle.goto({x} * scale, {baseline} * scale)\nturtle.pencolor(\"{ink}\")"
            ));
            lines.push(format!("turtle.write(\"{star}\", align=\"center\", font=(\"Arial\", -math.ceil({height} * scale), \"normal\"))"));
        }
        lines.join("\n") + "\n"
    }
}

fn outline_function(language: Language) -> String {
    let about = tr!(
        language,
        "Go round n tips, with the notches between them at inner * radius.",
        "뾰족한 끝 n개를 한 바퀴 돕니다. 오목한 곳의 반지름은 inner * radius입니다."
    );
    format!(
        r#"def outline(n, inner, radius, centre, line=None, fill=None):
    """{about}"""
    across = inner * math.sin(math.pi / n)
    inward = 1 - inner * math.cos(math.pi / n)
    side = radius * scale * math.hypot(across, inward)
    turn = 180 - 2 * math.degrees(math.atan2(across, inward))
    go_to_point(0, n, radius, centre)
    turtle.right(90 + turn / 2)
    if line:
        turtle.pencolor(line)
        turtle.pendown()
    if fill:
        turtle.fillcolor(fill)
        turtle.begin_fill()
    for _ in range(n):
        turtle.forward(side)
        turtle.right(360 / n - turn)
        turtle.forward(side)
        turtle.right(turn)
    turtle.end_fill()
"#
    )
}
