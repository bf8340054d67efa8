// Glides and rounded flights must move as a camera operator would.
#include "../support/random.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

// The camera before a glide of one second, and after each of its frames.
std::vector<Camera> glide_frames(const Camera& from, const Camera& to, int count = 60) {
    std::vector<Camera> frames{from};
    Glide glide;
    glide.start(from, to, 1);
    for (Camera camera = from; glide.active(); frames.push_back(camera)) glide.update(camera, 1.0 / count);
    return frames;
}

Path two_keys(const Camera& from, const Camera& to) {
    Path path;
    path.add(0, from);
    path.add(1, to);
    return path;
}

double degrees_off(const Camera& camera, const dvec3& point) {
    return rotation_between(camera.precise_forward(), point - camera.precise_position()).angle.in_degrees();
}

double picture_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

// Views in one world, which has any up and may be a million units out.
class Views : public Random {
public:
    explicit Views(unsigned seed)
        : Random(seed),
          subject(point(seed % 2 == 0 ? 1e6 : 10)),
          up_(seed % 3 == 0 ? dvec3(0, 0, 1) : direction()) {}

    const dvec3 subject;

    Camera facing(const dvec3& center) {
        return with_any_lens({center + direction() * between(2, 30), center, up_});
    }
    Camera standing_at(const dvec3& eye) {
        return with_any_lens({eye, eye + direction() * between(2, 30), up_});
    }

private:
    Camera with_any_lens(Camera camera) {
        camera.set_lens(below(3) == 0 ? Lens::orthographic(between(1, 20), 0.1, 100)
                                      : Lens::perspective(Angle::degrees(between(20, 90)), 0.1, 100));
        if (below(5) == 0) camera.roll(angle(60));
        return camera;
    }

    dvec3 up_;
};

}  // namespace

TEST_CASE("glide: an eye that turns 120 degrees stays, and a step while looking up stays at its height") {
    const Camera from({0, 1.7, 0}, {0, 1.7, -10});
    Camera turned = from;
    turned.yaw(120_deg);
    for (const Camera& camera : glide_frames(from, turned)) {
        CHECK(camera.precise_position() == from.precise_position());
    }

    const Camera far_sighted({0, 1.7, 0}, {0, 1.7, -30});
    Camera stepped = far_sighted;
    stepped.move_local({0, 0, -2});
    stepped.pitch(80_deg);
    for (const Camera& camera : glide_frames(far_sighted, stepped)) {
        CHECK(gap(camera.precise_position().y, 1.7) < 1e-12);
    }
}

TEST_CASE("glide: between random views it circles a shared subject, and otherwise goes straight") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Views views(seed);
        const Camera from = views.facing(views.subject);
        const Camera round = views.facing(views.subject);
        const std::vector<Camera> circling = glide_frames(from, round, 20);
        for (const Camera& camera : circling) {
            CHECK(gap(camera.precise_view_center(), views.subject) < 1e-6);
            CHECK(camera.focus_distance() > std::min(from.focus_distance(), round.focus_distance()) - 1e-9);
        }
        CHECK(circling.size() == 21);
        CHECK(circling.back() == round);
        CHECK(gap(picture_height(circling[10]), std::sqrt(picture_height(from) * picture_height(round))) <
              1e-6);

        for (const Camera& camera : glide_frames(from, views.standing_at(from.precise_position()), 20)) {
            CHECK(gap(camera.precise_position(), from.precise_position()) < 1e-9);
        }
        const dvec3 way = views.direction();
        for (const Camera& camera :
             glide_frames(from, views.standing_at(from.precise_position() + way * 200.0), 20)) {
            CHECK(glm::length(glm::cross(camera.precise_position() - from.precise_position(), way)) < 1e-6);
        }
    }
}

TEST_CASE("glide: its route changes only a little when its goal does, from a turn on the spot to a circle") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Views views(seed);
        const Camera from = views.facing(views.subject);
        Camera goal = views.facing(views.subject);
        const dvec3 step = (from.precise_position() - goal.precise_position()) / 200.0;
        Camera before = glide_frames(from, goal, 4)[2];
        for (int i = 0; i < 200; ++i) {
            goal.move(step);
            const Camera middle = glide_frames(from, goal, 4)[2];
            CHECK(gap(middle, std::exchange(before, middle)) < 12 * glm::length(step));
        }
    }
}

