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
    double degrees = 65;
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
float show_panel(Spin& spin, bool& is_reset) {
    begin_lesson_panel();
    ImGui::PushItemWidth(std::min(ImGui::GetContentRegionAvail().x / 2 - 90, 260.0F));
    ImGui::DragFloat3("from (blue)", &spin.from.x, 0.02F, -20, 20, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    ImGui::DragFloat3("to (red)", &spin.to.x, 0.02F, -20, 20, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    if (bare_slider("##angle", spin.degrees, -180, 180)) spin.running = false;
    ImGui::PopItemWidth();
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    ImGui::Text("angle %4.0f deg", spin.degrees);
    ImGui::SameLine();
    ImGui::Checkbox("spin (Space)", &spin.running);
    same_line_if_room_for("Reset (R)");
    is_reset |= ImGui::Button("Reset (R)");
    any_axis::show_formula();
    show_hint(spin.from == spin.to ? "The two points are equal, so they define no axis of rotation."
                                   : "Drag the blue or red point to move the axis. Right-drag to orbit.");
    return end_lesson_panel();
}

// Under each half, with its numbers if the window has room. Returns their upper edge.
float show_captions(const Spin& spin) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool shows_numbers = screen.x >= 560 && screen.y >= 480;
    const auto row = [&](const glm::dvec4& numbers) {
        std::array<char, 80> text{};
        std::snprintf(text.data(), text.size(), "\n%7.3f %7.3f %7.3f %7.3f", numbers.x, numbers.y, numbers.z,
                      numbers.w);
        return std::string(shows_numbers ? text.data() : "");
    };
    const camkit::AxisAngle rotation{spin.to - spin.from, spin.angle()};
    const glm::dmat4 rows = glm::transpose(camkit::rotation_about_line(spin.from, rotation));
    const glm::dquat q = camkit::to_quaternion(rotation);
    const char* const title = shows_numbers ? "Quaternion (w x y z): q v q^-1" : "Quaternion: q v q^-1";
    show_caption((title + row({q.w, q.x, q.y, q.z})).c_str(), 0.75F);
    return show_caption(("Matrix: R v" + row(rows[0]) + row(rows[1]) + row(rows[2]) + row(rows[3])).c_str(),
                        0.25F);
}

void run(const WindowOptions& options) {
    Window window("camkit any_axis", options);
    const camkit::Camera first_view({2.6, 7.2, 8.2}, {-0.6, 2.1, 0.3});
    camkit::Camera camera = first_view;
    camkit::OrbitController orbit;
    camkit::GlfwInput input(window.handle());
    Ui ui(window, &input);

    const Stage stage;
    const Program spinning = Stage::make_program(any_axis::spin_shader);
    const Mesh bullet(any_axis::bullet(), make_texture(bullet_texture()));
    const any_axis::Diagram diagram;
    Spin spin;
    PointDrag drags[2];

    camkit::Camera view;
    Ui::Sample sample;
    bool is_reset = false;
    sample.on_key = [&](int key) {
        spin.running ^= key == GLFW_KEY_SPACE;
        is_reset |= key == GLFW_KEY_R;
    };
    sample.update = [&] {
        if (std::exchange(is_reset, false)) {
            spin = {};
            camera = first_view;
        }
        camera.lens().set_viewport(ImGui::GetIO().DisplaySize.x / 2, ImGui::GetIO().DisplaySize.y);
        orbit.update(camera, input.poll(), ImGui::GetIO().DeltaTime);
        if (spin.running && options.screenshot.empty()) {
            spin.degrees = std::remainder(spin.degrees + 70 * ImGui::GetIO().DeltaTime, 360.0);
        }
        const float bottom = show_captions(spin);
        const float top = show_panel(spin, is_reset);
        view = filled_by(camera, camkit::Angle::degrees(28), top, bottom);
        for (int side = 0; side < 2; ++side) {
            const float left = ImGui::GetIO().DisplaySize.x / 2 * static_cast<float>(side);
            drags[side].update(spin, view, left);
            any_axis::Labels labels(view, left, top, bottom);
            if (side == 0) any_axis::Diagram::label_parts(labels, spin.of_tip());
            any_axis::Diagram::label_axes(labels);
            labels.show();
        }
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
            stage.draw(view, props);
        });
    };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    WindowOptions options;
    return run_main(
        "any_axis", "Rotates a shape about an axis that you choose.", argc, argv,
        [&](CLI::App& app) { add_picture_flags(app, options); }, [&] { run(options); });
}
