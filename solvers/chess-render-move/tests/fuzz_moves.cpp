#include "common/tests/fuzz.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    chess::Settings settings;
    settings.input = chess::Input::moves;
    require(chess::run(text, settings).output.size() % 3150 == 0, "only whole boards are written");
    settings.legal = true;
    settings.format = chess::Format::fen;
    chess::run(text, settings);
}
