abc = "ABCDEFGHIKLMNOPQRSTUVWXYZ"

def make_row(k):
    left = abc[:k]
    return left + abc[k] + left[::-1]

def main():
    n = int(input())
    for k in range(n):
        print(make_row(k).center(2 * n - 1))

main()
