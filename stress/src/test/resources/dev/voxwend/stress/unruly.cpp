// Misbehaves in the way that its first argument names. Any process that should not survive adds its id to the file
// that the second names.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

static void record(const char* file, int id) {
    FILE* ids = std::fopen(file, "a");
    std::fprintf(ids, "%d\n", id);
    std::fclose(ids);
}

int main(int, char** arguments) {
    std::string way = arguments[1];
    if (way == "segfault") std::raise(SIGSEGV);
    if (way == "escapes") {
        std::puts("\033[2J\033]0;title\007\xe2\x80\xae");
        std::fputs("\033[31mred\n", stderr);
    }
    if (way == "flood") for (;;) std::puts("Trapped!");
    if (way == "drip") for (;; usleep(1000)) std::puts("Trapped!"), std::fflush(stdout);
    if (way == "complain") {
        std::string line(1023, 'x');
        for (int i = 0; i < 8192; i++) std::fprintf(stderr, "%s\n", line.c_str());
        std::fputs("last words\n", stderr);
        return 7;
    }
    if (way == "orphan" || way == "hang") {
        std::signal(SIGTERM, SIG_IGN);
        std::signal(SIGINT, SIG_IGN);
        int child = fork();
        if (child == 0) {
            setsid();
            sleep(60);
            return 0;
        }
        record(arguments[2], child);
        record(arguments[2], getpid());
        if (way == "hang") sleep(60);
    }
}
