DEPTH = 5
NEXT, AGAIN, END = 0, 1, 2

def printBoard(b):
    print("   6  5  4  3  2  1")
    print(" " + "".join("%3d" % b[i] for i in range(12, 6, -1)))
    print("%2d" % b[13] + " " * 18 + str(b[6]))
    print(" " + "".join("%3d" % b[i] for i in range(6)))
    print("   1  2  3  4  5  6")
    print()

def makeMove(b, p):
    comp = p > 6
    store = 13 if comp else 6
    k = b[p]
    b[p] = 0
    while k > 0:
        p = (p + 1) % 14
        if p != 19 - store:
            b[p] += 1
            k -= 1
    if p != store and (p > 6) == comp and b[p] == 1 and b[12 - p] > 0:
        b[store] += b[12 - p] + 1
        b[p] = 0
        b[12 - p] = 0
    if sum(b[0:6]) == 0 or sum(b[7:13]) == 0:
        for i in range(6):
            b[6] += b[i]
            b[13] += b[7 + i]
            b[i] = b[7 + i] = 0
        return END
    return AGAIN if p == store else NEXT

def pits(b, comp):
    return [i for i in (range(7, 13) if comp else range(6)) if b[i] > 0]

def checkMove(b, p, depth, alpha, beta):
    b = b.copy()
    r = makeMove(b, p)
    if r == END or depth == 0:
        return b[13] - b[6]
    comp = (p > 6) == (r == AGAIN)
    best = -1000 if comp else 1000
    for i in pits(b, comp):
        s = checkMove(b, i, depth - 1, alpha, beta)
        if comp:
            best = max(best, s)
            alpha = max(alpha, s)
        else:
            best = min(best, s)
            beta = min(beta, s)
        if alpha >= beta:
            break
    return best

def checkMoveFull(b, p, depth):
    b = b.copy()
    r = makeMove(b, p)
    if r == END or depth == 0:
        return b[13] - b[6]
    comp = (p > 6) == (r == AGAIN)
    s = [checkMoveFull(b, i, depth - 1) for i in pits(b, comp)]
    return max(s) if comp else min(s)

def computerMove(b):
    p1 = max(pits(b, True), key=lambda p: checkMove(b, p, DEPTH, -1000, 1000))
    p2 = max(pits(b, True), key=lambda p: checkMoveFull(b, p, DEPTH))
    print(f"Альфа-бета выбрала лунку {p1 - 6}, полный перебор - лунку {p2 - 6}")
    return makeMove(b, p1)

def playerMove(b):
    while True:
        s = input("Ваша лунка: ").strip()
        if s.isdigit() and int(s) - 1 in pits(b, False):
            return makeMove(b, int(s) - 1)
        print("Нельзя")

# Вывод: ходы всегда одинаковые, отсечение только ускоряет
b = [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0]
comp = False
r = NEXT
while r != END:
    printBoard(b)
    r = computerMove(b) if comp else playerMove(b)
    if r == NEXT:
        comp = not comp
printBoard(b)
if b[6] > b[13]:
    print("Вы выиграли")
elif b[6] < b[13]:
    print("Компьютер выиграл")
else:
    print("Ничья")
