def solve(n):
    print(' ' * (n - 1) + '*')
    for i in range(2, n):
        print(f"{' ' * (n - i)}*{' ' * (2 * i - 3)}*")
    print('*' * (2 * n - 1))


if __name__ == '__main__':
    solve(int(input()))
