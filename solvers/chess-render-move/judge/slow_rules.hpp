#pragma once

#include <cctype>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

// Every board drawn from nothing, and a copy of each for undo, from the statement alone.
// It shares no code with the solver.
namespace slow_chess {

/// Rank 8 first, White in capitals, and a dot for an empty square.
using Board = std::string;

inline Board start() { return "rnbqkbnrpppppppp" + std::string(32, '.') + "PPPPPPPPRNBQKBNR"; }

struct Stroke {
    std::size_t line;
    std::size_t column;
    std::string text;
};

inline std::vector<Stroke> strokes_of(char piece) {
    const bool is_white = std::isupper(piece) != 0;
    const std::string body = is_white ? " " : "@";
    const Stroke waist{3, 3, "|" + body + "|"};
    const Stroke foot{4, 2, is_white ? "/___\\" : "/@@@\\"};
    const Stroke chest{2, 3, waist.text};
    const Stroke neck{1, 3, ")" + body + "("};
    switch (std::tolower(piece)) {
        case 'p': return {{1, 4, "()"}, {2, 4, ")("}, {3, 3, is_white ? "/__\\" : "/@@\\"}};
        case 'r': return {{1, 2, "|_|_|"}, chest, waist, foot};
        case 'n':
            return {is_white ? Stroke{1, 3, "_,,"} : Stroke{1, 2, " _,,"}, {2, 2, "\"- \\~"}, waist, foot};
        case 'b': return {{1, 3, "(/)"}, chest, waist, foot};
        case 'q': return {{0, 3, "www"}, neck, chest, waist, foot};
        case 'k': return {{0, 3, "_+_"}, neck, chest, waist, foot};
        default: return {};
    }
}

inline void draw(std::ostream& out, const Board& board) {
    std::vector<std::string> lines(42, std::string(74, ':'));
    for (std::size_t square = 0; square < 64; ++square) {
        const std::size_t top = 1 + square / 8 * 5;
        const std::size_t left = 1 + square % 8 * 9;
        if ((square / 8 + square % 8) % 2 == 0) {
            for (std::size_t line = top; line < top + 5; ++line) lines[line].replace(left, 9, 9, ' ');
        }
        for (const auto& [line, column, text] : strokes_of(board[square])) {
            lines[top + line].replace(left + column, text.size(), text);
        }
    }
    for (const std::string& line : lines) out << line << '\n';
}

inline std::size_t square_at(const std::string& move, std::size_t at) {
    const int file = move[at] - (std::isdigit(move[at]) != 0 ? '1' : 'A');
    const int square = ('8' - move[at + 1]) * 8 + file;
    return static_cast<std::size_t>(square);
}

inline Board after(Board board, const std::string& move) {
    char& from = board[square_at(move, 0)];
    char& to = board[square_at(move, 3)];
    if (from == '.' || (to != '.' && (std::isupper(from) != 0) == (std::isupper(to) != 0))) return board;
    to = from;
    if (move.size() > 6 && from == 'P' && move[4] == '8') to = move[6];
    if (move.size() > 6 && from == 'p' && move[4] == '1') to = static_cast<char>(std::tolower(move[6]));
    from = '.';
    return board;
}

/// The last board of the history is the current one.
inline void obey(std::vector<Board>& history, const std::string& command) {
    if (command == "undo") {
        if (history.size() > 1) history.pop_back();
    } else if (const Board next = after(history.back(), command); next != history.back()) {
        history.push_back(next);
    }
}

template <typename Obey>
void play(std::istream& in, std::ostream& out, Obey obey_command) {
    std::vector<Board> history{start()};
    draw(out, history.back());
    for (std::string command; std::getline(in, command);) {
        obey_command(history, command);
        draw(out, history.back());
    }
}

}  // namespace slow_chess
