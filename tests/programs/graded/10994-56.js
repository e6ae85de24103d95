const n = parseInt(require('fs').readFileSync('/dev/stdin'));

function box(k, depth) {
    const pad = '  '.repeat(depth);
    if (k == 1) {
        console.log(pad + '*');
        return;
    }
    const w = 4 * k - 3;
    console.log(pad + '*'.repeat(w));
    console.log(pad + '*' + ' '.repeat(w - 2) + '*');
    box(k - 1, depth + 1);
    console.log(pad + '*' + ' '.repeat(w - 2) + '*');
    console.log(pad + '*'.repeat(w));
}

box(n, 0);
