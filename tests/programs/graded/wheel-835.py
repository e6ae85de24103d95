n = int(input())
lst = list(range(1, n+1))
for turn in range(n):
    print(lst)
    lst.append(lst.pop(0))
