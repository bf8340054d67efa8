#include "support/checks.hpp"

namespace camkit::test {

static_assert(!std::is_convertible_v<double, Angle>, "a bare number has no unit");
static_assert(30_deg < 1_rad, "angles work at compile time");

TEST_CASE("angle: units convert") {
    CHECK(gap((180_deg).in_radians(), glm::pi<double>()) < 1e-15);
    CHECK(gap((0.5_rad).in_degrees(), 28.64788975654116) < 1e-13);
    CHECK(22.5_deg == Angle::degrees(22.5));
    CHECK(2_rad == Angle::radians(2));
}

TEST_CASE("angle: arithmetic and comparisons are those of the numbers") {
    CHECK(1_rad + 2_rad == 3_rad);
    CHECK(1_rad - 3_rad == -2_rad);
    CHECK(2 * 1.5_rad * 2 / 3 == 2_rad);
    CHECK(6_rad / 2_rad == 3);
    Angle angle = 1_rad;
    CHECK((((angle += 3_rad) -= 1_rad) *= 4) == 12_rad);
    CHECK((angle /= 6) == 2_rad);
    CHECK(1_deg < 2_deg);
    CHECK(2_deg > 1_deg);
    CHECK(1_deg <= 1_deg);
    CHECK(1_deg >= 1_deg);
    CHECK(370_deg != 10_deg);
    CHECK_FALSE((1_deg < 1_deg || 1_deg > 1_deg || 2_deg <= 1_deg || 1_deg >= 2_deg));
}

}  // namespace camkit::test
