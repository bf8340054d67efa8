#include "../support/boxes.hpp"

namespace camkit::test {
namespace {

// How far inside each of the six clip planes a point is, as the graphics API would see it.
std::array<double, 6> clip_margins(const Camera& camera, const dvec3& point) {
    const glm::dvec4 p = glm::dmat4(camera.view_projection_matrix()) * glm::dvec4(point, 1);
    const double lowest = camera.lens().clip_space() == ClipSpace::opengl ? -p.w : 0;
    return {p.w + p.x, p.w - p.x, p.w + p.y, p.w - p.y, p.z - lowest, p.w - p.z};
}

// The best corner's margin, for the plane where that is least.
double clip_margin(const Camera& camera, const Box& box) {
    std::array<double, 6> best{};
    best.fill(-1e30);
    for (const dvec3& corner : corners_of(box)) {
        const auto margins = clip_margins(camera, corner);
        for (std::size_t i = 0; i < 6; ++i) best[i] = std::max(best[i], margins[i]);
    }
    return *std::min_element(best.begin(), best.end());
}

Box smallest_box_around(const dvec3& point) {
    Box box{point, point};
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        if (box.low[axis] > point[axis]) box.low[axis] = std::nextafter(box.low[axis], -1e30F);
        if (box.high[axis] < point[axis]) box.high[axis] = std::nextafter(box.high[axis], 1e30F);
    }
    return box;
}

}  // namespace

TEST_CASE("frustum: with depth 0..1 the near plane is still where the lens says") {
    Camera camera = on_each_backend();
    camera.set_lens(Lens::perspective(45_deg, 1, 100));
    camera.lens().set_clip_space(ClipSpace::direct3d);
    const Frustum frustum(camera);
    CHECK_FALSE(frustum.may_see(dvec3(0, 0, -0.75)));
    CHECK(frustum.may_see(dvec3(0, 0, -1.5)));
    CHECK_FALSE(frustum.may_see(dvec3(0, 0, -101)));
}

TEST_CASE("frustum: points and boxes get the answer that clipping gives, for every lens") {
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, lens);
        const Frustum frustum(camera);
        int seen = 0;
        for (int i = 0; i < 300; ++i) {
            const Box box =
                random_box(random, camera.precise_position() + camera.precise_forward() * 20.0, 28, 6);
            const double box_margin = clip_margin(camera, box);
            const double point_margin = clip_margin(camera, {box.low, box.low});
            if (std::abs(box_margin) > 1e-3) CHECK(frustum.may_see(box) == (box_margin > 0));
            if (std::abs(point_margin) > 1e-3) CHECK(frustum.may_see(dvec3(box.low)) == (point_margin > 0));
            seen += box_margin > 0 ? 1 : 0;
        }
        CHECK(seen > 5);
        CHECK(seen < 295);
    }
}

TEST_CASE("frustum: a sphere is seen until it clears a plane") {
    Camera camera;
    camera.set_lens(Lens::perspective(90_deg, 1, 100));
    camera.lens().set_viewport(1, 1);
    const Frustum frustum(camera);
    CHECK(frustum.may_see(Sphere{{12, 0, -10}, 1.42F}));  // the side plane is √2 away
    CHECK_FALSE(frustum.may_see(Sphere{{12, 0, -10}, 1.41F}));
    CHECK(frustum.may_see(Sphere{{0, 0, 0}, 1.01F}));
    CHECK(frustum.may_see(Sphere{{0, 0, 0}, -1.01F}));
    CHECK_FALSE(frustum.may_see(Sphere{{0, 0, -102}, 1.99F}));
}

TEST_CASE("frustum: it keeps what just touches its very edges, also 1e7 units out") {
    Random random;
    for (const Lens& lens : every_lens()) {
        for (int i = 0; i < 200; ++i) {
            Camera camera = random.camera(i % 2 == 0 ? 10 : 1e7);
            use_whole_lens(camera, lens);
            const Ray ray = ray_through(camera, 1280.0 * static_cast<double>(random.below(2)),
                                        720.0 * static_cast<double>(random.below(2)));
            const double depth = random.below(2) == 0 ? lens.near_plane() : std::min(lens.far_plane(), 1e6);
            const dvec3 point =
                ray.origin + ray.direction * (depth / glm::dot(ray.direction, camera.precise_forward()));

            const Frustum frustum(camera);
            CHECK(frustum.may_see(point));
            CHECK(frustum.may_see(smallest_box_around(point)));
        }
    }
}

