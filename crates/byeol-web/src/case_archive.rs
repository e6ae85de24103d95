//! A problem's cases as a zip, for a learner who goes on with the command.

use std::collections::HashSet;

use byeol_tutor::problem::Case;

pub fn of(cases: &[Case]) -> Vec<u8> {
    // A link may hold any name, so the cases are numbered unless each is a file name everywhere.
    let mut seen = HashSet::new();
    let is_plain = |c: char| c.is_alphanumeric() || "-_".contains(c);
    let keeps_names = cases.iter().all(|Case { name, .. }| {
        (1..100).contains(&name.len())
            && name.chars().all(is_plain)
            && seen.insert(name.to_lowercase())
    });
    let mut files = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let name = match keeps_names {
            true => case.name.clone(),
            false => format!("{number}"),
        };
        let answer = case.answer.saved_bytes().unwrap_or_default();
        files.push((format!("{name}.in"), &case.input[..]));
        files.push((format!("{name}.out"), answer));
    }
    zip(&files)
}

/// Without compression. The `zip` crate would bring wasm-bindgen into the module.
fn zip(files: &[(String, &[u8])]) -> Vec<u8> {
    const VERSION: u16 = 20;
    const NAMES_IN_UTF8: u16 = 1 << 11;
    const FIRST_OF_1980: u16 = 1 << 5 | 1;
    let short = |number: usize| (number as u16).to_le_bytes();
    let long = |number: usize| (number as u32).to_le_bytes();
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let (name, size, start) = (name.as_bytes(), long(content.len()), long(archive.len()));
        // The zeros are the method and the time of day.
        let kind = [VERSION, NAMES_IN_UTF8, 0, 0, FIRST_OF_1980].map(u16::to_le_bytes);
        let (kind, sum) = (kind.as_flattened(), crc32fast::hash(content).to_le_bytes());
        let header = [kind, &sum, &size, &size, &short(name.len()), &[0; 2]].concat();
        archive.extend([&b"PK\x03\x04"[..], &header, name, content].concat());
        let made_by = VERSION.to_le_bytes();
        directory.extend(
            [
                &b"PK\x01\x02"[..],
                &made_by,
                &header,
                &[0; 10],
                &start,
                name,
            ]
            .concat(),
        );
    }
    let (count, size, start) = (
        short(files.len()),
        long(directory.len()),
        long(archive.len()),
    );
    let end = [
        &b"PK\x05\x06"[..],
        &[0; 4],
        &count,
        &count,
        &size,
        &start,
        &[0; 2],
    ];
    [archive, directory, end.concat()].concat()
}
