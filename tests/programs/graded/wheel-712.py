import string

count = int(input())
letters = list(string.ascii_uppercase[:count])

for turn in range(count):
    print('-'.join(letters))
    letters.insert(0, letters.pop())
