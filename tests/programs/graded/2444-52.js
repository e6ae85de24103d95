const N = +require('fs').readFileSync(0).toString()

const top = []
for (let i = 1; i < N; i++) {
  top.push(' '.repeat(N - i) + '*'.repeat(i * 2 - 1))
}
const middle = '*'.repeat(N * 2 - 1)
const bottom = top.reverse()

console.log([...top, middle, ...bottom].join('\n'))
