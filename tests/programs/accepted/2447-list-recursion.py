import sys


def carpet(size):
    if size == 1:
        return ['*']
    small = carpet(size // 3)
    edge = [s * 3 for s in small]
    hole = [s + ' ' * len(s) + s for s in small]
    return edge + hole + edge


size = int(sys.stdin.readline())
print('\n'.join(carpet(size)))
