var input = require('fs').readFileSync('/dev/stdin', 'utf8').split('\n');
var num = parseInt(input[0], 10);
var result = '';

for (var i = 0; i < num; i++) {
	for (var j = 0; j < i; j++) {
		result += ' ';
	}
	for (var k = 0; k < (num - i) * 2 - 1; k++) {
		result += '*';
	}
	result += '\n';
}
console.log(result);
