const N = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));
const lines = [];
let i = 0;
while (i < N) {
  lines.push(' '.repeat(i) + '*'.repeat(2 * N - i - 1));
  i++;
}
console.log(lines.join('\n'));
