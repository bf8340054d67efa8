// Runs the code of docs/recipes.md, but for the viewers' recipes.
#include "../support/boxes.hpp"
#include "../support/frames.hpp"

namespace camkit::test {
namespace {

#include "a_controller_of_one_s_own.inc"
#include "a_gltf_camera.inc"
#include "a_left_handed_renderer.inc"
#include "a_mirror.inc"
#include "a_skybox.inc"
#include "a_stereo_pair.inc"
#include "boxes_and_picking_at_map_coordinates.inc"
#include "from_a_body_s_poses_to_its_camera_s.inc"
#include "front_side_and_top_views.inc"
#include "openxr_s_four_angles.inc"
#include "picking_from_the_depth_buffer.inc"
#include "shadow_cascades_that_do_not_shimmer.inc"
#include "start_from_a_colmap_or_nerf_camera.inc"
#include "taa_jitter_and_motion_vectors.inc"
#include "the_six_faces_of_a_cube_map.inc"

dvec3 ndc_of(const glm::mat4& matrix, const dvec3& point) {
    const glm::dvec4 clip = glm::dmat4(matrix) * glm::dvec4(point, 1);
    return dvec3(clip) / clip.w;
}

}  // namespace

TEST_CASE("recipes: a cascade holds its slice, and a fixed point stays at one place in its texel") {
    Random random;
    std::optional<dvec2> first;
    for (int i = 0; i < 50; ++i) {
        const Camera view = random.camera();
        const Camera light = cascade(view, 2, 15, {0.3, -1, 0.2}, 1024);
        for (const dvec3& corner : frustum_corners(view, 2, 15)) {
            CHECK(glm::all(
                glm::lessThanEqual(glm::abs(ndc_of(light.view_projection_matrix(), corner)), dvec3(1.0))));
        }
        const dvec2 in_texel =
            glm::fract(dvec2(ndc_of(light.view_projection_matrix(), {1.234, 0.5, -2.2})) * 512.0);
        CHECK(gap(in_texel, first.value_or(in_texel)) < 1e-3);
        first = in_texel;
    }
}

TEST_CASE("recipes: jitter follows the Halton sequence, and reprojection finds last frame's place") {
    const dvec2 halton_points[] = {{1.0 / 2, 1.0 / 3}, {1.0 / 4, 2.0 / 3}, {3.0 / 4, 1.0 / 9}};
    for (int frame = 0; frame < 3; ++frame) {
        const dvec2 ndc(ndc_of(jittered(Camera(), frame).view_projection_matrix(), {0, 0, -5}));
        CHECK(gap(ndc * dvec2(400, -300), halton_points[frame] - 0.5) < 1e-5);
    }
    const Camera before({1e7, 0, 5}, {1e7, 0, 0});
    const Camera now({1e7 + 1, 0, 5}, {1e7, 0.5, 0});
    const dvec3 ndc_now = ndc_of(now.view_projection_matrix({1e7, 0, 0}), {0, 0, 0});
    CHECK(gap(dvec2(ndc_of(reprojection(now, before), ndc_now)), {0, 0}) < 1e-4);
}

TEST_CASE("recipes: the mirror's camera sees a point where the viewer sees its reflection, left for right") {
    Camera camera({1, 3, 6}, {0, 1, 0});
    camera.lens().shift(40, 10);
    const dvec3 seen = project(mirrored(camera, {9, 1, 9}, {0, 1, 0}), {0.5, 2.5, -2}).value();
    CHECK(gap(project(camera, {0.5, -0.5, -2}).value(), {800 - seen.x, seen.y, seen.z}) < 1e-9);
}

TEST_CASE("recipes: the cube's faces follow OpenGL's table of sc and tc") {
    const dvec3 eye(4, 5, 6);
    for (int face = 0; face < 6; ++face) {
        dvec3 r(0.2, 0.3, -0.6);
        r[face / 2] = face % 2 == 0 ? 1 : -1;
        const dvec2 table[] = {{-r.z, -r.y}, {r.z, -r.y}, {r.x, r.z}, {r.x, -r.z}, {r.x, -r.y}, {-r.x, -r.y}};
        CHECK(gap(dvec2(ndc_of(cube_face(eye, face).view_projection_matrix(), eye + r)), table[face]) < 1e-5);
    }
}

TEST_CASE("recipes: a cube of 1 fills the picture as the sky, in a viewer of any size and projection") {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        Camera camera = Random().camera(1e6);
        camera.set_scene(Box{glm::vec3(-100), glm::vec3(100)});
        camera.set_focus_distance(400);
        const Camera in_perspective = camera;
        camera.set_projection(projection);
        for (const dvec2& pixel : {dvec2(0, 0), {800, 0}, {400, 300}, {800, 600}}) {
            const dvec3 ray = ray_through(in_perspective, pixel.x, pixel.y).direction;
            const dvec3 on_cube = ray / std::max({std::abs(ray.x), std::abs(ray.y), std::abs(ray.z)});
            const dvec3 seen = ndc_of(sky_matrix(camera), on_cube);
            CHECK(gap(dvec2(seen), {pixel.x / 400 - 1, 1 - pixel.y / 300}) < 1e-5);
            CHECK(std::abs(seen.z) < 1);
        }
    }
}

