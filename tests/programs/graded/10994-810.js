var input = require('fs').readFileSync('/dev/stdin', 'utf8').trim()

function squares(k) {
  if (k === 1) return ['*']
  var edge = '*'.repeat(4 * k - 3)
  var spacer = '*' + ' '.repeat(4 * k - 5) + '*'
  var inner = squares(k - 1).map(r => '* ' + r + '*')
  return [edge, spacer, ...inner, edge]
}

console.log(squares(+input).join('\n'))
