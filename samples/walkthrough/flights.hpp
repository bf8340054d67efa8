// Viewpoints and flights: keeping, recording and playing them.
#pragma once

#include "flight_files.hpp"

#include <optional>

namespace walkthrough {

// All times are in seconds. What is saved from a key or a button gets a new numbered file in the working
// folder, so nothing is ever overwritten unless the command line names it.
class Flights {
public:
    std::optional<camkit::Camera> viewpoint;
    camkit::Path flight;
    std::string message;  // the last thing that happened, for the panel

    void save_viewpoint(const camkit::Camera& camera);

    void add_key(const camkit::Camera& camera);
    void forget_keys();

    void start_recording(const std::string& file = "");
    // If saving fails it throws and goes on recording, so that the flight is not lost.
    void stop_recording();
    bool is_recording() const { return recording_.has_value(); }

    // Plays the newest flight: the one that was loaded, recorded or keyed last.
    void play();
    void stop_playing() { is_playing_ = false; }
    bool is_playing() const { return is_playing_; }

    // Moves the camera along the flight that is playing.
    void steer(camkit::Camera& camera, double now);
    // Adds the camera to the recording, if there is one.
    void observe(const camkit::Camera& camera, double now);
    // Saves whatever has not been saved.
    void finish();

private:
    void save_keyed_flight();
    void announce(const std::string& text);

    bool is_playing_ = false;
    double started_ = 0;
    int frames_played_ = 0;
    std::optional<Recording> recording_;
    camkit::Path keys_;
    bool has_unsaved_keys_ = false;
};

}  // namespace walkthrough
