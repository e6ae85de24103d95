n = int(input())
s = "1"
for i in range(2, n + 1):
    s = s + "," + str(i)

i = 0
while i < n:
    print(s[i:] + s[:i])
    i = i + 1
