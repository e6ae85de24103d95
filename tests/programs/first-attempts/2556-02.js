const readline = require("readline");
const rl = readline.createInterface({
  input: process.stdin,
  output: process.stdout,
});

rl.on("line", function (line) {
  const n = parseInt(line);
  let stars = "";
  for (let i = 0; i < n; i++) {
    stars += "*";
    console.log(stars);
  }
  rl.close();
}).on("close", function () {
  process.exit();
});
