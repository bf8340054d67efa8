#include "program.hpp"

#include "../support/saved_forms.hpp"
#include "../support/waiting.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace camkit::test {

Folder::Folder() : path_(std::filesystem::temp_directory_path() / "camkit-test-XXXXXX") {
    REQUIRE(mkdtemp(path_.data()) != nullptr);
    std::filesystem::current_path(path_);
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(path_, ignored);
}

samples::Image load_png(const std::string& file) {
    return samples::decode_image(file_text(file)).value();
}

Process::Process(const std::string& command, const std::string& set_up) {
    static int started = 0;
    name_ = "process-" + std::to_string(++started);
    const std::string script = "exec >" + name_ + ".out 2>" + name_ + ".err\n" + set_up +
                               "\nexec '" CAMKIT_SAMPLES_DIR "'/" + command;
    pid_ = fork();
    if (pid_ == 0) _exit(execlp("sh", "sh", "-c", script.c_str(), nullptr));
    REQUIRE(pid_ > 0);
}

Process::~Process() {
    if (status_ >= 0) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

int Process::status() {
    int raw = 0;
    if (status_ >= 0) return status_;
    REQUIRE(eventually([&] { return waitpid(pid_, &raw, WNOHANG) == pid_; }));
    return status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
}

void Process::send(int signal) const {
    kill(pid_, signal);
}

std::string Process::output() const {
    return file_text(name_ + ".out");
}

std::string Process::errors() const {
    return file_text(name_ + ".err");
}

std::vector<Pose> Process::poses(const std::string& name) const {
    const std::string text = output();
    std::istringstream whole_lines(text.substr(0, text.rfind('\n') + 1));
    std::vector<Pose> all;
    std::string word;
    for (dvec3 p, f; whole_lines >> word >> p.x >> p.y >> p.z >> f.x >> f.y >> f.z;) {
        if (word == name) all.push_back({p, f});
    }
    REQUIRE_MESSAGE(!all.empty(), errors());
    return all;
}

OnScreen::OnScreen(const std::string& command, const std::string& set_up) : Process(command, set_up) {
    const std::string title = "camkit " + command.substr(0, command.find(' '));
    REQUIRE_MESSAGE(eventually([&] { return (window = user.find(title)) != 0; }), errors());
    user.place(window, user.size(window));
    user.focus(window);
    const glm::ivec2 inside = glm::min(glm::ivec2(500, 300), user.size(window) - 10);
    move_to(inside.x, inside.y);
}

// One frame may be under way, the next reads the input, and ImGui shows some things a frame late.
void OnScreen::settle() const {
    wait_for_frames(3);
}

void OnScreen::wait_for_frames(int count) const {
    const glm::ivec3 magenta(255, 0, 255);
    for (int frame = 0; frame < count; ++frame) {
        user.mark(window, 0, 0, magenta);
        REQUIRE_MESSAGE(eventually([&] { return pixel(0, 0) != magenta; }), errors());
    }
}

void OnScreen::tap(const char* key) const {
    for (const bool down : {true, false}) {
        user.key(key, down);
        settle();
    }
}

void OnScreen::type(const char* key) const {
    for (const bool down : {true, false}) user.key(key, down);
    settle();
}

void OnScreen::button(Button which, bool down) const {
    user.button(which, down);
    settle();
}

void OnScreen::move_to(int x, int y) const {
    user.move_to(x, y);
    settle();
}

void OnScreen::click(int x, int y) const {
    move_to(x, y);
    for (const bool down : {true, false}) button(Button::left, down);
}

void OnScreen::drag(Button which, int x, int y) const {
    button(which, true);
    user.move_by(x, y);
    settle();
    button(which, false);
}

void OnScreen::drag_and_rest(Button which, int x, int y) const {
    button(which, true);
    user.move_by(x, y);
    settle();
    wait_for_rest();
    button(which, false);
}

void OnScreen::wait_for_rest() const {
    REQUIRE(eventually([&] {
        const std::size_t before = output().size();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        settle();
        return output().size() == before;
    }));
}

}  // namespace camkit::test