TEST_CASE("recipes: a pixel and its depth give what glm::unProject does") {
    const Camera camera = Random().camera();
    const dvec3 expected =
        glm::unProjectNO(dvec3(100.5, 600 - 200.5, 0.97), glm::dmat4(camera.view_matrix()),
                         glm::dmat4(camera.projection_matrix()), glm::dvec4(0, 0, 800, 600));
    CHECK(gap(point_at_pixel(camera, 100, 200, 0.97).value(), expected) < 1e-4);
    CHECK_FALSE(point_at_pixel(camera, 100, 200, 1));
}

TEST_CASE("recipes: front, side and top look along -Z, -X and -Y") {
    const Box box{{0, 0, 0}, {2, 4, 6}};
    const auto seen_from = [&](Angle heading, Angle pitch) {
        Camera camera({9, 9, 9}, {1, 0, 0});
        Navigator navigator;
        look_from(heading, pitch, box, camera, navigator);
        hold(navigator, camera, {}, 0.5);
        return camera;
    };
    CHECK(gap(seen_from(0_deg, 0_deg).precise_forward(), {0, 0, -1}) < 1e-15);
    CHECK(gap(seen_from(90_deg, 0_deg).precise_forward(), {-1, 0, 0}) < 1e-15);
    const Camera top = seen_from(0_deg, -90_deg);
    CHECK(gap(dvec2(ndc_of(top.view_projection_matrix(), {2, 4, 0})), dvec2(1 / 4.4, 3 / 3.3)) < 1e-6);
}

TEST_CASE("recipes: a glTF camera has the specification's matrix, and ignores its parent's scale") {
    const glm::dmat4 parent =
        glm::scale(glm::rotate(glm::translate(glm::dmat4(1.0), {1, 2, 3}), glm::half_pi<double>(), {0, 1, 0}),
                   dvec3(2.0));
    Camera camera = from_gltf(glm::translate(parent, {0, 0, 5}), 1, 0.1, 50);
    CHECK(gap(camera.precise_position(), {11, 2, 3}) < 1e-12);
    CHECK(gap(camera.precise_forward(), {-1, 0, 0}) < 1e-12);
    camera.lens().set_viewport(1000, 500);
    const glm::mat4 p = camera.projection_matrix();
    CHECK(gap(glm::vec4(p[0][0], p[1][1], p[2][2], p[3][2]), {0.9152439, 1.8304877, -1.0040080, -0.2004008}) <
          1e-6);
    CHECK(from_gltf(parent, 1, 0.1, std::nullopt).projection_matrix()[2][2] == -1);

    const glm::dmat4 sheared = glm::rotate(glm::translate(glm::scale(glm::dmat4(1.0), {1, 2, 1}), {0, 1, 5}),
                                           glm::radians(-30.0), {1, 0, 0});
    camera = from_gltf(sheared, 1, 0.1, 50);
    CHECK(gap(camera.precise_position(), {0, 2, 5}) < 1e-4);
    CHECK(gap(camera.precise_forward(), {0, -0.7559, -0.6547}) < 1e-4);
    CHECK(tilt(camera) < 1e-4);
    CHECK(gap(from_gltf(glm::rotate(glm::dmat4(1.0), 0.5, {0, 0, -1}), 1, 0.1, 50).roll_angle(), 0.5_rad) <
          1e-9);
}

