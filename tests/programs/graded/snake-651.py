size = int(input())
k = 1
for y in range(size):
	text = ''
	for x in range(size):
		text = text + str(k).ljust(4)
		k += 1
	if y % 2 != 0:
		text = text[::-1]
	print(text)
