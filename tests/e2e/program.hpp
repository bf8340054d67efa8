// A sample, run as a user runs it: as a process, in a folder of its own.
#pragma once

#include "../../samples/common/image.hpp"
#include "../support/checks.hpp"
#include "../support/desktop.hpp"

#include <sys/types.h>

#include <filesystem>

namespace camkit::test {

// A scratch folder that is the working folder while it lives.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    std::string path_;
};

samples::Image load_png(const std::string& file);

struct Pose {
    dvec3 position, forward;
};

class Process {
public:
    // `command` is a shell's, and starts with a sample's name. `set_up` runs first in that shell.
    explicit Process(const std::string& command, const std::string& set_up = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // Waits for the exit status.
    int status();
    void send(int signal) const;
    std::string output() const;
    std::string errors() const;
    // What --trace has printed so far, and the last of it.
    std::vector<Pose> poses(const std::string& name = "camera") const;
    Pose pose(const std::string& name = "camera") const { return poses(name).back(); }

private:
    std::string name_;
    pid_t pid_ = 0;
    int status_ = -1;
};

// A sample whose window is open, focused and at the top left of the screen.
class OnScreen : public Process {
public:
    explicit OnScreen(const std::string& command, const std::string& set_up = "");

    // Waits until the program has acted on all input so far, and shown the result.
    void settle() const;
    void wait_for_frames(int count) const;
    // Each of these settles.
    void tap(const char* key) const;
    void type(const char* key) const;  // not held for a frame, which may be long enough to repeat it
    void button(Button which, bool down) const;
    void move_to(int x, int y) const;
    void click(int x, int y) const;
    void drag(Button which, int x, int y) const;
    // The mouse rests before the button comes up, so nothing coasts.
    void drag_and_rest(Button which, int x, int y) const;
    void look(int x, int y) const { drag(Button::right, x, y); }
    // Waits until --trace has printed nothing for several frames and a tenth of a second.
    void wait_for_rest() const;
    glm::ivec3 pixel(int x, int y) const { return user.pixel(window, x, y); }

    Desktop user;
    Desktop::WindowId window = 0;
};

}  // namespace camkit::test
