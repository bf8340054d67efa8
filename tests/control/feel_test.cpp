// The controllers must go on feeling as they did in version 1.0.
#include "../support/checks.hpp"
#include "feel_script.hpp"

namespace camkit::test {
namespace {

struct Released {
    Camera (*run)(double half_life);
    double half_life;
    dvec3 position, forward, right;
    double focus_distance;
};

// Printed by version 1.0, and never edited.
// clang-format off
const Released released[] = {
    {after_the_script<FlyController>, 0, {-3.24755747, 0.98587545, 9.01664837}, {-0.78056357, -0.40586223, 0.47539075},
     {-0.58705961, 0.21481072, -0.78052378}, 9.11043358},
    {after_the_script<FlyController>, 0.15, {-3.10022705, 0.91847535, 8.41282551}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 9.11043358},
    {after_the_script<WalkController>, 0, {-3.59522271, 2.48944280, 8.85039738}, {-0.78056357, -0.40586223, 0.47539075},
     {-0.58705961, 0.21481072, -0.78052378}, 9.11043358},
    {after_the_script<WalkController>, 0.15, {-3.31333682, 2.61895589, 8.06188898}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 9.11043358},
    {after_the_script<FreeLookController>, 0, {-0.08298876, 6.58296892, 8.62827641}, {-0.11189364, 0.91023293, 0.39869265},
     {0.07274204, 0.40763846, -0.91024144}, 9.11043358},
    {after_the_script<FreeLookController>, 0.15, {0.06174576, 5.64482510, 8.08397483}, {-0.13510529, 0.91479747, 0.38064701},
     {0.08151887, 0.39312953, -0.91586235}, 9.11043358},
    {after_the_script<OrbitController>, 0, {2.21510641, 1.31972106, -0.38999831}, {-0.78056357, -0.40586223, 0.47539075},
     {-0.58705961, 0.21481072, -0.78052378}, 1.94951737},
    {after_the_script<OrbitController>, 0.15, {1.76372620, 1.44303664, -0.22869824}, {-0.77712242, -0.40586653, 0.48099180},
     {-0.59259498, 0.21454036, -0.77640429}, 1.95411689},
    {after_the_script<TrackballController>, 0, {0.14897515, -0.23343022, 0.23483628}, {-0.10456112, 0.95480396, 0.27823798},
     {0.29207223, 0.29691597, -0.90913955}, 1.94951737},
    {after_the_script<TrackballController>, 0.15, {0.04424857, 0.00530606, 0.45876022}, {0.09163068, 0.97932108, 0.18037193},
     {0.32817618, 0.14131614, -0.93398616}, 1.95411689},
};
// clang-format on

}  // namespace

TEST_CASE("feel: each controller ends where version 1.0 did, with and without smoothing") {
    for (const Released& row : released) {
        const Camera camera = row.run(row.half_life);
        CHECK(gap(camera.precise_position(), row.position) < 1e-6);
        CHECK(gap(camera.precise_forward(), row.forward) + gap(camera.precise_right(), row.right) < 1e-6);
        CHECK(gap(camera.focus_distance(), row.focus_distance) < 1e-6);
    }
}

}  // namespace camkit::test
