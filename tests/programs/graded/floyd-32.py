rows = int(input("How many rows? "))
count = 1

for row in range(1, rows + 1):
    for col in range(row):
        print(count, end=" ")
        count = count + 1
        print()
