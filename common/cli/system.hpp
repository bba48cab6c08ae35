#pragma once

#include <string>

#include "common/io/bytes.hpp"

// The seam for POSIX. Its plain twin, for bundles, is StdioStream.
namespace solverkit::cli {

/// A file descriptor. Reads return as soon as there is anything, and no signal or short write loses a byte.
class File final : public ByteSource, public ByteSink {
public:
    enum Standard { input, output, messages };

    explicit File(int descriptor) : descriptor_(descriptor) {}
    /// Opens for reading. Throws InputError.
    explicit File(const std::string& path);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() override;

    std::size_t read(char* into, std::size_t capacity) override;
    void write(std::string_view bytes) override;

    [[nodiscard]] bool is_terminal() const;

private:
    int descriptor_;
    bool is_owned_ = false;
    bool has_written_much_ = false;
};

/// Makes a closed pipe and a file size limit fail the write, where they would kill the process.
void turn_write_signals_into_errors();

}  // namespace solverkit::cli
