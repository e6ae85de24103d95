n = int(input("N: "))
nums = []
for i in range(1, n + 1):
    nums.append(i)

for i in range(n):
    print(nums)
    first = nums.pop(0)
    nums.append(first)
