#include "common/cli/arguments.hpp"
#include "common/cli/completions.hpp"
#include "common/cli/manual.hpp"
#include "common/cli/program.hpp"
#include "common/cli/system.hpp"

namespace solverkit::cli {
namespace {

enum ExitStatus { answered, failed, misused };

/// A pipe that is silent for this long is taken for a coprocess that waits for us.
constexpr std::chrono::milliseconds patience(500);

/// Hands over all answers so far, and the prompt if there is one, before each wait for input.
class CourteousSource final : public ByteSource {
public:
    CourteousSource(File& file, Writer& answers, std::string_view prompt)
        : file_(file), answers_(answers), prompt_(prompt) {}

    std::size_t read(char* into, std::size_t capacity) override {
        answers_.flush();
        write_message(messages_, prompt_);
        const std::size_t count = file_.read(into, capacity);
        if (count == 0 && !prompt_.empty()) write_message(messages_, "\n");
        return count;
    }

private:
    File& file_;
    Writer& answers_;
    std::string_view prompt_;
    File messages_{File::messages};
};

/// One run of a program, from its command line to its exit status.
class Run {
public:
    explicit Run(const Program& program) : program_(program) {}

    ExitStatus carry_out(const std::vector<std::string>& words) {
        try {
            obey(Arguments(program_.all_options(), words));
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
    void obey(const Arguments& arguments) {
        if (arguments.has("help")) {
            write_help(output_, program_);
        } else if (arguments.has("version")) {
            output_ << program_.name << ' ' << version() << '\n';
        } else if (arguments.text("generate") == "man") {
            write_man_page(output_, program_);
        } else if (arguments.has("generate")) {
            write_completions(output_, program_, arguments.text("generate"));
        } else {
            work(program_.prepare(arguments), arguments.files());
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
        CourteousSource source(file, output_, is_typed ? program_.prompt : "");
        try {
            answer_file(source, output_, diagnostics, [&](const Streams& streams) {
                if (job.greet && (is_typed || file.stays_silent_for(patience))) job.greet(streams);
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

    const Program& program_;
    File standard_output_{File::output};
    File messages_{File::messages};
    Writer output_{standard_output_};
    ExitStatus status_ = answered;
};

}  // namespace

int run(const Program& program, int argc, const char* const* argv) {
    turn_write_signals_into_errors();
    return Run(program).carry_out({argv + std::min(argc, 1), argv + argc});
}

}  // namespace solverkit::cli
