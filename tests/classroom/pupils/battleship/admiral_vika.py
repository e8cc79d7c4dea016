import random
FLOT = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
ALL = [(x, y) for x in range(10) for y in range(10)]

def around(cells):
    return {(x+a, y+b) for x, y in cells for a in (-1, 0, 1) for b in (-1, 0, 1)}

class More:
    def __init__(self):
        self.ships = []
        self.shots = set()
    def put(self, x, y, d, n):
        s = {(x, y+i) if d == 'v' else (x+i, y) for i in range(n)}
        if any(c not in ALL for c in s) or any(around(s) & t for t in self.ships):
            return False
        self.ships.append(s)
        return True
    def alive(self):
        return [s for s in self.ships if s - self.shots]
    def fire(self, c):
        self.shots.add(c)
        for s in self.ships:
            if c in s:
                if s - self.shots:
                    return 1
                self.shots |= around(s)
                return 2
        return 0
    def row(self, y, show):
        r = '%2d|' % (y+1)
        for x in range(10):
            k = any((x, y) in s for s in self.ships)
            if (x, y) in self.shots:
                r += ' X' if k else ' •'
            else:
                r += ' ■' if k and show else ' ~'
        return r

name = input('Как тебя зовут, адмирал? ')
me, bot = More(), More()
for n in FLOT:
    while not bot.put(*random.choice(ALL), random.choice('vh'), n):
        pass
for n in FLOT:
    while True:
        try:
            t = input(f'Ставим {n}-палубный (столбец строка' + (' v/h, например 3 5 v): ' if n > 1 else '): ')).split()
            d = t[2] if n > 1 else 'h'
            if d in ('v', 'h') and me.put(int(t[0])-1, int(t[1])-1, d, n):
                break
        except (ValueError, IndexError):
            pass
        print('Так не встанет 🙃')
W = ['Мимо 🌊', 'Ранил 🔥', 'Убил 💀']
rana = []
hod_bota = True
while me.alive() and bot.alive():
    if hod_bota:
        if rana:
            dd = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            if len(rana) > 1:
                dd = dd[:2] if rana[0][1] == rana[1][1] else dd[2:]
            v = [(x+a, y+b) for x, y in rana for a, b in dd]
        else:
            L = max(map(len, me.alive()))
            v = [c for c in ALL if sum(c) % L == 0]
        c = random.choice([c for c in v if c in ALL and c not in me.shots])
        r = me.fire(c)
        print(f'Бот стреляет: {c[0]+1} {c[1]+1} — {W[r]}')
        if r == 1: rana.append(c)
        if r == 2: rana = []
    else:
        print('    1 2 3 4 5 6 7 8 9 10       1 2 3 4 5 6 7 8 9 10')
        for y in range(10):
            print(me.row(y, True), '  ', bot.row(y, False))
        try:
            x, y = map(int, input(f'{name}, твой выстрел: ').split())
        except ValueError:
            print('Нужно два числа')
            continue
        if (x-1, y-1) not in ALL or (x-1, y-1) in bot.shots:
            print('Туда нельзя, выбери другую клетку')
            continue
        r = bot.fire((x-1, y-1))
        print(W[r])
    if r == 0:
        hod_bota = not hod_bota
print('Ты победил! 🏆' if me.alive() else 'Бот победил, твой флот на дне')
