// The third-person camera: FollowSettings.
#include "../support/endurance.hpp"
#include "../support/random.hpp"
#include "../support/room.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

using Follower = User<OrbitController>;

std::optional<dvec3> wall_at_x_1(const Ray& ray) {
    return on_plane(ray, {1, 0, 0}, 1);
}

// Corridors two units wide and three high, dug through solid rock on a grid. Its own space has +Y up.
class Corridors {
public:
    Corridors(Random& random, const glm::dquat& turn, const dvec3& origin) : turn_(turn), origin_(origin) {
        glm::ivec2 cell(0, 0);
        for (int leg = 0; leg < 8; ++leg) {
            const glm::ivec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            const glm::ivec2 way = ways[random.below(4)];
            for (std::size_t step = 1 + random.below(3); step > 0; --step, cell += way) cells.push_back(cell);
        }
    }

    dvec3 to_world(const dvec3& own) const { return origin_ + turn_ * own; }
    bool is_open(const dvec3& world) const { return is_open_at(glm::conjugate(turn_) * (world - origin_)); }

    // From one face of the grid to the next, until the cell behind it is rock.
    std::optional<dvec3> first_hit(const Ray& ray) const {
        const dvec3 from = glm::conjugate(turn_) * (ray.origin - origin_);
        const dvec3 way = glm::conjugate(turn_) * ray.direction;
        const dvec3 size(2, 3, 2);
        for (double distance = 0; distance < 20;) {
            const dvec3 at = from + way * (distance + 1e-9);
            if (!is_open_at(at)) return ray.origin + ray.direction * distance;
            const dvec3 to_face = glm::abs(((glm::floor(at / size) + glm::step(0.0, way)) * size - at) / way);
            distance += 1e-9 + std::min({to_face.x, to_face.y, to_face.z});
        }
        return std::nullopt;
    }

    std::vector<glm::ivec2> cells;

private:
    bool is_open_at(const dvec3& own) const {
        const glm::ivec2 cell(glm::floor(dvec2(own.x, own.z) / 2.0));
        return own.y > 0 && own.y < 3 && std::count(cells.begin(), cells.end(), cell) > 0;
    }

    glm::dquat turn_;
    dvec3 origin_;
};

}  // namespace

TEST_CASE("target: the view center is on it, the hero's keys and a pan do nothing, and a glide stays on it") {
    Follower user{Camera({4.5, 0, 0}, {0, 0, 0})};
    user.controller.settings.half_life = 0.1;
    user.controller.settings.zoom_to_cursor = true;
    user.pick_the_ground(-1);
    user.controller.glide_to({50, 0, 53}, {50, 0, 50});
    for (int frame = 0; frame < 120; ++frame) {
        const dvec3 hero(frame * 0.05, 0, 1e6);
        user.controller.settings.target = hero;
        user.frame(input_of(
            {{frame < 60 ? &Input::forward : &Input::right, 1}, {&Input::pan_x, 3}, {&Input::up, 1}}));
        CHECK(gap(user.camera.precise_view_center(), hero) < 1e-8);
    }
    CHECK(gap(user.camera.heading(), 0_deg) < 1e-9);
    CHECK(gap(user.camera.focus_distance(), 3) < 1e-9);
    CHECK_FALSE(user.frame());
    user.frame(input_of({{&Input::scroll, 1}, {&Input::look_x, 100}}));
    user.settle();
    CHECK(gap(user.camera.precise_view_center(), *user.controller.settings.target) < 1e-8);
    CHECK(gap(user.camera.heading(), -30_deg) < 1e-8);
    CHECK(gap(user.camera.focus_distance(), 2.5) < 1e-8);
}

TEST_CASE("target: the bounds and the floor hold, and one that is not finite counts as none") {
    Follower user{Camera({0, 2, 5}, {0, 2, 0})};
    user.controller.settings.bounds = Box{{-3, -3, -3}, {3, 3, 3}};
    user.controller.settings.min_height = 1;
    user.controller.settings.target = dvec3(9, 0, 0);
    user.frame();
    CHECK(gap(user.camera.precise_view_center(), {3, 0, 0}) < 1e-9);
    CHECK(gap(user.eye_height(), 1) < 1e-9);
    CHECK_FALSE(user.frame());
    user.controller.settings.target = dvec3(nan, 0, 0);
    user.controller.settings.obstacles = [](const Ray&) { return dvec3(nan); };
    CHECK(!user.frame());
    CHECK(user.frame(input_of(&Input::pan_x, 50)));
}

