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
