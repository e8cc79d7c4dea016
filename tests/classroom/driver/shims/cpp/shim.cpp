// The input, the draws and the clock of a pupil's program. It is compiled once for a whole class.
#include "shim.h"

#include <cctype>
#include <cstdarg>
#include <cstring>
#include <string>

namespace {

using Number = unsigned long long;

const int RULED_DRAWS = 8;
const int REPORTED_DRAWS = 64;

Number deal_seed = 0;
int deal_rule = -2;
Number state = 0;
int draws = 0;
// What rand() uses until srand is called.
Number latest_seed = 1;
int seeds = 0;
double seconds_gone = 0;

class Keyboard : public std::streambuf {
public:
    const char* rest() { return gptr(); }
    void skip(int count) { gbump(count); }

private:
    char line[4096];

    int_type underflow() override {
        std::fputs("\x1b_wait\a", stdout);
        seconds_gone += 2;
        if (!std::fgets(line, sizeof line, stdin)) return traits_type::eof();
        setg(line, line, line + std::strlen(line));
        return traits_type::to_int_type(line[0]);
    }
};

Keyboard* keyboard;

// wcin and wcout speak UTF-8 whatever the machine's locales are.
class Wide : public std::wstreambuf {
    wchar_t letter;

    int_type underflow() override {
        int code = keyboard->sbumpc();
        if (code == EOF) return traits_type::eof();
        if (code >= 0xC0) code = (code & 0x1F) << 6 | (keyboard->sbumpc() & 0x3F);
        letter = static_cast<wchar_t>(code);
        setg(&letter, &letter, &letter + 1);
        return traits_type::to_int_type(letter);
    }

    int_type overflow(int_type wide) override {
        unsigned code = wide;
        int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        const unsigned first[] = {0, 0xC0, 0xE0, 0xF0};
        std::putchar(first[more] | code >> 6 * more);
        while (more-- > 0) std::putchar(0x80 | (code >> 6 * more & 0x3F));
        return 0;
    }
};

struct Setup {
    std::ios_base::Init streams;

    Setup() {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        if (const char* deal = std::getenv("CLASSROOM_DEAL")) {
            std::sscanf(deal, "%llu %d", &deal_seed, &deal_rule);
        }
        state = deal_seed;
        // These are never freed, since the streams are used until the very end.
        keyboard = new Keyboard;
        std::cin.rdbuf(keyboard);
        std::wcin.rdbuf(new Wide);
        std::wcout.rdbuf(new Wide);
    }
} setup;

void skip_spaces() {
    while (keyboard->sgetc() != EOF && std::isspace(keyboard->sgetc())) keyboard->sbumpc();
}

// One directive at a time, so that a new line is asked for only when a directive needs it.
int scan(const char* format, std::va_list& values, bool has_sizes) {
    int done = 0;
    while (*format) {
        if (std::isspace(static_cast<unsigned char>(*format))) {
            skip_spaces();
            format++;
        } else if (*format != '%') {
            if (keyboard->sgetc() != *format++) break;
            keyboard->sbumpc();
        } else {
            const char* end = format + 1 + std::strspn(format + 1, "*0123456789hlLz");
            char kind = *end;
            if (kind == '[') end = std::strchr(end + 2, ']');
            if (!end || !kind) break;
            if (kind != 'c' && kind != '[') skip_spaces();
            if (keyboard->sgetc() == EOF) return done ? done : EOF;
            std::string directive = std::string(format, end + 1) + "%n";
            int used = 0;
            if (format[1] == '*') {
                std::sscanf(keyboard->rest(), directive.c_str(), &used);
            } else {
                std::sscanf(keyboard->rest(), directive.c_str(), va_arg(values, void*), &used);
                if (has_sizes && std::strchr("cs[", kind)) va_arg(values, unsigned);
                if (used > 0) done++;
            }
            if (used == 0) break;
            keyboard->skip(used);
            format = end + 1;
        }
    }
    return done;
}

}

// `highest` is a power of two less one.
Number classroom_draw(Number highest) {
    if (draws++ == 0) std::printf("\x1b_seed %llu\a", latest_seed);
    state += 0x9E3779B97F4A7C15;
    Number value = (state ^ state >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    value ^= value >> 31;
    for (Number room = ~0ULL; room > highest; room >>= 1) value >>= 1;
    if (draws <= RULED_DRAWS && deal_rule >= -1) value = deal_rule < 0 ? highest : deal_rule;
    if (draws <= REPORTED_DRAWS) std::printf("\x1b_draw %llu 0\a", value);
    return value;
}

int classroom_rand() {
    return static_cast<int>(classroom_draw(32767));
}

void classroom_srand(Number seed) {
    if (seeds == 0 || seed != latest_seed) seeds++;
    latest_seed = seed;
    state = deal_seed + (static_cast<Number>(seeds - 1) << 32);
}

std::time_t classroom_time(std::time_t* copy) {
    // A loop that waits for the next second must come to an end.
    seconds_gone += 0.0001;
    std::time_t now = 1700000000 + deal_seed * 7919 + static_cast<Number>(seconds_gone);
    if (copy) *copy = now;
    return now;
}

int classroom_sleep(double seconds) {
    seconds_gone += seconds;
    return 0;
}

// A pupil's commands are cls, pause, color and the like.
int classroom_system(const char*) {
    return 0;
}

char* classroom_setlocale(int, const char*) {
    static char name[] = "C";
    return name;
}

int classroom_getc(std::FILE* file) {
    return file == stdin ? keyboard->sbumpc() : std::fgetc(file);
}

// A key that is read without Enter: the driver types it as a line of its own.
int classroom_key() {
    if (keyboard->in_avail() == 1) keyboard->sbumpc();
    int key = keyboard->sbumpc();
    return key == '\n' ? '\r' : key;
}

char* classroom_fgets(char* text, int size, std::FILE* file) {
    int length = 0;
    for (int letter = 0; length < size - 1 && letter != '\n';) {
        letter = classroom_getc(file);
        if (letter == EOF) break;
        text[length++] = static_cast<char>(letter);
    }
    text[length] = 0;
    return length > 0 ? text : nullptr;
}

int classroom_scanf(const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    int done = scan(format, values, false);
    va_end(values);
    return done;
}

int classroom_scanf_s(const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    int done = scan(format, values, true);
    va_end(values);
    return done;
}
