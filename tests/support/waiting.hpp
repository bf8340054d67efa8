#pragma once

#include <chrono>
#include <thread>

namespace camkit::test {

// Whether the condition came true. The limit only keeps a failure from hanging.
template <typename Condition>
bool eventually(Condition condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace camkit::test
