#include <unistd.h>

#include <csignal>
#include <thread>

#include "common/cli/system.hpp"
#include "common/grid/color.hpp"
#include "common/io/stdio_stream.hpp"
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

BOOST_AUTO_TEST_CASE(signals_that_interrupt_reads_and_writes_lose_nothing) {
    std::string text;
    for (int number = 0; number < 1'000'000; ++number) text += std::to_string(number);
    std::array<int, 2> ends{};
    BOOST_REQUIRE(::pipe(ends.data()) == 0);

    const pid_t child = ::fork();
    // Without SA_RESTART, each alarm makes the call that is waiting fail or stop short.
    struct sigaction interrupt {};
    interrupt.sa_handler = [](int) {};
    ::sigaction(SIGALRM, &interrupt, nullptr);
    ::ualarm(1000, 1000);
    if (child == 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        cli::File(ends[1]).write(text);
        std::_Exit(0);
    }
    ::close(ends[1]);
    cli::File pipe(ends[0]);
    std::string received;
    std::array<char, 16> piece{};
    while (const std::size_t count = pipe.read(piece.data(), piece.size()))
        received.append(piece.data(), count);
    ::ualarm(0, 0);
    ::close(ends[0]);
    BOOST_TEST((received == text));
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
    Writer writer(sink);
    write_in_color(writer, canvas, [&](Cell cell) { return canvas.at(cell) == '.' ? "" : "31"; });
    writer.flush();
    BOOST_TEST(canvas.text() == ".ab\n...\n");
    BOOST_TEST(sink.text == ".\x1b[0;31mab\x1b[0m\n...\n");
}

}  // namespace
}  // namespace solverkit::testing
