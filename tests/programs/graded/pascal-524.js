let input = require("fs").readFileSync("/dev/stdin").toString();
let count = parseInt(input);
let prev = [];

for (let i = 0; i < count; i++) {
    let cur = [];
    for (let j = 0; j <= i; j++) {
        if (j == 0 || j == i) {
            cur.push(1);
        } else {
            cur.push(prev[j - 1] + prev[j]);
        }
    }
    console.log(cur.join());
    prev = cur;
}
