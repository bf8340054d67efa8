// Long random sessions with all of a viewer's settings at once.
#include "../support/endurance.hpp"
#include "../support/random.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

template <typename C>
class Session {
public:
    static constexpr bool is_orbit = !std::is_same_v<C, TrackballController>;

    explicit Session(unsigned seed) : random_(seed) {
        const dvec3 skies[] = {{0, 1, 0}, {0, 0, 1}, random_.direction()};
        const dvec3 up = skies[seed % 3];
        const dvec3 center = glm::round(random_.point(coin() ? 1e6 : 10));
        Camera& camera = user_.camera = Camera(center, center + dvec3(1, 2, 3), up);
        camera.set_angles(random_.angle(), -40_deg);
        camera.set_focus_distance(12);
        camera.move_local({0, 0, 12});
        if (coin()) camera.set_projection(Projection::orthographic);

        const double rates[] = {20, 60, 240};
        user_.hertz = rates[random_.below(3)];
        auto& settings = user_.controller.settings;
        settings.half_life = coin() ? 0.1 : 0;
        settings.coast_half_life = coin() ? 0.2 : 0;
        settings.zoom_to_cursor = coin();
        settings.min_distance = 2;
        settings.max_distance = 60;
        const dvec3 reach = seed % 3 < 2 && coin() ? (1.0 - up) * 15.0 : dvec3(15, 6, 9);  // flat, or not
        settings.bounds = Box{center - reach, center + reach};
        if (coin()) user_.pick_the_ground(user_.center_height() + random_.between(-1, 1));
        if constexpr (is_orbit) {
            settings.pan_on_ground = coin();
            settings.min_height = user_.center_height() + random_.between(-3, 1);
            settings.look_per_pixel = 0.3_deg;
            settings.heading_center = camera.heading();
            settings.max_heading = coin() ? 100_deg : 180_deg;
            if (coin()) settings.min_pitch = -70_deg;
        }
    }

    // One gesture and a pause. Returns the rule that was broken, if any.
    std::string act() {
        user_.cursor = {random_.between(0, 800), random_.between(0, 600)};
        const std::size_t kind = random_.below(5);
        const dvec2 drag = dvec2(random_.point(1500)) / user_.hertz;
        const Input gestures[] = {input_of({{&Input::look_x, drag.x}, {&Input::look_y, drag.y}}),
                                  input_of({{&Input::pan_x, drag.x}, {&Input::pan_y, drag.y}}),
                                  input_of(&Input::scroll, drag.x / 40),
                                  input_of(input_fields[random_.below(6)], coin() ? 1 : -1), Input()};
        if constexpr (std::is_same_v<C, Navigator>) {
            user_.controller.set_mode(static_cast<Navigator::Mode>(random_.below(5)));
            user_.controller.set_mode(Navigator::Mode::orbit);
        }
        if (kind == 4) user_.controller.glide_to(earlier_.value_or(user_.camera), 0.3);
        if (kind == 0) earlier_ = user_.camera;
        const int frames = static_cast<int>(random_.between(0.05, 0.4) * user_.hertz);
        for (int frame = 0; frame < 2 * frames; ++frame) {
            const Camera before = user_.camera;
            was_gliding_ = user_.controller.is_gliding();
            const bool changed =
                user_.frame(frame < frames ? gestures[kind] : Input(), frame < frames && kind < 2);
            if (changed != (user_.camera != before)) return "what update returns";
            if (const char* rule =
                    broken_rule(before, kind == 1 && user_.controller.settings.half_life == 0)) {
                return rule;
            }
        }
        return "";
    }

    // Whether each kind of motion is still possible in one direction or the other.
    std::string stuck_in() {
        if (user_.settle() > 14 * 0.2) return "coming to rest";
        while (user_.controller.is_gliding()) user_.frame();  // a limit may hold it still for a while
        user_.cursor = {400, 300};
        // Off the floor, where a steep view cannot zoom in.
        user_.frame(input_of({{&Input::look_y, 20}, {&Input::scroll, -1}}));
        user_.settle();
        for (const auto& [name, one, other] : {std::tuple("yaw", &Input::look_x, &Input::look_x),
                                               {"pitch", &Input::look_y, &Input::look_y},
                                               {"pan", &Input::pan_x, &Input::pan_y},
                                               {"zoom", &Input::scroll, &Input::scroll}}) {
            double moved = 0;
            for (const Input& input :
                 {input_of(one, 3), input_of(one, -3), input_of(other, 3), input_of(other, -3)}) {
                // The ground may be nearer than min_distance in one half of the picture.
                for (const double cursor_y : {100.0, 500.0}) {
                    User<C> trial = user_;
                    trial.cursor.y = cursor_y;
                    trial.frame(input);
                    moved += gap(trial.camera, user_.camera) +
                             gap(trial.camera.lens().view_size(1), user_.camera.lens().view_size(1));
                }
            }
            if (moved < 1e-5) {
                return std::string("stuck in ") + name;
            }
        }
        return "";
    }

private:
    bool coin() { return random_.below(2) == 0; }

