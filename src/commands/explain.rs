//! `byeol explain`

use std::io::Write;
use std::process::ExitCode;

use byeol_core::Language;
use clap::{ArgMatches, Command};

use crate::cli::{args, problem};
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::explain::{Explanation, METHODS, Method, Request};
use byeol_tutor::input;
use byeol_tutor::view::explain;
use byeol_tutor::words::tr;

const ORIGINS: &[(&str, bool)] = &[("grid", false), ("apex", true)];

pub fn define(command: Command, language: Language) -> Command {
    let method_help = tr!(
        language,
        "corner, apex or nested (recursion), rows, digits or runs (default: recursion where it fits, else runs)",
        "corner, apex, nested(재귀), rows(줄 잇기), digits(자릿수), runs(개수 세기). 기본값은 재귀로 푸는 문제면 재귀, 아니면 runs",
    );
    let origin_help = tr!(
        language,
        "For apex: count x from the left edge (default) or from the top star",
        "apex에서 x를 왼쪽 끝(기본값)이나 맨 위의 별부터 셉니다"
    );
    command
        .about(tr!(
            language,
            "Show step by step how a pattern is built",
            "패턴이 만들어지는 과정을 단계별로 보여 줍니다"
        ))
        .override_usage(tr!(
            language,
            "byeol explain PATTERN [N] [OPTIONS]",
            "byeol explain PATTERN [N] [옵션]"
        ))
        .arg(problem::argument(language))
        .arg(args::size(language))
        .arg(args::choice("method", METHODS, method_help).value_name("M"))
        .arg(
            args::option(
                "depth",
                "D",
                tr!(
                    language,
                    "Show this depth or stage alone",
                    "이 깊이나 단계만 보여 줍니다"
                ),
            )
            .conflicts_with("output"),
        )
        .arg(args::choice("origin", ORIGINS, origin_help))
        .arg(args::option(
            "cell",
            "ROW,COL",
            tr!(
                language,
                "Decide this cell by its digits; counted from 0",
                "이 칸을 자릿수로 판정합니다. 0부터 셉니다"
            ),
        ))
        .arg(args::output(tr!(
            language,
            "Write a page that plays the steps, as one .html file",
            "과정을 재생하는 페이지를 .html 파일 하나로 저장합니다"
        )))
        .arg(args::json(language))
        .after_help(args::examples(
            language,
            &[
                "byeol explain 2448 12",
                "byeol explain 2448 12 --method rows",
                "byeol explain 10994 3",
                "byeol explain 2447 2187 --cell 1000,1500",
                "byeol explain 2448 24 -o page.html",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let depth = args::text(matches, "depth")
        .map(|text| input::count("depth", text))
        .transpose()?;
    let cell = args::text(matches, "cell").map(input::cell).transpose()?;
    let from_apex = args::chosen(matches, "origin", ORIGINS).unwrap_or(false);
    let path = args::page_path(matches)?;
    let figure = args::chosen_figure(matches, language)?;
    let asked = args::chosen(matches, "method", METHODS)
        .or(cell.map(|_| Method::Digits))
        .or(from_apex.then_some(Method::Apex));
    let request = |default| Request {
        figure,
        method: asked.unwrap_or(default),
        from_apex,
        cell,
        depth,
    };
    let default = Method::default_for(figure.pattern());
    // Programs that read the JSON of a nested pattern expect the keys of `runs`.
    let json_default = match default {
        Method::Nested => Method::Runs,
        other => other,
    };
    let for_json = matches
        .get_flag("json")
        .then(|| Explanation::new(request(json_default)))
        .transpose()?;

    if path.is_some() {
        let page = explain::page::of(request(default), language)?;
        output::write(path, |sink| sink.write_all(page.as_bytes()))?;
    }
    if let Some(explanation) = for_json {
        output::print_json(&explain::json::of(&explanation))?;
    } else if path.is_none() {
        let explanation = Explanation::new(request(default))?;
        let columns = output::columns();
        output::print(&explain::text::of(&explanation, columns, language))?;
    }
    Ok(ExitCode::SUCCESS)
}
