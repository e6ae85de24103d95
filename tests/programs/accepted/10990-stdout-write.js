const fs = require("fs");
let n = fs.readFileSync("/dev/stdin").toString() * 1;

let left = n, right = n;
while (left >= 1) {
  let text = "";
  for (let pos = 1; pos <= right; pos++) {
    if (pos === left || pos === right) text += "*";
    else text += " ";
  }
  process.stdout.write(text + "\n");
  left--;
  right++;
}
