const N = +require('fs').readFileSync(0, 'utf-8').trim()

const top = Array.from({ length: N }, (_, i) => ' '.repeat(N - 1 - i) + '*'.repeat(i * 2 + 1))
const bottom = top.slice(0, -1).reverse()

console.log([...top, ...bottom].join('\n'))
