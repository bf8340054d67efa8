// A bullet spins about the line between two points, once by the matrix and once by the quaternion.
#include "../common/main.hpp"
#include "../common/stage.hpp"
#include "../common/ui.hpp"
#include "bullet.hpp"

#include <camera/camkit.hpp>

namespace {

using namespace samples;

struct Spin {
    glm::vec3 from{-1.4F, 0.9F, 0.6F};
    glm::vec3 to{1.0F, 3.6F, -0.6F};
    float degrees = 40;
    bool running = true;

    camkit::Angle angle() const { return camkit::Angle::degrees(degrees); }
};

// A chequered brass case and a copper nose, so that the spin about the bullet's own axis shows too.
Image bullet_texture() {
    Image image({512, 512});
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            Image::Pixel color(232, 186, 84, 255);
            if (y >= 64 && y < 208 && (x / 43 + (y - 64) / 48) % 2 == 0) color = {52, 58, 72, 255};
            if (y >= 240) color = {218, 112, 66, 255};
            if (y >= 240 && (x + y) % 128 < 14) color = {250, 240, 225, 255};
            image.at(x, y) = color;
        }
    }
    return image;
}

// Returns the camera to draw with.
camkit::Camera show_panel(Spin& spin, const camkit::Camera& camera) {
    begin_lesson_panel("Rotation about any axis");
    ImGui::PushItemWidth(230);
    ImGui::DragFloat3("from (blue)", &spin.from.x, 0.02F, -20, 20, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::DragFloat3("to (red)", &spin.to.x, 0.02F, -20, 20, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::SliderFloat("angle", &spin.degrees, -180, 180, "%.0f deg", ImGuiSliderFlags_AlwaysClamp)) {
        spin.running = false;
    }
    ImGui::PopItemWidth();
    ImGui::Checkbox("spin (Space)", &spin.running);
    ImGui::Separator();

    const camkit::AxisAngle rotation{spin.to - spin.from, spin.angle()};
    const glm::dmat4 matrix = camkit::rotation_about_line(spin.from, rotation);
    ImGui::TextDisabled(spin.from == spin.to ? "The points are equal: no line, no turn." : "As a matrix:");
    for (int row = 0; row < 4; ++row) {
        ImGui::Text("%7.3f %7.3f %7.3f %7.3f", matrix[0][row], matrix[1][row], matrix[2][row],
                    matrix[3][row]);
    }
    const glm::dquat q = camkit::to_quaternion(rotation);
    ImGui::TextDisabled("Its turn as a quaternion (w, x, y, z):");
    ImGui::Text("%7.3f %7.3f %7.3f %7.3f", q.w, q.x, q.y, q.z);
    ImGui::Separator();
    ImGui::TextDisabled("Right-drag orbits, the wheel zooms.");
    camkit::Camera view = clear_of_panel(camera, camkit::Angle::degrees(29));
    ImGui::End();
    return view;
}

void run(const WindowOptions& options) {
    Window window("camkit any_axis", options);
    camkit::Camera camera({1.5, 4.2, 8.6}, {-0.2, 2.2, 0});
    camkit::OrbitController orbit;
    camkit::GlfwInput input(window.handle());
    Ui ui(window, &input);

    const Stage stage;
    const Program spinning = Stage::make_program(any_axis::spin_shader);
    const Mesh bullet(any_axis::bullet(), make_texture(bullet_texture()));
    const auto painted = [](const Geometry& shape, const glm::vec3& color) {
        return Mesh(Geometry().add(shape, glm::mat4(1.0F), color));
    };
    const Mesh line = painted(cylinder(), colors::slate);
    const Mesh start = painted(sphere(), colors::blue);
    const Mesh end = painted(sphere(), colors::red);
    Spin spin;

    camkit::Camera view;
    Ui::Sample sample;
    sample.on_key = [&](int key) { spin.running ^= key == GLFW_KEY_SPACE; };
    sample.update = [&] {
        camera.lens().set_viewport(ImGui::GetIO().DisplaySize.x / 2, ImGui::GetIO().DisplaySize.y);
        orbit.update(camera, input.poll(), ImGui::GetIO().DeltaTime);
        if (spin.running && options.screenshot.empty()) {
            spin.degrees = std::remainder(spin.degrees + 70 * ImGui::GetIO().DeltaTime, 360.0F);
        }
        view = show_panel(spin, camera);
        show_caption("Matrix: R v", 0.25F);
        show_caption("Quaternion: q v q^-1", 0.75F);
    };
    sample.draw = [&](const glm::ivec2& pixels) {
        std::vector<Prop> props = {{&bullet, glm::mat4(1.0F), &spinning},
                                   {&start, placed(spin.from, glm::vec3(0.1F))},
                                   {&end, placed(spin.to, glm::vec3(0.1F))}};
        const glm::vec3 overhang = camkit::safe_normalize(spin.to - spin.from) * 0.6F;
        if (spin.from != spin.to) {
            props.push_back({&line, stretched(spin.from - overhang, spin.to + overhang, 0.02F)});
        }
        draw_side_by_side(pixels, [&](int side) {
            const auto& backend = side == 0 ? camkit::matrix_backend() : camkit::quaternion_backend();
            any_axis::set_spin(spinning, spin.from, spin.to, spin.angle(), backend);
            stage.draw(view, props);
        });
    };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    WindowOptions options;
    return run_main(
        "any_axis", "Spins a shape about a line that you choose.", argc, argv,
        [&](CLI::App& app) { add_picture_flags(app, options); }, [&] { run(options); });
}
