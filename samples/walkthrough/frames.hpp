// Rendering a flight to numbered pictures, and checking where output would go. Failures throw.
#pragma once

#include "options.hpp"
#include "pilot.hpp"

namespace walkthrough {

// Refuses a file that this run reads, under whatever name.
void check_is_no_input(const std::string& output, const Options& options, const Scene& scene);
void check_frames_flag(const Options& options);

void render_frames(const Scene& scene, Pilot& pilot, const Options& options);

}  // namespace walkthrough
