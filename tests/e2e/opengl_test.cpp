// What real OpenGL makes of the camera's matrices and of the samples' shaders.
#include "../../samples/any_axis/bullet.hpp"
#include "../../samples/common/stage.hpp"
#include "../../samples/common/window.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// Draws flat squares that face the camera.
class Squares {
public:
    Squares() {
        GLuint no_vertices = 0;
        glGenVertexArrays(1, &no_vertices);
        glBindVertexArray(no_vertices);
    }

    void draw(const Camera& camera, const dvec3& center, float half_size, const glm::vec3& color) const {
        program_.set("view", camera.view_matrix());
        program_.set("projection", camera.projection_matrix());
        program_.set("center", glm::vec3(center));
        program_.set("half_size", half_size);
        program_.set("paint", color);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

private:
    samples::Program program_{R"(
        uniform mat4 view, projection;
        uniform vec3 center;
        uniform float half_size;
        void main() {
            vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
            gl_Position = projection * (view * vec4(center, 1) + vec4(corner * half_size, 0, 0));
        })",
                              "uniform vec3 paint; out vec4 color; void main() { color = vec4(paint, 1); }"};
};

dvec2 center_of_red(const samples::Image& image) {
    dvec3 sum(0.0);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            if (image.at(x, y).r > 0) {
                sum += dvec3(x + 0.5, y + 0.5, 1) * static_cast<double>(image.at(x, y).r);
            }
        }
    }
    return dvec2(sum) / sum.z;
}

// Sets OpenGL to the lens's conventions. An upper left origin stands in for Vulkan's y.
void clip_as(const Lens& lens) {
    // glClipControl is from OpenGL 4.5, which the samples' loader may not declare.
    constexpr GLenum minus_one_to_one = 0x935E;
    constexpr GLenum zero_to_one = 0x935F;
    const auto clip_control = reinterpret_cast<void (*)(GLenum, GLenum)>(glfwGetProcAddress("glClipControl"));
    clip_control(lens.clip_space() == ClipSpace::vulkan ? GL_UPPER_LEFT : GL_LOWER_LEFT,
                 lens.clip_space() == ClipSpace::opengl ? minus_one_to_one : zero_to_one);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(lens.reversed_z() ? GL_GREATER : GL_LESS);
    glClearDepth(lens.reversed_z() ? 0 : 1);
}

}  // namespace

TEST_CASE("opengl: a marker lands where project says, for every lens") {
    const samples::Window window("camkit test", false, {320, 180});
    const Squares squares;
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, lens);
        camera.lens().set_viewport(320, 180);
        const dvec3 marker = camera.precise_position() + camera.precise_forward() * 15.0 + random.point(2);
        clip_as(lens);
        const samples::Image image = window.capture([&](const glm::ivec2&) {
            squares.draw(camera, marker, 0.3F, {1, 0, 0});
        });
        CHECK(gap(center_of_red(image), dvec2(project(camera, marker).value())) < 0.25);
    }
}

TEST_CASE("opengl: the nearer surface wins in either order, with reversed 0..1 depth as with every other") {
    const samples::Window window("camkit test", false, {32, 18});
    const Squares squares;
    for (const Lens& lens : every_lens()) {
        Camera camera;
        use_whole_lens(camera, lens);
        clip_as(lens);
        for (const dvec3& depths : {dvec3(20, 20.1, 0.4), dvec3(20.1, 20, 0.4)}) {
            const samples::Image image = window.capture([&](const glm::ivec2&) {
                // The third is in front of the near plane, and must be clipped.
                for (int i = 0; i < 3; ++i) {
                    squares.draw(camera, {0, 0, -depths[i]}, 5,
                                 depths[i] == 20 ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0));
                }
            });
            CHECK(image.at(16, 9) == samples::Image::Pixel(0, 255, 0, 255));
        }
    }
}

