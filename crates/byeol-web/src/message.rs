//! A message in either direction is a line of JSON, and then any bytes that are too many for it.

use byeol_tutor::error::Result;
use byeol_tutor::words::Words;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub struct Reply {
    pub value: Value,
    pub bytes: Vec<u8>,
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        Reply {
            value,
            bytes: Vec::new(),
        }
    }
}

pub fn reply<State, Call: DeserializeOwned>(
    mut message: Vec<u8>,
    state: &mut State,
    answer: fn(&mut State, Call, Vec<u8>) -> Result<Reply>,
) -> Vec<u8> {
    let line_end = message.iter().position(|&byte| byte == b'\n');
    let line = Vec::from_iter(message.drain(..=line_end.expect("a call is a line")));
    let call = serde_json::from_slice(&line).expect("the site makes only these calls");
    let (line, bytes) = match answer(state, call, message) {
        Ok(Reply { value, bytes }) => (json!({ "value": value }), bytes),
        Err(error) => {
            let cause = Words::new(|language| error.wording(language).0);
            let help = Words::new(|language| error.wording(language).1);
            (
                json!({ "error": { "cause": cause, "help": help } }),
                Vec::new(),
            )
        }
    };
    [format!("{line}\n").into_bytes(), bytes].concat()
}
