// Tracks the fingers on a touch screen.
#pragma once

#include <camera/detail/abi.hpp>

#include <algorithm>
#include <vector>

CAMKIT_DETAIL_BEGIN

// Only fingers that landed on the view count. The first two of those are active, and move the camera.
class Fingers {
public:
    bool has(int id) const { return index_of(id) < fingers_.size(); }
    void land(int id, const glm::dvec2& position, bool counts) {
        constexpr std::size_t most = 64;  // Fingers that never lift must not pile up.
        if (fingers_.size() < most) fingers_.insert(counts ? at(counted_++) : fingers_.end(), {id, position});
    }
    // The finger must have landed.
    void move(int id, const glm::dvec2& position) { at(index_of(id))->position = position; }
    void lift(int id) {
        if (index_of(id) < counted_) --counted_;
        if (has(id)) fingers_.erase(at(index_of(id)));
    }
    // Ignores the fingers that are down now, until they lift.
    void ignore_all() { counted_ = 0; }

    // Returns 0, 1 or 2.
    std::size_t active_count() const { return std::min<std::size_t>(counted_, 2); }
    bool is_active(int id) const { return index_of(id) < active_count(); }
    // These two need an active finger.
    glm::dvec2 midpoint() const { return (fingers_[0].position + last_active()) / 2.0; }
    double spread() const { return glm::distance(fingers_[0].position, last_active()); }

private:
    struct Finger {
        int id;
        glm::dvec2 position;
    };
    std::size_t index_of(int id) const {
        std::size_t index = 0;
        while (index < fingers_.size() && fingers_[index].id != id) ++index;
        return index;
    }
    std::vector<Finger>::iterator at(std::size_t index) { return fingers_.begin() + static_cast<int>(index); }
    glm::dvec2 last_active() const { return fingers_[active_count() - 1].position; }

    std::vector<Finger> fingers_;  // The fingers that count come first, in the order in which they landed.
    std::size_t counted_ = 0;
};

CAMKIT_DETAIL_END
