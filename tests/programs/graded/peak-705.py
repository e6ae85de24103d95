ABC = 'ABCDEFGHJIKLMNOPQRSTUVWXYZ'
n = int(input())
for i in range(n):
	side = ABC[:i]
	word = side + ABC[i] + side[::-1]
	print(word.center(2*n-1).rstrip())
