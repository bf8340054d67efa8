// A bullet spins about the line between two points, once by the matrix and once by the quaternion. The left
// half also draws why the formula is true, for the bullet's tip.
#include "../common/main.hpp"
#include "../common/stage.hpp"
#include "../common/ui.hpp"
#include "bullet.hpp"
#include "diagram.hpp"

#include <camera/camkit.hpp>

namespace {

using namespace samples;

struct Spin {
    glm::vec3 from{-1.1F, 0.7F, 0.5F};
    glm::vec3 to{-0.7F, 4.3F, 0.4F};
    float degrees = 65;
    bool running = true;

    camkit::Angle angle() const { return camkit::Angle::degrees(degrees); }
    any_axis::Derivation of_tip() const { return {from, to, any_axis::bullet_tip, angle()}; }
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

// The left button drags either point of the line across a view, which starts at `left` in the window.
class PointDrag {
public:
    void update(Spin& spin, const camkit::Camera& view, float left) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) held_ = nullptr;
        const bool is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.WantCaptureMouse;
        for (glm::vec3* point : {&spin.from, &spin.to}) {
            const auto seen = camkit::project(view, *point);
            if (!seen) continue;
            const glm::dvec2 cursor(io.MousePos.x - left, io.MousePos.y);
            const glm::dvec2 offset = cursor - glm::dvec2(*seen);
            if (is_pressed && glm::length(offset) < 16) {
                held_ = point;
                grip_ = offset;
            }
            if (held_ == point) {
                *point = glm::clamp(camkit::unproject(view, cursor.x - grip_.x, cursor.y - grip_.y, seen->z),
                                    -20.0, 20.0);
            }
        }
    }

private:
    const glm::vec3* held_ = nullptr;
    glm::dvec2 grip_{0, 0};  // from the point to the cursor
};

// Returns its lower edge.
float show_panel(Spin& spin) {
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
    ImGui::TextDisabled("Drag the two points. Right-drag orbits.");
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();

    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 4, 10}, ImGuiCond_Always, {0.5F, 0});
    ImGui::Begin(
        "formula", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
    any_axis::show_formula();
    ImGui::End();
    return bottom;
}

void run(const WindowOptions& options) {
    Window window("camkit any_axis", options);
    camkit::Camera camera({2.6, 7.2, 8.2}, {-0.6, 2.1, 0.3});
    camkit::OrbitController orbit;
    camkit::GlfwInput input(window.handle());
    Ui ui(window, &input);

    const Stage stage;
    const Program spinning = Stage::make_program(any_axis::spin_shader);
    const Mesh bullet(any_axis::bullet(), make_texture(bullet_texture()));
    const any_axis::Diagram diagram;
    Spin spin;
    PointDrag drags[2];

    camkit::Camera views[2];
    Ui::Sample sample;
    sample.on_key = [&](int key) { spin.running ^= key == GLFW_KEY_SPACE; };
    sample.update = [&] {
        camera.lens().set_viewport(ImGui::GetIO().DisplaySize.x / 2, ImGui::GetIO().DisplaySize.y);
        orbit.update(camera, input.poll(), ImGui::GetIO().DeltaTime);
        if (spin.running && options.screenshot.empty()) {
            spin.degrees = std::remainder(spin.degrees + 70 * ImGui::GetIO().DeltaTime, 360.0F);
        }
        const float tops[] = {44, show_panel(spin)};
        for (int side = 0; side < 2; ++side) {
            const float left = ImGui::GetIO().DisplaySize.x / 2 * static_cast<float>(side);
            views[side] = filled_by(camera, camkit::Angle::degrees(28), tops[side]);
            drags[side].update(spin, views[side], left);
            any_axis::Diagram::label_axes(views[side], left);
        }
        any_axis::Diagram::label_parts(views[0], spin.of_tip());
        show_caption("Matrix: R v", 0.25F);
        show_caption("Quaternion: q v q^-1", 0.75F);
    };
    sample.draw = [&](const glm::ivec2& pixels) {
        draw_side_by_side(pixels, [&](int side) {
            std::vector<Prop> props;
            diagram.add_setting(props, spin.of_tip(), spin.to);
            if (side == 0) diagram.add_parts(props, spin.of_tip());
            props.push_back({&bullet, glm::mat4(1.0F), &spinning});
            if (side == 0) props.back().opacity = 0.55F;  // so that it hides no arrow

            const auto& backend = side == 0 ? camkit::matrix_backend() : camkit::quaternion_backend();
            any_axis::set_spin(spinning, spin.from, spin.to, spin.angle(), backend);
            stage.draw(views[side], props);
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
