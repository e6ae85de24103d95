const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

rl.on("line", function (line) {
    const size = parseInt(line);
    let current = 0;
    let step = 1;
    for (let r = 0; r < size; r++) {
        let out = "";
        for (let c = 0; c < size; c++) {
            current += step;
            out += String(current).padStart(4);
        }
        console.log(out);
        step = -step;
    }
    rl.close();
});
