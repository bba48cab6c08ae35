#include <algorithm>
#include <cstdlib>

#include "common/cli/dialogue.hpp"
#include "common/cli/manual.hpp"
#include "common/cli/program.hpp"
#include "common/cli/system.hpp"
#include "common/io/sink_output.hpp"

namespace solverkit::cli {
namespace {

enum ExitStatus { answered, failed, misused };

bool terminal_takes_color() {
    const auto variable = [](const char* name) -> std::string_view {
        const char* const value = std::getenv(name);
        return value == nullptr ? "" : value;
    };
    return variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

/// Hands over all answers so far before each wait for input.
class CourteousSource final : public ByteSource {
public:
    CourteousSource(ByteSource& input, Output& answers) : input_(input), answers_(answers) {}

    std::size_t read(char* into, std::size_t capacity) override {
        answers_.flush();
        return input_.read(into, capacity);
    }

private:
    ByteSource& input_;
    Output& answers_;
};

/// One run of a program, from its command line to its exit status.
class Run {
public:
    explicit Run(Program program) : program_(std::move(program)) {
        program_.options.insert(
            program_.options.end(),
            {choice<std::optional<bool>>("color", "colour pictures (auto: at a terminal)", wants_color_,
                                         {{"auto", std::nullopt}, {"always", true}, {"never", false}}),
             choice<Document>("generate", "print the man page or shell completions", generated_,
                              {{"man", write_man_page},
                               {"bash", write_bash_completions},
                               {"zsh", write_zsh_completions},
                               {"fish", write_fish_completions}}),
             flag("help", "print this help", wants_help_),
             flag("version", "print the version", wants_version_)});
    }

    ExitStatus carry_out(const std::vector<std::string>& words) {
        try {
            obey(parse(program_.options, words));
            output_.flush();
        } catch (const UsageError& error) {
            complain(misused, std::string(error.what()) + " (see --help)");
        } catch (const OutputError& error) {
            if (error.code() != std::errc::broken_pipe) complain(failed, error.what());
        } catch (const std::bad_alloc&) {
            complain(failed, "ran out of memory");
        } catch (const std::exception& error) {
            complain(failed, error.what());
        }
        return status_;
    }

private:
    void obey(const std::vector<std::string>& paths) {
        if (wants_help_) {
            write_help(output_, program_);
        } else if (wants_version_) {
            output_ << program_.name << ' ' << SOLVERKIT_VERSION << '\n';
        } else if (generated_ != nullptr) {
            generated_(output_, program_);
        } else {
            const bool is_terminal = standard_output_.is_terminal();
            work(
                program_.prepare({wants_color_.value_or(is_terminal && terminal_takes_color()), is_terminal}),
                paths);
        }
    }

    void work(const Job& job, const std::vector<std::string>& paths) {
        if (job.answer) {
            if (paths.empty()) answer_path(job, "-");
            for (const std::string& path : paths) answer_path(job, path);
        } else if (!paths.empty()) {
            throw UsageError("these options read no input, but a file was named");
        }
        if (job.finish) job.finish(output_);
    }

    void answer_path(const Job& job, const std::string& path) {
        const std::string name = path == "-" ? "<stdin>" : path;
        try {
            File file = path == "-" ? File(File::input) : File(path);
            answer_open_file(job, file, name);
        } catch (const InputError& error) {
            status_ = failed;
            Diagnostics({program_.name, name}, output_, messages_).fail(error);
        }
    }

    void answer_open_file(const Job& job, File& file, std::string_view name) {
        const bool is_typed = file.is_terminal();
        Diagnostics diagnostics({program_.name, name, is_typed}, output_, messages_);
        Dialogue dialogue(file, program_, job, diagnostics);
        CourteousSource source(is_typed ? static_cast<ByteSource&>(dialogue) : file, output_);
        try {
            answer_file(source, output_, diagnostics, [&](const Streams& streams) {
                if (job.greet && is_typed) job.greet(streams);
                job.answer(streams);
            });
        } catch (const OutputError&) {
            if (diagnostics.has_failed()) status_ = failed;
            throw;
        }
        if (diagnostics.has_failed()) status_ = failed;
    }

    void complain(ExitStatus status, const std::string& text) {
        status_ = status;
        write_message(messages_, std::string(program_.name) + ": " + text + '\n');
    }

    Program program_;
    std::optional<bool> wants_color_;
    Document generated_ = nullptr;
    bool wants_help_ = false;
    bool wants_version_ = false;
    File standard_output_{File::output};
    File messages_{File::messages};
    SinkOutput output_{standard_output_};
    ExitStatus status_ = answered;
};

}  // namespace

int run(Program program, int argc, const char* const* argv) {
    turn_write_signals_into_errors();
    return Run(std::move(program)).carry_out({argv + std::min(argc, 1), argv + argc});
}

}  // namespace solverkit::cli
