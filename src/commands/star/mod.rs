//! `byeol star`

mod error;
mod flags;
mod format;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use byeol_core::{Drawing, Language, Star, StarError, StarKind, Stroke, Style};
use clap::ArgMatches;

use crate::cli::args;
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::input::{self, Chosen};
use byeol_tutor::view::star::measured::{self, Measured};
use byeol_tutor::view::star::{describe, json};
use byeol_tutor::words::{first_few, tr};
use error::FlagError;
pub use flags::define;
use format::Format;

/// The size that text is drawn for when there is no terminal to ask.
const DEFAULT_SCREEN: (u16, u16) = (80, 28);

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let words: Vec<&str> = matches
        .get_many::<String>("star")
        .into_iter()
        .flatten()
        .map(String::as_str)
        .collect();
    let style = flags::style(matches)?;
    let skip = args::text(matches, "skip");
    let chosen = input::stars(&words.join(" "), skip, style.inner.is_some())?;
    let stars: Vec<_> = chosen.iter().map(|one| one.star).collect();
    let path = args::output_path(matches);
    let format = flags::format(matches, path)?;
    let (info, json) = (matches.get_flag("info"), matches.get_flag("json"));
    if (info || json) && path.is_none() && format.is_some() {
        return Err(FlagError::TwoResults.into());
    }
    note_reduced_steps(&chosen, language);

    let request = Request {
        stars: &stars,
        style: &style,
        format,
        path,
        matches,
        language,
    };
    let drawing = match path.is_some() || !(info || json) {
        true => Some(request.draw()?),
        false => request.lay_out_for_measures(),
    };
    if info || json {
        let measured = Measured::all(&stars, &style, drawing.as_ref())?;
        if json {
            output::print_json(&json::of(&measured, matches.get_flag("points")))?;
        } else {
            output::print(&describe::in_full(&measured, language))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn note_reduced_steps(chosen: &[Chosen], language: Language) {
    let reduced = chosen.iter().filter(|one| one.step != one.star.m());
    let pairs = reduced.map(|Chosen { star, step }| format!("{{{}/{step}}} = {star}", star.n()));
    let pairs = first_few(pairs, 3, ", ");
    if !pairs.is_empty() {
        let note = tr!(
            language,
            "a smaller step draws the same figure, and is used here: {pairs}",
            "같은 그림이 나오는 더 작은 간격으로 바꿨습니다: {pairs}"
        );
        output::note(language, &note);
    }
}

struct Request<'a> {
    stars: &'a [Star],
    style: &'a Style,
    /// None for the terminal's picture, which comes with a line or two about it.
    format: Option<Format>,
    path: Option<&'a Path>,
    matches: &'a ArgMatches,
    language: Language,
}

impl Request<'_> {
    fn draw(&self) -> Result<Drawing> {
        let drawing = Drawing::new(self.stars, self.style)?;
        self.write(&drawing)?;
        let has_asterisk = self
            .stars
            .iter()
            .any(|star| star.kind() == StarKind::Asterisk);
        if has_asterisk && self.style.fill.is_some() && self.style.inner.is_none() {
            output::note(
                self.language,
                &tr!(
                    self.language,
                    "an asterisk has no inside to fill; --inner 0.4 gives it one",
                    "지름으로만 이루어진 별에는 채울 안쪽이 없습니다. --inner 0.4를 더해 보세요"
                ),
            );
        }
        Ok(drawing)
    }

    /// The drawing that the measures should also report on. A star that cannot be drawn can still
    /// be measured, so that is only a note.
    fn lay_out_for_measures(&self) -> Option<Drawing> {
        let language = self.language;
        let note = if measured::has_page(self.style) {
            let cause = match Drawing::new(self.stars, self.style) {
                Ok(drawing) => return Some(drawing),
                Err(error) => error.message(language).cause().to_owned(),
            };
            tr!(
                language,
                "there is no drawn size to give: {cause}",
                "그려지는 크기는 구하지 못했습니다. {cause}"
            )
        } else {
            let flag = flags::first_about_looks(self.matches)?;
            tr!(
                language,
                "--{flag} does not change the measures; add -o FILE to draw as well",
                "--{flag} 옵션은 치수와 무관합니다. 그림도 그리려면 -o FILE을 더하세요"
            )
        };
        output::note(language, &note);
        None
    }

    fn write(&self, drawing: &Drawing) -> Result<()> {
        let format = self.format.unwrap_or(Format::Text);
        let animate = self.matches.get_flag("animate");
        let is_binary = matches!(format, Format::Png | Format::Pdf);
        if is_binary && animate {
            return Err(FlagError::CannotAnimate.into());
        }
        if is_binary && self.is_for_terminal() {
            return Err(FlagError::BinaryToTerminal.into());
        }
        let bytes = match format {
            Format::Text => return self.draw_text(drawing, animate),
            Format::Png => return output::write_picture(self.path, &drawing.png()?, self.language),
            Format::Pdf => drawing.to_pdf(),
            Format::Svg if animate => drawing.to_animated_svg().map(String::into_bytes),
            Format::Svg => Ok(drawing.to_svg().into_bytes()),
            Format::Turtle => drawing.to_turtle(self.language).map(String::into_bytes),
        };
        let bytes = bytes.map_err(|error| self.in_terms_of_flags(error))?;
        output::write(self.path, |sink| sink.write_all(&bytes))
    }

    fn draw_text(&self, drawing: &Drawing, animate: bool) -> Result<()> {
        let screen = output::screen_size().filter(|_| self.path.is_none());
        let (columns, rows) = screen.unwrap_or(DEFAULT_SCREEN);
        // The lines about the star and the next prompt stay on the screen too.
        let braille = drawing.braille(columns.into(), rows.saturating_sub(4).into());
        let braille = braille.map_err(|error| self.in_terms_of_flags(error))?;
        let coloured = self.path.is_none() && output::shows_colour();
        if matches!(self.style.stroke, Stroke::Colours(_)) && !coloured {
            if self.path.is_some() {
                return Err(FlagError::Unsupported {
                    flag: "stroke".into(),
                    format: Format::Text,
                }
                .into());
            }
            output::note(
                self.language,
                &tr!(
                    self.language,
                    "--stroke shows only on a terminal with colour",
                    "--stroke의 색은 색을 지원하는 터미널에서만 보입니다"
                ),
            );
        }
        if animate {
            if !self.is_for_terminal() {
                return Err(FlagError::CannotAnimate.into());
            }
            output::animation::animate(braille.edges(), |edges| braille.frame(edges, coloured))?;
        }
        let mut text = braille.frame(braille.edges(), coloured);
        if self.format.is_none() {
            let measured = Measured::all(self.stars, self.style, None)?;
            text += &describe::in_brief(&measured, self.language);
        }
        output::write(self.path, |sink| sink.write_all(text.as_bytes()))
    }

    fn is_for_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    fn in_terms_of_flags(&self, error: StarError) -> byeol_tutor::error::Error {
        match error {
            StarError::Unsupported { setting, .. } => FlagError::Unsupported {
                flag: flags::flag_of(setting, self.matches),
                format: self.format.unwrap_or(Format::Text),
            }
            .into(),
            other => other.into(),
        }
    }
}
