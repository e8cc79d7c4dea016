// Stands in for the keyboard calls of Windows.
#pragma once

inline int _getch() { return classroom_key(); }
inline int _getche() { return classroom_key(); }
inline int getch() { return classroom_key(); }
