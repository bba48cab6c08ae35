#include "common/tests/checks.hpp"
#include "solvers/rogue-gold/tests/maps.hpp"

namespace solverkit::rogue {
namespace {

std::string picture_of(const Rows& map, bool has_route, bool has_reasons) {
    Settings settings;
    settings.show = true;
    settings.route = has_route;
    settings.explain = has_reasons;
    const std::string output = output_for(map, settings);
    return output.substr(output.find("\n  ") + 1);
}

BOOST_AUTO_TEST_CASE(the_walk_is_drawn_between_numbered_cells) {
    BOOST_TEST(picture_of({"@.$###$", "###$###", "###.$##"}, true, false) ==
               "    1   2   3   4   5   6   7\n"
               "1   @---.---1   #   #   #   !\n"
               "              \\\n"
               "2   #   #   #   2   #   #   #\n"
               "                  \\\n"
               "3   #   #   #   .   3   #   #\n"
               "1 2 3 gold in the order taken, ! gold out of reach, . floor in reach\n");
    BOOST_TEST(picture_of({"#$", "#$", "@#"}, true, false) ==
               "    1   2\n"
               "1   #   2\n"
               "        |\n"
               "2   #   1\n"
               "      /\n"
               "3   @   #\n"
               "1 2 3 gold in the order taken, ! gold out of reach, . floor in reach\n");
}

BOOST_AUTO_TEST_CASE(an_explained_picture_tells_guarded_gold_from_walled_in) {
    BOOST_TEST(picture_of({"@$.$#$", "###g##"}, false, true) ==
               "    1   2   3   4   5   6\n"
               "1   @   $   .   !   #   %\n"
               "2   #   #   #   g   #   #\n"
               "$ gold taken, ! guarded, % walled in, . floor in reach\n");
}

}  // namespace
}  // namespace solverkit::rogue
