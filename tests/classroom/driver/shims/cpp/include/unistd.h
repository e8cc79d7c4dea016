// Pauses are skipped.
#include_next <unistd.h>

#if defined(CLASSROOM_MACROS) && defined(RAND_MAX) && !defined(sleep)
#define sleep(seconds) classroom_sleep(seconds)
#define usleep(microseconds) classroom_sleep((microseconds) / 1e6)
#endif
