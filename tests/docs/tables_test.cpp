// Holds the controllers to tables in the manual, which it reads from the pages.
#include "../support/saved_forms.hpp"
#include "../support/user.hpp"

#include <sstream>

namespace camkit::test {
namespace {

using Mode = Navigator::Mode;

// The cells of the table row that starts with `start`.
std::vector<std::string> row_of(const std::string& page, const std::string& start) {
    const std::string text = file_text(CAMKIT_TESTS_DIR "/../docs/" + page);
    std::istringstream rest(text.substr(text.find("\n| " + start) + 2));
    std::vector<std::string> cells;
    for (std::string cell; std::getline(rest, cell, '|') && cell.front() == ' ';) cells.push_back(cell);
    return cells;
}

Camera after_every_kind_of_input(Mode mode, void (*set)(Navigator::Settings&)) {
    User<Navigator> user{Camera({0, 1, 5}, {0, 1, 0})};
    user.controller.set_mode(mode);
    set(user.controller.settings);
    user.frame(input_of(&Input::pan_y, -30));
    user.drag(&Input::look_y, -100, 0.1);
    user.frame(input_of(&Input::scroll, 1), true);
    user.frame();
    for (const auto field : input_fields) user.frame(input_of(field, 3));
    return user.camera;
}

template <typename Value>
bool is_same_default(const Value& a, const Value& b) {
    return a == b;
}
template <typename Value>
bool is_same_default(const std::optional<Value>& a, const std::optional<Value>& b) {
    return !a && !b;
}
template <typename Signature>
bool is_same_default(const std::function<Signature>& a, const std::function<Signature>& b) {
    return !a && !b;
}
bool is_same_default(const Chord& a, const Chord& b) {
    return a.button == b.button && a.modifiers == b.modifiers;
}

int checked_rows = 0;

template <typename Documented, typename Actual>
void check_row(const std::string& name, const Actual& actual, const Documented& documented) {
    static_assert(std::is_same_v<Documented, Actual>, "api.md gives another type");
    CHECK_MESSAGE(is_same_default(actual, documented), name);
    ++checked_rows;
}

}  // namespace

TEST_CASE("api: each setting and binding has the type and the default that its row gives") {
#include "api_defaults.inc"
    CHECK(checked_rows >= 58);
}

TEST_CASE("api: each group of settings acts in the modes that its table names, and in no other") {
    using Settings = Navigator::Settings;
    const std::pair<const char*, void (*)(Settings&)> groups[] = {
        {"`CommonSettings`", [](Settings& settings) { settings.half_life = 0.1; }},
        {"`LookSettings`", [](Settings& settings) { settings.look_per_pixel = 0.2_deg; }},
        {"`LevelSettings`", [](Settings& settings) { settings.max_pitch = 5_deg; }},
        {"`TravelSettings`", [](Settings& settings) { settings.speed = 9; }},
        {"`ZoomSettings`", [](Settings& settings) { settings.min_distance = 4.5; }},
        {"`GroundSettings`", [](Settings& settings) { settings.min_height = 1; }},
        {"`FollowSettings`", [](Settings& settings) { settings.target = dvec3(3, 0, 0); }}};
    const std::pair<Mode, const char*> modes[] = {
        {Mode::fly, "fly"},     {Mode::walk, "walk"},           {Mode::free_look, "free-look"},
        {Mode::orbit, "orbit"}, {Mode::trackball, "trackball"}, {Mode::editor, "editor"}};
    for (const auto& group : groups) {
        const std::string heading = row_of("api.md", group.first).at(0);
        for (const auto& mode : modes) {
            const bool acts = after_every_kind_of_input(mode.first, group.second) !=
                              after_every_kind_of_input(mode.first, [](Settings&) {});
            CHECK_MESSAGE(acts == (contains(heading, mode.second) || contains(heading, "every mode")),
                          heading, mode.second);
        }
    }
}

TEST_CASE("guide: what the app does to the camera drops momentum or ends a glide, as its row says") {
    const std::pair<const char*, void (*)(Camera&, Navigator&)> deeds[] = {
        {"Sets a view",
         [](Camera& camera, Navigator&) {
             camera = Camera({1, 2, 3}, {0, 0, 0});
         }},
        {"Sets a view", [](Camera& camera, Navigator&) { camera.set_orbit(20_deg, 0_deg, 9); }},
        {"Sets a view",
         [](Camera& camera, Navigator&) {
             frame(camera, Box{{0, 0, 0}, {1, 1, 1}});
         }},
        {"Aims the",
         [](Camera& camera, Navigator&) {
             camera.look_at({5, 0, 0});
         }},
        {"Aims the", [](Camera& camera, Navigator&) { camera.set_angles(20_deg, 0_deg); }},
        {"Nudges the",
         [](Camera& camera, Navigator&) {
             camera.move({1, 0, 0});
         }},
        {"Nudges the", [](Camera& camera, Navigator&) { camera.yaw(5_deg); }},
        {"Writes the same", [](Camera& camera, Navigator&) { camera.set_pose(camera.pose()); }},
        {"Changes the field", [](Camera& camera, Navigator&) { camera.lens().set_vertical_fov(30_deg); }},
        {"Changes the field",
         [](Camera& camera, Navigator&) { camera.set_projection(Projection::orthographic); }},
        {"Changes the field", [](Camera& camera, Navigator&) { camera.set_focus_distance(3); }},
        {"Nudges the",
         [](Camera& camera, Navigator&) {
             camera.set_world_up({0.1, 1, 0});
         }},
        {"Writes the same", [](Camera& camera, Navigator&) { camera.set_view_matrix(camera.view_matrix()); }},
        {"Sets the clip", [](Camera& camera, Navigator&) { camera.lens().set_clip_planes(1, 50); }},
        {"Sets the clip", [](Camera& camera, Navigator&) { camera.lens().set_viewport(300, 900); }},
        {"Calls `set_mode`", [](Camera&, Navigator& navigator) { navigator.set_mode(Mode::walk); }},
        {"Calls `stop`", [](Camera&, Navigator& navigator) { navigator.stop(); }}};
    for (const auto& deed : deeds) {
        const std::vector<std::string> row = row_of("guide.md", deed.first);
        INFO(row.at(0));
        User<Navigator> user{Camera({0, 0, 5}, {0, 0, 0})};
        user.controller.settings.half_life = 0.2;
        user.frame(input_of({{&Input::right, 1}, {&Input::look_x, 100}}));
        deed.second(user.camera, user.controller);
        const Camera placed = user.camera;
        user.frame();
        CHECK((user.camera.precise_forward() != placed.precise_forward()) == (row.at(1) == " Kept "));
        CHECK((user.camera.precise_position() == placed.precise_position()) == (row.at(1) == " Dropped "));

        user = {Camera({0, 0, 5}, {0, 0, 0})};
        user.controller.glide_to({8, 3, 0}, {0, 0, 0});
        hold(user.controller, user.camera, {}, 0.1);
        deed.second(user.camera, user.controller);
        user.frame();
        CHECK(user.controller.is_gliding() == contains(row.at(2), "Continues"));
    }
}

}  // namespace camkit::test
