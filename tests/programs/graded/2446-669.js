const fs = require('fs');
const n = fs.readFileSync(0, 'utf8').trim();

const width = n + n - 1;
const rows = [];
for (let i = 0; i < n; i++) {
  rows.push(' '.repeat(i) + '*'.repeat(width - 2 * i));
}
for (let i = n - 2; i >= 0; i--) {
  rows.push(rows[i]);
}
console.log(rows.join('\n'));