// COLMAP's numbers are from the maupertuis sample of NAVER's kapture.
TEST_CASE("recipes: COLMAP and NeRF views are right, and flying on does not roll them") {
    Camera camera = from_colmap({0.860298, dvec3(0.0113506, 0.344769, 0.375358)},
                                {-7.96417, -4.99505, 4.3645}, {1847.53, 1847.53, 959.5, 539.5, 1919, 1079});
    CHECK(gap(dvec2(project(camera, {-13.7497, -2.37824, 29.9778}).value()), {1225.8078, 84.5390}) < 1e-4);
    const dvec3 up = camera.precise_up();
    FlyController fly;
    hold(fly, camera, input_of(&Input::forward), 1);
    CHECK(gap(camera.precise_up(), up) < 1e-12);

    // At (0, -4, 0), facing +Y with +Z up, 90 degrees wide.
    const Camera nerf =
        from_nerf({1, 0, 0, 0, 0, 0, -1, -4, 0, 1, 0, 0, 0, 0, 0, 1}, glm::half_pi<double>(), 800, 800);
    CHECK(gap(project(nerf, {2, 0, 1}).value(), {600, 300, 4}) < 1e-9);
}

TEST_CASE("recipes: OpenXR's angles give OpenXR's matrix") {
    Lens lens = from_openxr(-0.9, 0.7, 0.8, -0.85, 1832, 1920);
    for (const double flip : {1.0, -1.0}) {
        const glm::mat4 p = lens.projection_matrix();
        CHECK(gap(glm::vec4(p[0][0], p[2][0], p[1][1], p[2][1]),
                  {0.9512727, -0.1987541, 0.9225215 * flip, -0.0501363 * flip}) < 1e-6);
        lens.set_clip_space(ClipSpace::vulkan);
    }
}

TEST_CASE("recipes: the turntable goes a quarter of the way round in 4.5 s, and rests while it is held") {
    Camera camera({0, 2, 5}, {0, 0, 0});
    Turntable turntable;
    hold(turntable, camera, {}, 4.5);
    CHECK(gap(camera.precise_position(), {5, 2, 0}) < 1e-9);
    Input held;
    held.dragging = true;
    CHECK_FALSE(turntable.update(camera, held, frame_time));
    held.look_x = nan;
    held.look_y = 5000;
    turntable.update(camera, held, frame_time);
    CHECK(gap(camera.pitch_angle(), -89_deg) < 1e-9);
}

TEST_CASE("recipes: the turntable's spin waits for a glide") {
    Camera camera({0, 2, 5}, {0, 0, 0});
    Turntable turntable;
    turntable.orbit.glide_to({9, 1, 3}, {9, 0, 0});
    hold(turntable, camera, {}, 0.25);
    CHECK(turntable.is_gliding());
    hold(turntable, camera, {}, 0.25 + 4.5);
    CHECK(gap(camera.precise_position(), {12, 1, 0}) < 1e-9);
}

