// The six laws of docs/architecture.md. Each check gives what is broken, or null.
#pragma once

#include "app.hpp"

namespace camkit::test::laws {

// One update. The app's camera is as it left it.
struct Step {
    const App& app;
    Camera before;
    Input input;
    bool was_gliding, returned;
    bool was_at_rest;  // nothing was left of earlier input
};

inline bool is_orthographic(const Camera& camera) {
    return camera.lens().projection() == Projection::orthographic;
}

// For an orthographic lens, its perspective twin's.
inline double distance_of(const Camera& camera) {
    return is_orthographic(camera) ? camera.lens().orthographic_height() / 2 /
                                         std::tan(camera.lens().vertical_fov().in_radians() / 2)
                                   : camera.focus_distance();
}

inline double turn_between(const Camera& a, const Camera& b) {
    return glm::degrees(4 * std::asin(gap(a.precise_orientation(), b.precise_orientation()) / 2));
}

inline const char* what_the_app_set_stays(const Step& step) {
    const Lens& lens = step.app.camera.lens();
    const Lens& before = step.before.lens();
    const dvec2 planes(lens.near_plane(), lens.far_plane());
    if (const auto& set = step.app.planes) {
        const bool has_moved_out = planes.x <= set->x * (1 + 1e-12) && planes.y >= set->y * (1 - 1e-12);
        if (step.was_gliding && step.app.has_shown
                ? !has_moved_out
                : planes != dvec2(before.near_plane(), before.far_plane())) {
            return "1: the planes changed";
        }
    }
    if (lens.has_automatic_planes() == step.app.planes.has_value()) return "1: the planes changed their kind";
    const auto& scene = step.app.settings.scene;
    const auto own = step.app.camera.scene();
    if (scene ? !own || own->low != scene->low : own.has_value()) return "1: the scene changed";
    if (lens.viewport() != before.viewport() || lens.clip_space() != before.clip_space()) {
        return "1: the render target changed";
    }
    const bool may_magnify =
        step.was_gliding || step.app.settings.scroll_action == ScrollAction::field_of_view;
    return may_magnify || lens.vertical_fov() == before.vertical_fov() ? nullptr
                                                                       : "1: the field of view changed";
}

inline const char* the_subject_stays_in_sight(const App& app) {
    const Camera& camera = app.camera;
    if (app.planes) return nullptr;
    const double near_plane = camera.lens().near_plane();
    const double far_plane = camera.lens().far_plane();
    if (camera.focus_distance() <= near_plane || camera.focus_distance() >= far_plane) {
        return "2: the view center is cut";
    }
    const auto& scene = app.settings.scene;
    if (!scene) return nullptr;
    const dvec3 eye = camera.precise_position();
    const double focus = camera.focus_distance();
    const double to_scene = gap(eye, glm::clamp(eye, dvec3(scene->low), dvec3(scene->high)));
    const double diagonal = gap(scene->low, dvec3(scene->high));
    const double at_the_eye = std::min(diagonal / 100, std::max(0.1, focus / 100));
    if (!is_orthographic(camera) && near_plane > std::max(to_scene / 4, at_the_eye)) {
        return "2: the near plane is in the scene";
    }
    // One step of a 24-bit depth buffer, at the view center or as far as the scene reaches.
    const double reach = std::min(focus, to_scene + diagonal);
    const double depth_step =
        (is_orthographic(camera) ? far_plane - near_plane : reach * reach / near_plane) / 0x1p24;
    if (depth_step > (is_orthographic(camera) ? 1e-5 * (focus + to_scene + diagonal) : 1e-3 * reach)) {
        return "2: z-fighting";
    }
    for (const dvec3& corner : corners_of(*scene)) {
        const double depth = glm::dot(corner - eye, camera.precise_forward());
        if (depth >= far_plane || (is_orthographic(camera) && depth <= near_plane)) {
            return "2: the scene is cut";
        }
    }
    return nullptr;
}

// Unless a limit keeps the view center from it.
inline const char* a_target_stays_in_the_picture(const App& app) {
    if (!app.has_target() || app.settings.bounds || app.has_floor()) return nullptr;
    const Camera& camera = app.camera;
    const dvec3 to_target = *app.settings.target - camera.precise_position();
    const dvec2 aside(glm::dot(to_target, camera.precise_right()), glm::dot(to_target, camera.precise_up()));
    const dvec2 reach = camera.lens().view_size(glm::dot(to_target, camera.precise_forward())) / 2.0;
    return glm::all(glm::lessThan(glm::abs(aside), reach)) ? nullptr : "2: the target is out of the picture";
}

// `pivot` is the controller's, if it has one.
inline const char* the_user_acts_on_the_picture(const Step& step, const std::optional<dvec3>& pivot,
                                                bool is_press) {
    const auto& [app, before, input, was_gliding, returned, was_at_rest] = step;
    const Navigator::Settings& settings = app.settings;
    if (!app.circles() || was_gliding || !was_at_rest || app.has_target()) return nullptr;
    const dvec2 pan(input.pan_x, input.pan_y);
    const dvec2 pressed = dvec2(input.cursor_x, input.cursor_y) - pan - dvec2(input.look_x, input.look_y);
    const auto picked = settings.pick && settings.can_pan
                            ? settings.pick(ray_through(before, pressed.x, pressed.y))
                            : std::nullopt;
    const auto seen = picked ? project(before, *picked) : std::nullopt;
    const bool holds_pick = seen && (is_orthographic(before) || seen->z <= settings.max_distance);
    if (is_press && input.grabbing && settings.can_turn && holds_pick &&
        !(pivot && gap(*pivot, *picked) < 100 * app.world.rounding())) {
        return "3: the pivot is not under the cursor";
    }

    const bool is_free = !settings.bounds && !(app.travels() && settings.collide) && !app.has_floor() &&
                         !(app.has_ground() && settings.pan_on_ground) && !(app.has_walls() && settings.pick);
    const bool levels_out = app.stays_level() && turn_between(before, app.camera) > 0 && pan != dvec2(0.0);
    if (!is_free || (levels_out && before.roll_angle() != 0_deg)) return nullptr;
    if (is_press && pan != dvec2(0.0) && settings.can_pan && !app.has_walls()) {
        const dvec3 held =
            holds_pick ? *picked : unproject(before, pressed.x, pressed.y, before.focus_distance());
        if (gap(dvec2(project(app.camera, held).value()), pressed + pan) > 0.01) {
            return "3: a pan let the point slip";
        }
    }
    if (is_press && pan != dvec2(0.0) && settings.can_pan && app.has_walls()) {
        const double per_pixel =
            before.lens().view_size(before.focus_distance()).y / before.lens().viewport().y;
        if (gap(gap(app.camera.precise_view_center(), before.precise_view_center()) / per_pixel,
                glm::length(pan)) > 0.01) {
            return "3: a pan has the pace of another distance";
        }
    }
    const bool can_come_in =
        settings.can_zoom && !settings.pick && distance_of(before) > 2.01 * app.world.scale;
    return input.scroll > 0 && !input.dragging && can_come_in &&
                   distance_of(app.camera) >= distance_of(before)
               ? "3: a notch did not come in"
               : nullptr;
}

// A camera that the app has put past a limit can only come back.
inline const char* limits_and_switches_hold(const Step& step) {
    const App& app = step.app;
    const Navigator::Settings& settings = app.settings;
    const auto gets_worse = [&](double tolerance, const auto& excess) {
        return excess(app.camera) > std::max(0.0, excess(step.before)) + tolerance;
    };
    const double rounding = app.world.rounding();
    if (app.stays_level()) {
        const double usual = step.was_gliding ? 90 : 89;
        const double low = settings.min_pitch ? settings.min_pitch->in_degrees() : -usual;
        const double high = settings.min_pitch ? settings.max_pitch->in_degrees() : usual;
        if (gets_worse(1e-6, [&](const Camera& c) {
                return std::max(low - c.pitch_angle().in_degrees(), c.pitch_angle().in_degrees() - high);
            })) {
            return "4: pitch";
        }
        if (gets_worse(1e-4, [&](const Camera& c) {
                return gap(c.heading(), 0_deg) - settings.max_heading.in_degrees();
            })) {
            return "4: heading";
        }
    }
    if (!app.circles()) return nullptr;
    if (app.has_floor() && gets_worse(rounding, [&](const Camera& c) {
            return *settings.min_height - app.world.height_of(c.precise_position());
        })) {
        return "4: the floor";
    }
    const bool is_on_floor = app.has_floor() && app.world.height_of(app.camera.precise_position()) <
                                                    *settings.min_height + rounding;
    // An editor's look and flight are free of the box, and its walls come before the other limits.
    const bool is_editor = app.mode == Mode::editor;
    if (is_editor && settings.collide) {
        const dvec3 eye = app.camera.precise_position();
        if (!step.was_gliding && settings.collide(step.before.precise_position(), eye) != eye) {
            return "4: collide";
        }
        const dvec3 from_middle = glm::abs(eye - app.world.origin);
        if (std::max({from_middle.x, from_middle.y, from_middle.z}) > 6 * app.world.scale - rounding) {
            return nullptr;
        }
    }
    const Input& input = step.input;
    const bool may_fly =
        is_editor && ((settings.half_life > 0 && !step.was_at_rest) || input.look_x != input.orbit_x ||
                      dvec3(input.forward, input.right, input.up) != dvec3(0.0) || input.yaw_rate != 0 ||
                      input.pitch_rate != 0 || app.camera.roll_angle() != step.before.roll_angle());
    for (glm::length_t axis = 0; settings.bounds && !may_fly && axis < 3; ++axis) {
        const auto outside = [&](const Camera& c) {
            return std::max(settings.bounds->low[axis] - c.precise_view_center()[axis],
                            c.precise_view_center()[axis] - settings.bounds->high[axis]);
        };
        if (gets_worse(rounding, outside)) return "4: bounds";
    }
    if (!app.has_walls() && gets_worse(rounding, [&](const Camera& c) {
            return std::max(settings.min_distance - distance_of(c), distance_of(c) - settings.max_distance);
        })) {
        return "4: distance";
    }
    const auto is_in_room = [&](const dvec3& point) {
        return wall_of_room({point, {1, 0, 0}}, app.world.origin, 3 * app.world.scale).has_value();
    };
    const bool is_held_by_floor =
        app.has_floor() && app.world.height_of(app.camera.precise_view_center()) < *settings.min_height;
    if (app.has_walls() && !is_held_by_floor && is_in_room(app.camera.precise_view_center()) &&
        wall_of_room({app.camera.precise_view_center(), {1, 0, 0}}, app.world.origin,
                     2.8 * app.world.scale) &&
        !is_in_room(app.camera.precise_position())) {
        return "4: the eye is behind a wall";
    }
    if (app.has_target() && !is_in_room(app.camera.precise_view_center()) && app.has_walls()) {
        return "4: the view center is behind a wall";
    }

    if (step.was_gliding) return nullptr;
    if (!settings.can_turn && app.camera.precise_forward() != step.before.precise_forward()) {
        return "4: can_turn";
    }
    if (!settings.can_pan && !app.travels() && !app.has_target() &&
        gap(app.camera.precise_view_center(), step.before.precise_view_center()) > rounding) {
        return "4: can_pan";
    }
    if (!settings.can_zoom && !settings.pick && !(is_on_floor && app.mode == Mode::editor) &&
        !app.has_walls() && distance_of(app.camera) != distance_of(step.before)) {
        return "4: can_zoom";
    }
    const bool is_on_target = settings.shoulder == dvec2(0.0) && settings.follow_half_life == 0 &&
                              !settings.bounds && (settings.can_turn || !app.has_floor());
    if (app.has_target() && is_on_target && !(app.has_floor() && settings.min_pitch) &&
        gap(app.camera.precise_view_center(), *settings.target) > rounding) {
        return "4: the target";
    }
    return nullptr;
}

inline const char* it_tells_of_each_change(const Step& step) {
    const Camera& camera = step.app.camera;
    if (step.returned != (camera != step.before)) return "6: update does not say whether the camera changed";
    return !step.returned && camera.view_projection_matrix() != step.before.view_projection_matrix()
               ? "6: the picture changed unseen"
               : nullptr;
}

}  // namespace camkit::test::laws
