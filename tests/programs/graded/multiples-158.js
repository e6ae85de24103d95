let fs = require('fs')
let n = +fs.readFileSync('/dev/stdin').toString()

for (let i = 1; i <= n; i++) {
    let out = i + ':'
    for (let j = 1; j <= i; j++) {
        let v = i * j
        if (v < 10) {
            out += '   ' + v
        } else {
            out += '  ' + v
        }
    }
    console.log(out)
}
