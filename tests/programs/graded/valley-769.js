const n = +require('fs').readFileSync(0, 'utf-8')

const digits = []
const out = []
for (let k = 1; k <= n; k++) {
  digits.push(k % 10)
  const left = digits.join('')
  const right = digits.reverse().join('')
  out.push(left + '..'.repeat(n - k) + right)
}
console.log(out.join('\n'))