TEST_CASE("opengl: view_depth reads a real depth buffer, and unproject finds the marker, also off centre") {
    const samples::Window window("camkit test", false, {320, 180});
    const Squares squares;
    GLuint buffers[2] = {};
    glGenFramebuffers(1, &buffers[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, buffers[0]);
    glGenRenderbuffers(1, &buffers[1]);
    glBindRenderbuffer(GL_RENDERBUFFER, buffers[1]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, 320, 180);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, buffers[1]);

    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, off_centre_lens(random, lens));
        camera.lens().set_viewport(320, 180);
        clip_as(lens);
        const double depth = random.between(1, 35);
        const auto two_pixels = static_cast<float>(camera.lens().view_size(depth).y / 90);
        samples::clear_and_draw({320, 180}, [&](const glm::ivec2&) {
            squares.draw(camera, unproject(camera, 250.5, 40.5, depth), two_pixels, {1, 0, 0});
        });
        float stored = 0;
        glReadPixels(250, 180 - 1 - 40, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &stored);
        CHECK(gap(view_depth(camera.lens(), stored) / depth, 1) < 1e-4);
    }
}

TEST_CASE("opengl: any_axis's vertex shader turns the bullet as both backends do") {
    const RotationBackend& backend = each_backend();
    const samples::Window window("camkit test", false, {32, 18});
    const samples::Geometry bullet = any_axis::bullet();
    const samples::Mesh mesh(bullet);
    const samples::Program program = samples::Stage::make_program(any_axis::spin_shader);

    std::vector<glm::vec3> from_gpu(bullet.indices.size());
    const auto bytes = static_cast<GLsizeiptr>(from_gpu.size() * sizeof(glm::vec3));
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
    glEnable(GL_RASTERIZER_DISCARD);

    Random random;
    for (int i = 0; i < 10; ++i) {
        const glm::vec3 from(random.point(3));
        const glm::vec3 to = i == 0 ? from : glm::vec3(random.point(3));
        const Angle angle = random.angle(5000);
        any_axis::set_spin(program, from, to, angle, backend);
        glBeginTransformFeedback(GL_TRIANGLES);
        mesh.draw();
        glEndTransformFeedback();
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, from_gpu.data());

        std::size_t agreeing = 0;
        for (std::size_t v = 0; v < from_gpu.size(); ++v) {
            const dvec3 offset = dvec3(bullet.vertices[bullet.indices[v]].position) - dvec3(from);
            agreeing += gap(from_gpu[v], dvec3(from) + rotate_vector(offset, dvec3(to) - dvec3(from), angle,
                                                                     backend)) < 1e-5
                            ? 1U
                            : 0U;
        }
        CHECK(agreeing == from_gpu.size());
    }
}

TEST_CASE("opengl: the floor's cells alternate evenly across zero, and its horizon does not shimmer") {
    const samples::Window window("camkit test", false, {320, 180});
    const samples::Stage stage;
    const auto picture = [&](Camera camera) {
        camera.lens().set_viewport(320, 180);
        return window.capture([&](const glm::ivec2&) { stage.draw(camera); });
    };
    Camera above({0, 5, 0}, {0, 0, 0});
    above.set_lens(Lens::orthographic(6, 0.1, 10));  // 30 pixels a cell
    const samples::Image plan = picture(above);
    const auto is_light = [&](int x, int y) { return plan.at(x, y).g > 165; };
    for (int x = 0; x < 320; ++x) {
        if ((x + 20) % 30 > 0 && (x + 20) % 30 < 29) {
            CHECK((is_light(x, 75) == is_light(5, 75)) == ((x + 20) / 30 % 2 == 0));
        }
        if ((x + 20) % 30 == 15) CHECK(is_light(x, 75) != is_light(x, 105));
    }

    Camera low({0, 1, 3}, {0, 0, 0});
    use_whole_lens(low, above.lens());  // its lower edge is under the floor, where there is no sky to see
    const samples::Image::Pixel lowest = picture(low).at(160, 179);
    CHECK(lowest.b - lowest.r < 50);

    // Half a cell's step would swap light and dark in any far pixel that saw single cells.
    const samples::Image here = picture({{0, 2, 0}, {0, 2, -1}});
    const samples::Image there = picture({{0.5, 2, 0.5}, {0.5, 2, -1}});
    for (int x = 0; x < 320; ++x) {
        for (int y = 88; y < 100; ++y) CHECK(std::abs(here.at(x, y).g - there.at(x, y).g) <= 2);
    }
}

}  // namespace camkit::test
