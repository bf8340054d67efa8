// The start of a first-person game. Its camera is in player_camera.cpp, and its physics in world.hpp.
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

void show_sights_and_help(bool is_playing) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::GetForegroundDrawList()->AddCircle({screen.x / 2, screen.y / 2}, 4, IM_COL32_WHITE, 0, 1.5F);
    samples::show_caption(
        is_playing ? "WASD walk   Space jump   Right aim   Left fire   V third person   Esc frees the cursor"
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

    player_camera.is_playing = options.screenshot.empty();
    if (!options.screenshot.empty()) player_camera.set_picture_size(window.asked_size());
    if (options.over_shoulder) player_camera.switch_view();

    samples::Ui::Sample sample;
    sample.quits_on_escape = false;
    sample.on_key = [&](int key) {
        if (key == GLFW_KEY_ESCAPE && !std::exchange(player_camera.is_playing, false)) window.close();
        if (key == GLFW_KEY_SPACE && player_camera.is_playing) body.jump();
        if (key == GLFW_KEY_V) player_camera.switch_view();
    };
    sample.update = [&] {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && std::exchange(player_camera.is_playing, true)) {
            player_camera.fire();
        }
        player_camera.set_aiming(player_camera.is_playing &&
                                 glfwGetMouseButton(window.handle(), GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS);
        player_camera.update();
        trace(player_camera.drawn());
        show_sights_and_help(player_camera.is_playing || !options.screenshot.empty());
        if (options.most_frames_per_second > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1000 / options.most_frames_per_second));
        }
    };
    sample.draw = [&](const glm::ivec2&) {
        scenery.draw(player_camera.drawn(), player_camera.hero(), body, player_camera.hero_opacity());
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
        app.add_flag("--shoulder", options.over_shoulder, "Start in the third-person view");
    };
    return samples::run_main("first_person", "Walk, jump and aim, with physics in fixed steps.", argc, argv,
                             declare_flags, [&] { run(options); });
}
