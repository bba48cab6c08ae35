#pragma once

#include <charconv>
#include <cstdlib>

#include "common/io/ascii.hpp"
#include "common/io/memory_stream.hpp"
#include "common/io/quote.hpp"
#include "solvers/bishop-path/query_reader.hpp"

// The checker. It shares the solver's reading of queries, and none of its solving.
namespace solverkit::bishop {

/// As testlib's exit codes.
enum class Grade { accepted, wrong, malformed, jury_failed };

struct Judgement {
    Grade grade;
    std::string reason;
};

/// Reads routes from the words of an output. Each fault is thrown as a Judgement.
class Replay {
public:
    Replay(std::string_view text, bool is_jurys) : rest_(text), is_jurys_(is_jurys) {}

    /// Walks the next route, and returns its number of moves.
    std::int64_t next_route(const Query& query) {
        const std::int64_t moves = next_number();
        if (moves < 0) refuse(Grade::wrong, "the number of moves is negative");
        Cell at = query.from;
        for (std::int64_t done = 0; done < moves; ++done) {
            const std::string move = "move " + std::to_string(done + 1);
            const Cell stop = done + 1 < moves ? next_cell(query.board, move) : query.to;
            if (stop == at) refuse(Grade::wrong, move + " stands still");
            if (std::abs(stop.row - at.row) != std::abs(stop.column - at.column)) {
                refuse(Grade::wrong, move + " is not along a diagonal");
            }
            at = stop;
        }
        return moves;
    }

    void expect_end() {
        if (const std::string_view word = next_word(); !word.empty()) {
            refuse(Grade::malformed, "found " + quote(word) + " after the last route");
        }
    }

private:
    std::string_view next_word() {
        const auto is_space = [](char c) { return is_blank(c) || c == '\n' || c == '\r'; };
        take_while(rest_, is_space);
        return take_while(rest_, [&](char c) { return !is_space(c); });
    }

    std::int64_t next_number() {
        const std::string_view word = next_word();
        if (word.empty()) refuse(Grade::malformed, "found the end, expected a number");
        std::int64_t number = 0;
        const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (fault != std::errc() || end != word.data() + word.size()) {
            refuse(Grade::malformed, "found " + quote(word) + ", expected a number");
        }
        return number;
    }

    Cell next_cell(Size board, const std::string& move) {
        const std::int64_t row = next_number();
        const std::int64_t column = next_number();
        if (row < 1 || row > board.rows || column < 1 || column > board.columns) {
            refuse(Grade::wrong,
                   move + " leaves the board, to " + std::to_string(row) + ' ' + std::to_string(column));
        }
        return {row - 1, column - 1};
    }

    [[noreturn]] void refuse(Grade grade, const std::string& reason) const {
        throw is_jurys_ ? Judgement{Grade::jury_failed, "in the jury's answer, " + reason}
                        : Judgement{grade, reason};
    }

    std::string_view rest_;
    bool is_jurys_;
};

inline void compare_routes(const Query& query, Replay& output, Replay& jury) {
    const std::int64_t best = jury.next_route(query);
    const std::int64_t moves = output.next_route(query);
    if (moves == best) return;
    const bool beats_jury = moves > 0 && (moves < best || (best == 0 && query.from != query.to));
    throw Judgement{beats_jury ? Grade::jury_failed : Grade::wrong,
                    "found " + std::to_string(moves) + " moves, and the jury has " + std::to_string(best)};
}

struct Submission {
    std::string_view input;
    std::string_view output;
    std::string_view answer;
};

inline Judgement check(const Submission& submission) {
    MemorySource bytes(submission.input);
    TextSource input(bytes);
    Replay output(submission.output, false);
    Replay jury(submission.answer, true);
    try {
        QueryReader reader;
        while (input.next_line()) {
            for (const LocatedQuery& located : reader.read_line(input))
                compare_routes(located.query, output, jury);
        }
        reader.finish(input);
        jury.expect_end();
        output.expect_end();
        return {Grade::accepted, "every route is legal and shortest"};
    } catch (const Judgement& judgement) {
        return {judgement.grade,
                "input line " + std::to_string(input.line_number()) + ": " + judgement.reason};
    } catch (const InputError& error) {
        return {Grade::jury_failed,
                "input line " + std::to_string(error.position().line) + ": " + error.what()};
    }
}

}  // namespace solverkit::bishop
