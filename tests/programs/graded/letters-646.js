const n = Number(require('fs').readFileSync(0, 'utf8'));

for (let i = 0; i < n; i++) {
  const left = [];
  for (let j = 0; j < i; j++) {
    left.push(String.fromCharCode(65 + j));
  }
  const mid = String.fromCharCode(65 + i);
  const right = left.reverse();
  console.log(' '.repeat(n - i - 1) + left.join('') + mid + right.join(''));
}
