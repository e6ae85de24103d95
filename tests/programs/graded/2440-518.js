let input = require('fs').readFileSync('/dev/stdin').toString();
let count = parseInt(input[0]);

while (count > 0) {
    console.log('*'.repeat(count));
    count--;
}
