// Draw a Chessboard, Move by Move: print the board at the start and after each command.
//
// A board is 64 letters. The game is a stack of boards: a move that changes something pushes a new one, and
// `undo` pops it. Each picture is drawn from nothing, square by square, from one table of drawings.
//
// Each command takes constant time, and each move keeps 64 bytes.
#include <array>
#include <cctype>
#include <iostream>
#include <string>
#include <vector>

// Row by row from A8 to H1. White's pieces are capitals, Black's are small letters, and a dot is no piece.
using Board = std::string;

// The pieces side by side, in the order of `kinds`, with one space between them. A colon is background: it
// stays on a dark square, and becomes a space on a light one.
const std::string kinds = ".pnbrqk";
const std::array<std::string, 5> white_drawings = {R"(::::: ::::: ::::: ::::: ::::: :www: :_+_:)",  //
                                                   R"(::::: ::(): :_,,: :(/): |_|_| :) (: :) (:)",  //
                                                   R"(::::: ::)(: "- \~ :| |: :| |: :| |: :| |:)",  //
                                                   R"(::::: :/__\ :| |: :| |: :| |: :| |: :| |:)",  //
                                                   R"(::::: ::::: /___\ /___\ /___\ /___\ /___\)"};
const std::array<std::string, 5> black_drawings = {R"(::::: ::::: ::::: ::::: ::::: :www: :_+_:)",  //
                                                   R"(::::: ::():  _,,: :(/): |_|_| :)@(: :)@(:)",  //
                                                   R"(::::: ::)(: "- \~ :|@|: :|@|: :|@|: :|@|:)",  //
                                                   R"(::::: :/@@\ :|@|: :|@|: :|@|: :|@|: :|@|:)",  //
                                                   R"(::::: ::::: /@@@\ /@@@\ /@@@\ /@@@\ /@@@\)"};
const int piece_width = 5;
const int square_height = 5;
const int board_width = 74;

bool is_white(char piece) { return std::isupper(piece) != 0; }
char small_letter(char piece) { return static_cast<char>(std::tolower(piece)); }

// One of the five lines of a square: the piece, with two more columns on each side.
std::string line_of_square(char piece, int line, bool is_dark) {
    const std::string& all_kinds = is_white(piece) ? white_drawings[line] : black_drawings[line];
    const std::size_t start = kinds.find(small_letter(piece)) * (piece_width + 1);
    std::string text = "::" + all_kinds.substr(start, piece_width) + "::";
    for (char& c : text) {
        if (c == ':' && !is_dark) c = ' ';
    }
    return text;
}

void print(const Board& board) {
    const std::string border = std::string(board_width, ':') + '\n';
    std::string picture = border;
    for (int row = 0; row < 8; ++row) {
        for (int line = 0; line < square_height; ++line) {
            picture += ':';
            for (int column = 0; column < 8; ++column) {
                const bool is_dark = (row + column) % 2 == 1;
                picture += line_of_square(board[8 * row + column], line, is_dark);
            }
            picture += ":\n";
        }
    }
    std::cout << picture << border;
}

bool is_between(char c, char first, char last) { return c >= first && c <= last; }

// Whether it is `B1 C3` or `21 33`, with or without a promotion such as ` Q`.
bool is_move(const std::string& text) {
    const bool has_promotion = text.size() == 7 && text[5] == ' ' && text.find_last_of("QRBN") == 6;
    if (text.size() != 5 && !has_promotion) return false;
    const bool has_letters = is_between(text[0], 'A', 'H') && is_between(text[3], 'A', 'H');
    const bool has_digits = is_between(text[0], '1', '8') && is_between(text[3], '1', '8');
    const bool has_ranks = is_between(text[1], '1', '8') && is_between(text[4], '1', '8');
    return (has_letters || has_digits) && has_ranks && text[2] == ' ';
}

// Where `B1`, or `21` with a digit for the file, is in a Board.
int square_of(char file, char rank) {
    const int column = std::isdigit(file) != 0 ? file - '1' : file - 'A';
    const int row = '8' - rank;
    return 8 * row + column;
}

// The board after `B1 C3` or `A7 A8 Q`. A move that is ignored leaves it as it was.
Board after_move(Board board, const std::string& move) {
    const int from = square_of(move[0], move[1]);
    const int to = square_of(move[3], move[4]);
    const char piece = board[from];
    // A move onto its own square counts as this too.
    const bool hits_own_piece = board[to] != '.' && is_white(board[to]) == is_white(piece);
    if (piece == '.' || hits_own_piece) return board;

    board[from] = '.';
    board[to] = piece;
    const bool has_letter = move.size() > 6;
    const char rank = move[4];
    if (has_letter && piece == 'P' && rank == '8') board[to] = move[6];
    if (has_letter && piece == 'p' && rank == '1') board[to] = small_letter(move[6]);
    return board;
}

int main() {
    std::vector<Board> history = {"rnbqkbnrpppppppp" + std::string(32, '.') + "PPPPPPPPRNBQKBNR"};
    print(history.back());
    std::string command;
    for (int line = 1; std::getline(std::cin, command); ++line) {
        command.erase(command.find_last_not_of(" \t\r") + 1);
        if (command.empty()) continue;
        if (command == "undo") {
            if (history.size() > 1) history.pop_back();
        } else if (is_move(command)) {
            const Board next = after_move(history.back(), command);
            if (next != history.back()) history.push_back(next);
        } else {
            std::cerr << "Line " << line << ": expected a command such as B1 C3, 21 33, A7 A8 Q or undo.\n";
            return 1;
        }
        print(history.back());
    }
}
