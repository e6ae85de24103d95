//! What only a terminal sees, in tmux.

use std::process::Command;

use tempfile::TempDir;

use crate::support::*;

/// A shell in a tmux server of its own, 80 by 24, with `byeol` on its path.
struct Terminal(TempDir);

impl Terminal {
    fn running(line: &str) -> Self {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        let folder = std::path::Path::new(BYEOL).parent().unwrap().display();
        let shell = format!("PATH='{folder}':$PATH BYEOL_LANG=en PS1='$ ' exec sh");
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", &shell]);
        terminal.wait_for("$");
        terminal.tmux(&["send-keys", line, "Enter"]);
        terminal
    }

    fn command(&self) -> Command {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.0.path().join("socket"))
            .env_remove("NO_COLOR");
        tmux
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        self.command().args(arguments).run().ok()
    }

    fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-e", "-J"])
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        wait_until(|| self.screen().contains(text));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.command().arg("kill-server").status();
    }
}

#[test]
fn a_person_is_asked_for_n_and_told_when_the_figure_is_too_wide() {
    let terminal = Terminal::running("byeol print 2448");
    terminal.wait_for("N (3*2^k):");
    terminal.tmux(&["send-keys", "48", "Enter"]);
    terminal.wait_for("95 columns wide and the terminal 80");
}

#[test]
fn long_work_shows_progress() {
    let terminal = Terminal::running("byeol print 2448 1610612736 --cols 1 > /dev/null");
    terminal.wait_for("writing [");
}

#[test]
fn each_component_has_its_colour_and_the_star_fits_the_screen() {
    let terminal = Terminal::running("byeol star 6/2 --stroke red,blue");
    terminal.wait_for("Turtle:");
    let screen = terminal.screen();
    for expected in ["byeol star 6/2", "[38;5;196m", "[38;5;21m"] {
        assert!(screen.contains(expected), "{screen}");
    }
}

#[test]
fn a_family_leaves_its_command_on_the_screen() {
    for (line, last) in [
        ("byeol star 24", "10 stars"),
        ("byeol star 12/1-6 --dots", "6 stars"),
    ] {
        let terminal = Terminal::running(line);
        terminal.wait_for(last);
        wait_until(|| terminal.screen().trim_end().ends_with('$'));
        assert!(terminal.screen().contains(line), "{}", terminal.screen());
    }
}

#[test]
fn a_terminal_gets_no_binary() {
    Terminal::running("byeol star 5/2 --format png").wait_for("cannot be shown in a terminal");
}

#[test]
fn ctrl_c_during_an_animation_gives_the_cursor_back() {
    let terminal = Terminal::running("byeol star 25/11 --animate");
    let cursor_is_shown = || terminal.tmux(&["display", "-p", "#{cursor_flag}"]).trim() == "1";
    wait_until(|| !cursor_is_shown() && terminal.screen().contains('@'));
    terminal.tmux(&["send-keys", "C-c"]);
    wait_until(cursor_is_shown);
    assert!(!terminal.screen().contains("Turtle:"));
}

#[test]
fn checking_shows_which_input_is_running() {
    Terminal::running("byeol check 2448 --time-limit 20 -- sleep 30")
        .wait_for("running N = 3 (1 of 11)");
}

#[test]
fn the_verdict_comes_before_the_search_which_ctrl_c_ends() {
    let file = format!("{ROOT}/tests/attempts/2447-prints-in-recursion.py");
    let terminal = Terminal::running(&format!("byeol check 2447 {file}; echo status $?"));
    terminal.wait_for("looking for");
    assert!(terminal.screen().contains("help"), "{}", terminal.screen());
    terminal.tmux(&["send-keys", "C-c", "echo ended $?", "Enter"]);
    terminal.wait_for("130");
    assert!(
        !terminal.screen().contains("hint:"),
        "{}",
        terminal.screen()
    );
}

#[test]
fn marking_shows_a_bar_and_then_the_commonest_mistakes() {
    let terminal = Terminal::running(
        "cd $(mktemp -d); echo 'while True: pass' > kim.py; byeol mark 2438 . --time-limit 0.5 --no-hints; rm -r $PWD",
    );
    terminal.wait_for("judging [");
    terminal.wait_for("1  time-limit");
    assert!(
        !terminal.screen().contains("judging ["),
        "{}",
        terminal.screen()
    );
}
