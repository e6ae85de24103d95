const N = Number(require('fs').readFileSync('/dev/stdin').toString().trim())
const H = 2 ** N - 1
const W = 2 * H - 1
const grid = Array.from({ length: H }, () => Array(W).fill(' '))
const mid = H - 1

// tip: 꼭짓점 행, dir: 밑변 방향
const triangle = (level, tip, dir) => {
  if (level === 0) return
  const h = 2 ** level - 1
  for (let i = 0; i < h; i++) {
    grid[tip + dir * i][mid - i] = '*'
    grid[tip + dir * i][mid + i] = '*'
  }
  const base = tip + dir * (h - 1)
  for (let j = mid - h + 1; j < mid + h; j++) grid[base][j] = '*'
  triangle(level - 1, base - dir, -dir)
}

triangle(N, 0, 1)
console.log(grid.map((r) => r.join('').trimEnd()).join('\n'))
