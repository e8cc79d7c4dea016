#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

char b[8][8];
int w[8][8] = {{10,1,5,5,5,5,1,10},{1,1,1,1,1,1,1,1},{5,1,3,3,3,3,1,5},{5,1,3,3,3,3,1,5},
               {5,1,3,3,3,3,1,5},{5,1,3,3,3,3,1,5},{1,1,1,1,1,1,1,1},{10,1,5,5,5,5,1,10}};

int cnt(char c) {
    int k = 0;
    for (int i = 0; i < 64; i++) k += b[i / 8][i % 8] == c;
    return k;
}
void draw() {
    printf("\n  a b c d e f g h\n");
    for (int i = 0; i < 8; i++) {
        printf("%d", i + 1);
        for (int j = 0; j < 8; j++) printf(" %c", b[i][j]);
        printf("\n");
    }
    printf("W=%d B=%d\n", cnt('W'), cnt('B'));
}
bool in(int y, int x) { return y >= 0 && y < 8 && x >= 0 && x < 8; }
// real=false - tolko schitaem
int go(int y, int x, char c, bool real) {
    if (!in(y, x) || b[y][x] != '-') return 0;
    char e = c == 'W' ? 'B' : 'W';
    int s = 0;
    for (int dy = -1; dy < 2; dy++)
        for (int dx = -1; dx < 2; dx++) {
            int k = 1;
            while (in(y + dy * k, x + dx * k) && b[y + dy * k][x + dx * k] == e) k++;
            if (k > 1 && in(y + dy * k, x + dx * k) && b[y + dy * k][x + dx * k] == c) {
                s += k - 1;
                if (real) for (int t = 1; t < k; t++) b[y + dy * t][x + dx * t] = c;
            }
        }
    if (real && s) b[y][x] = c;
    return s;
}
bool can(char c) {
    for (int i = 0; i < 64; i++) if (go(i / 8, i % 8, c, false)) return true;
    return false;
}
int main() {
    for (int i = 0; i < 64; i++) b[i / 8][i % 8] = '-';
    b[3][3] = b[4][4] = 'W';
    b[3][4] = b[4][3] = 'B';
    printf("Reversi. Vy igraete za W\n");
    draw();
    while (can('W') || can('B')) {
        if (can('W')) {
            char s[100];
            printf("Vash hod: ");
            if (scanf("%99s", s) != 1) return 0;
            if (!go(s[1] - '1', s[0] - 'a', 'W', true)) { printf("Nelzya!\n"); continue; }
            draw();
        } else printf("Vy propuskaete hod\n");
        int best = 0, p = -1;
        for (int i = 0; i < 64; i++) {
            int v = go(i / 8, i % 8, 'B', false) * w[i / 8][i % 8];
            if (v > best) best = v, p = i;
        }
        if (p < 0) { printf("Komp propuskaet hod\n"); continue; }
        go(p / 8, p % 8, 'B', true);
        printf("Hod kompa: %c%d\n", 'a' + p % 8, p / 8 + 1);
        draw();
    }
    if (cnt('W') > cnt('B')) printf("Vy pobedili!\n");
    else if (cnt('W') < cnt('B')) printf("Komp pobedil!\n");
    else printf("Nichya\n");
}
