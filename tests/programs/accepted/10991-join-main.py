def make_row(total, count):
    return " " * (total - count) + " ".join(["*"] * count)


def main():
    total = int(input())
    result = []
    for count in range(1, total + 1):
        result.append(make_row(total, count))
    print(*result, sep="\n")


if __name__ == "__main__":
    main()
