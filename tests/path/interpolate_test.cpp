#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("interpolate: the ends are exact, and t is clamped") {
    Random random;
    const Camera from = random.camera();
    const Camera to = random.camera();
    for (const double t : {0.0, -1.0, -infinity, nan}) CHECK(interpolate(from, to, t) == from);
    for (const double t : {1.0, 2.0, infinity}) CHECK(interpolate(from, to, t) == to);
}

TEST_CASE("interpolate: between q and -q there is no turn") {
    Camera from = on_each_backend();
    Camera to = from;
    const glm::dquat q = Random().rotation();
    from.set_orientation(q);
    to.set_orientation(-q);
    CHECK(gap(interpolate(from, to, 0.5), from) < 1e-14);
}

TEST_CASE("interpolate: from heading 170 to -170 it goes through 180") {
    const Camera start = on_each_backend();
    for (const Angle roll : {0_deg, 20_deg}) {
        Camera from = start;
        Camera to = start;
        from.set_angles(170_deg, {}, roll);
        to.set_angles(-170_deg, {}, roll);
        CHECK(gap(interpolate(from, to, 0.5).heading(), 180_deg) < 1e-9);
    }
}

TEST_CASE("interpolate: rolled cameras follow glm::slerp") {
    Random random;
    const RotationBackend& backend = each_backend();
    for (int i = 0; i < 200; ++i) {
        Camera from = random.camera();
        from.set_backend(backend);
        const Camera to = random.camera();
        const double t = random.between(0, 1);
        const Camera between = interpolate(from, to, t);
        CHECK(gap(between.precise_orientation(),
                  glm::slerp(from.precise_orientation(), to.precise_orientation(), t)) < 1e-12);
        CHECK(gap(between.precise_position(), glm::mix(from.precise_position(), to.precise_position(), t)) <
              1e-12);
    }
}

TEST_CASE("interpolate: level cameras stay level, also from the pole") {
    Random random;
    const RotationBackend& backend = each_backend();
    for (int i = 0; i < 200; ++i) {
        Camera from = random.level_camera();
        from.set_backend(backend);
        if (i % 10 == 0) from.set_angles(random.angle(), -90_deg);
        Camera to = from;
        to.look_at(random.point(10));
        const Camera between = interpolate(from, to, 0.3);
        CHECK(tilt(between) < 1e-9);
        CHECK(gap(between.pitch_angle(), from.pitch_angle() * 0.7 + to.pitch_angle() * 0.3) < 1e-9);
        CHECK(gap(interpolate(from, to, 1 - 1e-12), to) < 1e-9);
    }
}

TEST_CASE("interpolate: focus distance and lens blend") {
    Camera from({0, 0, 0}, {0, 0, -2});
    Camera to({0, 0, 0}, {0, 0, -6});
    from.set_lens(Lens::perspective(40_deg, 1, 100));
    to.set_lens(Lens::perspective(80_deg, 5, 500));
    const Camera between = interpolate(from, to, 0.25);
    CHECK(gap(between.lens().vertical_fov(), 50_deg) < 1e-12);
    CHECK(gap(dvec3(between.focus_distance(), between.lens().near_plane(), between.lens().far_plane()),
              {3, 2, 200}) < 1e-12);

    from.set_lens(Lens::orthographic(4, -1, 9));
    to.set_lens(Lens::orthographic(8, -1, 9));
    CHECK(interpolate(from, to, 0.25).lens() == Lens::orthographic(5, -1, 9));
}

TEST_CASE("interpolate: an upside-down camera does not pass for a level one") {
    const Camera from = on_each_backend();
    Camera to = from;
    to.set_angles(40_deg, 20_deg, 180_deg);
    CHECK(gap(interpolate(from, to, 1 - 1e-12), to) < 1e-9);
}

}  // namespace camkit::test
