# 7.1.16 задание 1, Соколова 9В
import random
N = 10
DLINY = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]

def novyi():
    return {'korabl': {}, 'hits': set(), 'zhizni': DLINY[:]}

def sosedi(x, y):
    return [(x + i, y + j) for i in range(-1, 2) for j in range(-1, 2)]

def postavit(p, k, x, y, vniz):
    kl = [(x, y + i) if vniz else (x + i, y) for i in range(DLINY[k])]
    for a, b in kl:
        if not (0 <= a < N and 0 <= b < N) or any(c in p['korabl'] for c in sosedi(a, b)):
            return False
    for c in kl:
        p['korabl'][c] = k
    return True

def pechat(p, vidno):
    print('   1 2 3 4 5 6 7 8 9 10')
    for y in range(N):
        s = f'{y + 1:2}'
        for x in range(N):
            if (x, y) in p['hits']:
                s += ' *' if (x, y) in p['korabl'] else ' x'
            else:
                s += ' O' if vidno and (x, y) in p['korabl'] else ' .'
        print(s)
    print()

def vystrel(p, c):
    bylo = c in p['hits']
    p['hits'].add(c)
    if bylo or c not in p['korabl']:
        return 'Мимо.'
    k = p['korabl'][c]
    p['zhizni'][k] -= 1
    if p['zhizni'][k]:
        return 'Ранен!'
    for d in p['korabl']:
        if p['korabl'][d] == k:
            p['hits'].update(sosedi(*d))
    return 'Убит!'

def dobit(p, c):
    varianty = []
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        x, y = c
        while (x, y) in p['hits'] and (x, y) in p['korabl']:
            x += dx
            y += dy
        if 0 <= x < N and 0 <= y < N and (x, y) not in p['hits']:
            varianty.append((x, y))
    return random.choice(varianty)

igrok, komp = novyi(), novyi()
for k in range(10):
    while not postavit(komp, k, random.randrange(N), random.randrange(N), random.random() < .5):
        pass
    while True:
        s = input(f'Корабль №{k + 1} из 10, палуб {DLINY[k]}: ').split()
        if postavit(igrok, k, int(s[0]) - 1, int(s[1]) - 1, s[-1] == 'v'):
            break
        print('Сюда нельзя')
pechat(igrok, True)
ranen = None
moy = True
while sum(igrok['zhizni']) and sum(komp['zhizni']):
    if moy:
        if ranen:
            c = dobit(igrok, ranen)
        else:
            d = max(l for l, z in zip(DLINY, igrok['zhizni']) if z)
            c = random.choice([(x, y) for x in range(N) for y in range(N) if (x + y) % d == 0 and (x, y) not in igrok['hits']])
        print('Стреляю в', c[0] + 1, c[1] + 1)
        r = vystrel(igrok, c)
        if r == 'Ранен!' and not ranen: ranen = c
        if r == 'Убит!': ranen = None
        print(r)
        pechat(igrok, True)
    else:
        x, y = map(int, input('Ваш выстрел: ').split())
        if not (1 <= x <= N and 1 <= y <= N):
            continue
        r = vystrel(komp, (x - 1, y - 1))
        print(r)
        pechat(komp, False)
    if r == 'Мимо.':
        moy = not moy
print('Я выиграл!' if moy else 'Вы выиграли!')