TEST_CASE("glide: a zoom goes by ratio, as in a rounded flight, and keeps its close-up in the picture") {
    Camera wide;
    Camera narrow;
    wide.lens().set_vertical_fov(60_deg);
    narrow.lens().set_vertical_fov(1_deg);
    narrow.yaw(20_deg);
    const std::vector<Camera> frames = glide_frames(wide, narrow);
    for (const Camera& camera : {frames[30], two_keys(wide, narrow).rounded().sample(0.5)}) {
        CHECK(gap(camera.lens().vertical_fov(), 8.12_deg) < 0.01);
    }
    for (const Camera& camera : frames) CHECK(Frustum(camera).may_see(narrow.precise_view_center()));
    CHECK(gap(two_keys(wide, narrow).sample(0.5).lens().vertical_fov(), 30.5_deg) < 1e-9);

    wide.set_lens(Lens::orthographic(1000, 0, 9));
    narrow.set_lens(Lens::orthographic(1, 0, 9));
    for (const Camera& camera :
         {glide_frames(wide, narrow)[30], two_keys(wide, narrow).rounded().sample(0.5)}) {
        CHECK(gap(camera.lens().orthographic_height(), std::sqrt(1000.0)) < 1e-6);
    }
}

TEST_CASE("glide: a new goal further on carries the speed of 30 over, and is reached on time") {
    const auto at = [](double x) { return Camera({x, 0, 0}, {x, 0, -10}); };
    User<FlyController> user{at(0)};
    Camera camera = at(0);
    Glide glide;
    for (int frame = 0; frame < 90; ++frame) {
        if (frame == 0 || frame == 30) {
            glide.start(camera, at(frame == 0 ? 20 : 40), 1);
            user.controller.glide_to(at(frame == 0 ? 20 : 40), 1);
        }
        const double before = camera.precise_position().x;
        CHECK(glide.update(camera, frame_time));
        CHECK(user.frame());
        CHECK(user.camera == camera);
        const double speed = (camera.precise_position().x - before) * 60;
        CHECK((frame < 30 || frame > 60 ? speed > 0 : gap(speed, 30) < (frame == 30 ? 0.5 : 12)));
    }
    CHECK(camera == at(40));
    CHECK(!glide.active());
}

TEST_CASE(
    "glide: between random views a new goal keeps every speed, and the same goal again is not overshot") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Views views(seed);
        Camera camera = views.facing(views.subject);
        Glide glide;
        Camera goal;
        for (int click = 0; click < 3; ++click) {
            Camera undisturbed = camera;
            Glide old = glide;
            goal = seed % 4 == 0 ? views.facing(views.subject)
                                 : views.standing_at(views.subject + views.point(20));
            glide.start(camera, goal, 1);
            glide.update(camera, 1e-4);
            old.update(undisturbed, 1e-4);
            // Losing a speed of 0.1 would show as 1e-5.
            CHECK(gap(camera, undisturbed) < 2e-5);
            CHECK(gap(std::log(picture_height(camera) / picture_height(undisturbed)), 0) < 2e-5);
            for (int frame = 0; frame < 5; ++frame) glide.update(camera, 0.1);
            if (seed % 4 == 0) CHECK(gap(camera.precise_view_center(), views.subject) < 1e-4);
        }
        for (int frame = 0; frame < 5; ++frame) glide.update(camera, 0.1);
        CHECK(camera == goal);
        CHECK(!glide.active());
    }
    for (const int frames_between_clicks : {1, 20, 50}) {
        Camera camera;
        Glide glide;
        for (int frame = 0; frame < 200; ++frame) {
            if (frame % frames_between_clicks == 0) glide.start(camera, Camera({20, 0, 0}, {20, 0, -1}), 1);
            const double before = camera.precise_position().x;
            glide.update(camera, frame_time);
            CHECK(camera.precise_position().x >= before - 1e-3);
            CHECK(camera.precise_position().x < 20.01);
        }
    }
}

