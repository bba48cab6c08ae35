#pragma once

#include <new>

#include "common/io/diagnostics.hpp"
#include "common/io/output.hpp"
#include "common/io/text_source.hpp"

namespace solverkit {

/// All that a solver needs to answer one file.
struct Streams {
    TextSource& input;
    Output& output;
    Diagnostics& diagnostics;
};

/// Calls `answer` with the streams of one file. A fault in the file is reported, and ends only that file.
template <typename Answer>
void answer_file(ByteSource& bytes, Output& output, Diagnostics& diagnostics, const Answer& answer) {
    TextSource input(bytes);
    try {
        answer(Streams{input, output, diagnostics});
    } catch (const InputError& error) {
        diagnostics.fail(error);
    } catch (const std::bad_alloc&) {
        diagnostics.fail({{input.line_number(), 1}, "ran out of memory"});
    }
}

}  // namespace solverkit
