// Viewpoints and flights: keeping, recording and playing them.
#pragma once

#include "flight_files.hpp"
#include "recording.hpp"
#include "unsaved_work.hpp"

#include <functional>
#include <memory>

namespace walkthrough {

// All times are in seconds. What is saved from a key or a button gets a new numbered file in the working
// folder. Only the file of the keys is ever written over, and only if no other program has changed it.
class Flights {
public:
    std::optional<camkit::Camera> viewpoint;
    bool prefers_keys = false;  // which of the two flights is the present one, if there are two
    std::string message;        // the last thing that happened, for the panel

    void save_viewpoint(const camkit::Camera& camera);

    // The keyed flight, or the one that was loaded or recorded last.
    const camkit::Path& flight() const {
        return has_choice() ? (prefers_keys ? keyed_ : other_) : other_.size() > 0 ? other_ : keyed_;
    }
    bool has_choice() const { return keyed_.size() > 1 && other_.size() > 0; }
    void open_flight(camkit::Path flight, bool is_trajectory = false);
    // A trajectory has no lens or up of its own. Any other flight is left alone.
    void see_trajectory_through(const camkit::Camera& like);

    const Keys& keys() const { return present_.keys; }
    // A file that is absent or empty is started.
    void open_keys(const std::string& file);
    // Each change is saved at once: to the file that the keys came from, or else to a new one.
    void change_keys(const std::function<void(Keys&)>& change);
    // Takes back the last change, or with `redo` the last undo.
    void undo(bool redo = false);
    bool can_undo(bool redo = false) const { return !(redo ? undone_ : earlier_).empty(); }
    // The keys so far stay in their file, and undo() brings them back.
    void start_new_keys();

    void start_recording(const std::string& file = "");
    void stop_recording();
    bool is_recording() const { return recording_ != nullptr; }

    // From where it was paused, or from the start once it has ended.
    void play();
    void pause() { is_playing_ = false; }
    // Since the flight's start.
    double clock() const { return clock_; }
    double duration() const { return flight().end_time() - flight().start_time(); }
    // Pauses there, and returns the view.
    camkit::Camera seek(double seconds);
    bool is_playing() const { return is_playing_; }

    // Moves the camera along the flight that is playing.
    void steer(camkit::Camera& camera, double now);
    // Adds the camera to the recording, if there is one.
    void observe(const camkit::Camera& camera, double now);
    // Why the last save failed; empty once all work is saved.
    std::string save_problem() const { return unsaved_.problem(); }
    // Saves whatever has not been saved. What cannot go to its place is rescued, and then it throws with
    // the cause and the new place.
    void finish();

private:
    struct KeysFile {
        std::string name;
        std::string text;  // as this run last read or wrote it
    };
    // One step of the history. Each new list of keyframes starts another file.
    struct Version {
        Keys keys;
        std::size_t file = 0;  // an index into keys_files_
    };

    void rewind();
    void take_keys(Version version);
    void save_keys(KeysFile& file, const std::string& text);
    bool try_to_save_keys(const KeysFile& file, const std::string& text);
    void save_recording(const std::shared_ptr<Recording>& recording);
    void announce(const std::string& text);

    double clock_ = 0;
    double started_ = 0;  // when play() last took effect
    double clock_at_start_ = 0;
    int frames_played_ = 0;
    std::shared_ptr<Recording> recording_;  // the unsaved work may hold it too
    camkit::Path other_;
    camkit::Path keyed_;
    Version present_;
    std::vector<Version> earlier_, undone_;
    std::vector<KeysFile> keys_files_{1};
    UnsavedWork unsaved_;  // it points back here, so a Flights must not move once it has saved
    int viewpoints_ = 0, recordings_ = 0;
    bool is_playing_ = false;
    bool other_is_trajectory_ = false;
};

}  // namespace walkthrough
