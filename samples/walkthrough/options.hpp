#pragma once

#include "../common/window_options.hpp"

#include <array>
#include <string>

namespace walkthrough {

constexpr const char* title = "camkit walkthrough";

// Keys 1 to 5 choose these in order.
constexpr std::array<const char*, 5> mode_names = {"fly", "walk", "free-look", "orbit", "trackball"};

// The command line. An empty file name means that the flag was not given.
struct Options : samples::WindowOptions {
    std::string model;
    int up = -1;  // an index into up_names, or -1 if it is not given
    std::string backend = "quaternion";
    std::string mode = "fly";
    std::string view;
    std::string record;
    std::string play;
    std::string keys;
    std::string frames;
    double eye_height = 0;  // 0 if it is not given
    int frames_per_second = 30;
    bool no_panel = false;
    bool asks_to_play = false;  // by --play, and not by a flight in the model's place
};

// Opens the window and does what the options say. Throws on failure.
void run(const Options& given);

}  // namespace walkthrough
