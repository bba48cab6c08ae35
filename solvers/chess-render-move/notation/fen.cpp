#include "solvers/chess-render-move/notation/fen.hpp"

#include "common/io/encoding.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/laws/special_moves.hpp"
#include "solvers/chess-render-move/notation/coordinates.hpp"

namespace solverkit::chess {
namespace {

constexpr std::string_view castling_letters = "KQkq";
constexpr std::array<Square, 4> castling_corners{{{7, 0}, {0, 0}, {7, 7}, {0, 7}}};

[[noreturn]] void refuse(std::string_view found, const std::string& expected) {
    throw ChessError("found " + (found.empty() ? "nothing" : quote(found)) + ", expected " + expected);
}

void parse_rank(std::string_view text, int rank, Placement& placement) {
    const std::string expected = "8 squares in rank " + std::to_string(rank + 1);
    int file = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (kind_of_letter(c) == Kind::none && !is_rank_digit(c)) {
            refuse(first_character(text.substr(at)).bytes, "a piece (PNBRQK, pnbrqk) or a count from 1 to 8");
        }
        if (file >= 8) refuse(text, expected);
        if (is_digit(c)) {
            file += c - '0';
        } else {
            placement[{file++, rank}] = {c == to_lower(c) ? Color::black : Color::white, kind_of_letter(c)};
        }
    }
    if (file != 8) refuse(text, expected);
}

Placement parse_placement(std::string_view field) {
    if (std::count(field.begin(), field.end(), '/') != 7) refuse(field, "8 ranks with '/' between them");
    Placement placement;
    for (int rank = 7; rank >= 0; --rank, take(field, "/")) {
        parse_rank(take_while(field, [](char c) { return c != '/'; }), rank, placement);
    }
    return placement;
}

Color parse_turn(std::string_view field) {
    if (field != "w" && field != "b") refuse(field, "the side to move: w or b");
    return field == "w" ? Color::white : Color::black;
}

Bits parse_castling(std::string_view field) {
    Bits rooks = 0;
    for (std::size_t right = 0; right < castling_letters.size(); ++right) {
        if (field.find(castling_letters[right]) != std::string_view::npos)
            rooks |= bit(castling_corners[right]);
    }
    const bool is_all_rights = rooks != 0 && field.size() == static_cast<std::size_t>(count_bits(rooks));
    if (field != "-" && !is_all_rights) refuse(field, "the castling rights: - or some of KQkq");
    return rooks;
}

Bits parse_en_passant(std::string_view field, Color turn) {
    if (field == "-") return 0;
    const char rank = turn == Color::white ? '6' : '3';
    if (field.size() != 2 || !is_file_letter(field[0]) || field[1] != rank) {
        refuse(field, std::string("the en passant square: - or one on rank ") + rank);
    }
    return bit(Square(field[0] - 'a', rank - '1'));
}

std::int64_t parse_clock(std::string_view field, const std::string& what) {
    if (field.size() > 9 || !std::all_of(field.begin(), field.end(), is_digit))
        refuse(field, what + ", from 0 to 999999999");
    std::int64_t value = 0;
    for (const char digit : field) value = value * 10 + (digit - '0');
    return value;
}

/// Writes each character whether it is needed or not, and keeps it if so: no branch here could be predicted.
void write_placement(Writer& out, const Placement& placement) {
    std::array<char, 64 + 8> text{};
    std::size_t length = 0;
    const auto add_if = [&](bool is_needed, int c) {
        text[length] = static_cast<char>(c);
        length += static_cast<std::size_t>(is_needed);
    };
    for (int rank = 7; rank >= 0; --rank) {
        int gap = 0;
        for (int file = 0; file < 8; ++file) {
            const Piece piece = placement[{file, rank}];
            const bool is_piece{piece};
            add_if(is_piece && gap > 0, '0' + gap);
            add_if(is_piece, "  PpNnBbRrQqKk"[2 * index(piece.kind()) + index(piece.color())]);
            gap = (gap + 1) * static_cast<int>(!is_piece);
        }
        add_if(gap > 0, '0' + gap);
        add_if(true, rank > 0 ? '/' : ' ');
    }
    out << std::string_view(text.data(), length);
}

}  // namespace

Setup parse_fen(std::string_view fen) {
    const auto next_field = [&fen] {
        take_while(fen, is_blank);
        return take_while(fen, [](char c) { return !is_blank(c); });
    };
    Setup setup{parse_placement(next_field()), {}};
    State& state = setup.state;
    state.turn = parse_turn(next_field());
    state.castling_rooks = parse_castling(next_field());
    state.en_passant = parse_en_passant(next_field(), state.turn);
    state.halfmove_clock = parse_clock(next_field(), "the halfmove clock");
    state.move_number = std::max<std::int64_t>(parse_clock(next_field(), "the move number"), 1);
    if (const std::string_view extra = next_field(); !extra.empty()) refuse(extra, "no more than six fields");
    return setup;
}

void write_fen(Writer& out, const Setup& setup) {
    write_placement(out, setup.placement);
    const State& state = setup.state;
    out << (state.turn == Color::white ? "w " : "b ");
    for (std::size_t right = 0; right < castling_letters.size(); ++right) {
        if ((state.castling_rooks & bit(castling_corners[right])) != 0) out << castling_letters[right];
    }
    out << (state.castling_rooks == 0 ? "- " : " ")
        << (state.en_passant == 0 ? "-" : first_square(state.en_passant).name()) << ' '
        << state.halfmove_clock << ' ' << state.move_number << '\n';
}

void write_fen(Writer& out, const Position& position) {
    Setup setup{position.placement(), position.state()};
    if (en_passant_capturers(position) == 0) setup.state.en_passant = 0;
    write_fen(out, setup);
}

}  // namespace solverkit::chess
