#include <unistd.h>

#include <cmath>
#include <csignal>
#include <random>

#include "common/cli/system.hpp"
#include "common/grid/writing.hpp"
#include "common/io.hpp"
#include "common/io/judge_main.hpp"
#include "common/tests/checks.hpp"
#include "common/tests/files.hpp"

namespace solverkit::testing {
namespace {

template <typename T>
std::string written(const T& value) {
    MemorySink sink;
    SinkOutput out(sink);
    out << value;
    out.flush();
    return sink.text;
}

BOOST_AUTO_TEST_CASE(an_integer_of_any_type_is_written_as_printf_writes_it) {
    std::mt19937_64 random(1);
    std::vector<std::uint64_t> numbers{0, UINT64_MAX, INT64_MAX, std::uint64_t{1} << 63, 1U << 31};
    for (std::uint64_t power = 1; power <= UINT64_MAX / 10; power *= 10)
        numbers.insert(numbers.end(), {power * 10 - 1, power * 10, -power});
    while (numbers.size() < 30'000) numbers.push_back(random() >> random() % 64);
    MemorySink sink;
    SinkOutput out(sink);
    std::string expected;
    const auto write_both = [&](auto number) {
        out << number << ' ';
        expected += std::to_string(number) + ' ';
    };
    for (const std::uint64_t number : numbers) {
        write_both(number);
        write_both(static_cast<long long>(number));
        write_both(static_cast<int>(number));
        write_both(static_cast<std::uint8_t>(number));
    }
    out.flush();
    BOOST_TEST((sink.text == expected));
    BOOST_TEST(written(~__uint128_t{0}) == "340282366920938463463374607431768211455");
    BOOST_TEST(written(-(__int128_t{1} << 126) * 2) == "-170141183460469231731687303715884105728");
    BOOST_TEST(written(__int128_t{-7}) == "-7");
    BOOST_TEST(written(std::vector{true}[0]) == "1");
}

BOOST_AUTO_TEST_CASE(a_floating_number_is_rounded_as_printf_rounds_it) {
    std::mt19937_64 random(2);
    for (int round = 0; round < 2000; ++round) {
        const int exponent = round % 10 == 0 ? 990 : -static_cast<int>(random() % 24);
        const double number = std::ldexp(static_cast<int>(random() % 20'000) - 10'000, exponent);
        const int decimals = static_cast<int>(random() % 20);
        std::array<char, 400> expected{};
        std::snprintf(expected.data(), expected.size(), "%.*f", decimals, number);
        BOOST_TEST_REQUIRE(written(fixed(number, decimals)) == expected.data());
    }
}

BOOST_AUTO_TEST_CASE(a_collection_is_its_values_with_spaces_between_them) {
    BOOST_TEST(written(std::vector<int>()) == "");
    BOOST_TEST(written(std::vector<std::pair<char, std::string>>{{'a', "bc"}, {'d', "e"}}) == "a bc d e");
    BOOST_TEST(written(std::pair(std::array{-2, 3}, std::vector{true, false})) == "-2 3 1 0");
}

BOOST_AUTO_TEST_CASE(endl_and_flush_send_all_at_once) {
    MemorySink sink;
    SinkOutput out(sink);
    out << 1 << std::endl << 2;
    BOOST_TEST(sink.text == "1\n");
    out << std::flush;
    BOOST_TEST(sink.text == "1\n2");
}

BOOST_AUTO_TEST_CASE(nothing_is_lost_where_the_buffer_fills) {
    MemorySink sink;
    SinkOutput writer(sink);
    std::string expected;
    for (std::int64_t number = 0; number < INT64_MAX / 2; number += number / 1000 + 1) {
        writer << number << ' ' << -number << "text" << number - 1;
        expected +=
            std::to_string(number) + ' ' + std::to_string(-number) + "text" + std::to_string(number - 1);
    }
    writer << expected << INT64_MIN;
    writer.flush();
    BOOST_TEST((sink.text == expected + expected + "-9223372036854775808"));
}

BOOST_AUTO_TEST_CASE(the_posix_and_the_plain_streams_carry_the_same_bytes) {
    const OwnedFile file(std::tmpfile(), std::fclose);
    StdioStream plain(file.get());
    cli::File posix(fileno(file.get()));
    const std::string half(100'000, 'x');
    plain.write(half + '\n');
    posix.write(half);
    for (ByteSource* const source : std::initializer_list<ByteSource*>{&posix, &plain}) {
        std::rewind(file.get());
        TextSource input(*source);
        while (input.next_line()) BOOST_TEST((input.line() == half));
        BOOST_TEST(input.line_number() == 2);
    }
}

volatile std::sig_atomic_t alarms = 0;

/// Runs `transfer` on one end of a pipe under a stream of alarms, and returns how many came. The child that
/// serves the other end begins only when ten have, by which time the transfer is waiting.
template <typename Transfer, typename Serve>
int alarms_during(std::size_t end, const Transfer& transfer, const Serve& serve) {
    static std::array<int, 2> gate{};
    std::array<int, 2> ends{};
    BOOST_REQUIRE(::pipe(ends.data()) == 0 && ::pipe(gate.data()) == 0);
    const pid_t child = ::fork();
    ::close(ends[child == 0 ? end : 1 - end]);
    if (child == 0) {
        char go = 0;
        std::_Exit(::read(gate[0], &go, 1) == 1 && serve(cli::File(ends[1 - end])) ? 0 : 1);
    }
    // Without SA_RESTART, each alarm makes the call that is waiting fail or stop short.
    struct sigaction interrupt {};
    interrupt.sa_handler = [](int) {
        if (++alarms == 10 && ::write(gate[1], "", 1) != 1) std::_Exit(1);
    };
    alarms = 0;
    ::sigaction(SIGALRM, &interrupt, nullptr);
    ::ualarm(5000, 5000);
    BOOST_TEST(transfer(cli::File(ends[end])));
    ::ualarm(0, 0);
    const int count = alarms;
    for (const int descriptor : {ends[end], gate[0], gate[1]}) ::close(descriptor);
    int status = -1;
    ::waitpid(child, &status, 0);
    BOOST_TEST(status == 0);
    return count;
}

BOOST_AUTO_TEST_CASE(signals_that_interrupt_reads_and_writes_lose_nothing) {
    std::string text;  // More than any pipe holds.
    for (int number = 0; number < 1'000'000; ++number) text += std::to_string(number);
    const auto send = [&](cli::File pipe) {
        pipe.write(text);
        return true;
    };
    const auto receive = [&](cli::File pipe) {
        std::string received;
        std::array<char, 4096> piece{};
        while (const std::size_t count = pipe.read(piece.data(), piece.size()))
            received.append(piece.data(), count);
        return received == text;
    };
    BOOST_TEST(alarms_during(0, receive, send) >= 10);
    BOOST_TEST(alarms_during(1, send, receive) >= 10);
}

BOOST_AUTO_TEST_CASE(both_streams_notice_a_failed_write) {
    const OwnedFile file(std::fopen("/dev/null", "r"), std::fclose);
    BOOST_CHECK_THROW(StdioStream(file.get()).write("x"), OutputError);
    BOOST_CHECK_THROW(cli::File(fileno(file.get())).write("x"), OutputError);
}

BOOST_AUTO_TEST_CASE(colour_is_set_where_it_changes_and_reset_at_each_line_end) {
    Canvas canvas({2, 3}, '.');
    canvas.put({0, 1}, "ab");
    MemorySink sink;
    SinkOutput writer(sink);
    write_in_color(writer, canvas, [&](Cell cell) { return canvas.at(cell) == '.' ? "" : "31"; });
    writer.flush();
    BOOST_TEST(canvas.text() == ".ab\n...\n");
    BOOST_TEST(sink.text == ".\x1b[0;31mab\x1b[0m\n...\n");
}

}  // namespace
}  // namespace solverkit::testing
