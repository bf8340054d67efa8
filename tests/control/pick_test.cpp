// Orbiting, panning and zooming with ZoomSettings::pick.
#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// A user with a mouse, in a scene that every ray meets at `depth`.
template <typename C>
struct Picker {
    Picker(const Camera& start, double half_life) : camera(start) {
        controller.settings.half_life = half_life;
        controller.settings.pick = [this](const Ray& ray) {
            ++asked;
            point = ray.origin + ray.direction * (depth / glm::dot(ray.direction, camera.precise_forward()));
            return std::optional(point);
        };
    }
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;

    bool frame(Input input, bool dragging) {
        cursor += dvec2(input.look_x + input.pan_x, input.look_y + input.pan_y);
        input.cursor_x = cursor.x;
        input.cursor_y = cursor.y;
        input.dragging = dragging;
        return controller.update(camera, input, frame_time);
    }
    dvec2 point_on_screen() const { return dvec2(project(camera, point).value()); }

    Camera camera;
    C controller;
    dvec2 cursor{250, 420};
    double depth = 23;
    dvec3 point{0, 0, 0};
    int asked = 0;
};

template <typename Test>
void for_each_lens_and_smoothing(Test test) {
    Random random;
    for (const bool is_orthographic : {false, true}) {
        for (const double half_life : {0.0, 0.1}) {
            Camera camera({3, 4, 9}, {0, 1, 0});
            use_whole_lens(camera, off_centre_lens(random, Lens()));
            camera.lens().set_viewport(800, 600);
            if (is_orthographic) camera.set_projection(Projection::orthographic);
            test(camera, half_life);
        }
    }
}

}  // namespace

TEST_CASE_TEMPLATE("pick: a drag turns about the point under the cursor, and asks once even if it rests", C,
                   CIRCLING_CONTROLLERS) {
    for_each_lens_and_smoothing([](const Camera& start, double half_life) {
        Picker<C> user(start, half_life);
        CHECK_FALSE(user.frame({}, true));
        for (int frame = 0; frame < 200; ++frame) {
            const bool moves = frame < 40 && frame / 10 % 2 == 0;
            user.frame(moves ? input_of({{&Input::look_x, 9}, {&Input::look_y, -4}}) : Input(), frame < 39);
            CHECK(gap(project(user.camera, user.point).value(), {250, 420, 23}) < 1e-8);
        }
        CHECK(user.asked == 1);
        CHECK(gap(user.camera.precise_forward(), start.precise_forward()) > 0.2);

        // The point is let go, so keys turn about the view center again.
        const dvec3 center = user.camera.precise_view_center();
        user.frame(input_of(&Input::yaw_rate), false);
        CHECK(gap(user.camera.precise_view_center(), center) < 1e-12);
    });
}

TEST_CASE_TEMPLATE("pick: a pan holds the point under the cursor, also if the app never sets dragging", C,
                   CIRCLING_CONTROLLERS) {
    for_each_lens_and_smoothing([](const Camera& start, double half_life) {
        for (const bool dragging : {true, false}) {
            Picker<C> user(start, half_life);
            for (int frame = 0; frame < 10; ++frame) {
                user.frame(input_of({{&Input::pan_x, 17}, {&Input::pan_y, -8}}), dragging);
                CHECK(gap(user.point_on_screen(), user.cursor) < 1e-8);
            }
            CHECK(user.asked == 1);
        }
    });
}

TEST_CASE_TEMPLATE("pick: the wheel closes in on the point, past the old view center", C,
                   CIRCLING_CONTROLLERS) {
    for_each_lens_and_smoothing([](const Camera& start, double half_life) {
        Picker<C> user(start, half_life);
        user.frame(input_of(&Input::scroll, 10), false);
        const dvec3 beside = unproject(start, 251, 420, 23);
        for (int frame = 0; frame < 200; ++frame) {
            user.frame({}, false);
            CHECK(gap(user.point_on_screen(), user.cursor) < 1e-8);
        }
        CHECK(gap(project(user.camera, beside).value().x, 250 + std::pow(1.2, 10)) < 1e-8);
        CHECK(user.asked == 1);
    });
}

TEST_CASE_TEMPLATE("pick: a new point while the camera coasts makes no jump", C, CIRCLING_CONTROLLERS) {
    Picker<C> user(Camera({0, 0, 9}, {0, 0, 0}), 0.3);
    user.frame(input_of(&Input::look_x, 40), true);
    user.frame({}, false);
    user.depth = 4;
    const Camera before = user.camera;
    user.frame({}, true);
    CHECK(user.asked == 2);
    CHECK(gap(user.camera, before) < 0.05);
    CHECK(gap(user.point_on_screen(), user.cursor) < 1e-8);
}

TEST_CASE_TEMPLATE("pick: a miss, a point behind the eye and a non-finite one are no answer", C,
                   CIRCLING_CONTROLLERS) {
    for_each_lens_and_smoothing([](const Camera& start, double half_life) {
        const std::optional<dvec3> answers[] = {std::nullopt,
                                                start.precise_position() - start.precise_forward(),
                                                dvec3(nan, 0, 0), dvec3(0, 0, -infinity)};
        for (const auto& answer : answers) {
            Picker<C> hooked(start, half_life);
            Picker<C> plain(start, half_life);
            hooked.controller.settings.pick = [&](const Ray&) { return answer; };
            plain.controller.settings.pick = nullptr;
            for (int frame = 0; frame < 6; ++frame) {
                const Input input = frame < 3 ? busy_input() : input_of(&Input::scroll);
                hooked.frame(input, frame < 3);
                plain.frame(input, frame < 3);
            }
            CHECK(hooked.camera == plain.camera);
        }
    });
}

}  // namespace camkit::test
