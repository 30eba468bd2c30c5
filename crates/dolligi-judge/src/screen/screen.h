/* Goes into the program, and hands control to `screen.c` before its globals are set. */
extern char dolligi_on[];
int dolligi_at(int site, int unit);
char dolligi_screen(void);
#ifdef __cplusplus
static char dolligi_started = dolligi_screen();
#else
__attribute__((constructor)) static void dolligi_start(void) { dolligi_screen(); }
#endif
#define DOLLIGI_REOPEN(...) stdin
