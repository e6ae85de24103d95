const n = require('fs').readFileSync('/dev/stdin').toString().trim();
const width = n + n;

for (let r = 1; r <= n; r++) {
  for (let c = 1; c <= width; c++) {
    const fromRight = width - c + 1;
    if (c <= r) {
      process.stdout.write(String(c % 10));
    } else if (fromRight <= r) {
      process.stdout.write(String(fromRight % 10));
    } else {
      process.stdout.write('-');
    }
  }
  process.stdout.write('\n');
}
