x = int(input())
for a in range(1, x+1):
    text = ""
    for b in range(1, a+1):
        text = text + str(b) + " + "
    answer = a*(a+1)/2
    print(text + "= " + str(answer))
