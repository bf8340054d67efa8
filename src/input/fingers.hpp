// Tracks the fingers on a touch screen.
#pragma once

#include <camera/detail/abi.hpp>

#include <algorithm>
#include <vector>

CAMKIT_DETAIL_BEGIN

// Only fingers that landed on the view count. The first two of those are active, and move the camera.
class Fingers {
public:
    bool has(int id) const {
        return std::any_of(own_.begin(), own_.end(), HasId{id}) ||
               std::any_of(ignored_.begin(), ignored_.end(), HasId{id});
    }
    void land(int id, const glm::dvec2& position, bool counts) {
        constexpr std::size_t most = 64;  // Fingers that never lift must not pile up.
        if (own_.size() + ignored_.size() < most) (counts ? own_ : ignored_).push_back({id, position});
    }
    void move(int id, const glm::dvec2& position) {
        const auto finger = std::find_if(own_.begin(), own_.end(), HasId{id});
        if (finger != own_.end()) finger->position = position;
    }
    void lift(int id) {
        for (std::vector<Finger>* list : {&own_, &ignored_}) {
            list->erase(std::remove_if(list->begin(), list->end(), HasId{id}), list->end());
        }
    }
    // Ignores the fingers that are down now, until they lift.
    void ignore_all() {
        ignored_.insert(ignored_.end(), own_.begin(), own_.end());
        own_.clear();
    }

    // Returns 0, 1 or 2.
    std::size_t active_count() const { return std::min<std::size_t>(own_.size(), 2); }
    bool is_active(int id) const { return !own_.empty() && (own_[0].id == id || last_active().id == id); }
    // These two need an active finger.
    glm::dvec2 midpoint() const { return (own_[0].position + last_active().position) / 2.0; }
    double spread() const { return glm::distance(own_[0].position, last_active().position); }

private:
    struct Finger {
        int id;
        glm::dvec2 position;
    };
    struct HasId {
        int id;
        bool operator()(const Finger& finger) const { return finger.id == id; }
    };
    const Finger& last_active() const { return own_[active_count() - 1]; }

    std::vector<Finger> own_;  // These are in the order in which they landed.
    std::vector<Finger> ignored_;
};

CAMKIT_DETAIL_END
