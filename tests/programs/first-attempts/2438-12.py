n = int(input("줄 수를 입력하세요: "))

for i in range(n):
    print("*" * i)
