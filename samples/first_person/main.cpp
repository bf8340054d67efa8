// The first-person game of docs/game.md. Its camera code is in game.hpp, and its physics in world.hpp.
#include "../common/main.hpp"
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "scenery.hpp"

#include <chrono>
#include <thread>

namespace {

using namespace first_person;

struct Options : samples::WindowOptions {
    int most_frames_per_second = 0;
    bool over_shoulder = false;
};

void show_crosshair_and_help() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::GetForegroundDrawList()->AddCircle({screen.x / 2, screen.y / 2}, 4, IM_COL32_WHITE, 0, 1.5F);
    samples::show_controls({"WASD: walk", "Shift: sprint", "Ctrl: crouch", "Space: jump", "Left button: fire",
                            "Right button: aim", "V: switch view", "Wheel: camera distance", "F: lock on",
                            "C: cutscene", "R: respawn", "Esc: menu"});
}

// The sample keeps its one saved game in memory.
void show_menu(Game& game, std::string& saved_game, samples::Window& window) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::Begin("menu", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav);
    const ImVec2 size(130, 0);
    if (ImGui::Button("Resume (Esc)", size)) game.set_paused(false);
    if (ImGui::Button("Save", size)) saved_game = game.save();
    ImGui::BeginDisabled(saved_game.empty());
    if (ImGui::Button("Load", size) && game.load(saved_game)) game.set_paused(false);
    ImGui::EndDisabled();
    if (ImGui::Button("Quit", size)) window.close();
    ImGui::End();
}

void run(const Options& options) {
    samples::Window window("camkit first_person", options);
    Game game(window.handle());
    samples::Ui ui(window, &game.input);
    const Scenery scenery;
    samples::Trace trace(options.trace);
    std::string saved_game;

    const bool is_for_picture = !options.screenshot.empty();
    if (is_for_picture) {
        game.set_paused(true);
        game.input.set_region(0, 0, window.asked_size().x, window.asked_size().y);
    }
    if (options.over_shoulder) {
        game.switch_view();
        game.camera.pitch(-12_deg);
    }

    samples::Ui::Sample sample;
    sample.quits_on_escape = false;
    sample.on_key = [&](int key) {
        game.on_key_press(key);
        if (key == GLFW_KEY_SPACE && !game.is_paused() && !game.cutscene) game.player.jump();
    };
    sample.on_button = [&](const samples::ButtonEvent& event) {
        game.on_button(event.button, event.is_press);
    };
    sample.update = [&] {
        game.player.aim = game.is_aiming ? std::optional(game.camera.precise_forward()) : std::nullopt;
        game.frame();
        trace(game.drawn());
        if (game.is_paused() && !is_for_picture) {
            show_menu(game, saved_game, window);
        } else if (!game.cutscene) {
            show_crosshair_and_help();
        }
        if (options.most_frames_per_second > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1000 / options.most_frames_per_second));
        }
    };
    sample.draw = [&](const glm::ivec2&) { scenery.draw(game); };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    const auto declare_flags = [&](CLI::App& app) {
        samples::add_window_flags(app, options);
        app.add_option("--max-fps", options.most_frames_per_second,
                       "Limit the frame rate, to check that the game plays the same at any frame rate")
            ->check(CLI::Range(4, 1000));
        app.add_flag("--shoulder", options.over_shoulder, "Start in the third-person view");
    };
    return samples::run_main("first_person",
                             "A first-person and third-person game, with fixed-timestep physics.", argc, argv,
                             declare_flags, [&] { run(options); });
}
