N = 8
queens = [0] * N
nomer = 1

def find(row):
    global nomer
    if row == N:
        print('#', nomer)
        for c in queens:
            print('.' * c + 'Q' + '.' * (N - c - 1))
        nomer += 1
        return
    for c in range(N):
        if all(queens[i] != c and abs(queens[i] - c) != row - i for i in range(row)):
            queens[row] = c
            find(row + 1)

find(0)
print('Всего решений:', nomer)
