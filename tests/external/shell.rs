//! The completions and the man page, in the programs that read them.

use std::process::Command;

use crate::support::*;

#[test]
fn bash_completes_a_flag_and_zsh_parses_its_script() {
    let ask = "\nCOMP_WORDS=(byeol star --outl); COMP_CWORD=2; _byeol byeol --outl star; echo ${COMPREPLY[@]}";
    let script = byeol("completions bash").run().ok() + ask;
    assert_eq!(
        Command::new("bash").run_with(script.as_bytes()).ok(),
        "--outline\n"
    );
    let script = byeol("completions zsh --lang ko").run().ok();
    assert!(script.contains("--outline"));
    Command::new("zsh")
        .arg("-n")
        .run_with(script.as_bytes())
        .ok();
}

#[test]
fn man_shows_every_command_without_a_warning() {
    let page = byeol("man").run().ok();
    let shown = Command::new("man")
        .args(["--warnings", "-l", "-"])
        .run_with(page.as_bytes());
    assert_eq!(shown.stderr, "");
    for expected in ["BYEOL CHECK", "--stroke-width", "EXIT STATUS"] {
        assert!(shown.stdout.contains(expected), "{}", shown.stdout);
    }
}
