#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/test/unit_test.hpp>
#include <csignal>

#include "common/tests/transcript.hpp"

namespace solverkit::testing {

/// Answered, with no message.
inline void check_answer(const Transcript& transcript, std::string_view output) {
    BOOST_TEST(transcript.output == output);
    BOOST_TEST(transcript.messages == "");
    BOOST_TEST(!transcript.failed);
}

inline void check_contains(const std::string& text, const std::string& part) {
    BOOST_TEST(text.find(part) != std::string::npos, "'" << text << "' lacks '" << part << "'");
}

template <typename Call>
void check_throws(const Call& call, const std::string& cause) {
    BOOST_CHECK_EXCEPTION(call(), std::exception, [&](const std::exception& error) {
        check_contains(error.what(), cause);
        return true;
    });
}

/// The call stops at an assertion, with this in its message. It runs in a process of its own.
template <typename Call>
void check_asserts(const Call& call, const std::string& cause = "") {
    std::array<int, 2> ends{};
    BOOST_REQUIRE(::pipe(ends.data()) == 0);
    std::fflush(nullptr);
    const pid_t child = ::fork();
    if (child == 0) {
        std::signal(SIGABRT, [](int) { std::_Exit(42); });
        ::dup2(ends[1], STDERR_FILENO);
        call();
        std::_Exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    BOOST_TEST(WEXITSTATUS(status) == 42);
    ::close(ends[1]);
    std::array<char, 1000> message{};
    BOOST_TEST(::read(ends[0], message.data(), message.size() - 1) > 0);
    ::close(ends[0]);
    check_contains(message.data(), cause);
}

struct Fault {
    std::string input;
    std::string position;  ///< `LINE:COLUMN`.
    std::string cause;     ///< A part of the message.
    std::string output_before{};
};

/// Failed, with one line that names the position and the cause, after the answers before it.
inline void check_fault(const Transcript& transcript, const Fault& fault) {
    BOOST_TEST_CONTEXT("input: " << fault.input.substr(0, 200)) {
        BOOST_TEST(transcript.failed);
        check_contains(transcript.messages, "test: in:" + fault.position + ": ");
        check_contains(transcript.messages, fault.cause);
        BOOST_TEST(std::count(transcript.messages.begin(), transcript.messages.end(), '\n') == 1);
        BOOST_TEST(transcript.output == fault.output_before);
    }
}

}  // namespace solverkit::testing
