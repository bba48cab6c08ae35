#pragma once

#include "common/cli/program.hpp"
#include "common/cli/system.hpp"

namespace solverkit::cli {

/// The input that a person types at a terminal, which gives a line a read. It opens with what to type,
/// prompts for each line, and takes `help`, `quit` and `exit` for itself.
class Dialogue final : public ByteSource {
public:
    /// All of them must outlive it.
    Dialogue(ByteSource& terminal, const Program& program, const Job& job, Diagnostics& diagnostics)
        : terminal_(terminal), program_(program), job_(job), diagnostics_(diagnostics) {}

    std::size_t read(char* into, std::size_t capacity) override;

private:
    void prompt();

    ByteSource& terminal_;
    const Program& program_;
    const Job& job_;
    Diagnostics& diagnostics_;
    File messages_{File::messages};
    bool has_opened_ = false;
    bool is_at_line_start_ = true;
};

}  // namespace solverkit::cli
