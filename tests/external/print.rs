use std::process::Command;

use crate::support::*;

#[test]
fn plain_writes_take_over_wherever_vmsplice_is_refused() {
    for refusal in ["error=ENOSYS", "error=EPERM:when=5+"] {
        let ran = Command::new("strace")
            .args([
                "-e",
                "trace=vmsplice",
                "-s0",
                "-e",
                &format!("inject=vmsplice:{refusal}"),
            ])
            .args([BYEOL, "print", "2448", "3072"])
            .run();
        assert_eq!(
            ran.stderr.matches("(INJECTED)").count(),
            1,
            "{}",
            ran.stderr
        );
        assert!(ran.ok() == answer(2448, 3072));
    }
}

#[test]
fn a_patterns_svg_and_png_are_the_same_picture() {
    for (scale, width, height) in [("3", 3, 3), ("4x7", 4, 7), ("1x2", 1, 2)] {
        let (columns, pixels) = picture_in_both_formats(scale);
        assert_eq!((columns, pixels / columns), (78 * width, 44 * height));
    }
}

/// The width and the number of pixels of a picture on which both formats agree.
fn picture_in_both_formats(scale: &str) -> (usize, usize) {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.svg", "a.PNG"] {
        byeol(&format!(
            "print 2448 48 --rows 5- --cols 3-80 --scale {scale} -o"
        ))
        .arg(name)
        .current_dir(&folder)
        .run()
        .ok();
    }
    Command::new("rsvg-convert")
        .args(["a.svg", "-o", "svg.png"])
        .current_dir(&folder)
        .run()
        .ok();
    let [ours, rendered] = ["a.PNG", "svg.png"].map(|name| {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(
            std::fs::read(folder.path().join(name)).unwrap(),
        ));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        (
            frame.width,
            pixels
                .into_iter()
                .step_by(frame.color_type.samples())
                .collect::<Vec<_>>(),
        )
    });
    assert!(ours == rendered, "{scale}");
    (ours.0 as usize, ours.1.len())
}
