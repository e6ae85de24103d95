const readline = require("readline");
const rl = readline.createInterface({
    input: process.stdin,
    output: process.stdout,
});

rl.on("line", function (line) {
    const count = parseInt(line);
    for (let k = count; k > 0; k--) {
        console.log("*".repeat(k).padStart(count));
    }
    rl.close();
}).on("close", function () {
    process.exit();
});
