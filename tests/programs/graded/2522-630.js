const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

function show(n, k) {
    var cells = [];
    for (var j = 0; j < n; j++) {
        cells.push(j < n - k ? " " : "*");
    }
    console.log(cells.join());
}

rl.on("line", function (line) {
    var n = parseInt(line);
    for (var i = 1; i <= n; i++) show(n, i);
    for (var i = n - 1; i > 1; i--) show(n, i);
    rl.close();
});
