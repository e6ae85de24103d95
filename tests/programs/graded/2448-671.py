def triangle(size):
    if size == 3:
        return ["  *  ", " * * ", "*****"]
    half = size // 2
    small = triangle(half)
    result = []
    for line in small:
        result.append(" " * half + line + " " * half)
    for line in small:
        result.append(line + line)
    return result


print("\n".join(triangle(int(input()))))
