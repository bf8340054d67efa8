// A window has one scroll callback, which the app, Dear ImGui and the adapter all want. So the adapter puts a
// relay in front: a function that counts the notches and then calls the callback that it replaced.
//
// GLFW cannot say whether a relay is already somewhere in a window's chain of callbacks. So each replaced
// callback gets a relay function of its own, which forwards to it and to nothing else. Code that saves a
// relay and later restores it, as Dear ImGui does, then restores its whole chain, and no cycle can form.
#include "../camera/report.hpp"
#include "../rotation/immortal.hpp"
#include "glfw.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

constexpr std::size_t relay_count = 64;
std::array<GLFWscrollfun, relay_count> relay_targets{};  // the first stays null, for windows with no callback
std::array<bool, relay_count> relay_busy{};
GLFWwindow* window_being_counted = nullptr;

double& total_of(GLFWwindow* window) {
    static Immortal<std::map<GLFWwindow*, double>> totals;
    return totals.value[window];
}

// Sets a variable until the end of a scope, also if the app's callback throws.
template <typename T>
class Scoped {
public:
    Scoped(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    ~Scoped() { variable_ = before_; }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

private:
    T& variable_;
    T before_;
};

void count_and_forward(std::size_t relay, GLFWwindow* window, double x, double y) {
    if (relay_busy[relay]) return;  // the app has chained its callback to its own relay
    // macOS turns Shift+wheel into sideways scroll.
    const bool is_turned_sideways = !is_in_browser && y == 0 && is_key_down(window, GLFW_KEY_LEFT_SHIFT);
    const double notches = is_turned_sideways ? x : y;
    if (!is_counting_scroll(window) && is_within(notches, 1e6)) total_of(window) += notches;

    const Scoped<bool> busy(relay_busy[relay], true);
    const Scoped<GLFWwindow*> counted(window_being_counted, window);
    if (relay_targets[relay] != nullptr) relay_targets[relay](window, x, y);
}

template <std::size_t Relay>
void relay_scroll(GLFWwindow* window, double x, double y) {
    count_and_forward(Relay, window, x, y);
}

template <std::size_t... Relays>
constexpr std::array<GLFWscrollfun, relay_count> make_relays(std::index_sequence<Relays...> /*numbers*/) {
    return {relay_scroll<Relays>...};
}

GLFWscrollfun relay_to(GLFWscrollfun callback) {
    static constexpr auto relays = make_relays(std::make_index_sequence<relay_count>());
    if (callback == nullptr) return relays[0];
    if (std::find(relays.begin(), relays.end(), callback) != relays.end()) return callback;
    for (std::size_t relay = 1; relay < relay_count; ++relay) {
        if (relay_targets[relay] == nullptr) relay_targets[relay] = callback;
        if (relay_targets[relay] == callback) return relays[relay];
    }
    refuse("GlfwInput", "the program has over %d different scroll callbacks; this one must call add_scroll",
           static_cast<int>(relay_count) - 1);
    return callback;
}

}  // namespace

void count_scroll(GLFWwindow* window) {
    glfwSetScrollCallback(window, relay_to(glfwSetScrollCallback(window, nullptr)));
}

double scroll_total(GLFWwindow* window) {
    return total_of(window);
}

bool is_counting_scroll(GLFWwindow* window) {
    return window == window_being_counted;
}

CAMKIT_DETAIL_END
