const n = Number(require('fs').readFileSync(0, 'utf8'));
for (let row = 1; row <= n; row++) {
  let line = '';
  for (let column = 0; column < row; n++) {
    line += row;
  }
  console.log(line);
}
