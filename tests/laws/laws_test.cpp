// Seeded sessions in which the user's input is mixed with what apps do between updates, for every controller
// and every pair of settings. laws.hpp checks each update; the laws that span several are checked here.
#include "laws.hpp"

#include "../support/endurance.hpp"

namespace camkit::test::laws {
namespace {

class Session {
public:
    // `controller` is one of the five, or from 5 on a Navigator in that mode less 5.
    Session(unsigned seed, const Option& one, const Option& other, int controller)
        : random_(seed), app_(app_for(random_)) {
        app_.uses_navigator = controller >= 5;
        app_.set_mode(static_cast<Mode>(controller >= 5 ? controller - 5 : controller));
        one.apply(app_);
        other.apply(app_);
        app_.hand_out_settings();
        hertz_ = random_.below(2) == 0 ? 20 : 50;
    }

    // Returns what is broken, if anything.
    std::string run(int actions) {
        come_to_rest();
        for (int action = 0; action < actions && fault_.empty(); ++action) {
            act_as_user(random_gesture(), 1 + static_cast<int>(random_.below(5)));
            if (random_.below(2) == 0) act_as_app();
            if (random_.below(3) == 0) come_to_rest();
        }
        come_to_rest();
        if (fault_.empty()) check_one_gesture_from_rest();
        return fault_;
    }

private:
    static App app_for(Random& random) {
        const double scales[] = {0.001, 1, 1000};
        const double scale = scales[random.below(3)];
        const World world{scale, random.below(2) == 0 ? dvec3(0.0) : dvec3(4000, -3000, 2000) * scale,
                          random.below(2) == 0 ? dvec3(0, 1, 0) : dvec3(0, 0, 1)};
        App app{world, Camera(world.at({1, 2, 5}), world.at({0, 0.5, 0}), world.up)};
        app.camera.lens().set_clip_space(ClipSpace::vulkan);
        app.settings.speed = 3 * scale;
        app.settings.min_distance = scale / 100;
        app.settings.max_distance = scale * 100;
        return app;
    }

    void note(const char* fault) {
        if (fault != nullptr && fault_.empty()) {
            fault_ = std::string("law ") + fault + ", after " + last_deed_;
        }
    }

    bool frame(Input input) {
        input.cursor_x = cursor_.x += input.look_x + input.pan_x;
        input.cursor_y = cursor_.y += input.look_y + input.pan_y;
        const Camera before = app_.camera;
        const bool was_gliding = app_.controller().is_gliding();
        const bool returned = app_.controller().update(app_.camera, input, 1 / hertz_);
        const Step step{app_, before, input, was_gliding, returned, std::exchange(is_at_rest_, false)};
        const bool is_press = !std::exchange(is_dragging_, input.dragging) && input.dragging;
        const auto pivot = &app_.controller() == &app_.navigator ? app_.navigator.pivot()
                           : app_.mode == Mode::orbit            ? app_.orbit.pivot()
                                                                 : app_.trackball.pivot();
        for (const char* fault :
             {what_the_app_set_stays(step), the_subject_stays_in_sight(app_),
              the_user_acts_on_the_picture(step, pivot, is_press), a_target_stays_in_the_picture(app_),
              limits_and_switches_hold(step), it_tells_of_each_change(step)}) {
            note(fault);
        }
        if (writes_pose_back_) {
            app_.camera.set_pose(app_.camera.pose());
            app_.camera.set_view_matrix(app_.camera.view_matrix());
        }
        return returned;
    }

    // One frame's worth.
    Input random_gesture() {
        const dvec3 amount = random_.point(1);
        switch (random_.below(4)) {
            case 0: {
                Input look = input_of({{&Input::look_x, 60 * amount.x}, {&Input::look_y, 60 * amount.y}});
                look.dragging = true;
                look.grabbing = amount.z > 0;
                look.orbit_x = look.grabbing ? look.look_x : 0;
                look.orbit_y = look.grabbing ? look.look_y : 0;
                return look;
            }
            case 1: {
                Input pan = input_of({{&Input::pan_x, 40 * amount.x}, {&Input::pan_y, 40 * amount.y}});
                pan.dragging = pan.grabbing = true;
                return pan;
            }
            case 2:
                return amount.y > 0.4 ? input_of(&Input::pinch, amount.x * 0.3)
                                      : input_of(&Input::scroll, amount.x * 2);
            default:
                return input_of(input_fields[random_.below(6)], amount.x > 0 ? 1 : -1);
        }
    }

