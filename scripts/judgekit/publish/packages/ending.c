// This is linked into an exported interactor that is written in C or C++.
//
// A host says WA only if the validator's process ends before the solution's. A solution that is told of its
// mistake often crashes at once, so no wrapper may outlive the interactor. Therefore adapter.py turns into
// the interactor, and this file deals with its end: a plain rejection ends the process there and then, and
// any other status turns the process back into adapter.py, which reads the reply.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { rejected = 43 };

static pid_t interactor;  // A child that it forks ends in the usual way.

// testlib's _pc(N) also exits with N, and only its message tells.
static int is_a_plain_rejection(int status) {
    static char message[4096];
    pread(STDERR_FILENO, message, sizeof message - 1, 0);
    return status != 0 && strchr(getenv("ADAPTER_REJECTIONS"), status) &&
           !strstr(message, "partially correct");
}

_Noreturn static void end_with(int status) {
    if (getpid() == interactor && is_a_plain_rejection(status)) {
        // A rejection may leave no score.
        unlink(getenv("ADAPTER_SCORE"));
        unlink(getenv("ADAPTER_MULTIPLIER"));
        status = rejected;
    } else if (getpid() == interactor) {
        char* number = NULL;
        asprintf(&number, "%d", status);
        setenv("ADAPTER_STATUS", number, 1);
        execl("/bin/sh", "sh", "-c", getenv("ADAPTER_COMMAND"), NULL);
    }
    for (;;) syscall(SYS_exit_group, status);
}

static void at_exit(int status, void* unused) {
    (void)unused;
    fflush(NULL);
    end_with(status & 0xff);
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-*): these replace the C library's own.
void _exit(int status) { end_with(status & 0xff); }
void _Exit(int status) { end_with(status & 0xff); }
// NOLINTEND(bugprone-reserved-identifier, readability-*)

// The handler that is registered first runs last, after the destructors have closed the interactor's files.
__attribute__((constructor(101))) static void start(void) {
    interactor = getpid();
    on_exit(at_exit, NULL);
}
