// The editor, under real input.
#include "../../samples/editor/scene.hpp"
#include "../support/random.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

// The right view's image is 284 x 263 at (308, 27).
const std::string small_editor = "editor --trace --size 600 360";
const dvec2 image_corner(308, 27);

// On top of the blue box at (3, 3), which is 3.2 high.
const dvec3 roof(3, 3.2, 3);

dvec2 in_right_view(const OnScreen& app, const dvec3& point) {
    const Pose pose = app.pose("right");
    Camera camera(pose.position, pose.position + pose.forward);
    camera.lens().set_viewport(284, 263);
    return image_corner + dvec2(project(camera, point).value());
}

glm::ivec2 point_at_roof(const OnScreen& app) {
    const glm::ivec2 at(glm::round(in_right_view(app, roof)));
    app.move_to(at.x, at.y);
    return at;
}

}  // namespace

TEST_CASE_FIXTURE(
    Folder,
    "editor: right-drag with W flies the view where it began, and the wheel then only sets the speed") {
    const OnScreen app(small_editor);
    point_at_roof(app);
    const Pose start = app.pose("right");
    app.tap("w");
    CHECK(gap(app.pose("right"), start) == 0);

    app.button(Button::right, true);
    app.user.move_by(-240, 0);  // the hidden cursor is now over the left view
    app.user.wheel(-3);
    app.settle();
    const Pose turned = app.pose("right");
    CHECK(turned.position == start.position);
    CHECK(gap(turned.forward, start.forward) > 0.2);
    app.tap("w");
    app.button(Button::right, false);
    CHECK(gap(glm::normalize(app.pose("right").position - start.position), turned.forward) < 1e-3);
    CHECK(gap(app.poses("left").front(), app.pose("left")) == 0);
}

TEST_CASE_FIXTURE(Folder,
                  "editor: Alt+left orbits the point under the cursor, and a pan and the wheel hold it") {
    const OnScreen app(small_editor);
    const dvec2 cursor = point_at_roof(app);
    const Pose start = app.pose("right");
    app.user.key("Alt_L", true);
    app.drag(Button::left, 120, 20);
    CHECK(gap(app.pose("right").forward, start.forward) > 0.3);
    CHECK(gap(in_right_view(app, roof), cursor) < 1.5);  // the pixel is within a pixel of the point

    app.user.key("Shift_L", true);
    app.drag(Button::left, 50, 30);
    CHECK(gap(in_right_view(app, roof), cursor + dvec2(50, 30)) < 1.5);
    for (const char* key : {"Shift_L", "Alt_L"}) app.user.key(key, false);

    const double distance = gap(app.pose("right").position, roof);
    app.user.wheel(2);
    app.settle();
    CHECK(gap(distance / gap(app.pose("right").position, roof), 1.44) < 0.01);
    CHECK(gap(in_right_view(app, roof), cursor + dvec2(50, 30)) < 2);
}

TEST_CASE_FIXTURE(
    Folder, "editor: a click selects, F and the view keys glide to it, and what that view culls is dimmed") {
    const OnScreen app(small_editor);
    const glm::ivec2 at = point_at_roof(app);
    CHECK(is_mostly(2, app.pixel(at.x, at.y)));
    app.click(at.x, at.y);
    CHECK(is_mostly(0, app.pixel(at.x, at.y)));

    const std::pair<const char*, dvec3> keys[] = {
        {"f", app.pose("right").forward}, {"1", {0, 0, -1}}, {"3", {-1, 0, 0}}, {"7", {0, -1, 0}}};
    for (const auto& [key, forward] : keys) {
        const std::size_t before = app.poses("right").size();
        app.tap(key);
        app.wait_for_rest();
        const Pose pose = app.pose("right");
        CHECK(gap(pose.forward, forward) < 1e-4);
        CHECK(gap(glm::normalize(dvec3(3, 1.6, 3) - pose.position), forward) < 1e-4);
        const glm::ivec3 middle =
            app.pixel(445, 170);  // the orange selection, and no blue or green neighbour
        CHECK(middle.r > middle.g + 20);
        CHECK(middle.g > middle.b + 20);
        CHECK(app.poses("right").size() >= before + 2);  // half a second is two of the longest frames
    }

    // From above, the right view sees only the selection. So a far box in the left view has lost its colour.
    app.tap("5");
    app.wait_for_rest();
    const Pose left = app.pose("left");
    Camera overview(left.position, left.position + left.forward);
    overview.lens().set_viewport(284, 263);
    const glm::ivec2 far_box(dvec2(8, 27) + dvec2(project(overview, {0, 2.4, 0}).value()));
    CHECK_FALSE(is_mostly(2, app.pixel(far_box.x, far_box.y)));
    app.click(320, 40);  // on nothing
    app.tap("f");
    app.wait_for_rest();
    CHECK(is_mostly(2, app.pixel(far_box.x, far_box.y)));
}

