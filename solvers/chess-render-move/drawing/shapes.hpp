#pragma once

#include <array>
#include <string_view>

// SVG path data, so that a picture needs no font.
namespace solverkit::chess {

/// In a square of 100. The body is filled and outlined; the detail is lines in the other side's colour.
struct PieceShape {
    std::string_view body;
    std::string_view detail;
};

/// In the order of Kind, from the pawn.
inline constexpr std::array<PieceShape, 6> piece_shapes{{
    {"M27 86q0-10 8-13q9-8 9-22h-7q0-6 7-8a12 12 0 1 1 12 0q7 2 7 8h-7q0 14 9 22q8 3 8 13z", "M39 76h22"},
    {"M26 86v-9h6q0-14 17-29q-7 3-13 3l-9 7q-9 0-11-10l14-21l6-4l1-11l10 8q29 3 27 57h3v9z",
     "M36 77h34M36 33v1M54 29q12 10 13 36"},
    {"M24 86q0-9 13-10l4-12q-15-16 6-41a6 6 0 1 1 6 0q21 25 6 41l4 12q13 1 13 10z",
     "M55 38l-7 12M44 64h12M41 76h18"},
    {"M23 86v-10h7l4-7l2-28l-8-6v-19h10v8h7v-8h10v8h7v-8h10v19l-8 6l2 28l4 7h7v10z",
     "M39 40h22M38 69h24M34 77h32"},
    {"M26 86l4-17l-14-35a4 4 0 1 1 3-1l15 21l-2-29a4 4 0 1 1 3 0l11 27l2-31a4 4 0 1 1 4 0l2 31l11-27"
     "a4 4 0 1 1 3 0l-2 29l15-21a4 4 0 1 1 3 1l-14 35l4 17z",
     "M34 68q16-5 32 0M33 78q17-4 34 0"},
    {"M27 86l3-18q-18-13-12-25q9-13 25-2l4-12v-6h-7v-6h7v-7h6v7h7v6h-7v6l4 12q16-11 25 2q6 12-12 25l3 18z",
     "M45 45l5 12l5-12M34 68q16-5 32 0M33 78q17-4 34 0"},
}};

/// Strokes in a box 12 wide and 20 high, for a to h and for 1 to 8.
inline constexpr std::array<std::string_view, 8> file_shapes{
    "M11 7v13M11 13a5 6 0 1 0 0 1",         "M1 0v20M1 13a5 6 0 1 1 0 1", "M11 9a6 6 0 1 0 0 9",
    "M11 0v20M11 13a5 6 0 1 0 0 1",         "M1 13h11a5.5 6 0 1 0-2 5",   "M10 0q-6 0-6 6v14M0 8h9",
    "M11 12a5 5 0 1 0 0 1M11 7v13q0 7-9 4", "M1 0v20M1 11q10-8 10 2v7"};
inline constexpr std::array<std::string_view, 8> rank_shapes{"M2 4l5-4v20",
                                                             "M1 4a5 5 0 0 1 10 3l-10 13h11",
                                                             "M1 2a5.5 4.5 0 1 1 4 7a6 5.5 0 1 1-4 9",
                                                             "M9 20v-20l-9 14h12",
                                                             "M11 0h-9l-1 9a6 6 0 1 1 0 9",
                                                             "M9 0q-8 5-8 14a5.5 6 0 1 0 0-1",
                                                             "M0 0h12l-8 20",
                                                             "M6 9a4.5 4.5 0 1 1 .1 0a5.5 5.5 0 1 1-.1 0"};

}  // namespace solverkit::chess
