let n = +require('fs').readFileSync(0).toString().trim();
let word = 'abcdefghijkl'.slice(0, n);

for (let i = 0; i <= n; i++) {
	let turned = word.slice(i) + word.slice(0, i);
	console.log(turned.split('').join());
}
