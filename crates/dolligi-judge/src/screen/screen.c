/* Runs a C or C++ program many times with different switches on. `mod.rs` has the protocol.
 *
 * `screen.h` calls it before the program begins. Each run is a forked child that returns from
 * here, and so starts the program. It is compiled in the program's language, C or C++. */

#include <ctype.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SWITCHES = 1 << 16, MOST_SITES = 1 << 15, STEPS_PER_MICROSECOND = 25 };
enum { PRICE_OF_RUN = 400, STEPS_FOR_A_PRICE_OF_ONE = 50, SLACK = 3 };
enum { MOST_OUTPUT = 1 << 25, MOST_SHOWN = 4000, MOST_SECONDS_ASLEEP = 5 };

struct step {
    int limit, most_failures;
    size_t input_length, answer_length;
    char *input, *answer;
};

/* What a child tells its parent. */
struct counts {
    long steps;
    unsigned reached[MOST_SITES];
};

char dolligi_on[MOST_SWITCHES];

static struct counts *counts;
static long most_steps;
static int counts_sites;

/* Streams of its own, so that a child finds `stdin` and `stdout` unused. */
static FILE *orders, *reports;
static char printed[MOST_OUTPUT + 1];

int dolligi_at(int site, int unit) {
    if (++counts->steps > most_steps) raise(SIGPROF);
    if (counts_sites) counts->reached[site % MOST_SITES]++;
    return !dolligi_on[unit];
}

static int next_number(void) {
    int number;
    if (fscanf(orders, "%d", &number) != 1) _exit(0);
    return number;
}

static struct step next_step(void) {
    struct step step;
    step.limit = next_number();
    step.most_failures = next_number();
    step.input_length = (size_t)next_number();
    step.answer_length = (size_t)next_number();
    size_t length = 1 + step.input_length + step.answer_length;
    char *texts = (char *)malloc(length);
    if (!texts || fread(texts, 1, length, orders) != length) _exit(1);
    step.input = texts + 1;
    step.answer = step.input + step.input_length;
    return step;
}

static long microseconds(struct timeval time) { return time.tv_sec * 1000000L + time.tv_usec; }

static int new_file(void) {
    char name[] = "stream-XXXXXX";
    int file = mkstemp(name);
    unlink(name);
    return file;
}

static void fill(int file, const char *text, size_t length) {
    if (pwrite(file, text, length, 0) < 0 || ftruncate(file, (off_t)length) || lseek(file, 0, SEEK_SET))
        _exit(1);
}

/* Reads the output without the spaces that end its lines and the blank lines that end it. */
static size_t read_trimmed(int file, char *text) {
    ssize_t length = pread(file, text, MOST_OUTPUT, 0);
    size_t kept = 0;
    for (ssize_t at = 0; at < length; at++) {
        while (text[at] == '\n' && kept && text[kept - 1] != '\n' && isspace(text[kept - 1] & 255))
            kept--;
        text[kept++] = text[at];
    }
    while (kept && isspace(text[kept - 1] & 255)) kept--;
    return kept;
}

static void become_program(struct step step) {
    /* Leaving would otherwise move the parent's place in its orders. */
    close(fileno(orders));
    most_steps = step.limit * 1000L * STEPS_PER_MICROSECOND;
    /* The clock stops a loop that takes no steps. */
    long last_stop = step.limit * SLACK + 10L;
    struct itimerval timer = {{0, 0}, {last_stop / 1000, last_stop % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
    alarm(MOST_SECONDS_ASLEEP);
}

static int is_hang(int status) {
    return WIFSIGNALED(status) && (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM);
}

/* Tells how a run ended, and gives whether it passed. */
static int report(struct step step, int status) {
    long time = counts->steps / STEPS_PER_MICROSECOND;
    if (status != 0) {
        fprintf(reports, "%s %ld \n", is_hang(status) ? "hang" : "crash", time);
        return 0;
    }
    size_t length = read_trimmed(STDOUT_FILENO, printed);
    int is_right = step.answer_length == length && !memcmp(printed, step.answer, length);
    fprintf(reports, "%s %ld ", is_right ? "pass" : "wrong", time);
    for (size_t at = 0; !is_right && at < length && at < MOST_SHOWN; at++)
        fputc(printed[at] == '\n' ? '\x1f' : printed[at], reports);
    fputc('\n', reports);
    return is_right;
}

static void report_sites(void) {
    fputs("sites", reports);
    for (int site = 0; site < MOST_SITES; site++)
        if (counts->reached[site]) fprintf(reports, " %d:%u", site, counts->reached[site]);
    fputc('\n', reports);
    memset(counts, 0, sizeof *counts);
}

/* Each child inherits these streams, and this limit on what it prints. */
static void take_streams(void) {
    orders = fdopen(dup(STDIN_FILENO), "r");
    reports = fdopen(dup(STDOUT_FILENO), "w");
    dup2(new_file(), STDIN_FILENO);
    dup2(new_file(), STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    struct rlimit size = {MOST_OUTPUT, MOST_OUTPUT};
    setrlimit(RLIMIT_FSIZE, &size);
}

char dolligi_screen(void) {
    int access = PROT_READ | PROT_WRITE;
    counts = (struct counts *)mmap(NULL, sizeof *counts, access, MAP_SHARED | MAP_ANON, -1, 0);
    take_streams();
    long budget = next_number() * 1000L;
    long most_time = next_number() * 1000L;
    int most_hangs = next_number();
    counts_sites = next_number();
    int step_count = next_number();
    struct step *steps = (struct step *)calloc((size_t)step_count, sizeof *steps);
    for (int at = 0; at < step_count; at++) steps[at] = next_step();
    long cpu_left = SLACK * budget;
    while (budget > 0 && cpu_left > 0) {
        memset(dolligi_on, 0, sizeof dolligi_on);
        for (int left = next_number(); left > 0; left--) dolligi_on[next_number()] = 1;
        int failures = 0, hangs = 0;
        long spent = 0, cpu = 0;
        for (int at = 0; at < step_count && spent <= most_time && cpu <= SLACK * most_time; at++) {
            fill(STDIN_FILENO, steps[at].input, steps[at].input_length);
            fill(STDOUT_FILENO, "", 0);
            counts->steps = 0;
            /* A child would print what is waiting here again. */
            fflush(reports);
            pid_t child = fork();
            if (child == 0) {
                become_program(steps[at]);
                return 0;
            }
            int status;
            struct rusage used;
            if (child < 0 || wait4(child, &status, 0, &used) < 0) _exit(1);
            cpu += microseconds(used.ru_utime) + microseconds(used.ru_stime);
            spent += PRICE_OF_RUN + counts->steps / STEPS_FOR_A_PRICE_OF_ONE;
            failures += !report(steps[at], status);
            hangs += is_hang(status);
            if (counts_sites) report_sites();
            if (failures > steps[at].most_failures || hangs > most_hangs) break;
        }
        fprintf(reports, "end %ld\n", spent);
        fflush(reports);
        budget -= spent;
        cpu_left -= cpu;
    }
    _exit(0);
}
