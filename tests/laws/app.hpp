// An app with every controller, in a world of any size, place and up. A new setting joins `options`.
#pragma once

#include "../support/boxes.hpp"
#include "../support/room.hpp"
#include "../support/user.hpp"

namespace camkit::test::laws {

using Mode = Navigator::Mode;

struct World {
    double scale;
    dvec3 origin, up;

    // From the world's own units, with y up.
    dvec3 at(const dvec3& own) const {
        return origin + (up.y > 0 ? own : dvec3(own.x, -own.z, own.y)) * scale;
    }
    Box box(double reach) const { return {origin - reach * scale, origin + reach * scale}; }
    double height_of(const dvec3& point) const { return glm::dot(point, up); }
    double rounding() const { return 1e-7 * scale; }
};

struct App {
    World world;
    Camera camera;
    Navigator::Settings settings{};
    std::optional<dvec2> planes{};  // as the app has set them
    bool has_shown = false;         // so that they may have moved out

    // A Navigator, or the controller of this mode.
    bool uses_navigator = true;
    Mode mode = Mode::fly;
    Navigator navigator{};
    FlyController fly{};
    WalkController walk{};
    FreeLookController free_look{};
    OrbitController orbit{};
    TrackballController trackball{};

    bool circles() const { return mode >= Mode::orbit; }
    bool travels() const { return mode != Mode::orbit && mode != Mode::trackball; }
    bool stays_level() const { return mode != Mode::free_look && mode != Mode::trackball; }
    bool has_ground() const { return mode == Mode::orbit || mode == Mode::editor; }
    bool has_floor() const { return has_ground() && settings.min_height; }
    bool has_target() const { return mode == Mode::orbit && settings.target; }
    bool has_walls() const { return mode == Mode::orbit && settings.obstacles; }

    BuiltInController& controller() {
        BuiltInController* const five[] = {&fly, &walk, &free_look, &orbit, &trackball};
        return uses_navigator || mode == Mode::editor ? navigator : *five[static_cast<std::size_t>(mode)];
    }
    void set_mode(Mode new_mode) { navigator.set_mode(mode = new_mode); }
    void set_planes(double near_plane, double far_plane) {
        planes = dvec2(near_plane, far_plane) * world.scale;
        camera.lens().set_clip_planes(planes->x, planes->y);
    }
    // Gives each controller its groups of the settings.
    void hand_out_settings() {
        const auto give = [&](auto& controller) {
            give_groups<CommonSettings, LookSettings, LevelSettings, TravelSettings, ZoomSettings,
                        GroundSettings, FollowSettings>(controller.settings);
        };
        give(navigator), give(fly), give(walk), give(free_look), give(orbit), give(trackball);
    }

private:
    template <typename... Groups, typename Settings>
    void give_groups(Settings& own) const {
        const auto give = [&](const auto& group) {
            using Group = std::decay_t<decltype(group)>;
            if constexpr (std::is_base_of_v<Group, Settings>) static_cast<Group&>(own) = group;
        };
        (give(static_cast<const Groups&>(settings)), ...);
    }
};

struct Option {
    const char* name;
    void (*apply)(App& app);
};

inline auto room_of(const World& world) {
    return [world](const Ray& ray) { return wall_of_room(ray, world.origin, 3 * world.scale); };
}

inline void follow_hero(App& app) {
    app.settings.target = app.world.at({0, 0.5, 0});
}

inline const Option options[] = {
    {"half_life", [](App& app) { app.settings.half_life = 0.05; }},
    {"smooth_look", [](App& app) { app.settings.half_life = 0.05, app.settings.smooth_look = false; }},
    {"invert", [](App& app) { app.settings.invert_x = app.settings.invert_y = true; }},
    {"look_reference_fov", [](App& app) { app.settings.look_reference_fov = 120_deg; }},
    {"pitch", [](App& app) { app.settings.min_pitch = -70_deg, app.settings.max_pitch = 25_deg; }},
    {"heading", [](App& app) { app.settings.max_heading = 80_deg; }},
    {"wheel sets speed", [](App& app) { app.settings.scroll_action = ScrollAction::speed; }},
    {"wheel magnifies", [](App& app) { app.settings.scroll_action = ScrollAction::field_of_view; }},
    {"collide",
     [](App& app) {
         app.settings.collide = [world = app.world](const dvec3& from, const dvec3& wanted) {
             return glm::clamp(wanted, glm::min(from, world.origin - 6 * world.scale),
                               glm::max(from, world.origin + 6 * world.scale));
         };
     }},
    {"distances",
     [](App& app) {
         app.settings.min_distance = 2 * app.world.scale, app.settings.max_distance = 9 * app.world.scale;
     }},
    {"zoom_to_cursor", [](App& app) { app.settings.zoom_to_cursor = true; }},
    {"pick", [](App& app) { app.settings.pick = room_of(app.world); }},
    {"pick on the ground",
     [](App& app) {
         app.settings.pick = [world = app.world](const Ray& ray) {
             return on_plane(ray, world.up, world.height_of(world.at({0, -0.5, 0})));
         };
     }},
    {"coast_half_life", [](App& app) { app.settings.coast_half_life = 0.05; }},
    {"bounds", [](App& app) { app.settings.bounds = app.world.box(1.5); }},
    {"can_turn", [](App& app) { app.settings.can_turn = false; }},
    {"can_pan", [](App& app) { app.settings.can_pan = false; }},
    {"can_zoom", [](App& app) { app.settings.can_zoom = false; }},
    {"pan_on_ground", [](App& app) { app.settings.pan_on_ground = true; }},
    {"min_height",
     [](App& app) {
         app.settings.min_height = app.world.height_of(app.world.at({0, 0.3, 0}));
     }},
    {"target", follow_hero},
    {"obstacles", [](App& app) { app.settings.obstacles = room_of(app.world); }},
    {"shoulder",
     [](App& app) { follow_hero(app), app.settings.shoulder = dvec2(1.2, 0.3) * app.world.scale; }},
    {"follow_half_life", [](App& app) { follow_hero(app), app.settings.follow_half_life = 0.05; }},
    {"scene", [](App& app) { app.settings.scene = app.world.box(2); }},
    {"inside a scene", [](App& app) { app.settings.scene = app.world.box(10); }},     // 2 cm to 20 km wide
    {"a speck of a scene", [](App& app) { app.settings.scene = app.world.box(1); }},  // from 2 mm
    {"a lens with a short range",
     [](App& app) {
         app.planes = dvec2(0.1, 3) * app.world.scale;
         app.camera.set_lens(Lens::perspective(45_deg, app.planes->x, app.planes->y));
     }},
    {"set planes", [](App& app) { app.set_planes(0.1, 500); }},
    {"orthographic", [](App& app) { app.camera.set_projection(Projection::orthographic); }},
};

}  // namespace camkit::test::laws
