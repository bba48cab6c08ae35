#include "solvers/chess-render-move/notation/san.hpp"

#include "solvers/chess-render-move/notation/coordinates.hpp"

namespace solverkit::chess {
namespace {

/// Removes the last character if it passes the test, and returns it. Returns 0 if not.
template <typename Test>
char take_last(std::string_view& text, Test test) {
    if (text.empty() || !test(text.back())) return 0;
    const char last = text.back();
    text.remove_suffix(1);
    return last;
}

constexpr bool is_mark(char c) {
    return c == '+' || c == '#' || c == '!' || c == '?' || c == '=' || c == '-' || c == '/';
}

std::optional<Intent> parse_castling(std::string_view text, Color mover) {
    int noughts = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0') {
            ++noughts;
        } else if (c != '-') {
            return std::nullopt;
        }
    }
    if (noughts != 2 && noughts != 3) return std::nullopt;
    return Intent{Kind::king, bit(king_home(mover)), {noughts == 2 ? 6 : 2, home_rank(mover)}};
}

std::optional<Intent> parse_iccf(std::string_view text) {
    const std::optional<Square> from = take_square(text);
    take(text, "-");
    const std::optional<Square> to = take_square(text);
    const Kind promotion = text.size() == 1 ? promotion_of_digit(text[0]) : Kind::none;
    if (!from || !to || (!text.empty() && promotion == Kind::none)) return std::nullopt;
    return Intent{Kind::none, bit(*from), *to, promotion};
}

/// Removes `Q`, `=Q`, `/Q`, `(Q)` or `ep` from the end.
Kind take_promotion(std::string_view& text) {
    if (text.size() > 2 && text.substr(text.size() - 2) == "ep") text.remove_suffix(2);
    take_last(text, [](char c) { return c == ')'; });
    const char letter = take_last(text, [](char c) { return is_promotion_choice(kind_of_letter(c)); });
    if (letter != 0) take_last(text, [](char c) { return c == '=' || c == '/' || c == '('; });
    return kind_of_letter(letter);
}

/// Read from the end, where the target stands, because all that comes before it is optional.
std::optional<Intent> parse_algebraic(std::string_view text) {
    Intent intent;
    if (!is_rank_digit(text.back())) intent.promotion = take_promotion(text);
    const char to_rank = take_last(text, is_rank_digit);
    const char to_file = take_last(text, is_file_letter);
    if (to_rank == 0 || to_file == 0) return std::nullopt;
    intent.to = {to_file - 'a', to_rank - '1'};

    const char link = take_last(text, [](char c) { return c == 'x' || c == '-' || c == ':' || c == 'X'; });
    const char rank = take_last(text, is_rank_digit);
    const char file = take_last(text, is_file_letter);  // So a small b is a file, never a bishop.
    if (rank != 0) intent.origins &= rank_squares(rank - '1');
    if (file != 0) intent.origins &= file_squares(file - 'a');
    if (!text.empty()) {
        intent.kind = kind_of_letter(text[0]);
        if (text.size() > 1 || intent.kind == Kind::none) return std::nullopt;
    } else if (rank == 0 || file == 0) {
        if (file == 0 && (rank != 0 || link != 0)) return std::nullopt;
        intent.kind = Kind::pawn;
    }
    if (intent.kind == Kind::pawn && file == 0 && link == 0) intent.origins &= file_squares(intent.to.file());
    return intent;
}

}  // namespace

std::optional<Intent> parse_san(std::string_view text, Color mover) {
    while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
    if (text.empty()) return std::nullopt;
    if (text[0] == 'O' || text[0] == 'o' || text[0] == '0') return parse_castling(text, mover);
    return is_digit(text[0]) ? parse_iccf(text) : parse_algebraic(text);
}

}  // namespace solverkit::chess