    void act_as_user(const Input& gesture, int frames) {
        cursor_ = app_.camera.lens().viewport() * dvec2(random_.between(0.1, 0.9), random_.between(0.1, 0.9));
        for (int i = 0; i < frames; ++i) frame(gesture);
        frame({});
    }

    // As a loop does that sleeps when nothing has changed.
    void come_to_rest() {
        const double most = (app_.has_walls() ? 5 : 2) * hertz_;  // a boom eases out slowly
        int frames = 0;
        while ((frame({}) || app_.controller().is_gliding()) && frames < most) ++frames;
        if (frames >= most) note("6: it does not come to rest");
        if (frame({}) || frame({})) note("6: it moves on after a frame at rest");
        is_at_rest_ = true;
    }

    Camera random_view() {
        const dvec3 center = random_.point(2);
        Camera view = app_.camera.with_view(app_.world.at(center + dvec3(0, 0, random_.between(1, 11))),
                                            app_.world.at(center));
        view.set_orbit(random_.angle(), random_.angle(85), view.focus_distance());
        return view;
    }

    // With a scene to keep them out, it also has planes that would cut this one.
    Camera foreign_view() {
        Camera view = random_view();
        view.set_scene(Box{dvec3(200 * app_.world.scale), dvec3(201 * app_.world.scale)});
        if (app_.settings.scene && !app_.planes) {
            view.lens().set_clip_planes(2 * app_.world.scale, 3 * app_.world.scale);
        }
        return view;
    }

    void show_to_the_end(const Box& box) {
        app_.has_shown = true;
        app_.controller().show(box, 0.1);
        come_to_rest();
        if (app_.has_target() || app_.has_walls() || app_.has_floor()) return;  // they come first
        const double margin = 1e-3 * app_.world.scale;
        const dvec2 viewport = app_.camera.lens().viewport();
        const bool is_held_in =
            app_.circles() && distance_of(app_.camera) > app_.settings.max_distance - margin;
        for (const dvec3& corner : corners_of(box)) {
            const dvec3 seen = project(app_.camera, corner).value_or(dvec3(-1.0));
            const bool is_in_picture =
                is_held_in || dvec2(seen) == glm::clamp(dvec2(seen), dvec2(0.0), viewport);
            if (!is_in_picture || seen.z <= app_.camera.lens().near_plane() ||
                seen.z >= app_.camera.lens().far_plane()) {
                note("2: show cuts its box");
            }
        }
    }

    void run_the_hero() {
        if (!app_.settings.target || app_.settings.obstacles) return;  // it would leave the room
        const dvec3 start = *app_.settings.target;
        const dvec3 velocity = random_.direction() * 30.0 * app_.world.scale;
        const double usual_hertz = hertz_;
        for (int step = 0; step < 6; ++step) {
            hertz_ = random_.between(10, 150);
            app_.settings.target = step < 5 ? *app_.settings.target + velocity / hertz_ : start;
            app_.hand_out_settings();
            frame({});
        }
        hertz_ = usual_hertz;
    }

    void glide_with_nudges() {
        app_.controller().glide_to(random_view(), 0.2);
        for (long left = std::lround(0.2 * hertz_); left > 0; --left) {
            if (!app_.controller().is_gliding()) note("1: a nudge ended a glide");
            frame({});
            app_.camera.move(random_.point(app_.world.scale / 100));
        }
        if (app_.controller().is_gliding()) note("5: a glide is late after nudges");
    }

    // It stays through the next update, unless a target, a wall or a glide asks for another.
    void place(const char* deed, const std::function<void()>& call) {
        last_deed_ = deed;
        const bool was_gliding = app_.controller().is_gliding();
        const Camera earlier = app_.camera;
        call();
        note(the_subject_stays_in_sight(app_));
        const bool is_new = gap(app_.camera, earlier) > 1e-3 * app_.world.scale && tilt(app_.camera) < 1e-9;
        if (frame({}) && is_new && !was_gliding && !app_.has_target() && !app_.has_walls()) {
            note("1: the view that the app set did not stay");
        }
    }

