const readline = require("readline");
const rl = readline.createInterface({
  input: process.stdin,
  output: process.stdout,
});

rl.on("line", function (line) {
  const count = Number(line);
  let str = "";
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < i; j++) {
      str += " ";
    }
    for (let k = count; k > i; k--) {
      str += "*";
    }
    console.log(str);
  }
  rl.close();
});
