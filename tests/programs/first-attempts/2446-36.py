n = int(input())
width = 2*n - 1
lst = []
for i in range(width, 0, -2):
    lst.append(('*'*i).center(width))

for s in lst:
    print(s)
lst.pop()
lst.reverse()
for s in lst:
    print(s)
