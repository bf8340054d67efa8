// Each motion alone has a closed form, and its own test. Smoothed motions at once, while the horizon levels
// out, have none, so they are compared with what version 1.0 did.
#include "../support/checks.hpp"
#include "feel_script.hpp"

namespace camkit::test {
namespace {

struct Released {
    Camera (*run)();
    dvec3 position, forward, right;
    double focus_distance;
};

// Printed by version 1.0, and never edited.
// clang-format off
const Released recorded_ends[] = {
    {after_the_script<FlyController>, {-3.10022705, 0.91847535, 8.41282551}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 9.11043358},
    {after_the_script<WalkController>, {-3.31333682, 2.61895589, 8.06188898}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 9.11043358},
    {after_the_script<FreeLookController>, {0.06174576, 5.64482510, 8.08397483}, {-0.13510529, 0.91479747, 0.38064701},
     {0.08151887, 0.39312953, -0.91586235}, 9.11043358},
    {after_the_script<OrbitController>, {1.76372620, 1.44303664, -0.22869824}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 1.95411689},
    {after_the_script<TrackballController>, {0.04424857, 0.00530606, 0.45876022}, {0.09163068, 0.97932108, 0.18037193},
     {0.32817618, 0.14131614, -0.93398616}, 1.95411689},
};
// clang-format on

}  // namespace

TEST_CASE("feel: with smoothing, each controller ends where version 1.0 did") {
    for (const Released& row : recorded_ends) {
        const Camera camera = row.run();
        CHECK(gap(camera.precise_position(), row.position) < 1e-6);
        CHECK(gap(camera.precise_forward(), row.forward) < 1e-6);
        CHECK(gap(camera.precise_right(), row.right) < 1e-6);
        CHECK(gap(camera.focus_distance(), row.focus_distance) < 1e-6);
    }
}

}  // namespace camkit::test
