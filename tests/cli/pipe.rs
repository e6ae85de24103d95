//! The zero-copy pipe against the portable text, byte for byte, with awkward readers.

use std::io::{self, PipeReader, Read};
use std::os::fd::AsRawFd;
use std::process::Child;
use std::time::Duration;

use byeol_core::Pattern;

use crate::support::*;

const LARGE: [(u32, u64); 3] = [(2448, 3072), (2447, 6561), (2556, 3000)];

fn start(arguments: &str, non_blocking: bool) -> (Child, PipeReader) {
    let (reader, writer) = io::pipe().unwrap();
    if non_blocking {
        // SAFETY: only integers are passed, and the descriptor is open.
        let status = unsafe { libc::fcntl(writer.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
        assert_eq!(status, 0);
    }
    (byeol(arguments).stdout(writer).spawn().unwrap(), reader)
}

#[test]
fn whole_figures_and_bands_of_huge_ones() {
    for (id, n, first, last) in [
        (2448, 6144, 1, 6144),
        (2448, 196_608, 98_290, 98_330),
        (2448, 196_608, 196_560, 196_608),
        (2447, 6561, 1, 6561),
        (2447, 531_441, 177_130, 177_170),
    ] {
        let figure = Pattern::from_id(id).unwrap().figure(n).unwrap();
        let printed = byeol(&format!("print {id} {n} --rows {first}-{last}"))
            .run()
            .ok();
        assert!(
            printed == figure.window(first - 1..last, ..).unwrap().to_string(),
            "{id} at {n}"
        );
    }
}

#[test]
fn other_paddings_and_stars_are_not_mistaken_for_the_tile() {
    let bare: String = answer(2448, 3072)
        .lines()
        .flat_map(|row| [row.trim_end(), "\n"])
        .collect();
    assert!(byeol("print 2448 3072 --pad none").run().ok() == bare);
    assert!(byeol("print 2448 3072 --star #").run().ok() == answer(2448, 3072).replace('*', "#"));
    assert!(byeol("print 2447 6561 --pad none").run().ok() == answer(2447, 6561));
}

#[test]
fn a_slow_reader_on_either_kind_of_pipe() {
    for ((id, n), non_blocking) in LARGE
        .into_iter()
        .flat_map(|case| [(case, false), (case, true)])
    {
        let (mut child, reader) = start(&format!("print {id} {n}"), non_blocking);
        let mut received = Vec::new();
        while (&reader).take(300_007).read_to_end(&mut received).unwrap() > 0 {
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success());
        assert!(
            received == answer(id, n).as_bytes(),
            "{id}, non-blocking: {non_blocking}"
        );
    }
}

#[test]
fn pages_spliced_onward_are_still_right_after_the_exit() {
    for (id, n) in LARGE {
        let (mut child, reader) = start(&format!("print {id} {n}"), false);
        let expected = answer(id, n);
        // The start waits in a second pipe while the rest is read and the process ends.
        let (mut held, hold) = io::pipe().unwrap();
        // SAFETY: both descriptors are open pipes, for which the offsets must be null.
        let spliced = unsafe {
            let none = std::ptr::null_mut();
            libc::splice(reader.as_raw_fd(), none, hold.as_raw_fd(), none, 1 << 16, 0)
        };
        assert!(spliced > 0);
        drop(hold);
        let rest = io::read_to_string(reader).unwrap();
        assert!(child.wait().unwrap().success());
        assert!(
            io::read_to_string(&mut held).unwrap() + &rest == expected,
            "{id}"
        );
    }
}

#[test]
fn a_rule_of_any_shape_goes_through_a_pipe_as_into_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (copies, n, rows) in [
        ("['X X', '', ' X']", 8, "1-1500"),
        ("['X', 'X']", 31, "1-5000000"),
    ] {
        let inputs = Vec::from_iter(0..=n);
        let rule = format!(
            "version = 1\nname = 'a'\nunit = ['*']\ncopies = {copies}\ninputs = {inputs:?}\npad = 'full'"
        );
        std::fs::write(folder.path().join("a.toml"), rule).unwrap();
        let print = |flags| {
            byeol(&format!("print a.toml {n} --rows {rows} {flags}"))
                .current_dir(&folder)
                .run()
                .ok()
        };
        print("-o a.txt");
        assert!(
            print("").into_bytes() == std::fs::read(folder.path().join("a.txt")).unwrap(),
            "{copies}"
        );
    }
}