TEST_CASE("rounded: two keys that face the origin face it all the way") {
    const Path keys = two_keys({{-10, 6, 3}, {0, 0, 0}}, {{10, 6, 3}, {0, 0, 0}});
    for (const Path& path : {keys.rounded(), keys.rounded().at_constant_speed()}) {
        for (int step = 0; step <= 333; ++step) {
            CHECK(degrees_off(path.sample(step / 333.0), {0, 0, 0}) < 0.05);
        }
    }
}

TEST_CASE("rounded: random keys keep the subject that they share within a degree, and do not halt") {
    for (unsigned seed = 0; seed < 18; ++seed) {
        Views views(seed);
        Path keys;
        keys.add(0, views.standing_at(views.subject + dvec3(90, 0, 0)));
        for (int key = 1; key < 5; ++key) {
            keys.add(keys.end_time() + views.between(1, 3), views.facing(views.subject));
        }
        const Path path = keys.rounded();
        for (int step = 0; step <= 200; ++step) {
            CHECK(degrees_off(path.sample(glm::mix(keys.key_time(1), keys.end_time(), step / 200.0)),
                              views.subject) < 1);
        }
        for (std::size_t key = 1; key < 4; ++key) {
            CHECK(path.sample(keys.key_time(key)) == keys.key(key));
            CHECK(gap(path.sample(keys.key_time(key) + 1e-3).precise_position(),
                      path.sample(keys.key_time(key) - 1e-3).precise_position()) > 2e-4);
        }
        if (seed % 3 != 0) continue;
        const Path even = two_keys(keys.key(1), keys.key(2)).rounded().at_constant_speed();
        for (int step = 0; step <= 200; ++step) {
            CHECK(degrees_off(even.sample(step / 200.0), views.subject) < 1);
        }
    }
}

TEST_CASE("rounded: a flight that comes straight up to a subject and then circles it has no kink") {
    Path keys = two_keys({{0, 2, 40}, {0, 2, 30}}, {{0, 2, 10}, {0, 2, 0}});
    keys.add(2, Camera({10, 2, 0}, {0, 2, 0}));
    const Path path = keys.rounded();
    const dvec3 arriving = (keys.key(1).precise_position() - path.sample(1 - 1e-3).precise_position()) * 1e3;
    const dvec3 leaving = (path.sample(1 + 1e-3).precise_position() - keys.key(1).precise_position()) * 1e3;
    CHECK(gap(arriving, leaving) < 0.2);
    CHECK(glm::length(leaving) > 10);
}

TEST_CASE("interpolate: the clip planes blend, and so does the size with pixels that are not square") {
    Camera from({0, 0, 5}, {0, 0, 0});
    from.set_lens(Lens::calibrated({300, 600, 400, 300, 800, 600}, 1, 100));
    from.lens().set_horizontal_fov(60_deg);
    Camera to = from;
    to.set_projection(Projection::orthographic);
    to.lens().set_orthographic_height(40);
    to.lens().set_clip_planes(3, 500);
    const Camera between = interpolate(from, to, 0.25);
    CHECK(gap(between.lens().near_plane(), 1.5) < 1e-12);
    CHECK(gap(between.lens().far_plane(), 200) < 1e-12);
    CHECK(gap(picture_height(between), 0.75 * picture_height(from) + 10) < 1e-12);
}

TEST_CASE("glide: speed that it takes over does not carry the camera past a pole") {
    Camera camera;
    Camera up;
    up.set_angles(0_deg, 90_deg);
    Glide glide;
    glide.start(camera, up, 0.5);
    glide.update(camera, 0.2);
    Camera aside = up;
    aside.set_angles(60_deg, 89_deg);
    for (int frame = 0; frame < 200; ++frame) {
        // Each new goal takes over the speed of a quick glide toward the pole.
        if (frame % 4 == 0) glide.start(camera, frame % 8 == 0 ? up : aside, frame < 8 ? 0.05 : 1);
        glide.update(camera, 0.005);
        CHECK(camera.precise_up().y > -1e-9);
    }
}

}  // namespace camkit::test
