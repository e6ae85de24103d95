let fs = require("fs");
let n = Number(fs.readFileSync("/dev/stdin").toString());

function two(x) {
    return String(x).padStart(2, "0");
}

for (let row = 1; row <= n; row++) {
    let value = 1;
    let cells = [];
    while (cells.length < row) {
        cells.push(two(value));
        value++;
    }
    console.log(cells.join("|"));
}
