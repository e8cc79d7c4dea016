// Stands in for the few calls of Windows that console games make: code pages, colours and pauses.
#pragma once

#ifdef _WIN32
#include_next <windows.h>
#else
using HANDLE = void*;
using WORD = unsigned short;
using DWORD = unsigned long;
struct COORD {
    short X, Y;
};
enum { CP_UTF8 = 65001, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

inline int SetConsoleCP(unsigned) { return 1; }
inline int SetConsoleOutputCP(unsigned) { return 1; }
inline HANDLE GetStdHandle(DWORD) { return nullptr; }
inline int GetConsoleMode(HANDLE, DWORD*) { return 1; }
inline int SetConsoleMode(HANDLE, DWORD) { return 1; }
inline int SetConsoleTextAttribute(HANDLE, WORD) { return 1; }
inline int SetConsoleCursorPosition(HANDLE, COORD) { return 1; }
inline int SetConsoleTitle(const void*) { return 1; }
inline int SetConsoleTitleA(const void*) { return 1; }
inline int Beep(DWORD, DWORD) { return 1; }
inline DWORD GetTickCount() { return classroom_time(nullptr); }
#endif

#define Sleep(milliseconds) classroom_sleep((milliseconds) / 1e3)
