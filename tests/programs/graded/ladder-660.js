const n = +require('fs').readFileSync(0).toString();

function makeLine(k) {
  let line = String(k);
  for (i = 1; i < k; i++) {
    line += '*' + k;
  }
  return line;
}

for (i = 1; i <= 2 * n - 1; i++) {
  if (i <= n) {
    console.log(makeLine(i));
  } else {
    console.log(makeLine(2 * n - i));
  }
}