TEST_CASE_FIXTURE(Folder,
                  "editor: a right click opens a menu whose items glide the view, and a look opens none") {
    const OnScreen app(small_editor);
    app.move_to(400, 100);
    app.look(30, 0);
    const Pose looked = app.pose("right");
    app.click(425, 165);
    app.wait_for_rest();
    CHECK(gap(app.pose("right"), looked) == 0);

    app.move_to(400, 100);
    for (const bool down : {true, false}) app.button(Button::right, down);
    app.click(425, 165);  // the fourth item: Top
    app.wait_for_rest();
    CHECK(gap(app.pose("right").forward, {0, -1, 0}) < 1e-4);
}

TEST_CASE("editor: the drawn frustum surrounds what the view sees of the town, and nothing that is culled") {
    Random random;
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        Camera camera({5.5, 8, 9.5}, {3.2, 1.5, 3});
        camera.set_projection(projection);
        const Frustum frustum(camera);
        const std::vector<editor::Edge> outline = editor::frustum_outline(camera);
        for (const editor::Edge& edge : outline) {
            CHECK(edge.from.y > -1e-4);
            CHECK(frustum.may_see(Sphere{edge.from, 1e-3F}));
        }

        // A point is inside a convex outline if, in every direction, a corner reaches at least as far.
        const editor::Scene scene;
        int beyond_focus = 0;
        for (const Box& box : scene.boxes()) {
            const dvec3 point(box.high);
            if (!frustum.may_see(point)) continue;
            beyond_focus +=
                glm::dot(point - camera.precise_view_center(), camera.precise_forward()) > 0 ? 1 : 0;
            for (int i = 0; i < 100; ++i) {
                const dvec3 direction = i == 0 ? camera.precise_forward() : dvec3(random.point(1));
                CHECK(std::any_of(outline.begin(), outline.end(), [&](const editor::Edge& edge) {
                    return glm::dot(dvec3(edge.from) - point, direction) > -1e-3;
                }));
            }
        }
        CHECK(beyond_focus > 0);
    }
}

TEST_CASE_FIXTURE(Folder, "editor: after T, scrolling pans") {
    const OnScreen app(small_editor);
    const dvec2 cursor = point_at_roof(app);
    app.tap("t");
    app.user.wheel(1);
    app.settle();
    CHECK(gap(in_right_view(app, roof), cursor + dvec2(0, 10)) < 1.5);
}

TEST_CASE_FIXTURE(Folder,
                  "editor: commands in quick succession combine, and Esc closes a menu before it quits") {
    OnScreen app(small_editor);
    point_at_roof(app);
    for (const char* key : {"7", "5", "f"}) app.type(key);
    app.wait_for_rest();
    const Pose pose = app.pose("right");
    CHECK(gap(pose.forward, {0, -1, 0}) < 1e-4);
    CHECK(gap(dvec2(pose.position.x, pose.position.z), {0, 0}) < 1e-4);

    for (const bool down : {true, false}) app.button(Button::right, down);
    app.tap("Escape");  // which needs the program to go on drawing
    app.user.key("Escape", true);
    CHECK(app.status() == 0);
}

}  // namespace camkit::test
