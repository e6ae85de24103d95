n = int(input())
total = 0
for i in range(1, n+1):
    text = ""
    for j in range(1, i+1):
        total += j
        text += str(j)
        if j != i:
            text += "+"
    print(text, "=", total)
