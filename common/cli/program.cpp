#include "common/cli/program.hpp"

#include "common/io/ascii.hpp"

namespace solverkit::cli {

std::vector<std::string_view> Option::choices() const {
    std::vector<std::string_view> words;
    if (value.find('|') == std::string_view::npos) return words;
    std::string_view rest = value;
    do {
        words.push_back(take_while(rest, [](char c) { return c != '|'; }));
    } while (take(rest, "|"));
    return words;
}

std::string Option::usage() const {
    return "--" + std::string(name) + (value.empty() ? "" : " ") + std::string(value);
}

std::vector<Option> Program::all_options() const {
    std::vector<Option> all = options;
    all.push_back({"color", "auto|always|never", "colour pictures (auto: at a terminal)"});
    all.push_back({"generate", "man|bash|zsh|fish", "print the man page or shell completions"});
    all.push_back({"help", "", "print this help"});
    all.push_back({"version", "", "print the version"});
    return all;
}

}  // namespace solverkit::cli
