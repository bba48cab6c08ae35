#pragma once

#include "common/tests/transcript.hpp"
#include "solvers/chess-render-move/session.hpp"

namespace solverkit::chess {

inline testing::Transcript run(std::string_view text, const Settings& settings = {}) {
    return testing::checked_transcript_of(text, [&](const Streams& streams) {
        Session session(settings);
        session.answer(streams);
        session.finish(streams.output);
    });
}

inline Settings final_fen(Input input = Input::automatic) {
    Settings settings;
    settings.input = input;
    settings.final_only = true;
    settings.format = Format::fen;
    return settings;
}

}  // namespace solverkit::chess
