import random
def da(t):
    while True:
        o = input(t + ' (да/нет) ').strip().lower()
        if o in ('да', 'д', 'ага', 'y', 'yes'): return True
        if o in ('нет', 'н', 'неа', 'n', 'no'): return False
        print('Не понял 🤔')
tree = ['Оно умеет плавать?', ['птица'], ['рыба']]
ya = ty = 0
print('🐾 Мини-акинатор 🐾')
while True:
    print('Загадай животное!')
    u = tree
    while len(u) == 3:
        u = u[2] if da(u[0]) else u[1]
    if da(random.choice(['Это {}?', 'Может, это {}?', 'Наверное, {}?']).format(u[0])):
        ya += 1
        print(random.choice(['Ура, угадал!', 'Изи, угадал 😎']))
    else:
        ty += 1
        new = input('Сдаюсь. Кто это был? ')
        q = input(f'Придумай вопрос, где для «{new}» ответ да, а для «{u[0]}» нет: ')
        u[:] = [q, [u[0]], [new]]
        print('Запомнил ✍')
    print(f'Счёт {ya}:{ty}')
    if not da('Сыграем ещё?'): break
print('Пока!')
