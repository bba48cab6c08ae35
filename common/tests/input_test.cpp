#include <fcntl.h>

#include <charconv>
#include <cmath>
#include <random>

#include "common/cli/system.hpp"
#include "common/io.hpp"
#include "common/tests/checks.hpp"
#include "common/tests/files.hpp"

namespace solverkit::testing {
namespace {

using Lines = std::vector<std::string>;

/// Calls `check` with an Input on the text, for each way in which it may arrive.
template <typename Check>
void on_input(const std::string& text, const Check& check) {
    for (const Arrival arrival : {Arrival::whole, Arrival::a_byte_at_a_time}) {
        const OwnedFile file = file_with(text, arrival);
        Input in(file.get());
        check(in);
    }
}

template <typename T>
void check_refused(const std::string& text, const std::string& message) {
    on_input(text, [&](Input& in) { check_throws([&] { in.read<T>(); }, message); });
}

Lines lines_left(Input& in) {
    Lines lines;
    while (!in.at_end()) lines.push_back(in.line());
    return lines;
}

/// Of any length, or beside a power of two, which is where the types end. One in eight has a stray byte.
std::string random_number(std::mt19937_64& random) {
    std::string token = std::to_string((std::uint64_t{1} << random() % 64) + random() % 3 - 2);
    if (random() % 2 == 0) {
        token.resize(1 + random() % 24);
        for (char& digit : token) digit = static_cast<char>('0' + random() % 10);
    }
    const std::string_view strays("/:.-e\x80\xb9\xff\0", 9);
    if (random() % 8 == 0) token[random() % token.size()] = strays[random() % strays.size()];
    return token[0] != '0' && random() % 2 == 0 ? '-' + token : token;
}

template <typename T>
void check_beside_from_chars(std::mt19937_64& random) {
    const Lines gaps{" ", "\n", "\r\n", "\t", "  \n\n"};
    Lines tokens(8000);  // They fill more than one block.
    std::string text;
    for (std::string& token : tokens) text += gaps[random() % gaps.size()] + (token = random_number(random));
    on_input(text, [&](Input& in) {
        for (const std::string& token : tokens) {
            T expected{};
            const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), expected);
            const bool is_minus_zero =
                token[0] == '-' && token.size() > 1 && token.find_first_not_of('0', 1) == std::string::npos;
            if (is_minus_zero || (error == std::errc() && end == token.data() + token.size())) {
                if (in.read<T>() != expected) BOOST_FAIL("misread " << token);
            } else {
                BOOST_REQUIRE_THROW(in.read<T>(), std::runtime_error);
            }
        }
        BOOST_TEST(in.at_end());
        const auto last_line = 1 + std::count(text.begin(), text.end(), '\n');
        check_throws([&] { in.read<T>(); }, "line " + std::to_string(last_line) + ": found the end");
    });
}

BOOST_AUTO_TEST_CASE(an_integer_is_read_or_refused_as_from_chars_does) {
    std::mt19937_64 random(1);
    check_beside_from_chars<std::int8_t>(random);
    check_beside_from_chars<std::uint16_t>(random);
    check_beside_from_chars<int>(random);
    check_beside_from_chars<unsigned>(random);
    check_beside_from_chars<long long>(random);
    check_beside_from_chars<std::uint64_t>(random);
}

BOOST_AUTO_TEST_CASE(a_plus_sign_leading_zeros_and_128_bits_are_read) {
    on_input("+7 0000000000000000000000012 -170141183460469231731687303715884105728", [](Input& in) {
        BOOST_TEST(in.read<int>() == 7);
        BOOST_TEST(in.read<short>() == 12);
        BOOST_TEST((in.read<__int128_t>() == -(__int128_t{1} << 126) * 2));
    });
    check_refused<__int128_t>("170141183460469231731687303715884105728", "its type can hold");
}

