n = int(input())
tree = ["  *  ", " * * ", "*****"]
h = 3
while h < n:
    for i in range(h):
        tree.append(tree[i] + " " + tree[i])
        tree[i] = " " * h + tree[i]
    h *= 2
    # print(h, len(tree))

for line in tree:
    print(line)