TEST_CASE("frustum: it keeps its corners for fields of view next to 0 and 180 degrees") {
    Random random;
    for (const double degrees : {1e-3, 179.0, 179.99, 180 - 3e-4, 180 - 1e-4, 180 - 1e-5, 180 - 1e-6}) {
        CAPTURE(degrees);
        for (int i = 0; i < 200; ++i) {
            Camera camera = random.camera();
            camera.set_lens(Lens::perspective(Angle::degrees(degrees), 1, 2));
            const double depth = i % 2 == 0 ? 1 : 2;
            const glm::dvec2 half = camera.lens().view_size(depth) / 2.0;
            const dvec3 corner = camera.precise_position() + camera.precise_forward() * depth +
                                 camera.precise_right() * half.x + camera.precise_up() * half.y;
            const Frustum frustum(camera);
            CHECK(frustum.may_see(corner));
            CHECK(frustum.may_see(smallest_box_around(corner)));
        }
    }
}

TEST_CASE("frustum: cull agrees with may_see at every length of array") {
    Random random;
    const Frustum frustum(Camera({0, 0, 20}, {3, 1, 0}));
    std::vector<Box> boxes;
    std::vector<Sphere> spheres;
    CHECK(frustum.cull(boxes.data(), 0, nullptr) == 0);
    while (boxes.size() < 140) {
        boxes.push_back(random_box(random, {0, 0, 0}, 15, 2));
        spheres.push_back({boxes.back().low, 1});
        std::vector<std::uint32_t> visible(boxes.size());
        visible.resize(frustum.cull(boxes.data(), boxes.size(), visible.data()));
        CHECK(visible == seen_one_by_one(frustum, boxes));
        visible.resize(spheres.size());
        visible.resize(frustum.cull(spheres.data(), spheres.size(), visible.data()));
        CHECK(visible == seen_one_by_one(frustum, spheres));
    }
}

TEST_CASE("frustum: its planes agree with the clip volume of every lens, also 1e7 units out") {
    Random random;
    for (const Lens& lens : every_lens()) {
        for (const double reach : {10.0, 1e7}) {
            Camera camera = random.camera(reach);
            use_whole_lens(camera, lens.reversed_z() ? off_centre_lens(random, lens) : lens);
            const dvec3 origin = reach > 10 ? camera.precise_position() + random.point(5) : dvec3(0.0);
            const Frustum frustum(camera);
            const std::array<glm::vec4, 6> planes = frustum.planes(origin);
            for (const glm::vec4& plane : planes) CHECK(gap(glm::length(dvec3(plane)), 1) < 1e-6);
            const auto inside_of = [](const std::array<glm::vec4, 6>& all, const dvec3& point) {
                return std::all_of(all.begin(), all.end(), [&](const glm::vec4& plane) {
                    return glm::dot(plane, glm::vec4(point, 1)) >= 0;
                });
            };
            for (int i = 0; i < 60; ++i) {
                const dvec3 point = unproject(camera, random.between(-300, 1600), random.between(-200, 900),
                                              random.between(-5, 50));
                const glm::dvec4 clip =
                    glm::dmat4(camera.view_projection_matrix(origin)) * glm::dvec4(point - origin, 1);
                const double lowest = lens.clip_space() == ClipSpace::opengl ? -clip.w : 0;
                const bool is_drawn = std::max(std::abs(clip.x), std::abs(clip.y)) <= clip.w &&
                                      clip.z >= lowest && clip.z <= clip.w;
                CHECK(inside_of(planes, point - origin) == is_drawn);
                if (is_drawn) CHECK(inside_of(frustum.planes(), point));
            }
            const bool is_infinite = lens.projection() == Projection::infinite_perspective;
            for (const float far_out : {1e30F, -1e30F}) {
                CHECK((glm::dot(planes[5], glm::vec4(camera.forward() * far_out, 1)) >= 0) ==
                      (is_infinite || far_out < 0));
            }
            CHECK(frustum.planes({nan, 0, 0}) == frustum.planes());
        }
    }
}

}  // namespace camkit::test
