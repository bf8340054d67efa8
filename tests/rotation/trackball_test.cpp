#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("trackball: a drag from the centre turns by the arcsine of its length") {
    const AxisAngle rightward = trackball_rotation({400, 300}, {500, 300}, {400, 300}, 200);
    CHECK(gap(rightward.axis, {0, 1, 0}) < 1e-15);
    CHECK(gap(rightward.angle, 30_deg) < 1e-12);
    CHECK(gap(trackball_rotation({400, 300}, {400, 400}, {400, 300}, 200).axis, {1, 0, 0}) < 1e-15);
}

TEST_CASE("trackball: the point that is held stays under the cursor") {
    const auto lift = [](const dvec2& p) { return dvec3(p.x, -p.y, std::sqrt(1 - glm::dot(p, p))); };
    Random random;
    for (int i = 0; i < 200; ++i) {
        const dvec2 from(random.point(0.7));
        const dvec2 to(random.point(0.7));
        CHECK(gap(rotate_vector(lift(from), trackball_rotation(from * 50.0, to * 50.0, {0, 0}, 50)),
                  lift(to)) < 1e-13);
    }
}

TEST_CASE("trackball: it is continuous across the rim, and rolls outside it") {
    const auto turn_to = [](double x) {
        return to_quaternion(trackball_rotation({10, 20}, {x, 0}, {0, 0}, 100));
    };
    CHECK(gap(turn_to(100 - 1e-9), turn_to(100 + 1e-9)) < 1e-5);
    CHECK(gap(turn_to(100), turn_to(1e300)) < 1e-15);
    const AxisAngle around = trackball_rotation({300, 0}, {0, -500}, {0, 0}, 100);
    CHECK(gap(around.axis, {0, 0, 1}) < 1e-15);
    CHECK(gap(around.angle, 90_deg) < 1e-12);
}

TEST_CASE("trackball: no drag, no ball and non-finite input give no turn") {
    CHECK(trackball_rotation({5, 5}, {5, 5}, {0, 0}, 10).angle < 1e-12_deg);
    for (const double radius : {0.0, -1.0, nan, infinity}) {
        CHECK(trackball_rotation({5, 5}, {1, 2}, {0, 0}, radius).angle == Angle());
    }
    CHECK(trackball_rotation({nan, 5}, {1, 2}, {0, 0}, 10).angle == Angle());
}

}  // namespace camkit::test
