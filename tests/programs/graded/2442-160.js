let num = Number(require('fs').readFileSync('/dev/stdin').toString());

for(let i=1; i<=num; i++){
    for(let j=0; j<num-i; j++){
        console.log(' ');
    }
    for(let k=0; k<i*2-1; k++){
        console.log('*');
    }
    console.log('\n');
}
