// Stands in for testlib.h under a validator, and makes a generator of it: each read draws its value
// and prints it, and after a failed check the last few are drawn again.
//
// It reads `first end`, and prints the input of each seed in that range, or nothing if it found
// none, and then U+001E. Each attempt is a forked child that returns from `registerValidation`.

#ifndef DOLLIGI_DRAWING_H
#define DOLLIGI_DRAWING_H
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace dolligi {
using Bits = unsigned long long;
enum { MOST_BYTES = 1500, MOST_DRAWS = 3000, MOST_ATTEMPTS = 60, MOST_ATTEMPTS_IN_ALL = 9000 };

// Shared with the children. A child repeats the first `kept` draws, and makes the rest anew.
struct Tape {
    long long draws[MOST_DRAWS];
    int count, kept, length;
    char text[MOST_BYTES];
};
static Tape *tape;
static Bits world, state, stalls;

inline Bits mixed(Bits bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return bits ^ bits >> 31;
}

inline Bits next() { return mixed(state += 0x9e3779b97f4a7c15ULL); }

inline void check(bool holds) {
    if (!holds) _exit(1);
}

inline std::string print(const std::string &text) {
    check(tape->length + text.size() <= MOST_BYTES);
    memcpy(tape->text + tape->length, text.data(), text.size());
    tape->length += (int)text.size();
    return text;
}

// All the reads of one line of the validator share a habit: a window, and perhaps a favourite.
inline long long draw(long long lowest, long long highest, int line) {
    static const Bits SPREADS[] = {1, 2, 3, 3, 4, 5, 6, 8, 12, 20};
    static std::set<int> lines_seen;
    bool is_first = lines_seen.insert(line).second;
    check(lowest <= highest && tape->count < MOST_DRAWS);
    if (tape->count < tape->kept) return tape->draws[tape->count++];
    Bits habit = mixed(world + 977 * (Bits)line), kind = habit % 16;
    Bits spread = kind < 2 ? ~0ULL >> (1 + (habit >> 8) % 60) : SPREADS[(kind < 6 ? habit >> 8 : world) % 10];
    // A first read may be a size, which a wide window would only make too large again.
    if (stalls % 4 == 3) spread = is_first ? std::min(spread, 4ULL) : std::max(spread, stalls);
    __int128 anchor = kind == 2 && stalls < 3 ? highest : std::max(lowest, std::min(0LL, highest));
    bool is_code = (Bits)highest - (Bits)lowest <= 12 && kind % 4 != 0;
    __int128 low = is_code ? lowest : std::max<__int128>(lowest, anchor - spread);
    __int128 high = is_code ? highest : std::min<__int128>(highest, anchor + spread);
    bool is_favourite = (habit >> 16) % 3 == 0 && next() % 100 < (habit >> 24) % 95;
    Bits choice = !is_favourite ? next() : (habit >> 32) % 2 ? 0 : mixed(habit);
    return tape->draws[tape->count++] = (long long)(low + choice % (high - low + 1));
}

// Draws a text for one of testlib's patterns: classes, counts, groups and alternatives.
struct Pattern {
    const char *at;
    int line;

    char letter() {
        if (*at != '\\') return *at++;
        at += 2;
        return at[-1] == 'n' ? '\n' : at[-1] == 'r' ? '\r' : at[-1] == 't' ? '\t' : at[-1];
    }

    std::string letters() {
        std::string listed, others;
        bool is_negated = *at == '^' && at++;
        while (*at && *at != ']') {
            char first = letter(), last = *at == '-' && at[1] != ']' && at++ ? letter() : first;
            for (int each = first; each <= last; each++) listed += (char)each;
        }
        at += *at == ']';
        for (char each : std::string("01abAB.#()")) others.append(listed.find(each) == listed.npos, each);
        return is_negated ? others : listed;
    }

    std::string item() {
        std::string choices = *at == '[' && at++ ? letters() : std::string(1, letter());
        check(!choices.empty());
        return choices.substr(choices.size() == 1 ? 0 : (size_t)draw(0, (long long)choices.size() - 1, -line), 1);
    }

    std::string repeated() {
        const char *start = at;
        auto once = [&] { return at = start, *at == '(' && at++ ? any() : item(); };
        std::string text = once();
        long long least = *at == '?' || *at == '*' ? 0 : 1, most = *at == '*' || *at == '+' ? MOST_BYTES : 1;
        if (*at == '{' && sscanf(at, "{%lld,%lld", &least, &most) == 1) most = least;
        const char *end = *at == '{' ? strchr(at, '}') + 1 : at + (*at && strchr("?*+", *at));
        long long count = least == most ? least : draw(least, most, line);
        for (long long made = 1; made < count; made++) check((text += once()).size() <= MOST_BYTES);
        return at = end, count ? text : "";
    }

    std::string any() {
        std::vector<std::string> texts(1);
        while (*at && *at != ')') {
            if (*at == '|') texts.emplace_back();
            if (*at == '|' || *at == ' ') at++;
            else texts.back() += repeated();
        }
        at += *at == ')';
        return texts[texts.size() == 1 ? 0 : (size_t)draw(0, (long long)texts.size() - 1, line + 5000)];
    }
};
}  // namespace dolligi

