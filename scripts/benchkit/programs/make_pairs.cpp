// make_pairs signed|long|mixed: 3 million pairs of 9 digits with signs, of 18 digits, or of 1 to 18 digits.
#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
    const std::string kind = argc == 2 ? argv[1] : "";
    std::mt19937_64 random(1);
    const auto number = [&] {
        int digits = kind == "signed" ? 9 : 18;
        if (kind == "mixed") digits = 1 + static_cast<int>(random() % 18);
        unsigned long long limit = 1;
        while (digits-- > 0) limit *= 10;
        const auto magnitude = static_cast<long long>(random() % limit);
        return kind == "signed" && random() % 2 == 0 ? -magnitude : magnitude;
    };
    constexpr int pairs = 3'000'000;
    std::printf("%d\n", pairs);
    for (int count = 1; count <= 2 * pairs; ++count)
        std::printf("%lld%c", number(), count % 2 == 0 ? '\n' : ' ');
}
