// Comes before the first line of a pupil's program, and sends its calls to shim.cpp.
// The standard headers are read first, so that the macros do not reach their declarations.
#ifndef CLASSROOM_SHIM
#define CLASSROOM_SHIM
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>

int classroom_rand();
void classroom_srand(unsigned long long seed);
unsigned long long classroom_draw(unsigned long long highest);
std::time_t classroom_time(std::time_t* copy);
int classroom_sleep(double seconds = 1);
int classroom_system(const char* command);
char* classroom_setlocale(int category, const char* name);
int classroom_getc(std::FILE* file = stdin);
int classroom_key();
char* classroom_fgets(char* text, int size, std::FILE* file);
int classroom_scanf(const char* format, ...);
int classroom_scanf_s(const char* format, ...);

namespace std {
using ::classroom_fgets;
using ::classroom_getc;
using ::classroom_rand;
using ::classroom_scanf;
using ::classroom_setlocale;
using ::classroom_srand;
using ::classroom_system;
using ::classroom_time;
}

#ifdef CLASSROOM_MACROS
#undef RAND_MAX
#undef getc
#undef getchar
#define RAND_MAX 32767
#define rand classroom_rand
#define srand classroom_srand
#define time(...) classroom_time(__VA_ARGS__)
#define system(...) classroom_system(__VA_ARGS__)
#define setlocale(...) classroom_setlocale(__VA_ARGS__)
#define locale(...) locale()
#define getchar classroom_getc
#define getc classroom_getc
#define fgetc classroom_getc
#define fgets classroom_fgets
#define scanf classroom_scanf
#define scanf_s classroom_scanf_s
#define printf_s printf
// Without the tie to stdio, cin would be given a buffer other than ours.
#define sync_with_stdio(...) sync_with_stdio(true)
#endif
#endif
