#pragma once

#include "common/io/errors.hpp"
#include "solvers/chess-render-move/drawing/svg.hpp"
#include "solvers/chess-render-move/laws/legal_moves.hpp"
#include "solvers/chess-render-move/notation/pgn_tag.hpp"

// Says whose position it is: to a person in a caption, and to a program in JSON.
namespace solverkit::chess {

/// What is known of a position beside its pieces.
struct Story {
    std::int64_t game = 1;  ///< In its file.
    std::int64_t ply = 0;
    const Tags* tags = nullptr;
    std::string move{};  ///< The last one, in SAN, or as `a7a8q` in free play. Empty before any.
    Status status = Status::quiet;
    /// Free play has no turns, and numbers its moves one by one.
    std::optional<std::int64_t> free_moves{};
    /// Where the first tag stands that is printed, and is not UTF-8.
    std::optional<TextPosition> latin1_tag{};
};

bool is_in_captions(std::string_view tag_name);

/// Names are cut short after so many characters.
Caption caption_for(const Story& story, const State& state, std::size_t name_length);

/// One object on a line, always valid UTF-8.
void write_json(Output& out, const Story& story, const Setup& setup);

}  // namespace solverkit::chess
