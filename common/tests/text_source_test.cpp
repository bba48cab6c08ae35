#include "common/io/quote.hpp"
#include "common/tests/checks.hpp"

namespace solverkit::testing {
namespace {

using namespace std::string_literals;

Transcript lines_of(std::string_view text) {
    return checked_transcript_of(text, [](const Streams& streams) {
        while (streams.input.next_line()) streams.output << streams.input.line() << '|';
    });
}

std::string utf16(std::u16string_view text, bool is_little_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(is_little_endian ? unit & 0xff : unit >> 8);
        bytes += static_cast<char>(is_little_endian ? unit >> 8 : unit & 0xff);
    }
    return bytes;
}

/// Stands for a coprocess: a read past its text would wait for ever.
struct OneRead final : ByteSource {
    std::string text;

    std::size_t read(char* into, std::size_t capacity) override {
        if (text.empty()) throw std::logic_error("waited for more input");
        return std::exchange(text, {}).copy(into, capacity);
    }
};

BOOST_AUTO_TEST_CASE(every_kind_of_line_end_ends_one_line) {
    check_answer(lines_of("a\nb\r\nc\rd\r\r\n\ne"), "a|b|c|d|||e|");
    check_answer(lines_of("a\r\n"), "a|");
    check_answer(lines_of("\n"), "|");
    check_answer(lines_of(""), "");
}

BOOST_AUTO_TEST_CASE(marks_vanish_and_no_break_spaces_are_spaces) {
    check_answer(lines_of("\ufeffa\u00a0b\u202fc\n\ufeffd\xa0x"), "a b c|d x|");
    check_answer(lines_of("à†"), "à†|");  // Both hold the byte of Latin-1's no-break space.
}

BOOST_AUTO_TEST_CASE(only_a_final_control_z_vanishes) {
    check_answer(lines_of("a\r\n\x1a"), "a|");
    check_answer(lines_of("a\x1a"), "a|");
    check_answer(lines_of("\x1az\n"), "\x1az|");
}

BOOST_AUTO_TEST_CASE(utf16_reads_as_utf8_in_either_byte_order) {
    for (const bool is_little_endian : {true, false}) {
        check_answer(lines_of(utf16(u"\ufeffé♞\U0001f600\r\nb\u00a0c", is_little_endian)),
                     "é♞\U0001f600|b c|");
        check_answer(lines_of(utf16(u"\ufeff" + std::u16string(100'000, u'x'), is_little_endian)),
                     std::string(100'000, 'x') + '|');
    }
}

BOOST_AUTO_TEST_CASE(broken_utf16_is_never_dropped_in_silence) {
    check_answer(lines_of(utf16(u"\ufeffx\xd800y\xdc00", true) + 'z'), "x\ufffdy\ufffd\ufffd|");
    check_answer(lines_of(utf16(u"\ufeff\xd800", true)), "\ufffd|");
}

BOOST_AUTO_TEST_CASE(binary_data_is_refused_where_it_starts) {
    check_fault(lines_of("ok\né\0"s), {"", "2:2", "binary data", "ok|"});
}

BOOST_AUTO_TEST_CASE(a_line_may_be_as_long_as_the_limit_and_no_longer) {
    const auto measure = [](const Streams& streams) {
        while (streams.input.next_line()) streams.output << std::to_string(streams.input.line().size());
    };
    const std::string longest(TextSource::max_line_bytes, 'x');
    check_answer(transcript_of(MemorySource(longest), measure), "33554432");
    check_fault(transcript_of(MemorySource("y\nx" + longest), measure), {"", "2:1", "32 MiB", "1"});
}

BOOST_AUTO_TEST_CASE(a_finished_line_needs_no_further_read) {
    for (const std::string& text : {"a\n"s, "a\r"s, utf16(u"\ufeffa\r", true)}) {
        OneRead bytes;
        bytes.text = text;
        TextSource input(bytes);
        BOOST_TEST(input.next_line());
        BOOST_TEST(input.line() == "a");
    }
}

BOOST_AUTO_TEST_CASE(a_column_counts_characters) {
    MemorySource bytes("\n\ufeff♞\u00a0é!");
    TextSource input(bytes);
    input.next_line();
    input.next_line();
    const TextPosition position = input.position_of(input.line().substr(input.line().find('!')));
    BOOST_TEST(position.line == 2);
    BOOST_TEST(position.column == 4);
}

BOOST_AUTO_TEST_CASE(held_lines_come_again_with_their_numbers) {
    std::string text;
    for (int line = 1; line <= 50'000; ++line) text += std::to_string(line) + "\r\n";
    const auto read_twice = [](const Streams& streams) {
        TextSource& input = streams.input;
        int agreeing = 0;
        while (input.next_line()) {
            if (input.line() == "100") input.hold();
        }
        input.rewind();
        input.release();
        while (input.next_line()) agreeing += input.line() == std::to_string(input.line_number()) ? 1 : 0;
        streams.output << agreeing;
    };
    check_answer(checked_transcript_of(text, read_twice), "49901");
}

BOOST_AUTO_TEST_CASE(quoted_input_is_short_and_cannot_drive_a_terminal) {
    BOOST_TEST(quote("\x1b[2J\x7f\xff\u009b\u202e\u202cé") == R"('\x1b[2J\x7f\xff\u{9b}\u{202e}\u{202c}é')");
    BOOST_TEST(quote(std::string(23, 'x') + "éé") == '\'' + std::string(23, 'x') + "é...'");
    BOOST_TEST(quote("\xc0\x9b\xed\xa0\x80") == R"('\xc0\x9b\xed\xa0\x80')");
}

}  // namespace
}  // namespace solverkit::testing
