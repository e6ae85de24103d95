const input = require('fs').readFileSync('/dev/stdin', 'utf-8');
const n = parseInt(input);
const size = 4 * n - 3;

let paper = [];
for (let i = 0; i < size; i++) paper.push(' '.repeat(size));

function draw(k, start) {
    if (k == 0) return;
    const end = start + 4 * k - 4;
    for (let i = start; i <= end; i++) {
        paper[start][i] = '*';
        paper[end][i] = '*';
        paper[i][start] = '*';
        paper[i][end] = '*';
    }
    draw(k - 1, start + 2);
}

draw(n, 0);
console.log(paper.join('\n'));
