// The conformance suite: what any backend must do.
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// A user's backend, and a spy on the camera.
class CountingBackend : public RotationBackend {
public:
    mutable int calls = 0;
    double scale = 1;

    const char* name() const override { return "counting"; }
    void rotate(dvec3* vectors, std::size_t count, const dvec3& unit_axis, Angle angle) const override {
        ++calls;
        for (std::size_t i = 0; i < count; ++i) {
            vectors[i] = glm::angleAxis(angle.in_radians(), unit_axis) * vectors[i] * scale;
        }
    }
};

const dvec3 turned_before_main = rotate_vector({1, 0, 0}, {0, 0, 1}, 90_deg, matrix_backend()) +
                                 rotate_vector({1, 0, 0}, {0, 0, 1}, 90_deg);

}  // namespace

TEST_CASE("backend: X turned a quarter about Z is Y") {
    CHECK(gap(rotate_vector({1, 0, 0}, {0, 0, 1}, 90_deg, each_backend()), {0, 1, 0}) < 1e-15);
}

TEST_CASE("backend: it agrees with GLM's matrix and quaternion at every size of angle") {
    const RotationBackend& backend = each_backend();
    Random random;
    for (int i = 0; i < 2000; ++i) {
        const dvec3 axis = random.direction();
        const double radians = random.between(-10, 10) * std::pow(0.5, i % 24);
        const dvec3 before[] = {random.point(5), random.point(5), random.point(5)};
        dvec3 after[] = {before[0], before[1], before[2]};
        backend.rotate(after, 2, axis, Angle::radians(radians));
        CHECK(gap(after[0], glm::dmat3(glm::rotate(glm::dmat4(1.0), radians, axis)) * before[0]) < 1e-13);
        CHECK(gap(after[1], glm::angleAxis(radians, axis) * before[1]) < 1e-13);
        CHECK(after[2] == before[2]);
    }
}

TEST_CASE("backend: the axis may have any length") {
    const RotationBackend& backend = each_backend();
    for (const double length : {1e-300, 1e-20, 7.0, 1e300}) {
        CHECK(gap(rotate_vector({1, 0, 0}, dvec3(length), 120_deg, backend), {0, 1, 0}) < 1e-15);
    }
}

TEST_CASE("backend: a zero axis or a non-finite argument turns nothing") {
    const RotationBackend& backend = each_backend();
    const dvec3 v(1, 2, 3);
    CHECK(rotate_vector(v, {0, 0, 0}, 30_deg, backend) == v);
    for (const double poison : poisons) {
        CHECK(rotate_vector(v, {0, poison, 1}, 30_deg, backend) == v);
        CHECK(rotate_vector(v, {0, 0, 1}, Angle::radians(poison), backend) == v);
    }
}

TEST_CASE("backend: both have names, and work from globals") {
    CHECK(std::string(matrix_backend().name()) == "matrix");
    CHECK(std::string(Camera().backend().name()) == "quaternion");
    CHECK(gap(turned_before_main, {0, 2, 0}) < 1e-15);
}

TEST_CASE("backend: every turn goes through a user's own") {
    const CountingBackend spy;
    Camera camera;
    camera.set_backend(spy);
    camera.yaw(5_deg);
    camera.pitch(5_deg);
    camera.yaw_local(5_deg);
    camera.roll(5_deg);
    camera.rotate({1, 2, 3}, 5_deg);
    camera.yaw(Angle::radians(nan));  // which a backend is promised never to see
    CHECK(spy.calls == 5);

    FlyController fly;
    WalkController walk;
    FreeLookController free_look;
    OrbitController orbit;
    TrackballController trackball;
    Input input;
    input.look_x = 10;
    for (Controller* controller :
         std::initializer_list<Controller*>{&fly, &walk, &free_look, &orbit, &trackball}) {
        camera.set_angles({}, {});
        spy.calls = 0;
        controller->update(camera, input, 0.01);
        CHECK(spy.calls > 0);
    }
}

TEST_CASE("backend: a faulty one cannot spoil the camera") {
    CountingBackend faulty;
    Camera camera;
    camera.set_backend(faulty);
    for (const double scale : {nan, 0.0}) {
        faulty.scale = scale;
        CHECK_FALSE(camera.yaw(10_deg));
        CHECK(camera == Camera());
    }
    faulty.scale = 1.1;
    CHECK(camera.yaw(10_deg));
    CHECK(skew(camera) < 1e-14);
}

TEST_CASE("backend: switching in mid-flight loses nothing") {
    Random random;
    Camera steady = random.camera();
    Camera switching = steady;
    for (int i = 0; i < 200; ++i) {
        switching.set_backend(i % 2 == 0 ? matrix_backend() : quaternion_backend());
        const dvec3 axis = random.direction();
        const Angle angle = random.angle();
        steady.rotate(axis, angle);
        switching.rotate(axis, angle);
    }
    CHECK(gap(steady, switching) < 1e-12);
}

}  // namespace camkit::test
