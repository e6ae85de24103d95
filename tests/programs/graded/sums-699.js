const n = Number(require('fs').readFileSync(0, 'utf-8'))

const nums = []
while (nums.length < n) {
  nums.push(nums.length + 1)
  const total = nums.reduce((acc, x) => acc + x, '')
  console.log(`${nums.join('+')}=${total}`)
}
