//! The calls that the page can make.

use std::rc::Rc;

use byeol_core::{Pattern, PatternError};
use byeol_tutor::error::{Error, Result, WordedError, Wording};
use byeol_tutor::explain::{self, ExplainError, Method};
use byeol_tutor::problem::Problem;
use byeol_tutor::view::explain::page::PlayerData;
use byeol_tutor::view::site;
use byeol_tutor::words::{Words, tr};
use byeol_tutor::{encoding, input, languages};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::exchange::Ended;
use crate::judging::{Judging, Work};
use crate::stars::{Format, Wanted};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Call {
    Catalogue,
    /// Sets the problem that later calls are about.
    Open { problem: Origin },
    Answer { case: usize },
    Lesson { n: String },
    /// The text and the language of a file, whose bytes follow.
    Decode { name: String },
    Star { star: Wanted },
    StarFile { star: Wanted, format: Format },
    Start { work: Work },
    /// How the last request ended. Its output follows.
    Tell { ended: Ended },
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Origin {
    Series { name: String },
    Rule { name: String, text: String },
    Cases { name: String, files: Vec<(String, String)> },
}

#[derive(Default)]
pub struct Session {
    judging: Option<Judging>,
}

impl Session {
    pub fn answer(&mut self, mut message: Vec<u8>) -> Vec<u8> {
        let line_end = message.iter().position(|&byte| byte == b'\n');
        let line = Vec::from_iter(message.drain(..=line_end.expect("a call is a line")));
        let call = serde_json::from_slice(&line).expect("the page makes only these calls");
        let mut file = Vec::new();
        let reply = match self.carry_out(call, message, &mut file) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": worded(&error) }),
        };
        [format!("{reply}\n").into_bytes(), file].concat()
    }

    fn carry_out(&mut self, call: Call, bytes: Vec<u8>, file: &mut Vec<u8>) -> Result<Value> {
        Ok(match call {
            Call::Catalogue => site::problem::catalogue(),
            Call::Open { problem } => {
                let problem = Rc::new(open(problem)?);
                self.judging = Some(Judging::new(problem.clone()));
                site::problem::of(&problem)
            }
            Call::Answer { case } => site::problem::answer(&self.judging().problem().cases[case]),
            Call::Lesson { n } => lesson(self.judging().problem(), &n)?,
            Call::Decode { name } => {
                let language = name.rsplit('.').next().and_then(languages::by_extension);
                json!({
                    "text": encoding::decode(&bytes),
                    "extension": language.map(|language| language.extensions[0]),
                })
            }
            Call::Star { star } => star.view()?,
            Call::StarFile { star, format } => {
                *file = star.file(format)?;
                Value::Null
            }
            Call::Start { work } => self.judging().start(work),
            Call::Tell { ended } => self.judging().tell(ended, bytes),
        })
    }

    fn judging(&mut self) -> &mut Judging {
        self.judging.as_mut().expect("a problem has been opened")
    }
}

fn open(origin: Origin) -> Result<Problem> {
    match origin {
        Origin::Series { name } => {
            let pattern: Pattern = input::halfwidth(&name).parse().map_err(WithoutCommands)?;
            Ok(Problem::of_pattern(pattern))
        }
        _ => unreachable!("OWN"),
    }
}

fn lesson(problem: &Problem, n: &str) -> Result<Value> {
    let pattern = problem.pattern.expect("only a pattern offers lessons");
    let figure = input::figure(pattern, n)?;
    let data = PlayerData::new(explain::Request::new(figure, Method::default_for(pattern)));
    let n = figure.n();
    Ok(json!({
        "n": n,
        "data": data.map_err(TooLargeToPlay)?,
        "smaller": pattern.sizes().take_while(|&size| size < n).last(),
        "larger": pattern.sizes().find(|&size| size > n),
    }))
}

fn worded(error: &Error) -> Value {
    json!({
        "cause": Words::new(|language| error.wording(language).0),
        "help": Words::new(|language| error.wording(language).1),
    })
}

/// In the library's own words, which name no command or flag.
#[derive(Debug)]
struct WithoutCommands(PatternError);

impl WordedError for WithoutCommands {
    fn wording(&self, language: byeol_core::Language) -> Wording {
        let message = self.0.message(language);
        (message.cause().to_owned(), message.help().to_owned())
    }
}

#[derive(Debug)]
struct TooLargeToPlay(ExplainError);

impl WordedError for TooLargeToPlay {
    fn wording(&self, language: byeol_core::Language) -> Wording {
        let help = tr!(language, "use a smaller N: the rule is the same", "N을 줄이세요. 규칙은 똑같습니다");
        (self.0.wording(language).0, help)
    }
}
