#include "solvers/rogue-gold/typed_maps.hpp"

#include "solvers/rogue-gold/count.hpp"

namespace solverkit::rogue {
namespace {

/// The typed lines of one map: from the current one to the first blank one after a row.
class TypedMap final : public ByteSource {
public:
    explicit TypedMap(const Streams& typed) : typed_(typed) { keep(typed.input.line()); }

    std::size_t read(char* into, std::size_t capacity) override {
        if (unread_.empty() && !fetch_line()) return 0;
        const std::size_t count = unread_.copy(into, capacity);
        unread_.erase(0, count);
        return count;
    }

    /// With spaces for floor, a blank line is a row.
    void run_to_end_of_input() {
        if (has_ended_) return;
        ends_at_blank_line_ = false;
        typed_.diagnostics.say("The floor is spaces, so an empty line is a row. Ctrl-D ends this map.");
    }

    /// The rows after a typo would make a map of their own, with a wrong answer.
    void drop() {
        ends_at_blank_line_ = has_rows_ = true;
        if (!has_ended_) typed_.diagnostics.say("This map is dropped. An empty line starts the next.");
        while (fetch_line()) continue;
    }

private:
    void keep(std::string_view line) {
        unread_.assign(line) += '\n';
        const std::string_view text = trimmed(line);
        has_rows_ = has_rows_ || (!text.empty() && !is_digit(text[0]));
    }

    bool fetch_line() {
        typed_.diagnostics.set_prompt({"row> ", false});  // As wide as the first, so that the rows line up.
        has_ended_ = has_ended_ || !typed_.input.next_line() ||
                     (ends_at_blank_line_ && has_rows_ && trimmed(typed_.input.line()).empty());
        if (!has_ended_) keep(typed_.input.line());
        return !has_ended_;
    }

    const Streams& typed_;
    std::string unread_;
    bool has_rows_ = false;
    bool ends_at_blank_line_ = true;
    bool has_ended_ = false;
};

}  // namespace

void for_each_typed_map(const Streams& streams, const ReadOptions& options,
                        const std::function<void(const Streams&, const ReadOptions&)>& answer) {
    for (; streams.input.next_line(); streams.diagnostics.set_prompt({})) {
        if (streams.input.line().empty()) continue;
        TypedMap map(streams);
        TextSource input(map);
        try {
            input.next_line();
            ReadOptions chosen = options;
            if (!chosen.floor) chosen.floor = choose_floor(input, options);
            if (chosen.floor == Floor::spaces) map.run_to_end_of_input();
            input.unread_line();
            answer({input, streams.output, streams.diagnostics}, chosen);
        } catch (const InputError& error) {
            streams.diagnostics.forgive(error);
            map.drop();
        }
    }
}

}  // namespace solverkit::rogue
