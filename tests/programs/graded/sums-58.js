const fs = require('fs');
const limit = parseInt(fs.readFileSync(0, 'utf8').trim(), 10);

const terms = [];
const total = 0;

for (let k = 1; k <= limit; k++) {
    terms.push(k);
    total += k;
    console.log(`${terms.join(' + ')} = ${total}`);
}
