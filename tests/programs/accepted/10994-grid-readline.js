const rl = require('readline').createInterface({ input: process.stdin });
const lines = [];

rl.on('line', (l) => lines.push(l));
rl.on('close', () => {
  const n = Number(lines[0]);
  const len = 4 * (n - 1) + 1;
  const grid = Array.from(Array(len), () => Array(len).fill(' '));
  const mid = (len - 1) / 2;

  function ring(k) {
    if (k === 0) return;
    const r = 2 * (k - 1); // 중심에서 테두리까지 거리
    for (let d = -r; d <= r; d++) {
      grid[mid - r][mid + d] = '*';
      grid[mid + r][mid + d] = '*';
      grid[mid + d][mid - r] = '*';
      grid[mid + d][mid + r] = '*';
    }
    ring(k - 1);
  }

  ring(n);
  console.log(grid.map((row) => row.join('')).join('\n'));
});
