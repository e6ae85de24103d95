cnt = int(input("N 입력 : "))
names = "ABCDEFGHIJKLMNOP"
seat = [str(x) for x in range(1, 200)]

pos = 0
line = 0
while line < cnt:
    part = seat[pos:pos+line]
    print("{}: {}".format(names[line], "/".join(part)))
    pos += line+1
    line += 1
