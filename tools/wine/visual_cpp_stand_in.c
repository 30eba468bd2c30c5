// A stand-in for Visual Studio's cl.exe. It refuses the options that only GCC has, and passes
// the build on to MinGW. It shows that the compiler is found and how it is called, and no more.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int starts_with(const char *word, const char *start) {
    return strncmp(word, start, strlen(start)) == 0;
}

int main(int count, char **words) {
    const char *source = "", *program = "";
    for (int index = 1; index < count; index++) {
        const char *word = words[index];
        int is_shared = starts_with(word, "-D") || !strcmp(word, "-O2") || !strcmp(word, "-w");
        if (!strcmp(word, "/Fe:")) {
            program = words[++index];
        } else if (starts_with(word, "solution.")) {
            source = word;
        } else if (word[0] == '-' && !is_shared) {
            printf("the stand-in for cl.exe does not know %s\n", word);
            return 2;
        }
    }
    char command[1000];
    snprintf(command, sizeof command,
             "set PATH=C:\\tools\\windows-gcc\\Library\\mingw-w64\\bin&& g++ -O2 -std=c++14 -static %s -o %s",
             source, program);
    return system(command);
}