TEST_CASE("obstacles: the eye comes in at once, rests there, and eases back alike at any frame rate") {
    double after_a_while = 0;
    for (const double hertz : {10.0, 60.0, 240.0}) {
        Follower user{Camera({0, 0, 5}, {0, 0, 0})};
        user.hertz = hertz;
        user.controller.settings.obstacles = wall_at_x_1;
        user.frame(input_of(&Input::look_x, -300));
        for (const dvec3& corner : frustum_corners(user.camera, 0, user.camera.lens().near_plane())) {
            CHECK(corner.x < 1);
        }
        CHECK(user.camera.focus_distance() > 0.98);
        CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-12);
        CHECK_FALSE((user.frame() || user.frame()));

        user.frame(input_of(&Input::scroll, -1));
        user.controller.settings.obstacles = [](const Ray&) { return std::nullopt; };
        hold(user.controller, user.camera, {}, 0.3, hertz);
        if (after_a_while == 0) after_a_while = user.camera.focus_distance();
        CHECK(gap(user.camera.focus_distance(), after_a_while) < 1e-6);
        CHECK(after_a_while < 5);
        CHECK(user.settle() < 2.5);
        CHECK(gap(user.camera.precise_position(), {5 * 1.2, 0, 0}) < 1e-12);
    }
}

TEST_CASE("obstacles: the eye does not flutter along a wall, nor while it turns into one") {
    Follower user{Camera({0, 1, 5}, {0, 0, 0})};
    user.controller.settings.obstacles = wall_at_x_1;
    double before = infinity;
    for (int frame = 0; frame < 400; ++frame) {
        user.controller.settings.target = dvec3(0.7, 0, frame * 0.05);
        user.frame(input_of(&Input::look_x, frame < 200 ? -1 : 0));
        const double change =
            user.camera.focus_distance() - std::exchange(before, user.camera.focus_distance());
        CHECK((frame < 200 ? change <= 1e-9 : std::abs(change) < 1e-9));
    }
    CHECK(before < 0.4);
}

TEST_CASE("obstacles: a glide goes on past a wall, and a distance that code sets is the new choice") {
    Follower user{Camera({-3, 0, 4}, {0, 0, 0})};
    user.controller.settings.obstacles = wall_at_x_1;
    user.controller.glide_to({5, 0, 0}, {0, 0, 0});
    while (user.frame()) CHECK(user.camera.precise_position().x < 1);
    CHECK(gap(user.camera.heading(), 90_deg) < 1e-9);
    user.camera.set_orbit(0_deg, 0_deg, 2);
    CHECK(user.settle() == 0);
    CHECK(user.camera.focus_distance() == 2);
}

TEST_CASE("endurance: in random corridors no corner of the near plane is ever behind a wall") {
    for (unsigned seed = 0; seed < endurance_length(1200); ++seed) {
        Random random(seed);
        const glm::dquat turn = seed % 2 == 0 ? glm::angleAxis(0.0, dvec3(0, 1, 0)) : random.rotation();
        const Corridors corridors(random, turn, random.point(seed % 3 == 0 ? 1e6 : 1));
        User<Navigator> user{
            Camera(corridors.to_world({1, 3, 5}), corridors.to_world({1, 1.5, 1}), turn * dvec3(0, 1, 0))};
        user.hertz = seed % 4 == 0 ? 15 : 60;
        user.controller.set_mode(Navigator::Mode::orbit);
        auto& settings = user.controller.settings;
        settings.obstacles = [&](const Ray& ray) { return corridors.first_hit(ray); };
        settings.half_life = seed % 3 == 1 ? 0.1 : 0;
        settings.coast_half_life = seed % 4 == 1 ? 0.3 : 0;
        if (seed % 4 == 2) user.camera.set_lens(Lens::perspective(70_deg, 0.1, 100));
        if (seed % 6 == 3) {
            user.controller.fit_to(
                {corridors.to_world({0, 0, 0}) - 60.0, corridors.to_world({0, 0, 0}) + 60.0});
        }

        bool holds = true;
        dvec3 hero(1, 1.5, 1);
        for (const glm::ivec2& cell : corridors.cells) {
            const dvec3 next = dvec3(2 * cell.x + 1, 1.5, 2 * cell.y + 1) + random.point(0.7);
            const dvec3 hand = random.point(600) / user.hertz;
            if (random.below(6) == 0) user.controller.glide_to(random.point(5), {0, 0, 0});
            const int frames = static_cast<int>(user.hertz / 3);
            for (int frame = 1; frame <= frames; ++frame) {
                settings.target =
                    corridors.to_world(glm::mix(hero, next, static_cast<double>(frame) / frames));
                const bool drags = frame < frames / 2;
                user.frame(drags ? input_of({{&Input::look_x, hand.x},
                                             {&Input::look_y, hand.y},
                                             {&Input::scroll, hand.z / 50}})
                                 : Input(),
                           drags);
                for (const dvec3& corner : frustum_corners(user.camera, 0, user.camera.lens().near_plane())) {
                    const dvec3 way = corner - *settings.target;
                    const auto hit = corridors.first_hit({*settings.target, glm::normalize(way)});
                    holds = holds && corridors.is_open(corner) &&
                            (!hit || gap(*hit, *settings.target) > glm::length(way));
                }
            }
            hero = next;
        }
        CHECK_MESSAGE(holds, "seed ", seed);
    }
}

