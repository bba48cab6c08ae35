#include "solvers/chess-render-move/notation/fen.hpp"

#include <charconv>

#include "common/io/encoding.hpp"
#include "common/io/quote.hpp"
#include "solvers/chess-render-move/notation/epd.hpp"
#include "solvers/chess-render-move/notation/words.hpp"

namespace solverkit::chess {
namespace {

constexpr std::string_view castling_letters = "KQkq";
constexpr std::array<Square, 4> castling_corners{{{7, 0}, {0, 0}, {7, 7}, {0, 7}}};

/// A right may also be written as the file of its rook.
constexpr std::string_view castling_files = "HAha";

/// What a character of a placement stands for.
struct Sign {
    Piece piece;
    std::uint8_t squares = 0;
    std::uint8_t rank_ends = 0;  ///< 1 for the slash.
    bool is_known = false;
};

constexpr std::array<Sign, 256> signs = [] {
    std::array<Sign, 256> table{};
    table['/'] = {{}, 0, 1, true};
    for (std::uint8_t gap = 1; gap <= 8; ++gap) table[std::size_t{'0'} + gap] = {{}, gap, 0, true};
    for (const char c : std::string_view("PNBRQKpnbrqk")) {
        const Color color = c == to_lower(c) ? Color::black : Color::white;
        table[static_cast<unsigned char>(c)] = {{color, kind_of_letter(c)}, 1, 0, true};
    }
    return table;
}();

/// A web address has underscores for spaces.
constexpr bool is_field_gap(char c) { return is_blank(c) || c == '_'; }
constexpr bool is_in_field(char c) { return !is_field_gap(c) && c != ';'; }

std::string_view first_field(std::string_view text) { return take_while(text, is_in_field); }

/// Finds out what is wrong with a placement, slowly.
[[noreturn, gnu::noinline]] void refuse_placement(std::string_view field) {
    if (std::count(field.begin(), field.end(), '/') != 7)
        throw FenError(field, "8 ranks with '/' between them");
    for (int rank = 8;; --rank, take(field, "/")) {
        const std::string_view text = take_while(field, [](char c) { return c != '/'; });
        int squares = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const int count = signs[static_cast<unsigned char>(text[at])].squares;
            if (count == 0)
                throw FenError(first_character(text.substr(at)).bytes,
                               "a piece (PNBRQK, pnbrqk) or a count from 1 to 8");
            squares += count;
        }
        if (squares != 8) throw FenError(text, "8 squares in rank " + std::to_string(rank));
    }
}

/// Pieces, gaps and slashes come in no order that a processor could predict, so the loop treats them alike.
/// It notes where each rank ends, and those ends are checked afterwards.
Placement take_placement(std::string_view& text) {
    using RankEnds = std::array<std::uint8_t, 8>;
    constexpr RankEnds right_ends{8, 16, 24, 32, 40, 48, 56, 64};
    // A FEN lists rank 8 first. Flipping these bits of a square's index turns the ranks upside down.
    constexpr std::size_t rank_bits = 0b111'000;

    Placement placement;
    RankEnds ends{};
    std::size_t ranks = 0;
    std::size_t squares = 0;
    std::string_view rest = text;
    for (; !rest.empty() && squares < 64 && ranks < 8; rest.remove_prefix(1)) {
        const Sign sign = signs[static_cast<unsigned char>(rest[0])];
        if (!sign.is_known) break;
        placement.pieces[squares ^ rank_bits] = sign.piece;
        squares += sign.squares;
        ends[ranks] = static_cast<std::uint8_t>(squares);
        ranks += sign.rank_ends;
    }
    if (ends != right_ends || !first_field(rest).empty()) refuse_placement(first_field(text));
    text = rest;
    return placement;
}

Color parse_turn(std::string_view field) {
    if (field != "w" && field != "b") throw FenError(field, "the side to move: w or b");
    return field == "w" ? Color::white : Color::black;
}

Bits parse_castling(std::string_view field) {
    Bits rooks = 0;
    if (field == "-") return rooks;
    // Chess960 names the files of its rooks, which may be the inner ones.
    const auto is_right = [](char c) {
        return is_file_letter(to_lower(c)) || to_lower(c) == 'k' || to_lower(c) == 'q';
    };
    const auto is_inner_file = [](char c) { return to_lower(c) >= 'b' && to_lower(c) <= 'g'; };
    if (std::any_of(field.begin(), field.end(), is_inner_file) &&
        std::all_of(field.begin(), field.end(), is_right))
        throw FenError(field, "the castling rights of standard chess, not those of Chess960");
    for (const char c : field) {
        std::size_t right = castling_letters.find(c);
        if (right == std::string_view::npos) right = castling_files.find(c);
        if (right == std::string_view::npos || (rooks & bit(castling_corners[right])) != 0)
            throw FenError(field, "the castling rights: - or some of KQkq");
        rooks |= bit(castling_corners[right]);
    }
    return rooks;
}

Bits parse_en_passant(std::string_view field, Color turn) {
    if (field == "-") return 0;
    const char rank = turn == Color::white ? '6' : '3';
    if (field.size() != 2 || !is_file_letter(field[0]) || field[1] != rank) {
        throw FenError(field, std::string("the en passant square: - or one on rank ") + rank);
    }
    return bit(Square(field[0] - 'a', rank - '1'));
}

std::int64_t parse_clock(std::string_view field, const char* what) {
    std::uint64_t value = 0;
    const char* const end = field.data() + field.size();
    if (field.empty() || field.size() > 18 || std::from_chars(field.data(), end, value).ptr != end) {
        throw FenError(field, std::string(what) + ", a number of at most 18 digits");
    }
    return static_cast<std::int64_t>(value);
}

void parse_operations(std::string_view text, State& state, Tags& operations) {
    EpdOperations reader(text);
    while (const std::optional<Tag> operation = reader.next()) {
        if (operation->name == "hmvc")
            state.halfmove_clock = parse_clock(operation->value, "the halfmove clock");
        if (operation->name == "fmvn") state.move_number = parse_clock(operation->value, "the move number");
        if (!operations.set(*operation)) throw FenError(operation->name, "at most 1000 operations");
    }
}

/// Removes the next field, unless the fields have ended. Before the clocks a field may be a word, so there
/// only the commonest operations end them: any other word is a typo.
std::string_view take_field(std::string_view& text, bool is_clock) {
    std::string_view rest = text;
    take_while(rest, is_field_gap);
    const std::string_view field = take_while(rest, is_in_field);
    if (field.empty() || field[0] == '#') return {};
    if (is_clock ? is_letter(field[0]) : field == "id" || field == "bm" || field == "am") return {};
    text = rest;
    return field;
}

/// Writes each character whether it is needed or not, and keeps it if so: no branch here could be predicted.
void write_placement(Output& out, const Placement& placement) {
    static constexpr std::array<std::string_view, 2> letters{" PNBRQK", " pnbrqk"};
    std::array<char, 64 + 8> text{};  // The squares, and a sign after each rank.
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
            add_if(is_piece, letters[index(piece.color())][index(piece.kind())]);
            const int is_empty = is_piece ? 0 : 1;
            gap = is_empty * (gap + 1);
        }
        add_if(gap > 0, '0' + gap);
        add_if(true, rank > 0 ? '/' : ' ');
    }
    out << std::string_view(text.data(), length);
}

}  // namespace