    void act_as_app() {
        Camera& camera = app_.camera;
        BuiltInController& controller = app_.controller();
        const Box part{app_.world.origin - app_.world.scale, app_.world.origin + 0.5 * app_.world.scale};
        const bool is_flat = is_orthographic(camera);
        const double seconds = 0.2 * static_cast<double>(random_.below(3));
        const std::pair<const char*, std::function<void()>> deeds[] = {
            {"take_view", [&] { place("take_view", [&] { camera.take_view(random_view()); }); }},
            {"assignment", [&] { place("assignment", [&] { camera = random_view(); }); }},
            {"a path",
             [&] {
                 Path path;
                 path.add(0, camera);
                 path.add(1, random_view());
                 for (const double time : {0.3, 0.6}) {
                     place("a path", [&] { camera.take_view(path.sample(time)); });
                 }
             }},
            {"a switch and frame()",
             [&] {
                 if (app_.planes) return;  // frame() moves planes that are set
                 app_.set_mode(static_cast<Mode>(random_.below(6)));
                 app_.controller().stop();
                 place("a switch and frame()", [&] { camkit::frame(camera, part); });
             }},
            {"a move", [&] { camera.move(random_.point(app_.world.scale / 10)); }},
            {"look_at",
             [&] {
                 // The next update restores the distance, which the checks on zooming would take for a zoom.
                 const bool may_zoom =
                     app_.settings.can_zoom && app_.settings.min_distance < app_.world.scale;
                 if (app_.has_target() && may_zoom) camera.look_at(*app_.settings.target);
             }},
            {"a lens", [&] { camera.lens().set_vertical_fov(Angle::degrees(random_.between(30, 80))); }},
            {"planes",
             [&] {
                 if (!app_.settings.scene || app_.planes || random_.below(4) == 0) {
                     app_.set_planes(random_.between(0.05, 0.1), 600);
                 }
             }},
            {"a resize",
             [&] { camera.lens().set_viewport(random_.between(400, 1200), random_.between(400, 900)); }},
            {"glide_to", [&] { controller.glide_to(random_view(), seconds), frame({}), frame({}); }},
            {"a glide to a camera with a lens of its own",
             [&] {
                 const Camera view = random_view();
                 controller.glide_to(
                     Camera(view.precise_position(), view.precise_view_center(), app_.world.up), seconds);
                 frame({}), frame({});
             }},
            {"show", [&] { app_.has_shown = true, controller.show(part, seconds), frame({}); }},
            {"show, to its end", [&] { show_to_the_end(part); }},
            {"a bookmark from another scene",
             [&] { place("a bookmark", [&] { camera.take_view(foreign_view()); }); }},
            {"a glide to such a bookmark",
             [&] { controller.glide_to(foreign_view(), seconds), frame({}), frame({}); }},
            {"a nudge in every frame of a glide", [&] { glide_with_nudges(); }},
            {"a glide to the other projection",
             [&] {
                 if (app_.planes) return;  // set_projection() moves a far plane that is set
                 Camera goal = controller.destination(camera);
                 goal.set_projection(is_flat ? Projection::perspective : Projection::orthographic);
                 controller.glide_to(goal, seconds), frame({});
             }},
            {"a switch of mode",
             [&] {
                 app_.set_mode(static_cast<Mode>(random_.below(6)));
                 if (&app_.controller() != &controller) app_.controller().take_over();
             }},
            {"another controller",
             [&] {
                 app_.uses_navigator = !app_.uses_navigator;
                 if (&app_.controller() != &controller) app_.controller().take_over();
             }},
            {"zoom_to",
             [&] {
                 if (app_.circles()) {
                     controller.zoom_to(random_.between(0.5, 12) * app_.world.scale, seconds), frame({});
                 }
             }},
            {"a fall, a drive and a teleport, in uneven frames", [&] { run_the_hero(); }},
            {"a step of the hero", [&] {
                 if (!app_.settings.target) return;
                 app_.settings.target = app_.world.at(random_.point(2.5));
                 app_.hand_out_settings();
             }}};
        const auto& [name, deed] = deeds[random_.below(std::size(deeds))];
        last_deed_ = name;
        deed();
        note(the_subject_stays_in_sight(app_));
        is_at_rest_ = false;
    }

    // A tenth of a second of `gesture`, which is for all of that time, and then rest.
    Camera after(Input gesture, double hertz, bool writes_pose_back) {
        Session twin = *this;
        twin.hertz_ = hertz;
        twin.writes_pose_back_ = writes_pose_back;
        twin.cursor_ = app_.camera.lens().viewport() * 0.4;
        const int frames = static_cast<int>(hertz / 10);
        for (const auto field : {&Input::look_x, &Input::look_y, &Input::orbit_x, &Input::orbit_y,
                                 &Input::pan_x, &Input::pan_y}) {
            gesture.*field /= frames;
        }
        for (int i = 0; i < frames; ++i, gesture.scroll = gesture.pinch = 0) twin.frame(gesture);
        twin.come_to_rest();
        if (fault_.empty()) fault_ = twin.fault_;
        return twin.app_.camera;
    }

