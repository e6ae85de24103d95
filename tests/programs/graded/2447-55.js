const num = Number(require("fs").readFileSync("/dev/stdin").toString());

function getChar(x, y, size) {
  if ((x / size) % 3 === 1 && (y / size) % 3 === 1) {
    return " ";
  }
  if (size === 1) {
    return "*";
  }
  return getChar(x, y, size / 3);
}

for (let x = 0; x < num; x++) {
  let line = "";
  for (let y = 0; y < num; y++) {
    line += getChar(x, y, num);
  }
  console.log(line);
}