TEST_CASE("target: a program may follow by moving the camera itself, and the user's turn and zoom stay") {
    dvec3 last(1e6, 0, 0);
    Follower user{Camera(last + dvec3(0, 0, 10), last)};
    user.controller.settings.half_life = 0.1;
    for (int frame = 0; frame < 200; ++frame) {
        const dvec3 target(1e6 + frame, std::sin(frame * 0.1), 0);
        user.camera.move(target - std::exchange(last, target));
        user.frame(frame < 10 ? input_of({{&Input::look_x, 10}, {&Input::scroll, 0.1}}) : Input());
        CHECK(gap(user.camera.precise_view_center(), target) < 1e-7);
    }
    CHECK(gap(user.camera.heading(), -30_deg) < 1e-9);
    CHECK(gap(user.camera.focus_distance(), 10 / 1.2) < 1e-9);
}

// The eye was 10 from the view center, and is held at 2.99.
template <typename C = OrbitController>
User<C> in_the_room() {
    User<C> user{Camera({0, 0, 10}, {0, 0, 0})};
    if constexpr (std::is_same_v<C, Navigator>) user.controller.set_mode(Navigator::Mode::orbit);
    user.controller.settings.obstacles = [](const Ray& ray) { return wall_of_room(ray); };
    user.frame();
    CHECK(gap(user.camera.focus_distance(), 2.99) < 1e-4);
    return user;
}

TEST_CASE("obstacles: a pick, a pan and a notch start from the eye that is drawn") {
    Follower picking = in_the_room();
    picking.controller.settings.pick = picking.controller.settings.obstacles;
    picking.cursor = {500, 300};
    const dvec3 point = wall_of_room(ray_through(picking.camera, 500, 300)).value();
    for (int frame = 0; frame < 200; ++frame) {
        picking.frame(input_of(&Input::look_x, frame == 0 ? 0 : 5), true);
        if (frame < 10) CHECK(gap(picking.controller.pivot().value(), point) < 1e-9);
        CHECK(wall_of_room({picking.camera.precise_position(), {1, 0, 0}}));
    }

    Follower panning = in_the_room();
    panning.drag(&Input::pan_x, 50, 0.1);
    CHECK(gap(project(panning.camera, {0, 0, 0}).value().x, 450) < 1e-3);

    Follower zooming = in_the_room();
    zooming.frame(input_of(&Input::scroll));
    CHECK(zooming.settle() == 0);
    CHECK(gap(zooming.camera.focus_distance(), 2.99 / 1.2) < 1e-4);
}

TEST_CASE("obstacles: the chosen distance outlasts a glide to a copy, and a switch to walk and back") {
    for (const bool glides : {true, false}) {
        User<Navigator> user = in_the_room<Navigator>();
        Camera goal = user.camera;
        goal.lens().set_vertical_fov(30_deg);
        glides ? static_cast<void>(user.controller.glide_to(goal))
               : user.controller.set_mode(Navigator::Mode::walk);
        user.settle();
        user.controller.set_mode(Navigator::Mode::orbit);
        user.controller.settings.obstacles = [](const Ray&) { return std::nullopt; };
        user.settle();
        CHECK(gap(user.camera.precise_position(), {0, 0, 10}) < 1e-12);
    }
}

TEST_CASE("obstacles: fixed steps do not ease the boom a second time") {
    Follower plain = in_the_room();
    plain.controller.settings.obstacles = nullptr;
    Follower stepped = plain;
    for (int frame = 0; frame < 9; ++frame) {
        plain.frame();
        stepped.frame();
        stepped.frame(Input().moving());
    }
    CHECK(gap(plain.camera.focus_distance(), (2.99 + 10) / 2) < 1e-4);
    CHECK(gap(stepped.camera, plain.camera) < 1e-9);
}

TEST_CASE("obstacles: a corner that was clear is asked again once another has brought the eye in") {
    // Each corner's ray swings outward as the boom shortens. The left ones then meet a post, close to the
    // center.
    Follower user{Camera({0, 0, 10}, {0, 0, 0})};
    const auto first_hit = [](const Ray& ray) {
        const bool is_right = ray.direction.x > 0;
        const auto hit = on_plane(ray, {0, 0, 1}, is_right ? 2 : 1);
        return hit && (hit->y > 0) != is_right && std::abs(hit->x) > (is_right ? 0 : 0.02) ? hit
                                                                                           : std::nullopt;
    };
    user.controller.settings.obstacles = first_hit;
    user.frame();
    CHECK(gap(user.camera.focus_distance(), 1.1) < 0.02);
}

}  // namespace camkit::test
