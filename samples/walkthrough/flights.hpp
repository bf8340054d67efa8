// Viewpoints and flights: saving, recording and playing them.
#pragma once

#include <camera/path/path.hpp>

#include <optional>
#include <string>

namespace walkthrough {

// Each throws with the file's name, the line and the cause.
camkit::Camera load_viewpoint(const std::string& file);
// A TUM file has no lens or up of its own, and takes them from `like`.
camkit::Path load_flight(const std::string& file, const camkit::Camera& like);

// Puts the camera at a saved one, and keeps what belongs to this window: the viewport and the backend.
void adopt(camkit::Camera& camera, const camkit::Camera& saved);

// All times are in seconds. What is saved from a key or a button gets a new numbered file in the working
// folder, so nothing is ever overwritten unless the command line names it.
class Flights {
public:
    std::optional<camkit::Camera> viewpoint;
    camkit::Path flight;
    std::string message;  // the last thing that happened, for the panel

    void save_viewpoint(const camkit::Camera& camera);
    void glide_to_viewpoint(const camkit::Camera& camera);

    void start_recording(const std::string& file = "");
    // If saving fails it throws and goes on recording, so that the flight is not lost.
    void stop_recording();
    bool is_recording() const { return !recording_file_.empty(); }

    void play();
    void stop_playing() { motion_ = Motion::none; }
    bool is_playing() const { return motion_ != Motion::none; }

    // Moves the camera along the flight or glide that is playing.
    void steer(camkit::Camera& camera, double now);
    // Adds the camera to the recording, if there is one.
    void observe(const camkit::Camera& camera, double now);

private:
    enum class Motion { none, glide, flight };

    void announce(const std::string& text);

    Motion motion_ = Motion::none;
    camkit::Camera glide_from_;
    double started_ = 0;
    int frames_played_ = 0;

    std::string recording_file_;
    camkit::Path recording_;
    double recording_started_ = 0;
};

}  // namespace walkthrough
