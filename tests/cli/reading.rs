//! Students' names and sources, in the bytes that each system writes.

use std::fs;
use std::io::Cursor;

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Run, byeol, utf16};

/// The students of a zip whose entries have these bytes as names, and say whether they are UTF-8.
fn students(names: &[(&[u8], bool)]) -> Vec<String> {
    // The writer takes only text, so each name is put in afterwards, over one of the same length.
    let stand_in = |index: usize| format!("#{index:#<0$}", names[index].0.len() - 1);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..names.len() {
        zip.start_file(stand_in(index), SimpleFileOptions::default())
            .unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    for (index, &(name, is_utf8)) in names.iter().enumerate() {
        // How far the high byte of the flags lies before the name, in the entry and in the directory.
        for flags_before in [23, 37] {
            let is_it = |window: &[u8]| window == stand_in(index).as_bytes();
            let at = bytes.windows(name.len()).position(is_it).unwrap();
            bytes[at..][..name.len()].copy_from_slice(name);
            bytes[at - flags_before] = u8::from(is_utf8) << 3;
        }
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.zip"), bytes).unwrap();
    let ran = byeol("mark 2438 class.zip --json")
        .current_dir(&folder)
        .run();
    let rows = ran.json()["students"].take();
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| row["student"].as_str().unwrap().into())
        .collect()
}

fn cp949(name: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(name).0.into()
}

#[test]
fn names_in_cp949_that_are_also_utf8_are_read_as_korean() {
    assert_eq!(
        students(&[(&cp949("홍창호.hwp"), false), (b"kim.hwp", false)]),
        ["kim", "홍창호"]
    );
    assert_eq!(
        students(&[
            (&cp949("홍창호hw.hwp"), false),
            (&cp949("김민준.hwp"), false)
        ]),
        ["김민준", "홍창호"]
    );
}

#[test]
fn names_that_really_are_utf8_stay_so() {
    let of_a_mac = "\u{1112}\u{1169}\u{11bc}.hwp";
    assert_eq!(
        students(&[(of_a_mac.as_bytes(), false), ("José.hwp".as_bytes(), false)]),
        ["José", "홍"]
    );
    assert_eq!(
        students(&[("José.hwp".as_bytes(), true), (&cp949("김민준.hwp"), false)]),
        ["José", "김민준"]
    );
}

#[test]
fn a_source_that_is_no_text_gets_no_verdict() {
    let class = tempfile::tempdir().unwrap();
    fs::write(
        class.path().join("kim.py"),
        utf16("print('*')", u16::to_le_bytes),
    )
    .unwrap();
    let run = |arguments| byeol(arguments).current_dir(&class).run();
    run("check 2438 kim.py").refused("'kim.py' is not text");
    let row = run("mark 2438 . --json").json()["students"][0].take();
    assert!(
        row["verdict"].is_null() && row["note"].as_str().unwrap().contains("is not text"),
        "{row}"
    );
}
