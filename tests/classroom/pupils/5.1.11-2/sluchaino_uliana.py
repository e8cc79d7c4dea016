import random

NAPR = [(1, 0), (0, 1), (1, 1)]
HOROSHIE = {(1, 1), (2, 3), (3, 2), (4, 6), (6, 4)}


def luch(p, d):
    """все клетки в одну сторону"""
    res = []
    x, y = p[0] - d[0], p[1] - d[1]
    while x > 0 and y > 0:
        res.append((x, y))
        x, y = x - d[0], y - d[1]
    return res


def hody(p):
    return [k for d in NAPR for k in luch(p, d)]


def sprosit(text, mozhno):
    while True:
        s = input(text).strip().lower()
        if len(s) == 2 and s[1].isdigit() and (ord(s[0]) - 96, int(s[1])) in mozhno:
            return ord(s[0]) - 96, int(s[1])
        print("Туда нельзя!")


def doska(p):
    print("  a b c d e f g h")
    for y in range(8, 0, -1):
        print(y, " ".join("♛" if (x, y) == p else "□■"[(x + y + 1) % 2] for x in range(1, 9)))


q = sprosit("Поставь ферзя на верхний или правый край: ",
            [(8, i) for i in range(1, 9)] + [(i, 8) for i in range(1, 9)])
doska(q)
while True:
    v = [k for k in hody(q) if k in HOROSHIE]
    if v:
        q = min(v)
    else:
        q = random.choice(random.choice([luch(q, d) for d in NAPR if luch(q, d)]))
    print(f"Компьютер передвинул ферзя на {chr(96 + q[0])}{q[1]}")
    doska(q)
    if q == (1, 1):
        print("Увы, выиграл компьютер")
        break
    q = sprosit("Теперь ты: ", hody(q))
    doska(q)
    if q == (1, 1):
        print("Поздравляю, ты выиграл!")
        break