inline void registerValidation(int = 0, char ** = nullptr) {
    using namespace dolligi;
    Bits seed, end, attempts_left = MOST_ATTEMPTS_IN_ALL;
    check(scanf("%llu %llu", &seed, &end) == 2);
    tape = (Tape *)mmap(nullptr, sizeof *tape, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    for (; seed < end && attempts_left > 0; seed++) {
        state = world = mixed(seed);
        int farthest = tape->kept = 0, status = 1;
        for (int attempt = stalls = 0; attempt < MOST_ATTEMPTS && status != 0; attempt++) {
            tape->count = tape->length = 0;
            state = next();
            pid_t child = fork();
            if (child == 0) return (void)alarm(1);
            check(child > 0 && waitpid(child, &status, 0) == child);
            attempts_left -= attempts_left > 0;
            // The longer it has been stuck, the farther back it goes.
            stalls = tape->count > farthest && tape->length < MOST_BYTES / 2 ? 0 : stalls + 1;
            farthest = std::max(farthest, tape->count);
            tape->kept = std::max(0, tape->count - 1 - (int)(next() % (2 << std::min(stalls / 2, 12ULL))));
            if (tape->length > MOST_BYTES / 2) tape->kept = 0, world = next();
        }
        check(write(STDOUT_FILENO, tape->text, status == 0 ? (size_t)tape->length : 0) >= 0);
        check(write(STDOUT_FILENO, "\x1e", 1) == 1);
    }
    _exit(0);
}

#define DOLLIGI_NAME const std::string & = "", int line = __builtin_LINE()
#define ensure(holds) dolligi::check(!!(holds))
#define ensuref(holds, ...) dolligi::check(!!(holds))
#define quitf(...) dolligi::check(false)
#define setTestCase(...) (void)0

template <class... Values> std::string format(const char *text, Values...) { return text; }
template <class Value> std::string vtos(const Value &) { return ""; }

struct pattern {
    std::string text;
    pattern(const std::string &text) : text(text) {}
    pattern(const char *text) : text(text) {}
    // The real validator has the last word on every input.
    bool matches(const std::string &) const { return true; }
};

static struct InStream {
    long long readLong(long long lowest = LLONG_MIN, long long highest = LLONG_MAX, DOLLIGI_NAME) {
        long long value = dolligi::draw(lowest, highest, line);
        dolligi::print(std::to_string(value));
        return value;
    }
    int readInt(int lowest = INT_MIN, int highest = INT_MAX, DOLLIGI_NAME) {
        return (int)readLong(lowest, highest, "", line);
    }
    std::vector<long long> readLongs(int count, long long lowest, long long highest, DOLLIGI_NAME) {
        std::vector<long long> values;
        for (int at = 0; at < count; at++) {
            dolligi::print(at ? " " : "");
            values.push_back(readLong(lowest, highest, "", line));
        }
        return values;
    }
    std::vector<int> readInts(int count, int lowest, int highest, DOLLIGI_NAME) {
        std::vector<long long> values = readLongs(count, lowest, highest, "", line);
        return {values.begin(), values.end()};
    }
    std::string readLine(const pattern &form = "[a-c]+", DOLLIGI_NAME) {
        std::string text = readToken(form, "", line);
        readEoln();
        return text;
    }
    std::string readToken(const pattern &form = "[a-c]+", DOLLIGI_NAME) {
        return dolligi::print(dolligi::Pattern{form.text.c_str(), line}.any());
    }
    char readChar(char wanted) { return dolligi::print({wanted})[0]; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof(int line = __builtin_LINE()) { return dolligi::tape->length && !dolligi::draw(0, 3, line); }
    bool seekEof(int line = __builtin_LINE()) { return eof(line); }
} inf;

#endif
