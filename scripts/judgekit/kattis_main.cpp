// Runs a testlib-style checker as a Kattis output validator: INPUT ANSWER FEEDBACK_DIR < OUTPUT.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

int checker_main(int argc, char** argv);

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    const std::string feedback = argv[3];
    // A copy, because a judge may give stdin as a pipe, or as a file that we may not open again.
    std::string output = feedback + "/team_output";
    std::FILE* const copy = std::fopen(output.c_str(), "wb");
    if (copy == nullptr) return 1;
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) std::putc(byte, copy);
    if (std::ferror(copy) != 0 || std::fclose(copy) != 0) return 1;

    // A process of its own, because a checker may give its verdict through exit().
    const pid_t checker = fork();
    if (checker == 0) {
        if (std::freopen((feedback + "/judgemessage.txt").c_str(), "w", stderr) == nullptr) std::exit(3);
        std::array<char*, 5> words{argv[0], argv[1], output.data(), argv[2], nullptr};
        std::exit(checker_main(4, words.data()));
    }
    int status = 0;
    const bool has_verdict = checker > 0 && waitpid(checker, &status, 0) == checker && WIFEXITED(status);
    std::remove(output.c_str());
    if (!has_verdict || WEXITSTATUS(status) > 2) return 1;
    return WEXITSTATUS(status) == 0 ? 42 : 43;
}