BOOST_AUTO_TEST_CASE(a_floating_number_that_printf_wrote_comes_back_exactly) {
    std::mt19937_64 random(2);
    std::vector<double> numbers(2000);
    std::string text;
    for (double& number : numbers) {
        number = std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                            static_cast<int>(random() % 2000) - 1100);
        std::array<char, 40> digits{};
        std::snprintf(digits.data(), digits.size(), "%.17g ", number);
        text += digits.data();
    }
    on_input(text + "0.1", [&](Input& in) {
        for (const double number : numbers) BOOST_TEST_REQUIRE(in.read<double>() == number);
        BOOST_TEST(in.read<long double>() == 0.1L);
    });
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_token_and_its_line) {
    check_refused<int>("\n\r\n 12x ", "line 3: found '12x', expected an integer");
    check_refused<int>("2147483648\n",
                       "line 1: found '2147483648', expected an integer that its type can hold");
    check_refused<unsigned>("-1\n", "'-1'");
    check_refused<bool>("2\n", "'2'");
    check_refused<int>("\x1b[2J", "'?[2J'");
    check_refused<int>(std::string(200'000, '0'), "000...'");
    check_refused<int>(" \n", "line 2: found the end of input");
    check_refused<char>("", "the end of input");
    check_refused<std::string>("\x1a", "the end of input");
    for (const std::string token : {"1,5", "nan", "inf", "0x10", "1e", "-", "1e999", "1e-999"})
        check_refused<double>(token, "'" + token + "'");
}

BOOST_AUTO_TEST_CASE(characters_words_and_vectors_are_read_in_turn) {
    on_input(" a\nbword 1 2 3 4 1 0 rest", [](Input& in) {
        std::vector<char> letters(2);
        std::string word;
        std::vector<std::vector<int>> table(2, std::vector<int>(2));
        std::vector<bool> flags(2);
        in >> letters >> word >> table >> flags;
        BOOST_TEST(letters == (std::vector{'a', 'b'}));
        BOOST_TEST(word == "word");
        BOOST_TEST((table == std::vector<std::vector<int>>{{1, 2}, {3, 4}}));
        BOOST_TEST((flags == std::vector{true, false}));
        BOOST_TEST(in.line() == " rest");
        check_throws([&] { in.line(); }, "the end of input");
    });
}

BOOST_AUTO_TEST_CASE(pairs_tuples_and_arrays_are_read_part_by_part) {
    on_input("1 a 2 b 3 word 4 5", [](Input& in) {
        std::vector<std::pair<int, char>> pairs(2);
        in >> pairs;
        BOOST_TEST((pairs == std::vector<std::pair<int, char>>{{1, 'a'}, {2, 'b'}}));
        using Tuple = std::tuple<int, std::string, std::array<int, 2>>;
        BOOST_TEST((in.read<Tuple>() == Tuple{3, "word", {4, 5}}));
    });
}

BOOST_AUTO_TEST_CASE(all_inputs_on_a_file_count_its_lines_together) {
    const OwnedFile file = file_with("1\n2\nx\n");
    for (const int number : {1, 2}) BOOST_TEST(Input(file.get()).read<int>() == number);
    check_throws([&] { Input(file.get()).read<int>(); }, "line 3: found 'x'");
}

BOOST_AUTO_TEST_CASE(after_the_last_token_of_a_line_comes_the_next_line) {
    on_input("3 \r\n\r\n  two words \r\n\nlast\n \n", [](Input& in) {
        BOOST_TEST(in.read<int>() == 3);
        BOOST_TEST(lines_left(in) == (Lines{"", "  two words ", "", "last"}));
    });
}

BOOST_AUTO_TEST_CASE(the_end_is_found_though_stdio_has_taken_some_line_ends) {
    const OwnedFile file = file_with("\n\nlast");
    Input in(file.get());
    BOOST_TEST(!in.at_end());
    BOOST_TEST(in.line() == "");
    BOOST_TEST(std::getc(file.get()) == '\n');
    BOOST_TEST(in.read<std::string>() == "last");
    BOOST_TEST(in.at_end());
}

BOOST_AUTO_TEST_CASE(a_byte_order_mark_and_a_last_control_z_are_no_text) {
    const auto check_lines = [](const std::string& text, const Lines& lines) {
        on_input(text, [&](Input& in) { BOOST_TEST(lines_left(in) == lines); });
    };
    check_lines("\xef\xbb\xbfx\r\ny\x1a", {"x", "y"});
    check_lines("\xef\xbb\xbf", {});
    check_lines("\xef\xbbx\x1ay\n\x1a", {"\xef\xbbx\x1ay"});
    const std::string long_line(300'000, 'x');
    check_lines(long_line + '\n' + long_line, {long_line, long_line});
}

BOOST_AUTO_TEST_CASE(no_read_waits_for_more_than_it_needs) {
    std::array<int, 2> ends{};
    // A read that would wait fails instead.
    BOOST_REQUIRE(::pipe2(ends.data(), O_NONBLOCK) == 0);
    const OwnedFile file(fdopen(ends[0], "r"), std::fclose);
    cli::File sender(ends[1]);
    Input in(file.get());
    sender.write("5\n");
    BOOST_TEST(in.read<int>() == 5);
    sender.write("a b\n");
    BOOST_TEST(in.line() == "a b");
    sender.write("x");
    BOOST_TEST(!in.at_end());
    BOOST_TEST(in.read<char>() == 'x');
    sender.write("0.5 yes\r");
    BOOST_TEST(in.read<double>() == 0.5);
    BOOST_TEST(in.read<std::string>() == "yes");
    check_throws([&] { in.read<int>(); }, "cannot read");
    ::close(ends[1]);
}

}  // namespace
}  // namespace solverkit::testing
