// A window has one callback of each kind, and the app, Dear ImGui and the adapter all want it. So the adapter
// installs a relay: a function that calls the callback that it replaced, and then the adapter's own handler.
//
// GLFW cannot say whether a relay is already somewhere in a window's chain of callbacks. So each replaced
// callback gets a relay function of its own, which forwards to that callback and to nothing else. Code that
// saves a relay and later restores it, as Dear ImGui does, then restores the whole chain, and no cycle forms.
#pragma once

#include "../camera/report.hpp"
#include "glfw.hpp"

#include <algorithm>
#include <array>
#include <utility>

CAMKIT_DETAIL_BEGIN

// Sets a variable until the end of a scope, even if the app's callback throws.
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

// The relays for one kind of callback. `Handler` is the adapter's function, which gets each event once.
template <auto Handler, typename... Values>
class Relays {
public:
    using Callback = void (*)(GLFWwindow*, Values...);

    // Returns the relay that forwards to `callback`, or `callback` itself if it is a relay.
    static Callback relay_to(Callback callback) {
        static constexpr auto relays = all_relays(std::make_index_sequence<count>());
        if (callback == nullptr) return relays[0];
        if (std::find(relays.begin(), relays.end(), callback) != relays.end()) return callback;
        for (std::size_t relay = 1; relay < count; ++relay) {
            if (targets[relay] == nullptr) targets[relay] = callback;
            if (targets[relay] == callback) return relays[relay];
        }
        if (!std::exchange(has_run_out, true)) {
            refuse("GlfwInput",
                   "the program has installed over %d different callbacks of one kind; the adapter gets no "
                   "events from the newest one",
                   static_cast<int>(count) - 1);
        }
        return callback;
    }

private:
    static constexpr std::size_t count = 64;

    static void forward(std::size_t relay, GLFWwindow* window, Values... values) {
        if (is_busy[relay]) return;  // The app has chained its callback to its own relay.
        const bool is_first = delivering_to != window;
        const Scoped<bool> busy(is_busy[relay], true);
        const Scoped<GLFWwindow*> delivering(delivering_to, window);
        if (targets[relay] != nullptr) targets[relay](window, values...);
        if (is_first) Handler(window, values...);
    }

    template <std::size_t Number>
    static void numbered_relay(GLFWwindow* window, Values... values) {
        forward(Number, window, values...);
    }

    template <std::size_t... Numbers>
    static constexpr std::array<Callback, count> all_relays(std::index_sequence<Numbers...> /*numbers*/) {
        return {numbered_relay<Numbers>...};
    }

    // The first target stays null, for windows that have no callback.
    static inline std::array<Callback, count> targets{};
    static inline std::array<bool, count> is_busy{};
    static inline GLFWwindow* delivering_to = nullptr;
    static inline bool has_run_out = false;
};

template <typename... Values>
using GlfwCallback = void (*)(GLFWwindow*, Values...);

// Puts a relay in front of the window's callback, through GLFW's function `set`. Returns true if there was
// no relay in front before, which means that `Handler` may have missed events.
template <auto Handler, typename... Values>
bool install_relay(GLFWwindow* window, GlfwCallback<Values...> (*set)(GLFWwindow*, GlfwCallback<Values...>)) {
    const auto found = set(window, nullptr);
    const auto relay = Relays<Handler, Values...>::relay_to(found);
    set(window, relay);
    return relay != found;
}

CAMKIT_DETAIL_END
