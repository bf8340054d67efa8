// With nothing set, at any size of scene.
#include "../support/endurance.hpp"
#include "../support/random.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

Box box_of_size(double size) {
    return {dvec3(-0.5, 0, -0.3) * size, dvec3(0.5, 0.2, 0.3) * size};
}

bool is_between_the_planes(const Camera& camera, const dvec3& point) {
    const double depth = glm::dot(point - camera.precise_position(), camera.precise_forward());
    return depth > camera.lens().near_plane() && depth < camera.lens().far_plane();
}

bool shows_whole(const Camera& camera, const Box& box) {
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
        if (!is_between_the_planes(camera, glm::mix(box.low, box.high, high))) return false;
    }
    return true;
}

}  // namespace

TEST_CASE_TEMPLATE("endurance: from 0.1 mm to 10,000 km, no orbit, zoom or glide clips the view center", C,
                   CIRCLING_CONTROLLERS) {
    for (unsigned seed = 0; seed < endurance_length(2400); ++seed) {
        Random random(seed);
        const Box scene = box_of_size(std::pow(10, seed % 12 - 4.0));
        User<C> user{Camera({1, 1, 1}, {0, 0, 0}, seed % 5 == 0 ? dvec3(0, 0, 1) : dvec3(0, 1, 0))};
        if (seed / 12 % 2 == 1) user.camera.set_projection(Projection::orthographic);
        REQUIRE(frame(user.camera, scene));
        bool holds = shows_whole(user.camera, scene);
        Camera earlier = user.camera;
        for (int gesture = 0; gesture < 30; ++gesture) {
            const dvec3 amount = random.point(1);
            const Input inputs[] = {
                input_of({{&Input::look_x, 30 * amount.x}, {&Input::look_y, 30 * amount.y}}),
                input_of(&Input::scroll, 3 * amount.z), Input()};
            const std::size_t kind = random.below(3);
            if (kind == 2) {
                if (amount.x > 0.5) {
                    earlier.set_projection(amount.y > 0 ? Projection::perspective : Projection::orthographic);
                }
                user.controller.glide_to(std::exchange(earlier, user.camera), amount.z > 0 ? 0.15 : 0.4);
            }
            for (int step = 0; step < 10; ++step) {
                user.frame(inputs[kind]);
                const glm::vec4 clip =
                    user.camera.projection_matrix() * glm::vec4(0, 0, -user.camera.focus_distance(), 1);
                holds = holds && is_between_the_planes(user.camera, user.camera.precise_view_center()) &&
                        std::abs(clip.z) <= clip.w;
            }
        }
        CHECK_MESSAGE(holds, "seed ", seed);
    }
}

TEST_CASE("scale: the wheel loses neither the subject nor a framed site") {
    for (const double notches : {26.0, -26.0}) {
        User<OrbitController> user{Camera({0, 0, 10}, {0, 0, 0})};
        user.frame(input_of(&Input::scroll, notches));
        CHECK(Frustum(user.camera).may_see(dvec3(0.0)));
    }
    User<OrbitController> user{Camera({0, 1, 2}, {0, 0, 0})};
    frame(user.camera, box_of_size(5000));
    user.frame(input_of(&Input::scroll, -4));
    CHECK(shows_whole(user.camera, box_of_size(5000)));
}

TEST_CASE_TEMPLATE(
    "scale: a 2 mm part is magnified a thousand times and comes back, and a limit that is set holds", C,
    CIRCLING_CONTROLLERS) {
    for (const auto projection : {Projection::perspective, Projection::orthographic}) {
        User<C> user;
        user.camera.set_projection(projection);
        frame(user.camera, box_of_size(0.002));
        const auto seen = [&] { return user.camera.lens().view_size(user.camera.focus_distance()).y; };
        const double whole = seen();
        for (const double notches : {1.0, -5.0, 5.0}) user.frame(input_of(&Input::scroll, notches));
        CHECK(gap(whole / seen(), 1.2) < 1e-9);
        for (int notch = 0; notch < 100; ++notch) user.frame(input_of(&Input::scroll));
        CHECK(gap(whole / seen(), 1000) < 1e-6);

        user.frame(input_of(&Input::scroll, -60));
        user.controller.settings.min_distance = 0.01;
        user.frame(input_of(&Input::scroll, 100));
        CHECK(gap(seen(), 0.01 * Lens().view_size(1).y) < 1e-12);
    }
}

TEST_CASE_TEMPLATE("scale: a notch is a tenth of the speed unless it is set, and the speed stops at a crawl",
                   C, TRAVELLING_CONTROLLERS) {
    User<C> user;
    user.controller.settings.speed = 100;
    user.frame(input_of(&Input::scroll));
    CHECK(user.camera.precise_position().z == -10);
    user.controller.settings.scroll_distance = 0.5;
    user.frame(input_of(&Input::scroll));
    CHECK(user.camera.precise_position().z == -10.5);

    user.controller.settings.scroll_action = ScrollAction::speed;
    user.frame(input_of(&Input::scroll, -123));
    const dvec3 center = user.camera.precise_view_center();
    hold(user.controller, user.camera, input_of(&Input::right), 1);
    CHECK(gap(project(user.camera, center).value().x, 400) > 1);
}

TEST_CASE("fit_to: it sets ordinary settings, and from then on the planes keep the scene in sight") {
    for (const double size : {0.002, 5000.0}) {
        const Box scene = box_of_size(size);
        const double diagonal = gap(scene.low, dvec3(scene.high));
        User<Navigator> user{Camera({1, 1, 1}, {0, 0, 0})};
        frame(user.camera, scene);
        const auto& settings = user.controller.settings;
        CHECK(user.controller.fit_to(scene));

        Reports reports;
        for (const Box& bad :
             {Box{{1, 1, 1}, {0, 0, 0}}, Box{{0, 0, 0}, {nan, 1, 1}}, Box{{1, 1, 1}, {1, 1, 1}}}) {
            CHECK(!user.controller.fit_to(bad));
            CHECK(contains(reports.take(), "fit_to"));
        }
        CHECK(gap(settings.speed * 3 / diagonal, 1) < 1e-12);
        CHECK(gap(settings.max_distance / 100 / diagonal, 1) < 1e-12);
        CHECK(settings.min_distance == automatic);
        CHECK(user.frame());
        CHECK(!user.frame());

        user.controller.set_mode(Navigator::Mode::orbit);
        user.controller.glide_to(dvec3(0, 1, -2) * size, {0, 0, 0});
        for (int step = 0; step < 60; ++step) {
            user.frame(step < 40 ? Input() : input_of(&Input::scroll, -1));
            CHECK(shows_whole(user.camera, scene));
            if (step == 29) CHECK(gap(user.camera.precise_position() / size, {0, 1, -2}) < 1e-12);
        }
    }
}

}  // namespace camkit::test
