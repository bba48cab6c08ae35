#include <unistd.h>

#include <csignal>

#include "common/cli/system.hpp"
#include "common/grid/output.hpp"
#include "common/io/judge_main.hpp"
#include "common/tests/checks.hpp"

namespace solverkit::testing {
namespace {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

BOOST_AUTO_TEST_CASE(nothing_is_lost_where_the_buffer_fills) {
    MemorySink sink;
    Writer writer(sink);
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

BOOST_AUTO_TEST_CASE(a_grid_is_walked_in_reading_order_and_asserts_its_bounds) {
    Grid<int> grid({2, 3}, 0);
    int number = 0;
    for (const Cell cell : Cells(grid.size())) grid[cell] = ++number;
    BOOST_TEST(grid.values() == (std::vector{1, 2, 3, 4, 5, 6}));
    std::vector<int> around;
    for (const Cell cell : cells_around({0, 0}, {0, 1})) around.push_back(grid.at_or(cell, 0));
    BOOST_TEST(around == (std::vector{0, 0, 1, 2, 4, 5}));
    for (const Cell cell : Cells({3, 0})) BOOST_ERROR("a cell in row " << cell.row << " of an empty grid");
    check_asserts([&] { return grid[{0, 3}]; });
}

BOOST_AUTO_TEST_CASE(colour_is_set_where_it_changes_and_reset_at_each_line_end) {
    Canvas canvas({2, 3}, '.');
    canvas.put({0, 1}, "ab");
    MemorySink sink;
    Writer writer(sink);
    write_in_color(writer, canvas, [&](Cell cell) { return canvas.at(cell) == '.' ? "" : "31"; });
    writer.flush();
    BOOST_TEST(canvas.text() == ".ab\n...\n");
    BOOST_TEST(sink.text == ".\x1b[0;31mab\x1b[0m\n...\n");
}

}  // namespace
}  // namespace solverkit::testing