    const char* broken_rule([[maybe_unused]] const Camera& before, [[maybe_unused]] bool is_panning) const {
        const Camera& camera = user_.camera;
        const auto& settings = user_.controller.settings;
        const dvec3 center = camera.precise_view_center();
        const Box box = settings.bounds.value();
        if (gap(center, glm::clamp(center, dvec3(box.low), dvec3(box.high))) > 1e-7) return "bounds";
        const double distance = camera.lens().view_size(camera.focus_distance()).y / Lens().view_size(1).y;
        if (distance < 2 - 1e-9 || distance > 60 + 1e-9) return "distance";
        if constexpr (is_orbit) {
            if (user_.eye_height() < settings.min_height.value()) return "floor";
            if (tilt(camera) > 1e-8) return "horizon";
            const Angle by_default = was_gliding_ ? -90_deg : -89_deg;
            const Angle lowest = std::min(settings.min_pitch.value_or(by_default), before.pitch_angle());
            if (camera.pitch_angle() < lowest - 1e-9_deg) return "pitch";
            const bool only_pans = camera.precise_forward() == before.precise_forward() &&
                                   camera.focus_distance() == before.focus_distance();
            const double rise = glm::dot(center - before.precise_view_center(), camera.precise_world_up());
            if (settings.pan_on_ground && only_pans && (is_panning || !settings.pick) && !was_gliding_ &&
                std::abs(rise) > 1e-7) {
                return "ground";
            }
            if (gap(camera.heading(), settings.heading_center) > settings.max_heading.in_degrees() + 1e-6) {
                return "heading";
            }
        }
        return nullptr;
    }

    Random random_;
    User<C> user_;
    std::optional<Camera> earlier_;
    bool was_gliding_ = false;
};

}  // namespace

TEST_CASE_TEMPLATE("endurance: in random sessions every limit holds, and the camera never gets stuck", C,
                   CIRCLING_CONTROLLERS, Navigator) {
    for (unsigned seed = 0; seed < endurance_length(2400); ++seed) {
        Session<C> session(seed);
        std::string fault;
        int gesture = 0;
        for (; gesture < 60 && fault.empty(); ++gesture) {
            fault = session.act();
            if (fault.empty() && gesture % 10 == 9) fault = session.stuck_in();
        }
        CHECK_MESSAGE(fault.empty(), fault, " in session ", seed, ", gesture ", gesture);
    }
}

TEST_CASE(
    "endurance: in random sessions with switches a Navigator moves as the five do, and none goes wrong") {
    for (unsigned seed = 0; seed < endurance_length(2400); ++seed) {
        Random random(seed);
        User<Navigator> user{random.level_camera(seed % 2 == 0 ? 10 : 1e6)};
        if (seed % 3 == 0) user.camera.set_projection(Projection::orthographic);
        FlyController fly;
        WalkController walk;
        FreeLookController free_look;
        OrbitController orbit;
        TrackballController trackball;
        Controller* const five[] = {&fly, &walk, &free_look, &orbit, &trackball};
        user.controller.settings.half_life = fly.settings.half_life = walk.settings.half_life =
            free_look.settings.half_life = orbit.settings.half_life = trackball.settings.half_life =
                seed % 4 < 2 ? 0 : 0.1;
        user.controller.settings.min_distance = orbit.settings.min_distance =
            trackball.settings.min_distance = 0.01;
        user.controller.settings.coast_half_life = orbit.settings.coast_half_life =
            trackball.settings.coast_half_life = 0.2;

        Camera camera = user.camera;
        bool holds = true;
        for (int gesture = 0; gesture < 40; ++gesture) {
            const auto mode = static_cast<Navigator::Mode>(random.below(5));
            Controller& controller = *five[static_cast<std::size_t>(mode)];
            if (mode != user.controller.mode()) controller.stop();
            user.controller.set_mode(mode);
            const auto field = input_fields[random.below(11)];
            const Input input = input_of(field, random.between(-1, 1) * (field == &Input::scroll ? 1 : 20));
            for (int frame = 0; frame < 12; ++frame) {
                const Camera before = camera;
                const bool changed =
                    user.controller.update(user.camera, frame < 8 ? input : Input(), frame_time);
                controller.update(camera, frame < 8 ? input : Input(), frame_time);
                holds =
                    holds && user.camera == camera && changed == (camera != before) && skew(camera) < 1e-12;
            }
        }
        CHECK_MESSAGE(holds, "seed ", seed);
    }
}

}  // namespace camkit::test
