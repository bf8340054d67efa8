// A target stays in the picture.
#include "../support/hero.hpp"
#include "../support/random.hpp"
#include "../support/room.hpp"

namespace camkit::test {

TEST_CASE("hero: the head stays in the picture in a fall, and at 30 units a second in any direction") {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        for (const dvec3& way : {dvec3(0, -1, 0), {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
            Hero hero;
            hero.camera.set_projection(projection);
            for (int frame = 0; frame < 180; ++frame) {
                hero.move(way * (way.y < 0 ? 9.81 * frame * frame_time : 30));
                CHECK(hero.is_in_picture());
            }
            CHECK(hero.settle() < 2);
        }
    }
}

TEST_CASE("hero: backed against a wall the shoulder shrinks with the boom, and comes back with it") {
    Hero hero;
    hero.put_wall_at(5);
    for (const double speed : {4.5, 0.4, -4.9}) {
        for (int frame = 0; frame < 60; ++frame) {
            hero.move({0, 0, speed});
            CHECK(hero.is_in_picture());
            CHECK(hero.camera.precise_position().z < 5);
        }
        hero.settle();
        CHECK(hero.is_in_picture());
    }
    CHECK(gap(hero.camera.precise_position(), {0.6, 2.1, 4}) < 1e-9);
}

TEST_CASE("hero: on a short boom no lag fades unseen, so a loop that sleeps ends on the hero") {
    Hero hero;
    hero.controller.settings.shoulder = {0, 0};
    hero.put_wall_at(1);
    hero.settle();
    hero.move({120, 0, 0});
    hero.settle();
    CHECK(gap(hero.camera.precise_view_center(), hero.head) < 1e-9);
}

TEST_CASE("hero: running steadily, the head keeps its pixel through a long frame and through a portal") {
    Hero hero;
    const dvec3 velocity(6, 0, 0);
    for (int frame = 0; frame < 240; ++frame) hero.move(velocity);
    const dvec2 steady = hero.pixel();
    CHECK(gap(hero.head.x + 0.6 - hero.camera.precise_view_center().x, 6 * 0.1 / std::log(2.0)) < 1e-9);
    hero.move(velocity, 0.1);
    CHECK(gap(hero.pixel(), steady) < 1e-6);

    hero.head.x += 500;
    hero.camera.move({500, 0, 0});
    hero.move(velocity);
    CHECK(gap(hero.pixel(), steady) < 1e-6);

    hero.camera.orbit(hero.head, 90_deg, 0_deg);  // a portal that turns, too
    hero.head.z += 70;
    hero.camera.move({0, 0, 70});
    hero.move({0, 0, -6});
    CHECK(gap(hero.pixel(), steady) < 1e-6);
}

TEST_CASE("hero: destination is where a glide ends, over the shoulder") {
    for (const bool shows : {false, true}) {
        Hero hero;
        shows ? hero.controller.show({{-1, 1, -1}, {1, 3, 1}})
              : hero.controller.glide_to({0, 2, 4}, {0, 2, 0});
        const Camera promised = hero.controller.destination(hero.camera);
        if (!shows) CHECK(gap(promised.precise_position(), {0.6, 2.1, 4}) < 1e-12);
        hold(hero.controller, hero.camera, {}, 1);
        CHECK(gap(hero.camera, promised) < 1e-12);
    }
}

TEST_CASE("hero: a swap of shoulders eases over, and a switch of mode forgets the lag") {
    Hero hero;
    hero.controller.settings.shoulder.x = -0.6;
    hero.move({0, 0, 0}, 0.1);
    CHECK(gap(hero.camera.precise_view_center().x, 0) < 1e-12);

    User<Navigator> user{Camera({0, 0, 4}, {0, 0, 0})};
    user.controller.settings.follow_half_life = 0.5;
    user.controller.set_mode(Navigator::Mode::orbit);
    for (const double x : {0.0, 1.0}) {
        user.controller.settings.target = dvec3(x, 0, 0);
        user.frame();
    }
    CHECK(user.camera.precise_view_center().x < 0.1);
    user.controller.set_mode(Navigator::Mode::fly);
    user.controller.set_mode(Navigator::Mode::orbit);
    user.frame();
    CHECK(gap(user.camera.precise_view_center(), {1, 0, 0}) < 1e-12);
}

TEST_CASE("hero: look_at in every frame keeps a lagging hero centred, and the eye never backs away") {
    for (const dvec3& velocity : {dvec3(0, 0, -4), dvec3(4, 0, 0)}) {
        for (const double hertz : {30.0, 144.0}) {
            User<OrbitController> user{Camera({0, 0, 6}, {0, 0, 0}), {}, hertz};
            user.controller.settings.follow_half_life = 0.3;
            dvec3 hero(0.0);
            for (int frame = 0; frame < 5 * hertz; ++frame) {
                const dvec3 eye = user.camera.precise_position();
                user.controller.settings.target = hero += velocity / hertz;
                user.frame();
                user.camera.look_at(hero);
                if (frame > 0) CHECK(glm::dot(user.camera.precise_position() - eye, hero - eye) >= 0);
            }
            CHECK(gap(gap(user.camera.precise_position(), hero), 6 + 4 * 0.3 / std::log(2.0)) < 0.05);
            int frames = 0;
            for (; user.frame() && frames < 10 * hertz; ++frames) user.camera.look_at(hero);
            CHECK(frames < 10 * hertz);
            CHECK(gap(user.camera.focus_distance(), 6) < 1e-9);
        }
    }
}

TEST_CASE("hero: a distance that the app sets beside look_at holds") {
    Hero hero;
    hero.camera.set_position({0, 2, 7});
    hero.camera.look_at(hero.head);
    hero.settle();
    CHECK(hero.camera.focus_distance() == 7);
    hero.camera.look_at({5, 2, 0});
    hero.camera.set_focus_distance(3);
    hero.settle();
    CHECK(hero.camera.focus_distance() == 3);
    hero.camera.set_orbit(20_deg, -10_deg, 5);
    hero.settle();
    CHECK(hero.camera.focus_distance() == 5);
}

TEST_CASE("hero: a loop that sleeps when nothing changed sees the whole lag, whatever hides part of it") {
    for (const bool has_walls : {true, false}) {
        for (const double distance : {3.0, 5.0, 6.0}) {
            User<OrbitController> user{Camera({0, 0, distance - 1}, {0, 0, -1})};
            user.controller.settings.follow_half_life = 0.1;
            if (has_walls) {
                user.controller.settings.obstacles = [](const Ray& ray) {
                    return wall_of_room(ray, {0, 0, 0}, 5);
                };
            } else {
                user.controller.settings.bounds = Box{{-1, -1, 2.5}, {1, 1, 4}};
            }
            for (const double z : {-1.0, 3.0}) {
                user.controller.settings.target = dvec3(0, 0, z);
                user.settle();
            }
            CHECK(gap(user.camera.precise_view_center(), {0, 0, 3}) < 1e-9);
            CHECK_FALSE(user.frame());
        }
    }
}

TEST_CASE("hero: the near plane of an orthographic lens never cuts a hero who runs toward the eye") {
    User<OrbitController> user{Camera({0, 0, 3}, {0, 0, 0})};
    user.camera.set_projection(Projection::orthographic);
    user.controller.settings.follow_half_life = 0.3;
    for (int frame = 0; frame < 120; ++frame) {
        const dvec3 hero(0, 0, 8 * frame_time * frame);
        user.controller.settings.target = hero;
        user.frame();
        CHECK(user.camera.precise_position().z - hero.z > 1.49);
    }
}

TEST_CASE("hero: a boom that lies along the floor comes to rest at map coordinates") {
    const dvec3 origin(458000, 160, 5429000);
    Random random;
    for (int trial = 0; trial < 100; ++trial) {
        User<OrbitController> user{Camera(origin + dvec3(0, 2, 4), origin)};
        user.controller.settings.min_height = 159;
        user.controller.settings.obstacles = [&](const Ray& ray) { return wall_of_room(ray, origin, 5); };
        const double below_floor = trial == 0 ? 0 : std::pow(10, random.between(-9, -2));
        const dvec3 eye = trial == 0 ? dvec3(-1.3, -5.2, -5.6) : random.point(3) + dvec3(0, -5, -8);
        user.controller.glide_to(origin + eye, origin + dvec3(1.4, -1 - below_floor, -1.8));
        CHECK(user.settle() < 3);
    }
}

}  // namespace camkit::test
