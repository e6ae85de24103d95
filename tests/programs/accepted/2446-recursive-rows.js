const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const n = Number(require("fs").readFileSync(path).toString().trim());

function sandglass(depth) {
  const row = `${" ".repeat(depth)}${"*".repeat(2 * (n - depth) - 1)}`;
  console.log(row);
  if (depth === n - 1) return; // 가운데 줄은 한 번만
  sandglass(depth + 1);
  console.log(row);
}

sandglass(0);
