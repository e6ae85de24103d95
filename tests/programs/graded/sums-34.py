def main():
    n = int(input())
    nums = []
    for x in range(1, n + 1):
        nums.append(x)
        expr = " + ".join(nums)
        print(f"{expr} = {sum(nums)}")


main()
