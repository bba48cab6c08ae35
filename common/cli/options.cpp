#include "common/cli/options.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>

#include "common/io/quote.hpp"

namespace solverkit::cli {
namespace {

namespace po = boost::program_options;

/// On its own, because Boost refuses an option that it has already stored.
void store_one(const po::options_description& description, const po::option& given, const Option& option) {
    po::parsed_options parsed(&description);
    parsed.options = {given};
    try {
        po::variables_map values;
        po::store(parsed, values);
        po::notify(values);
    } catch (const po::validation_error&) {
        throw UsageError("--" + given.string_key + ": " + mismatch(given.value.at(0), option.expected));
    }
}

template <typename Value>
auto checked_by(std::function<bool(const Value&)> store) {
    return [store = std::move(store)] {
        return po::value<Value>()->notifier([store](const Value& value) {
            if (!store(value)) throw po::validation_error(po::validation_error::invalid_option_value);
        });
    };
}

}  // namespace

Option flag(std::string_view name, std::string_view help, bool& is_given) {
    return {name, "", help,
            [&is_given] { return po::value(&is_given)->zero_tokens()->implicit_value(true); }};
}

Option text(std::string_view name, std::string value, std::string_view help, std::string expected,
            std::function<bool(const std::string&)> store) {
    return {name, std::move(value), help, checked_by<std::string>(std::move(store)), std::move(expected)};
}

Option number(std::string_view name, std::string_view help, std::int64_t least, std::int64_t most,
              std::function<void(std::int64_t)> store) {
    const auto store_within = [least, most, store = std::move(store)](std::int64_t value) {
        if (value < least || value > most) return false;
        store(value);
        return true;
    };
    const std::string range =
        std::to_string(least) + (most == INT64_MAX ? "" : " to " + std::to_string(most));
    return {name, "N", help, checked_by<std::int64_t>(store_within), "a whole number from " + range};
}

std::vector<std::string> parse(const std::vector<Option>& options, const std::vector<std::string>& words) {
    const auto is_option = [](const std::string& word) { return word.size() > 1 && word[0] == '-'; };
    if (std::none_of(words.begin(), words.end(), is_option)) return words;

    po::options_description description;
    for (const Option& option : options) {
        const std::string name = option.name == "help" ? "help,h" : std::string(option.name);
        description.add_options()(name.c_str(), option.make_parser());
    }
    // An abbreviation that works today would break on the day that a similar option is added.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        const po::parsed_options parsed =
            po::command_line_parser(words).options(description).style(style).run();
        for (const po::option& given : parsed.options) {
            for (const Option& option : options) {
                if (option.name == given.string_key) store_one(description, given, option);
            }
        }
        return po::collect_unrecognized(parsed.options, po::include_positional);
    } catch (const po::unknown_option& error) {
        throw UsageError("unknown option " + quote(error.get_option_name()));
    } catch (const po::error& error) {
        throw UsageError(escaped(error.what()));
    }
}

}  // namespace solverkit::cli
