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

std::string spaced_choices(const Option& option) {
    std::string list = option.value.find('|') == std::string::npos ? "" : option.value;
    std::replace(list.begin(), list.end(), '|', ' ');
    return list;
}

/// For use inside single quotes, with a backslash before each of the special characters.
std::string shell_text(const Option& option, std::string_view special) {
    std::string safe;
    for (const char c : option.help) {
        if (special.find(c) != std::string_view::npos) safe += '\\';
        safe += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return safe;
}

}  // namespace

void write_help(Output& out, const Program& program) {
    std::size_t width = 0;
    for (const Option& option : program.options) width = std::max(width, option.usage().size());

    out << "Usage: " << program.name << " [options] [FILE...]\n" << program.summary << ".\n";
    out << program.input << "\nExample: " << program.example << "\n\n";
    for (const Option& option : program.options) {
        std::string usage = option.usage();
        usage.resize(width, ' ');
        out << "  " << usage << "  " << option.help << '\n';
    }
}

void write_man_page(Output& out, const Program& program) {
    const std::string name = roff(program.name);
    out << ".TH " << name << " 1 " << SOLVERKIT_DATE << " \"solverkit " << SOLVERKIT_VERSION
        << "\" \"User Commands\"\n"
        << ".SH NAME\n"
        << name << " \\- " << roff(program.summary) << '\n'
        << ".SH SYNOPSIS\n.B " << name << "\n[\\fIoptions\\fR] [\\fIFILE\\fR...]\n"
        << ".SH DESCRIPTION\n"
           "Reads the files in order, or standard input where there is none or it is \\-.\n"
           "A fault ends its file, and the later files are still read.\n"
        << ".PP\n"
        << roff(program.input) << "\n.SH OPTIONS\n";
    for (const Option& option : program.options) {
        out << ".TP\n\\fB" << roff(option.usage()) << "\\fR\n" << roff(option.help) << '\n';
    }
    out << ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf not empty, \\-\\-color auto gives no colour.\n"
           ".SH EXIT STATUS\n.TP\n.B 0\nAnswered.\n.TP\n.B 1\nBad input, or a read or write failed.\n"
           ".TP\n.B 2\nBad command line.\n"
        << ".SH EXAMPLE\n.nf\n"
        << roff(program.example) << "\n.fi\n"
        << ".SH SEE ALSO\nThe full rules are in\n.IR share/doc/solverkit/docs/" << name << ".md .\n";
}

void write_bash_completions(Output& out, const Program& program) {
    out << '_' << program.name << "() {\n"
        << "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD-1]} words=\n"
        << "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD-2]}\n"
        << "    [[ $word == = ]] && word=\n"
        << "    case $option in\n";
    std::string names;
    for (const Option& option : program.options) {
        names.append(" --").append(option.name);
        if (option.value.empty()) continue;
        out << "        --" << option.name << ") words='" << spaced_choices(option) << "' ;;\n";
    }
    out << "        *) [[ $word == -* ]] && words='" << names.substr(1) << "' ;;\n"
        << "    esac\n"
        << "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
        << "}\ncomplete -o default -F _" << program.name << ' ' << program.name << '\n';
}

void write_zsh_completions(Output& out, const Program& program) {
    out << "#compdef " << program.name << "\n_arguments \\\n";
    for (const Option& option : program.options) {
        const bool takes_value = !option.value.empty();
        out << "    '--" << option.name << (takes_value ? "=[" : "[") << shell_text(option, "[]:\\") << ']';
        if (takes_value) out << ':' << option.name << ":(" << spaced_choices(option) << ')';
        out << "' \\\n";
    }
    out << "    '*:file:_files'\n";
}

void write_fish_completions(Output& out, const Program& program) {
    for (const Option& option : program.options) {
        out << "complete -c " << program.name << " -l " << option.name;
        if (!option.value.empty()) out << " -x -a '" << spaced_choices(option) << '\'';
        out << " -d '" << shell_text(option, "\\") << "'\n";
    }
}

}  // namespace solverkit::cli
