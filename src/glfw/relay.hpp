// A window has one callback of each kind, which the app, Dear ImGui and the adapter all want. So the adapter
// puts a relay in front: a function that calls the callback that it replaced, and then tells the adapter.
//
// GLFW cannot say whether a relay is already somewhere in a window's chain of callbacks. So each replaced
// callback gets a relay function of its own, which forwards to it and to nothing else. Code that saves a
// relay and later restores it, as Dear ImGui does, then restores its whole chain, and no cycle can form.
#pragma once

#include "../camera/report.hpp"
#include "glfw.hpp"

#include <algorithm>
#include <array>
#include <utility>

CAMKIT_DETAIL_BEGIN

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

// The relays for one kind of callback. `Hear` is the adapter's own, and gets each event once.
template <auto Hear>
class Relays;

template <typename... Values, void (*Hear)(GLFWwindow*, Values...)>
class Relays<Hear> {
public:
    using Callback = void (*)(GLFWwindow*, Values...);

    // `set` is GLFW's setter. Returns whether a relay was in front already.
    static bool put_in_front(GLFWwindow* window, Callback (*set)(GLFWwindow*, Callback)) {
        const Callback found = set(window, nullptr);
        const Callback relay = relay_to(found);
        set(window, relay);
        return relay == found;
    }

private:
    static constexpr std::size_t count = 64;

    static void forward(std::size_t relay, GLFWwindow* window, Values... values) {
        if (is_busy[relay]) return;  // the app has chained its callback to its own relay
        const bool is_first = delivering_to != window;
        const Scoped<bool> busy(is_busy[relay], true);
        const Scoped<GLFWwindow*> delivering(delivering_to, window);
        if (targets[relay] != nullptr) targets[relay](window, values...);
        if (is_first) Hear(window, values...);
    }

    template <std::size_t Number>
    static void numbered_relay(GLFWwindow* window, Values... values) {
        forward(Number, window, values...);
    }

    template <std::size_t... Numbers>
    static constexpr std::array<Callback, count> all_relays(std::index_sequence<Numbers...> /*numbers*/) {
        return {numbered_relay<Numbers>...};
    }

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
                   "the program has over %d different callbacks of one kind; the adapter cannot hear past "
                   "this one",
                   static_cast<int>(count) - 1);
        }
        return callback;
    }

    static inline std::array<Callback, count>
        targets{};  // the first stays null, for windows with no callback
    static inline std::array<bool, count> is_busy{};
    static inline GLFWwindow* delivering_to = nullptr;
    static inline bool has_run_out = false;
};

CAMKIT_DETAIL_END
