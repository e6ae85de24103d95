const fs = require("fs");
const n = Number(fs.readFileSync("/dev/stdin").toString());

let result = "";

function check(x, y) {
  if (x % 3 === 1 && y % 3 === 1) return " ";
  if (x < 1 || y < 1) return "*";
  return check(x / 3, y / 3);
}

for (let i = 0; i < n; i++) {
  let row = [];
  for (let j = 0; j < n; j++) {
    row.push(check(i, j));
  }
  result += row.join("") + "\n";
}
console.log(result);
