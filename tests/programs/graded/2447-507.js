const fs = require('fs');
const N = Number(fs.readFileSync('/dev/stdin').toString().trim());

const pick = (a, b) => {
  if (a % 3 === 1 && b % 3 === 1) return ' ';
  if (a < 1 || b < 1) return '*';
  return pick(a / 3, b / 3);
};

const out = [];
for (let a = 0; a < N; a++) {
  let s = '';
  for (let b = 0; b < N; b++) s += pick(a, b);
  out.push(s);
}
console.log(out.join('\n'));
