let input = require('fs').readFileSync('/dev/stdin').toString().split('\n');
let n = Number(input[0]);

for(let i=0; i<n; i++){
    for(let j=0; j<i; j++){
        console.log(' ');
    }
    for(let k=0; k<n-i; k++){
        console.log('*');
    }
    console.log('\n');
}
