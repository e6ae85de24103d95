n = int(input())
for i in range(1, n + 1):
    nums = []
    for j in range(1, i + 1):
        nums.append(str(j))
    total = sum(range(i))
    print("+".join(nums) + "=" + str(total))