FenError::FenError(std::string_view found, const std::string& expected)
    : ChessError(found.empty() ? "found nothing, expected " + expected : mismatch(found, expected)),
      where(found.data()) {}

Setup parse_fen(std::string_view fen) {
    Tags unused;
    return parse_epd(fen, unused);
}

Setup parse_epd(std::string_view line, Tags& operations) {
    take_while(line, is_blank);
    Setup setup{take_placement(line), {}};
    State& state = setup.state;
    std::string_view field;
    const auto has_field = [&](bool is_clock) { return !(field = take_field(line, is_clock)).empty(); };
    if (has_field(false)) state.turn = parse_turn(field);
    if (has_field(false)) state.castling_rooks = parse_castling(field);
    if (has_field(false)) state.en_passant = parse_en_passant(field, state.turn);
    if (has_field(true)) state.halfmove_clock = parse_clock(field, "the halfmove clock");
    if (has_field(true)) state.move_number = parse_clock(field, "the move number");
    if (!line.empty()) parse_operations(line, state, operations);
    state.move_number = std::max<std::int64_t>(state.move_number, 1);
    return setup;
}

Setup setup_of(const Position& position) {
    Setup setup{position.placement(), position.state()};
    if (en_passant_capturers(position) == 0) setup.state.en_passant = 0;
    return setup;
}

void write_fen_fields(Output& out, const Setup& setup) {
    write_placement(out, setup.placement);
    const State& state = setup.state;
    out << (state.turn == Color::white ? "w " : "b ");
    for (std::size_t right = 0; right < castling_letters.size(); ++right) {
        if ((state.castling_rooks & bit(castling_corners[right])) != 0) out << castling_letters[right];
    }
    out << (state.castling_rooks == 0 ? "- " : " ")
        << (state.en_passant == 0 ? "-" : first_square(state.en_passant).name()) << ' '
        << state.halfmove_clock << ' ' << state.move_number;
}

void write_fen(Output& out, const Setup& setup) {
    write_fen_fields(out, setup);
    out << '\n';
}

}  // namespace solverkit::chess
