from random import randint, choice
sizes = [4,3,3,2,2,2,1,1,1,1]
def mk(): return [[0]*12 for i in range(12)]
pole = [mk(), mk()]
bil = [mk(), mk()]
hp = [[0]+sizes, [0]+sizes]
def stav(p, k, x, y, d):
    x2, y2 = x, y
    if d == 'v': y2 += sizes[k]-1
    else: x2 += sizes[k]-1
    if x < 1 or y < 1 or x2 > 10 or y2 > 10: return False
    for i in range(y-1, y2+2):
        if any(pole[p][i][x-1:x2+2]): return False
    for i in range(y, y2+1):
        for j in range(x, x2+1): pole[p][i][j] = k+1
    return True
def ris(p):
    print('   1 2 3 4 5 6 7 8 9 10')
    for i in range(1, 11):
        print(str(i).rjust(2), *['.Ox*'[2*bil[p][i][j] + (pole[p][i][j] > 0 and (p == 0 or bil[p][i][j]))] for j in range(1, 11)])
def pli(p, x, y):
    bil[p][y][x] = 1
    k = pole[p][y][x]
    if k == 0:
        print('мимо')
        return 0
    hp[p][k] -= 1
    if hp[p][k] > 0:
        print('попал')
        return 1
    print('убил')
    for i in range(1, 11):
        for j in range(1, 11):
            if pole[p][i][j] == k:
                for a in range(i-1, i+2): bil[p][a][j-1:j+2] = [1, 1, 1]
    return 2
for k in range(10):
    while not stav(1, k, randint(1,10), randint(1,10), choice('vh')): pass
    while 1:
        a = input('корабль на %d: ' % sizes[k]).split() + ['h']
        if stav(0, k, int(a[0]), int(a[1]), a[2]): break
        print('нельзя')
ris(0)
t = 0
r = []
while max(hp[0]) > 0 and max(hp[1]) > 0:
    if t == 0:
        free = [(x, y) for x in range(1,11) for y in range(1,11) if not bil[0][y][x]]
        n = max(sizes[k] for k in range(10) if hp[0][k+1] > 0)
        if r: x, y = [(x, y) for x, y in free if any(abs(x-a)+abs(y-b) == 1 for a, b in r) and all(x == a or y == b for a, b in r)][0]
        else: x, y = choice([c for c in free if (sum(c)-2) % n == 0])
        print('я стреляю', x, y)
        z = pli(0, x, y)
        if z == 1: r.append((x, y))
        if z == 2: r = []
        ris(0)
    else:
        x, y = map(int, input('стреляй: ').split())
        if not (0 < x < 11 and 0 < y < 11):
            print('нет такой клетки')
            continue
        z = pli(1, x, y)
        ris(1)
    if z == 0: t = 1-t
print('я выиграл' if t == 0 else 'ты выиграл')
