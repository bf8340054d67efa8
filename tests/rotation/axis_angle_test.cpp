#include "../support/random.hpp"

namespace camkit::test {
namespace {

bool is_no_rotation(const AxisAngle& rotation) {
    return rotation.axis == dvec3(0, 0, 1) && rotation.angle == Angle();
}

}  // namespace

TEST_CASE("axis-angle: quaternion, matrix and vector agree with GLM") {
    Random random;
    for (int i = 0; i < 500; ++i) {
        const AxisAngle rotation{random.point(9), random.angle(400)};
        const glm::dquat expected =
            glm::angleAxis(rotation.angle.in_radians(), glm::normalize(rotation.axis));
        const dvec3 v = random.point(3);
        CHECK(gap(to_quaternion(rotation), expected) < 1e-14);
        CHECK(gap(to_matrix(rotation), glm::mat3_cast(expected)) < 1e-13);
        CHECK(gap(rotate_vector(v, rotation), expected * v) < 1e-13);
        CHECK(gap(rotate_vector(expected * v, inverse(rotation)), v) < 1e-13);
    }
}

TEST_CASE("axis-angle: it comes back from a quaternion or a matrix, from 1e-9 rad to next to 180 degrees") {
    Random random;
    for (const double radians : {1e-9, 1e-4, 1.0, 3.0, glm::pi<double>() - 1e-9}) {
        for (int i = 0; i < 50; ++i) {
            const AxisAngle rotation{random.direction(), Angle::radians(radians)};
            const glm::dquat q = to_quaternion(rotation);
            for (const AxisAngle& back : {to_axis_angle(q), to_axis_angle(-q), to_axis_angle(q * 1e200),
                                          to_axis_angle(to_matrix(rotation))}) {
                CHECK(gap(back.axis, rotation.axis) < 1e-9);
                CHECK(gap(back.angle.in_radians() / radians, 1) < 1e-9);
            }
        }
    }
}

TEST_CASE("axis-angle: at 180 degrees q and -q give one answer") {
    const glm::dquat q(0, dvec3(0, -0.6, 0.8));
    CHECK(gap(to_axis_angle(q).angle, 180_deg) < 1e-12);
    CHECK(gap(to_axis_angle(q).axis, {0, 0.6, -0.8}) < 1e-15);
    CHECK(to_axis_angle(q).axis == to_axis_angle(-q).axis);
    CHECK(gap(to_axis_angle(glm::mat3_cast(q)).axis, {0, 0.6, -0.8}) < 1e-15);
}

TEST_CASE("axis-angle: compose does the first, then the second") {
    const AxisAngle both = compose({{0, 0, 1}, 90_deg}, {{1, 0, 0}, 90_deg});
    CHECK(gap(rotate_vector({1, 0, 0}, both), {0, 0, 1}) < 1e-15);
    CHECK(gap(both.angle, 120_deg) < 1e-12);
    const AxisAngle wrapped = compose({{0, 1, 0}, 170_deg}, {{0, 1, 0}, 20_deg});
    CHECK(gap(wrapped.axis, {0, -1, 0}) < 1e-15);
    CHECK(gap(wrapped.angle, 170_deg) < 1e-12);
}

TEST_CASE("axis-angle: nonsense is no rotation") {
    CHECK(is_no_rotation(to_axis_angle(glm::dquat(1, dvec3(0.0)))));
    CHECK(is_no_rotation(to_axis_angle(glm::dquat(0, dvec3(0.0)))));
    CHECK(is_no_rotation(to_axis_angle(glm::dquat(nan, dvec3(1.0)))));
    CHECK(is_no_rotation(to_axis_angle(to_matrix({{1, 0, 0}, 50_deg}) * 2.0)));
    CHECK(is_no_rotation(to_axis_angle(-to_matrix({{1, 0, 0}, 50_deg}))));
    CHECK(is_no_rotation(rotation_between({0, 0, 0}, {1, 0, 0})));
    CHECK(is_no_rotation(rotation_between({0, 1, 0}, {infinity, 0, 0})));
    for (const AxisAngle& bad : {AxisAngle{{0, 0, 0}, 40_deg}, AxisAngle{{nan, 1, 0}, 40_deg},
                                 AxisAngle{{1, 0, 0}, Angle::radians(infinity)}}) {
        CHECK(to_matrix(bad) == glm::dmat3(1.0));
        CHECK(to_quaternion(bad) == glm::dquat(1, dvec3(0.0)));
        CHECK(inverse(bad).angle == Angle());
    }
    CHECK(rotation_about_line({nan, 0, 0}, {{0, 1, 0}, 40_deg}) == glm::dmat4(1.0));
}

TEST_CASE("axis-angle: a rotation about a line is translate, rotate, translate back") {
    CHECK(gap(rotation_about_line({1, 0, 0}, {{0, 0, 1}, 90_deg}) * glm::dvec4(2, 0, 5, 1), {1, 1, 5, 1}) <
          1e-15);
    Random random;
    for (int i = 0; i < 100; ++i) {
        const dvec3 point = random.point(20);
        const AxisAngle turn{random.point(3), random.angle()};
        const glm::dmat4 expected = glm::translate(
            glm::rotate(glm::translate(glm::dmat4(1.0), point), turn.angle.in_radians(), turn.axis), -point);
        CHECK(gap(rotation_about_line(point, turn), expected) < 1e-12);
    }
}

TEST_CASE("axis-angle: the rotation between two directions is the shortest, also when they are opposite") {
    Random random;
    const double half_turn = glm::pi<double>();
    for (const double radians : {0.0, 1e-12, 1e-6, 1.0, half_turn - 1e-6, half_turn - 1e-14, half_turn}) {
        for (int i = 0; i < 50; ++i) {
            const dvec3 from = random.direction();
            const dvec3 to =
                glm::angleAxis(radians, glm::normalize(glm::cross(from, random.direction()))) * from;
            const AxisAngle turn = rotation_between(from * 3.0, to * 1e-30);
            CHECK(gap(rotate_vector(from, turn), to) < 1e-13);
            CHECK(gap(turn.angle.in_radians(), radians) < 1e-13);
        }
    }
    for (const dvec3& axis : {dvec3(1, 0, 0), dvec3(0, 1, 0), dvec3(0, 0, 1)}) {
        CHECK(gap(rotate_vector(axis, rotation_between(axis, -axis)), -axis) < 1e-15);
    }
}

}  // namespace camkit::test