    void check_one_gesture_from_rest() {
        last_deed_ = "the last gesture";
        const Navigator::Settings& settings = app_.settings;
        const Camera& start = app_.camera;
        const Input gesture = random_gesture();
        const Camera slow = after(gesture, 30, false);
        const auto apart = [&](const Camera& other) {
            return gap(other.precise_position(), slow.precise_position()) /
                       (app_.world.scale + slow.focus_distance()) +
                   glm::radians(turn_between(other, slow));
        };
        if (apart(after(gesture, 30, true)) > 1e-6) note("5: writing the pose back changed the motion");
        // A ball is turned by the path of the cursor, which more frames follow more closely.
        const bool rolls_ball = app_.mode == Mode::trackball && gesture.look_x != 0;
        // A pick, a pan and the floor go by the drawn eye, which a wall pulls in from one frame to the next.
        // And a rolled view levels as it turns.
        const bool is_level = !app_.stays_level() || gap(start.roll_angle(), 0_deg) < 1e-9;
        const bool is_pan = gesture.pan_x != 0 || gesture.right != 0 || gesture.up != 0;
        // Near the horizon the ground slips under the cursor.
        const auto is_near_horizon = [&](const dvec2& drag) {
            const dvec2 at = start.lens().viewport() * 0.4 + drag;
            return glm::dot(ray_through(start, at.x, at.y).direction, app_.world.up) > -0.07;
        };
        const bool slips = app_.has_ground() && settings.pan_on_ground && gesture.pan_x != 0 &&
                           (is_near_horizon({0, 0}) || is_near_horizon({gesture.pan_x, gesture.pan_y}));
        const bool has_one_end = !rolls_ball && !slips && is_level &&
                                 !(app_.has_walls() && (settings.pick || is_pan || app_.has_floor()));
        if (has_one_end && apart(after(gesture, 120, false)) > 0.05) {
            note("6: it rests at another place at another frame rate");
        }

        // A flick adds half_life / ln 2 seconds of its speed, and the floor may tilt the view.
        const double pixels = glm::length(dvec2(gesture.look_x, gesture.look_y));
        const double asked =
            1.75 * 0.35 * pixels +
            9 * (std::abs(gesture.yaw_rate) + std::abs(gesture.pitch_rate) + std::abs(gesture.roll_rate));
        if (is_level && !rolls_ball && !app_.has_floor() && turn_between(start, slow) > asked + 1e-6) {
            note("5: it turned further than was asked");
        }
        const bool only_turns = pixels > 0 && !settings.pick && !app_.has_target() && !app_.has_floor() &&
                                app_.mode != Mode::editor && !(settings.collide && is_orthographic(start));
        const auto held = [&](const Camera& camera) {
            const bool holds_center = app_.circles() || (is_orthographic(camera) && app_.mode != Mode::walk);
            return holds_center ? camera.precise_view_center() : camera.precise_position();
        };
        if (only_turns && gap(held(start), held(slow)) > app_.world.rounding()) {
            note("5: a turn moved the camera");
        }

        const bool is_stuck = turn_between(start, after(input_of(&Input::yaw_rate, 1), 10, false)) +
                                  turn_between(start, after(input_of(&Input::yaw_rate, -1), 10, false)) <
                              0.1;
        if (is_stuck && (settings.can_turn || !app_.circles())) note("5: it cannot turn either way");
    }

    Random random_;
    App app_;
    double hertz_ = 60;
    dvec2 cursor_{400, 300};
    bool is_at_rest_ = false, is_dragging_ = false, writes_pose_back_ = false;
    const char* last_deed_ = "the start";
    std::string fault_;
};

}  // namespace

TEST_CASE("laws: they hold for every controller and every pair of settings") {
    const char* const controllers[] = {"FlyController",        "WalkController",       "FreeLookController",
                                       "OrbitController",      "TrackballController",  "Navigator, fly",
                                       "Navigator, walk",      "Navigator, free_look", "Navigator, orbit",
                                       "Navigator, trackball", "Navigator, editor"};
    Reports reports;
    unsigned seed = 0;
    for (long round = endurance_length(100) + 5; round > 0; --round) {
        for (const Option* one = std::begin(options); one != std::end(options); ++one) {
            for (const Option* other = one; other != std::end(options); ++other) {
                for (int controller = 0; controller < 11; ++controller) {
                    const std::string fault = Session(++seed, *one, *other, controller).run(12);
                    CHECK_MESSAGE(fault.empty(), fault, "; seed ", seed, ", ",
                                  std::string(controllers[controller]), ", with ", std::string(one->name),
                                  " and ", std::string(other->name));
                }
            }
        }
    }
    CHECK(reports.take_count() == 0);
}

}  // namespace camkit::test::laws
