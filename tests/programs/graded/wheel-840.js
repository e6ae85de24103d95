const fs = require('fs')
const n = fs.readFileSync(0).toString().trim()

for (let first = 1; first <= n; first++) {
  let out = []
  for (let v = first; v < n + 1; v++) out.push(v)
  for (let v = 1; v < first; v++) out.push(v)
  console.log(out.join(', '))
}
