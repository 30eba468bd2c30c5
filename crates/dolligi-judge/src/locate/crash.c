// Linked into a copy of a program that crashed, to print the addresses on its stack when it does.

#define _GNU_SOURCE 1
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>

enum { MOST_FRAMES = 64, HANDLER_FRAMES = 2 };

static void print_stack(int number) {
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES);
    for (int i = HANDLER_FRAMES; i < count; i++) {
        // A caller's address is that of the instruction after its call.
        char *address = (char *)frames[i] - (i > HANDLER_FRAMES);
        dprintf(2, "\ndolligi-frame %p\n", (void *)address);
    }
    raise(number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    // The first call loads a library, which a signal handler must not do.
    void *unused;
    backtrace(&unused, 1);

    // After an overflow there is no room on the program's own stack.
    static char room[1 << 18];
    static stack_t stack;
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);

    static struct sigaction action;
    action.sa_handler = print_stack;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
