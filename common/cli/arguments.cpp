#include "common/cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "common/cli/system.hpp"
#include "common/io/quote.hpp"

namespace solverkit::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const std::vector<Option>& options, const std::vector<std::string>& words) {
    po::options_description description;
    for (const Option& option : options) {
        const std::string name = option.name == "help" ? "help,h" : std::string(option.name);
        if (option.value.empty()) {
            description.add_options()(name.c_str(), "");
        } else {
            description.add_options()(name.c_str(), po::value<std::string>());
        }
    }
    // An abbreviation that works today would break on the day that a similar option is added.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(words).options(description).style(style).run().options;
    } catch (const po::unknown_option& error) {
        throw UsageError("unknown option " + quote(error.get_option_name()));
    } catch (const po::error& error) {
        throw UsageError(escaped(error.what()));
    }
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

Arguments::Arguments(const std::vector<Option>& options, const std::vector<std::string>& words) {
    if (words.empty()) return;
    for (const po::option& given : parse(options, words)) {
        const std::string text = given.value.empty() ? "" : given.value.front();
        const auto option = std::find_if(options.begin(), options.end(),
                                         [&](const Option& row) { return row.name == given.string_key; });
        if (option == options.end()) {
            files_.push_back(text);
        } else {
            store(*option, text);
        }
    }
}

void Arguments::store(const Option& option, const std::string& text) {
    const std::string name(option.name);
    const std::vector<std::string_view> choices = option.choices();
    const auto chosen = std::find(choices.begin(), choices.end(), text);
    if (!choices.empty() && chosen == choices.end()) {
        throw UsageError("--" + name + ": found " + quote(text) + ", expected " + std::string(option.value));
    }
    values_[name] = {text, chosen - choices.begin()};
}

std::string Arguments::text(const std::string& name) const { return has(name) ? values_.at(name).text : ""; }

std::optional<std::int64_t> Arguments::number(const std::string& name, std::int64_t least,
                                              std::int64_t most) const {
    if (!has(name)) return std::nullopt;
    const std::string digits = text(name);
    const char* const end = digits.data() + digits.size();
    std::int64_t value = 0;
    const auto [stop, fault] = std::from_chars(digits.data(), end, value);
    if (fault != std::errc() || stop != end || value < least || value > most) {
        throw UsageError("--" + name + ": found " + quote(digits) + ", expected a whole number from " +
                         std::to_string(least) + (most == INT64_MAX ? "" : " to " + std::to_string(most)));
    }
    return value;
}

void Arguments::exclude(const std::string& one, const std::string& other, const std::string& value) const {
    if (!has(one) || !has(other) || (!value.empty() && text(other) != value)) return;
    throw UsageError("--" + one + " and --" + other + (value.empty() ? "" : ' ' + value) +
                     " exclude each other");
}

bool Arguments::wants_color() const {
    if (has("color") && text("color") != "auto") return text("color") == "always";
    return environment("NO_COLOR").empty() && environment("TERM") != "dumb" && writes_to_terminal();
}

bool writes_to_terminal() { return File(File::output).is_terminal(); }

}  // namespace solverkit::cli