TEST_CASE("recipes: a stereo pair agrees at the view center's depth, and differs only sideways elsewhere") {
    const Camera camera = Random().camera();
    for (const double share : {0.5, 1.0, 4.0}) {
        const double depth = camera.focus_distance() * share;
        const dvec3 point = unproject(camera, 120, 500, depth);
        const dvec3 parallax = project(stereo_eye(camera, 0.03), point).value() -
                               project(stereo_eye(camera, -0.03), point).value();
        CHECK(gap(parallax, {0.06 * 300 / std::tan(glm::radians(22.5)) * (share - 1) / depth, 0, 0}) < 1e-9);
    }
}

TEST_CASE("recipes: the left-handed matrices are GLM's") {
    Camera camera({1, 2, -3}, {4, 0, -9});
    camera.lens().set_clip_space(ClipSpace::direct3d);
    CHECK(gap(left_handed_view(camera), glm::lookAtLH(dvec3(1, 2, 3), dvec3(4, 0, 9), dvec3(0, 1, 0))) <
          1e-5);
    CHECK(gap(left_handed_projection(camera),
              glm::perspectiveLH_ZO(glm::radians(45.0), 4.0 / 3, 0.1, 1000.0)) < 1e-5);
}

TEST_CASE("recipes: at map coordinates a box of 10 cm collapses, but is culled and picked in its tile") {
    const dvec3 origin(5e5, 5e6, 0);
    const Box local{{3.1F, 7.1F, 0}, {3.2F, 7.2F, 0.1F}};
    CHECK(glm::vec3(origin + dvec3(local.low)).y == glm::vec3(origin + dvec3(local.high)).y);
    Camera camera(origin + dvec3(3.15, 7.15, 0.2), origin + dvec3(3.15, 7.15, 0), {0, 0, 1});
    CHECK(Frustum(in_tile(camera, origin)).may_see(local));
    CHECK(gap(ray_through(in_tile(camera, origin), 400, 300).origin, {3.15, 7.15, 0.2}) < 1e-8);
    camera.move({0, 0.15, 0});
    CHECK_FALSE(Frustum(in_tile(camera, origin)).may_see(local));
}

TEST_CASE("recipes: after fit_to, a tile's frustum has the planes that the picture is drawn with") {
    const dvec3 origin(5e5, 5e6, 0);
    const Box post{{-1, 19, 0}, {1, 21, 3}};
    for (const Projection projection :
         {Projection::perspective, Projection::infinite_perspective, Projection::orthographic}) {
        Camera camera(origin + dvec3(0, 0, 2), origin + dvec3(0, 2000, 2), {0, 0, 1});
        camera.set_projection(projection);
        Navigator navigator;
        navigator.fit_to({origin - dvec3(2500, 2500, 0), origin + dvec3(2500, 2500, 300)});
        navigator.update(camera, {}, 0);
        const Frustum frustum(in_tile(camera, origin));
        CHECK(frustum.may_see(post));
        const dvec3 on_near_plane(0, camera.lens().near_plane(), 2);
        const dvec3 a_little_ahead(0, std::abs(on_near_plane.y) / 100, 0);
        CHECK(frustum.may_see(on_near_plane + a_little_ahead));
        CHECK_FALSE(frustum.may_see(on_near_plane - a_little_ahead));
    }
}

TEST_CASE("recipes: a camera on a robot that has turned left looks along +Y, level, from its mount") {
    const Path body =
        path_from_tum("7 1 2 0 0 0 0.70710678118654752 0.70710678118654752\n", {0, 0, 1}).value();
    const Path path =
        camera_on_body(body, glm::translate(glm::dmat4(1.0), {0.2, 0, 0.5}) * looking_ahead_on_ros_body);
    CHECK(path.start_time() == 7);
    CHECK(gap(path.key(0), Camera({1, 2.2, 0.5}, {1, 9, 0.5}, {0, 0, 1})) < 1e-12);
}

}  // namespace camkit::test
