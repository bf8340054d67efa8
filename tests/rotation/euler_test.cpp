#include "../support/random.hpp"

namespace camkit::test {
namespace {

struct Convention {
    EulerOrder order;
    EulerFrame frame;
    std::string letters;

    bool repeats_an_axis() const { return letters[0] == letters[2]; }
    dvec3 axis(std::size_t turn) const { return glm::dmat3(1.0)[letters[turn] - 'x']; }
};

std::vector<Convention> every_convention() {
    using O = EulerOrder;
    const std::pair<O, const char*> orders[] = {
        {O::xyz, "xyz"}, {O::xzy, "xzy"}, {O::yxz, "yxz"}, {O::yzx, "yzx"}, {O::zxy, "zxy"}, {O::zyx, "zyx"},
        {O::xyx, "xyx"}, {O::xzx, "xzx"}, {O::yxy, "yxy"}, {O::yzy, "yzy"}, {O::zxz, "zxz"}, {O::zyz, "zyz"}};
    std::vector<Convention> conventions;
    for (const auto& [order, letters] : orders) {
        conventions.push_back({order, EulerFrame::intrinsic, letters});
        conventions.push_back({order, EulerFrame::extrinsic, letters});
    }
    return conventions;
}

// By the definition: three turns in world space, about axes that are carried along or are not.
glm::dmat3 turn_by_turn(const Convention& convention, const Euler& euler) {
    glm::dmat3 body(1.0);
    const Angle angles[] = {euler.first, euler.second, euler.third};
    for (std::size_t turn = 0; turn < 3; ++turn) {
        const dvec3 axis =
            convention.frame == EulerFrame::intrinsic ? body * convention.axis(turn) : convention.axis(turn);
        body = glm::dmat3(glm::rotate(glm::dmat4(1.0), angles[turn].in_radians(), axis)) * body;
    }
    return body;
}

}  // namespace

TEST_CASE("euler: SciPy's intrinsic zxy matrix") {
    const glm::dmat3 rows(0.3061862, -0.25, 0.9185587, 0.8838835, 0.4330127, -0.1767767, -0.3535534,
                          0.8660254, 0.3535534);
    const Euler euler{30_deg, 60_deg, 45_deg, EulerOrder::zxy, EulerFrame::intrinsic};
    CHECK(gap(glm::mat3_cast(to_quaternion(euler)), glm::transpose(rows)) < 2e-7);
}

TEST_CASE("euler: a yaw of 100 degrees comes back as itself") {
    const Euler back =
        to_euler(to_quaternion(Euler{100_deg, {}, {}}), EulerOrder::yxz, EulerFrame::intrinsic);
    CHECK(gap(back.first, 100_deg) < 1e-12);
    CHECK(gap(back.second, {}) < 1e-12);
    CHECK(gap(back.third, {}) < 1e-12);
}

TEST_CASE("euler: intrinsic yaw, pitch, roll is Unity's extrinsic zxy with the angles reversed") {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Euler ours{random.angle(), random.angle(), random.angle(), EulerOrder::yxz,
                         EulerFrame::intrinsic};
        const Euler unity{ours.third, ours.second, ours.first, EulerOrder::zxy, EulerFrame::extrinsic};
        CHECK(gap(to_quaternion(ours), to_quaternion(unity)) < 1e-15);
    }
}

TEST_CASE("euler: all 24 conventions follow the definition, and their angles come back") {
    Random random;
    for (const Convention& convention : every_convention()) {
        INFO(convention.letters);
        for (int i = 0; i < 100; ++i) {
            const Angle second = random.angle(89.9) + (convention.repeats_an_axis() ? 90_deg : 0_deg);
            const Euler euler{random.angle(), second, random.angle(), convention.order, convention.frame};
            CHECK(gap(glm::mat3_cast(to_quaternion(euler)), turn_by_turn(convention, euler)) < 1e-13);

            const Euler back =
                to_euler(to_quaternion(euler) * random.between(-3, 3), euler.order, euler.frame);
            CHECK(std::abs((back.first - euler.first).in_degrees()) < 1e-7);
            CHECK(gap(back.second, euler.second) < 1e-7);
            CHECK(std::abs((back.third - euler.third).in_degrees()) < 1e-7);
        }
    }
}

TEST_CASE("euler: all 24 conventions round-trip at and next to gimbal lock") {
    Random random;
    for (const Convention& convention : every_convention()) {
        INFO(convention.letters);
        const Angle first_lock = convention.repeats_an_axis() ? 0_deg : -90_deg;
        for (const Angle lock : {first_lock, first_lock + 180_deg}) {
            for (const double offset : {0.0, 1e-15, -1e-12, 9e-9, -9e-9, 2e-8, -1e-7, 1e-6, -1e-4, 1e-2}) {
                const Euler euler{random.angle(), lock + Angle::radians(offset), random.angle(),
                                  convention.order, convention.frame};
                const Euler back = to_euler(to_quaternion(euler), euler.order, euler.frame);
                CHECK(gap(turn_by_turn(convention, back), turn_by_turn(convention, euler)) < 1e-7);
                if (offset == 0) CHECK(back.third == Angle());
            }
        }
    }
}

TEST_CASE("euler: the distance to lock is the angle between the first and third axes") {
    Random random;
    for (const Convention& convention : every_convention()) {
        const Euler euler{random.angle(), random.angle(400), random.angle(), convention.order,
                          convention.frame};
        const dvec3 third =
            glm::angleAxis(euler.second.in_radians(), convention.axis(1)) * convention.axis(2);
        CHECK(gap(distance_to_gimbal_lock(euler).in_radians(),
                  std::acos(std::abs(glm::dot(convention.axis(0), third)))) < 1e-9);
    }
}

TEST_CASE("euler: nonsense counts as no turn") {
    CHECK(gap(to_quaternion(Euler{Angle::radians(nan), 20_deg, {}}), to_quaternion(Euler{{}, 20_deg, {}})) ==
          0);
    for (const double w : {0.0, nan}) {
        const Euler back = to_euler(glm::dquat(w, dvec3(0.0)), EulerOrder::zyx, EulerFrame::extrinsic);
        CHECK(gap(back.first, {}) < 1e-12);
        CHECK(gap(back.second, {}) < 1e-12);
        CHECK(gap(back.third, {}) < 1e-12);
    }
}

}  // namespace camkit::test
