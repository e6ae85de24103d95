const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

rl.on("line", function (line) {
  const n = +line;
  let answer = [];
  for (let i = 1; i <= n; i++) {
    answer.push("*".repeat(i).padStart(n));
  }
  for (let i = n - 1; i > 0; i--) {
    answer.push("*".repeat(i).padEnd(n));
  }
  console.log(answer);
  rl.close();
});
