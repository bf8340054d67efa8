// The start of a first-person game. Its camera is in player_camera.hpp, and its physics in world.hpp.
#include "../common/main.hpp"
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "player_camera.hpp"
#include "scenery.hpp"

#include <chrono>
#include <thread>

namespace {

using namespace first_person;

struct Options : samples::WindowOptions {
    int most_frames_per_second = 0;
    bool over_shoulder = false;
};

// Moves toward 0 or 1, all the way in a sixth of a second.
double eased(double value, bool is_on, double dt) {
    return glm::clamp(value + (is_on ? dt : -dt) * 6, 0.0, 1.0);
}

void show_sights_and_help(bool is_playing) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::GetForegroundDrawList()->AddCircle({screen.x / 2, screen.y / 2}, 4, IM_COL32_WHITE, 0, 1.5F);
    samples::show_caption(
        is_playing ? "WASD walk   Space jump   Right button aim   V shoulder view   Esc frees the cursor"
                   : "Click to play   Esc quits",
        0.5F);
}

void run(const Options& options) {
    samples::Window window("camkit first_person", options);
    Body body(0, 9);
    PlayerCamera player_camera(window.handle(), body);
    samples::Ui ui(window, nullptr);
    const Scenery scenery;
    samples::Trace trace(options.trace);

    bool over_shoulder = options.over_shoulder;
    Frame frame{{}, 0, 0, 0, 0, over_shoulder ? 1.0 : 0.0, options.screenshot.empty()};
    camkit::Camera view;
    const auto is_down = [&](int button) {
        return glfwGetMouseButton(window.handle(), button) == GLFW_PRESS;
    };

    samples::Ui::Sample sample;
    sample.quits_on_escape = false;
    sample.on_key = [&](int key) {
        if (key == GLFW_KEY_ESCAPE && !std::exchange(frame.is_playing, false)) window.close();
        if (key == GLFW_KEY_SPACE && frame.is_playing) body.jump();
        if (key == GLFW_KEY_V) over_shoulder = !over_shoulder;
    };
    sample.update = [&] {
        const ImGuiIO& io = ImGui::GetIO();
        frame.window_size = {io.DisplaySize.x, io.DisplaySize.y};
        frame.dt = std::min<double>(io.DeltaTime, 0.25);  // after a stall, the world does not try to catch up
        const double steps_due = frame.step_share + frame.dt / step_seconds;
        frame.steps = static_cast<int>(steps_due);
        frame.step_share = steps_due - frame.steps;
        frame.is_playing = frame.is_playing || ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        frame.aim = eased(frame.aim, frame.is_playing && is_down(GLFW_MOUSE_BUTTON_RIGHT), frame.dt);
        frame.shoulder = eased(frame.shoulder, over_shoulder, frame.dt);

        view = player_camera.update(frame, body);
        trace(view);
        show_sights_and_help(frame.is_playing || !options.screenshot.empty());
        if (options.most_frames_per_second > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1000 / options.most_frames_per_second));
        }
    };
    sample.draw = [&](const glm::ivec2&) {
        scenery.draw(view, body.position_between_steps(frame.step_share));
    };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    const auto declare_flags = [&](CLI::App& app) {
        samples::add_window_flags(app, options);
        app.add_option("--max-fps", options.most_frames_per_second,
                       "Draw slowly, to see that the game plays the same")
            ->check(CLI::Range(4, 1000));
        app.add_flag("--shoulder", options.over_shoulder, "Start with the view over the shoulder");
    };
    return samples::run_main("first_person", "Walk, jump and aim, with physics in fixed steps.", argc, argv,
                             declare_flags, [&] { run(options); });
}
