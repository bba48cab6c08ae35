#include "common/tests/fuzz.hpp"
#include "solvers/chess-render-move/tests/run.hpp"

void solverkit::testing::fuzz(std::string_view text) {
    chess::Settings settings = chess::final_fen(chess::Input::fen);
    settings.legal = text.size() % 2 == 0;
    const std::string written = chess::run(text, settings).output;
    require(chess::run(written, settings) == Transcript{written, "", false},
            "written positions read back unchanged");

    settings.format = chess::Format::json;
    const std::string json = chess::run(text, settings).output;
    require(std::count(json.begin(), json.end(), '\n') == std::count(written.begin(), written.end(), '\n'),
            "JSON has a line for each position");
    for (std::string_view rest = json; !rest.empty();
         rest.remove_prefix(first_character(rest).bytes.size())) {
        require(first_character(rest).is_utf8, "JSON is valid UTF-8");
    }
}
