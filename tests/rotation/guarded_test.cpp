#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("guarded: normalising works at any length, and leaves zero as it is") {
    for (const double size : {1e-300, 1.0, 1e300}) {
        CHECK(gap(safe_normalize(dvec3(3, 0, 4) * size), {0.6, 0, 0.8}) < 1e-15);
    }
    CHECK(gap(safe_normalize(glm::vec2(3e30F, 4e30F)), {0.6, 0.8}) < 1e-7);
    CHECK(gap(safe_normalize(glm::dquat(3, dvec3(0, 4, 0))), glm::dquat(0.6, dvec3(0, 0.8, 0))) < 1e-15);
    CHECK(safe_normalize(glm::vec3(0.0F)) == glm::vec3(0.0F));
    CHECK(safe_normalize(glm::quat(0, glm::vec3(0.0F))) == glm::quat(0, glm::vec3(0.0F)));
    CHECK(safe_normalize(dvec3(infinity, 2, 0)).y == 2);
}

TEST_CASE("guarded: inverses agree with GLM") {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const glm::dquat q = random.rotation() * 2.5;
        CHECK(gap(safe_inverse(q).value(), glm::inverse(q)) < 1e-14);
        const glm::dmat4 m =
            glm::scale(glm::translate(glm::mat4_cast(random.rotation()), random.point(9)), dvec3(0.5, 2, -3));
        CHECK(gap(safe_inverse(m).value(), glm::inverse(m)) < 1e-12);
    }
}

TEST_CASE("guarded: what is singular has no inverse, and what is merely small or far has one") {
    CHECK_FALSE(safe_inverse(glm::dquat(0, dvec3(0.0))));
    CHECK_FALSE(safe_inverse(glm::dquat(nan, dvec3(1.0))));
    CHECK_FALSE(safe_inverse(glm::mat4(0.0F)));
    CHECK_FALSE(safe_inverse(glm::dmat3(nan)));
    CHECK_FALSE(safe_inverse(glm::dmat3(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)));
    CHECK_FALSE(safe_inverse(glm::mat3(0.1F, 0.2F, 0.3F, 0.4F, 0.5F, 0.6F, 0.7F, 0.8F, 0.9F)));
    CHECK(gap(safe_inverse(glm::mat3(1e-20F)).value() * 1e-20F, glm::dmat3(1.0)) < 1e-6);
    CHECK(gap(safe_inverse(glm::translate(glm::mat4(1.0F), glm::vec3(1e7F))).value()[3],
              {-1e7, -1e7, -1e7, 1}) < 1e-6);
}

}  // namespace camkit::test
