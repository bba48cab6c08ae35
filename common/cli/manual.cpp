#include "common/cli/manual.hpp"

#include <algorithm>

namespace solverkit::cli {
namespace {

/// Text that roff prints as it stands.
std::string roff(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        if (c == '.' && (safe.empty() || safe.back() == '\n')) safe += "\\&";
        switch (c) {
            case '\\': safe += "\\e"; break;
            case '-': safe += "\\-"; break;
            case '\'': safe += "\\(aq"; break;
            case '^': safe += "\\(ha"; break;
            default: safe += c;
        }
    }
    return safe;
}

}  // namespace

std::string_view version() { return SOLVERKIT_VERSION; }

void write_help(Writer& out, const Program& program) {
    const std::vector<Option> options = program.all_options();
    std::size_t width = 0;
    for (const Option& option : options) width = std::max(width, option.usage().size());

    out << "Usage: " << program.name << " [options] [FILE...]\n" << program.summary << ".\n\n";
    out << program.input << "\nExample: " << program.example << "\n\n";
    for (const Option& option : options) {
        std::string usage = option.usage();
        usage.resize(width, ' ');
        out << "  " << usage << "  " << option.help << '\n';
    }
}

void write_man_page(Writer& out, const Program& program) {
    const std::string name = roff(program.name);
    out << ".TH " << name << R"( 1 "" "solverkit )" << version() << "\" \"User Commands\"\n"
        << ".SH NAME\n"
        << name << " \\- " << roff(program.summary) << '\n'
        << ".SH SYNOPSIS\n.B " << name << "\n[\\fIoptions\\fR] [\\fIFILE\\fR...]\n"
        << ".SH DESCRIPTION\n"
           "Reads the files in order, or standard input where there is none or it is \\-.\n"
           "A fault ends its file, and the later files are still read.\n"
        << ".PP\n"
        << roff(program.input) << "\n.SH OPTIONS\n";
    for (const Option& option : program.all_options()) {
        out << ".TP\n\\fB" << roff(option.usage()) << "\\fR\n" << roff(option.help) << '\n';
    }
    out << ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf not empty, \\-\\-color auto gives no colour.\n"
           ".SH EXIT STATUS\n.TP\n.B 0\nAnswered.\n.TP\n.B 1\nBad input, or a read or write failed.\n"
           ".TP\n.B 2\nBad command line.\n"
        << ".SH EXAMPLE\n.nf\n"
        << roff(program.example) << "\n.fi\n"
        << ".SH SEE ALSO\nThe full rules are in\n.IR share/doc/solverkit/docs/" << name << ".md .\n";
}

}  // namespace solverkit::cli
