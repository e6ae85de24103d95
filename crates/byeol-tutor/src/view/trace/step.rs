//! One step: its line, the calls that led there, and the values.

use byeol_core::Language;

use crate::record::Record;
use crate::view::colours::BLUE;
use crate::words::{harmless, shortened, tr};

const MAX_CALLS_SHOWN: usize = 8;
const SOURCE_COLUMNS: usize = 100;

pub fn of(name: &str, record: &Record, step: usize, language: Language) -> String {
    let line = record.line(step);
    let margin = line.to_string().len();
    let code = record.source.lines().nth(line - 1).unwrap_or_default();
    let code = shortened(&code.replace('\t', "    "), SOURCE_COLUMNS);
    let mut text = format!(
        "{BLUE}{:margin$}-->{BLUE:#} {}:{line}\n{BLUE}{line} |{BLUE:#} {code}\n",
        "",
        harmless(name)
    );
    let values = Vec::from_iter(
        record
            .values(step)
            .map(|(name, value)| format!("{name} = {value}")),
    );
    let values = (!values.is_empty()).then(|| values.join(", "));
    let mut notes =
        Vec::from_iter(values.map(|values| tr!(language, "with {values}", "이때 {values}")));
    for (rank, call) in record.stack(step).take(MAX_CALLS_SHOWN + 1).enumerate() {
        let (shown, line) = (record.calls[call].shown(), record.calls[call].line);
        notes.push(match rank {
            MAX_CALLS_SHOWN => "...".to_owned(),
            _ => tr!(
                language,
                "in {shown}, called on line {line}",
                "{shown} 안 (코드 {line}번째 줄에서 호출)"
            ),
        });
    }
    for note in notes {
        text += &format!("{BLUE}{:margin$} ={BLUE:#} {}\n", "", harmless(&note));
    }
    text
}
