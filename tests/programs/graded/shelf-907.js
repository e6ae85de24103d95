const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

rl.on("line", function (line) {
    const n = parseInt(line);
    let rows = [];
    for (let i = 1; i <= n; i++) {
        let cells = [];
        for (let k = i; k < i + n; k++) {
            cells.push(k % 10);
        }
        rows.push(cells.join("|"));
    }
    const wall = "-+".repeat(n) + "-";
    console.log(rows.join("\n" + wall + "\n"));
    rl.close();
});
