// An aeroplane driven by Euler angles, beside one that either backend turns from the same keys.
#include "../common/main.hpp"
#include "../common/ui.hpp"
#include "rig.hpp"

#include <camera/camkit.hpp>

namespace {

using namespace samples;
using camkit::EulerFrame;
using gimbal_lock::Attitude;
using gimbal_lock::tour_length;

struct Options : WindowOptions {
    std::array<double, 3> angles{25, 20, -15};
    bool extrinsic = false;
    int step = 0;
};

void show_sliders(Attitude& attitude) {
    const char* const names[] = {"yaw", "pitch", "roll"};
    const char* const keys[] = {"Left/Right", "Up/Down", "Z/C"};
    const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    for (int axis = 0; axis < 3; ++axis) {
        double degrees = attitude.degrees(axis);
        const glm::vec3 color = gimbal_lock::axis_colors[axis] * 0.6F;  // as its ring's
        if (axis > 0) ImGui::SameLine();
        ImGui::PushID(axis);
        ImGui::BeginGroup();
        ImGui::AlignTextToFramePadding();
        ImGui::Text("%s %ld (%s)", names[axis], std::lround(degrees), keys[axis]);
        ImGui::PushStyleColor(ImGuiCol_FrameBg, {color.r, color.g, color.b, 1});
        ImGui::PushStyleColor(ImGuiCol_SliderGrab, {0.7F, 0.7F, 0.7F, 1});
        ImGui::SetNextItemWidth(width);
        if (bare_slider("##angle", degrees, -180, 180)) {
            attitude.turn(axis, std::round(degrees) - attitude.degrees(axis));
        }
        ImGui::PopStyleColor(2);
        ImGui::EndGroup();
        ImGui::PopID();
    }
}

// Returns its lower edge.
float show_panel(Attitude& attitude) {
    begin_lesson_panel();
    show_sliders(attitude);
    for (const EulerFrame frame : {EulerFrame::intrinsic, EulerFrame::extrinsic}) {
        if (ImGui::RadioButton(frame == EulerFrame::intrinsic ? "intrinsic (I)" : "extrinsic (X)",
                               attitude.frame() == frame)) {
            attitude = Attitude(frame);
        }
        ImGui::SameLine();
    }
    if (ImGui::Button("Reset (R)")) attitude = Attitude(attitude.frame());

    const int taken = attitude.steps_taken();
    const std::string next =
        (taken == tour_length ? "Restart" : "Step " + std::to_string(taken + 1)) + " (Space)###step";
    same_line_if_room_for(next.c_str());
    if (ImGui::Button(next.c_str())) attitude.next_step();

    // Two lines at least, so that the aeroplanes keep their size from step to step.
    const float below_text = ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeight();
    ImGui::TextWrapped("%s", attitude.what_to_watch());
    if (ImGui::GetWindowWidth() < 760) {
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), below_text + ImGui::GetStyle().ItemSpacing.y));
    }
    const double distance = camkit::distance_to_gimbal_lock(attitude.euler()).in_degrees();
    distance < 2
        ? ImGui::TextColored({1, 0.6F, 0.4F, 1}, "Gimbal lock: yaw and roll turn about the same axis.")
        : ImGui::TextDisabled("%.1f degrees from gimbal lock", distance);
    return end_lesson_panel();
}

void run(const Options& options) {
    Window window("camkit gimbal_lock", options);
    camkit::Camera camera({5.2, 4.6, -7.2}, gimbal_lock::pivot);
    camkit::OrbitController orbit;
    camkit::GlfwInput input(window.handle());
    Ui ui(window, &input);
    const Stage stage;
    const gimbal_lock::Rig rigs[] = {gimbal_lock::Rig(EulerFrame::intrinsic),
                                     gimbal_lock::Rig(EulerFrame::extrinsic)};

    Attitude attitude(options.extrinsic ? EulerFrame::extrinsic : EulerFrame::intrinsic);
    for (int axis = 0; axis < 3; ++axis) attitude.turn(axis, options.angles[static_cast<std::size_t>(axis)]);

    for (int step = 0; step < options.step; ++step) attitude.next_step();
    attitude.animate(10);

    bool uses_matrix = false;
    camkit::Camera view;
    Ui::Sample sample;
    sample.on_key = [&](int key) {
        if (key == GLFW_KEY_B) uses_matrix = !uses_matrix;
        if (key == GLFW_KEY_SPACE) attitude.next_step();
        if (key == GLFW_KEY_R) attitude = Attitude(attitude.frame());
        if (key == GLFW_KEY_I) attitude = Attitude(EulerFrame::intrinsic);
        if (key == GLFW_KEY_X) attitude = Attitude(EulerFrame::extrinsic);
    };
    sample.update = [&] {
        // The turning keys fly the aeroplanes, and the rest of the input goes to the camera.
        const ImGuiIO& io = ImGui::GetIO();
        const double dt = std::min(io.DeltaTime, 0.25F);
        camkit::Input wanted = input.poll();
        attitude.set_backend(uses_matrix ? camkit::matrix_backend() : camkit::quaternion_backend());
        attitude.turn(0, std::exchange(wanted.yaw_rate, 0) * 60 * dt);
        attitude.turn(1, std::exchange(wanted.pitch_rate, 0) * 60 * dt);
        attitude.turn(2, std::exchange(wanted.roll_rate, 0) * -60 * dt);  // +Z points at the tail
        attitude.animate(dt);
        camera.lens().set_viewport(io.DisplaySize.x / 2, io.DisplaySize.y);
        orbit.update(camera, wanted, dt);

        show_caption("Euler angles, in a gimbal", 0.25F);
        const float bottom =
            show_caption(uses_matrix ? "Same input, by matrix (B)" : "Same input, by quaternion (B)", 0.75F);
        view = filled_by(camera, camkit::Angle::degrees(28), show_panel(attitude), bottom);
    };
    sample.draw = [&](const glm::ivec2& pixels) {
        const gimbal_lock::Rig& rig = rigs[attitude.frame() == EulerFrame::intrinsic ? 0 : 1];
        draw_side_by_side(pixels, [&](int side) {
            stage.draw(view, side == 0 ? rig.in_gimbal(attitude) : rig.in_free_air(attitude));
        });
    };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    const auto declare_flags = [&](CLI::App& app) {
        add_picture_flags(app, options);
        app.add_option("--angles", options.angles, "Yaw, pitch and roll to start with, in degrees")
            ->type_name("YAW PITCH ROLL");
        app.add_option("--step", options.step, "Start after this step of the tour")
            ->check(CLI::Range(1, tour_length));
        app.add_flag("--extrinsic", options.extrinsic,
                     "Use extrinsic rotations, which turn about the world axes");
    };
    return run_main("gimbal_lock", "Shows how Euler angles lose a degree of freedom.", argc, argv,
                    declare_flags, [&] { run(options); });
}
