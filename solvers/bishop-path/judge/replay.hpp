#pragma once

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

// Walks each route, and compares its length with the jury's. It shares no code with the solver.
namespace replay {

/// As testlib's exit codes.
enum class Grade { accepted, wrong, malformed, jury_failed };

struct Judgement {
    Grade grade;
    std::string reason;
};

struct Query {
    long long rows, columns, row, column, last_row, last_column;
};

/// The words of digits outside comments, six to a query, after the count of queries if there is one.
inline std::vector<Query> read_queries(std::string text) {
    text.erase(std::remove(text.begin(), text.end(), '\0'), text.end());  // What UTF-16 adds to ASCII.
    bool is_comment = false;
    for (char& c : text) {
        is_comment = c == '#' || (is_comment && c != '\n' && c != '\r');
        const bool is_in_word = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '.' ||
                                c == ':' || c == '/' || c == '_';
        if (is_comment || !is_in_word) c = ' ';
    }
    std::vector<long long> n;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word.find_first_not_of("0123456789") == std::string::npos)
            n.push_back(std::strtoll(word.c_str(), nullptr, 10));
    }
    if (n.size() < 6 || n.size() % 6 > 1)
        throw Judgement{Grade::jury_failed, "the input has an incomplete query"};
    std::vector<Query> queries;
    for (std::size_t at = n.size() % 6; at < n.size(); at += 6) {
        queries.push_back({n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5]});
    }
    return queries;
}

/// An output or the jury's answer. Each fault is thrown as a Judgement.
struct Routes {
    std::istringstream words;
    bool is_jurys;

    void expect(bool holds, Grade grade, const std::string& reason) const {
        if (holds) return;
        throw is_jurys ? Judgement{Grade::jury_failed, "in the jury's answer, " + reason}
                       : Judgement{grade, reason};
    }

    long long next_number() {
        long long number = 0;
        const bool is_whole = words >> number && (words.eof() || std::isspace(words.peek()) != 0);
        expect(is_whole, Grade::malformed, "expected a number");
        return number;
    }

    /// Walks the next route, and returns its number of moves.
    long long next_route(Query at) {
        const long long moves = next_number();
        expect(moves >= 0, Grade::wrong, "the number of moves is negative");
        for (long long done = 0; done < moves; ++done) {
            const long long row = done + 1 < moves ? next_number() : at.last_row;
            const long long column = done + 1 < moves ? next_number() : at.last_column;
            const std::string move = "move " + std::to_string(done + 1);
            expect(row >= 1 && row <= at.rows && column >= 1 && column <= at.columns, Grade::wrong,
                   move + " leaves the board");
            expect(row != at.row || column != at.column, Grade::wrong, move + " stands still");
            expect(std::abs(row - at.row) == std::abs(column - at.column), Grade::wrong,
                   move + " is not along a diagonal");
            at.row = row;
            at.column = column;
        }
        return moves;
    }
};

inline Judgement check(const std::string& input, const std::string& output, const std::string& answer) {
    Routes found{std::istringstream(output), false};
    Routes jury{std::istringstream(answer), true};
    int number = 0;
    try {
        for (const Query& query : read_queries(input)) {
            ++number;
            const long long best = jury.next_route(query);
            const long long moves = found.next_route(query);
            if (moves == best) continue;
            const bool is_there = query.row == query.last_row && query.column == query.last_column;
            const bool beats_jury = moves > 0 && (moves < best || (best == 0 && !is_there));
            throw Judgement{
                beats_jury ? Grade::jury_failed : Grade::wrong,
                "found " + std::to_string(moves) + " moves, and the jury has " + std::to_string(best)};
        }
        for (Routes* const routes : {&jury, &found}) {
            routes->expect((routes->words >> std::ws).eof(), Grade::malformed,
                           "found more after the last route");
        }
        return {Grade::accepted, "every route is legal and shortest"};
    } catch (const Judgement& fault) {
        return {fault.grade, "query " + std::to_string(number) + ": " + fault.reason};
    }
}

}  // namespace replay
