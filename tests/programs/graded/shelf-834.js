let n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
let dashes = [], nums = [], chars = [];

for (let i = 0; i < n; i++) {
  dashes.push("---");
  nums.push(`${i + 1} `.padStart(3));
  let letter = "a" + i;
  chars.push(` ${letter} `);
}

let hr = `+${dashes.join("+")}+`;
console.log(`${hr}\n|${nums.join("|")}|\n${hr}\n|${chars.join("|")}|\n${hr}`);
