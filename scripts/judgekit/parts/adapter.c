// Lets a testlib-style program serve a Kattis judge, unchanged. It is C and C++ alike, and runs before all
// else: the program goes on in a child, and the parent turns its exit status into 42 or 43.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define IS_CHECKER 1
#define NO_VERDICT 1

static char output[8192];
static char message[8192];

// A judge may add flags for its own comparison, which testlib would take for files. Only exec can drop them.
static void drop_flags(int argc, char** argv) {
    if (argc > 4) {
        argv[4] = NULL;
        execv(argv[0], argv);
    }
    if (argc != 4) _Exit(NO_VERDICT);
}

// From `INPUT ANSWER FEEDBACK_DIR < OUTPUT` to `INPUT OUTPUT ANSWER`. The output is copied, because a judge
// may give it as a pipe, or as a file that we may not open again.
static void reorder_arguments(int argc, char** argv) {
    drop_flags(argc, argv);
    snprintf(output, sizeof output, "%s/team_output", argv[3]);
    snprintf(message, sizeof message, "%s/judgemessage.txt", argv[3]);
    FILE* const copy = fopen(output, "wb");
    if (!copy) _Exit(NO_VERDICT);
    for (int byte = getchar(); byte != EOF; byte = getchar()) putc(byte, copy);
    if (ferror(copy) || fclose(copy) != 0 || !freopen(message, "w", stderr)) _Exit(NO_VERDICT);
    argv[3] = argv[2];
    argv[2] = output;
}

// The parent leaves by _Exit: testlib fails, in a destructor, any process that has not registered with it.
__attribute__((constructor(101))) static void adapt(int argc, char** argv) {
    if (IS_CHECKER) reorder_arguments(argc, argv);
    const pid_t child = fork();
    if (child == 0) return;
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status)) _Exit(NO_VERDICT);
    if (IS_CHECKER) remove(output);
    const int grade = WEXITSTATUS(status);
    if (grade == 0) _Exit(42);
    _Exit(!IS_CHECKER || grade == 1 || grade == 2 || grade == 7 ? 43 : NO_VERDICT);
}
