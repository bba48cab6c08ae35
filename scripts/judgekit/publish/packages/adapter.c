// Lets a program in testlib's or CMS's style serve a Kattis judge, unchanged. It is C and C++ alike, and runs
// before all else: the program goes on in a child, and the parent turns its word into 42 or 43.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define IS_CHECKER 1
#define IS_CMS 0
#define ACCEPTED 42
#define REJECTED 43
#define NO_VERDICT 1

static char output[8192];
static char message[8192];
static char score[8192];

// A judge may add flags for its own comparison, which testlib would take for files. Only exec can drop them.
static void drop_flags(int argc, char** argv) {
    if (argc > 4) {
        argv[4] = NULL;
        execv(argv[0], argv);
    }
    if (argc != 4) _Exit(NO_VERDICT);
}

// From `INPUT ANSWER FEEDBACK_DIR < OUTPUT` to three files. The output is copied, because a judge may give it
// as a pipe, or as a file that we may not open again.
static void reorder_arguments(int argc, char** argv) {
    drop_flags(argc, argv);
    snprintf(output, sizeof output, "%s/team_output", argv[3]);
    snprintf(message, sizeof message, "%s/judgemessage.txt", argv[3]);
    snprintf(score, sizeof score, "%s/printed_score", argv[3]);
    FILE* const copy = fopen(output, "wb");
    if (!copy) _Exit(NO_VERDICT);
    for (int byte = getchar(); byte != EOF; byte = getchar()) putc(byte, copy);
    if (ferror(copy) || fclose(copy) != 0 || !freopen(message, "w", stderr)) _Exit(NO_VERDICT);
    if (IS_CMS && !freopen(score, "w", stdout)) _Exit(NO_VERDICT);
    argv[3] = IS_CMS ? output : argv[2];
    argv[2] = IS_CMS ? argv[2] : output;
}

static int cms_verdict(int status) {
    FILE* const printed = fopen(score, "r");
    double share = 0;
    if (status != 0 || !printed || fscanf(printed, "%lf", &share) != 1) return NO_VERDICT;
    remove(score);
    return share < 1 ? REJECTED : ACCEPTED;
}

// _pc(N) exits with N, whatever else that status means, so only its message tells.
static int testlib_verdict(int status) {
    FILE* const said = fopen(message, "r");
    int percent = 0;
    if (said && fscanf(said, "partially correct (%d)", &percent) == 1) return REJECTED;
    if (status == 0) return ACCEPTED;
    return status == 1 || status == 2 || status == 7 ? REJECTED : NO_VERDICT;
}

// The parent leaves by _Exit: testlib fails, in a destructor, any process that has not registered with it.
__attribute__((constructor(101))) static void adapt(int argc, char** argv) {
    if (IS_CHECKER) reorder_arguments(argc, argv);
    const pid_t child = fork();
    if (child == 0) return;
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status)) _Exit(NO_VERDICT);
    if (!IS_CHECKER) _Exit(WEXITSTATUS(status) == 0 ? ACCEPTED : REJECTED);
    remove(output);
    _Exit(IS_CMS ? cms_verdict(WEXITSTATUS(status)) : testlib_verdict(WEXITSTATUS(status)));
}
