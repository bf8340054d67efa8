#include <camera/detail/devices.hpp>

#include <algorithm>

CAMKIT_DETAIL_BEGIN

bool Fingers::has(int id) const {
    return std::any_of(own_.begin(), own_.end(), [id](const Finger& finger) { return finger.id == id; }) ||
           std::find(others_.begin(), others_.end(), id) != others_.end();
}

void Fingers::land(int id, const glm::dvec2& at, bool counts) {
    constexpr std::size_t most = 64;  // so that fingers that never lift cannot pile up
    if (own_.size() + others_.size() == most) return;
    counts ? own_.push_back({id, at}) : others_.push_back(id);
}

void Fingers::move(int id, const glm::dvec2& at) {
    for (Finger& finger : own_) {
        if (finger.id == id) finger.at = at;
    }
}

void Fingers::lift(int id) {
    own_.erase(
        std::remove_if(own_.begin(), own_.end(), [id](const Finger& finger) { return finger.id == id; }),
        own_.end());
    others_.erase(std::remove(others_.begin(), others_.end(), id), others_.end());
}

void Fingers::disown_all() {
    for (const Finger& finger : own_) others_.push_back(finger.id);
    own_.clear();
}

std::size_t Fingers::acting() const {
    return std::min<std::size_t>(own_.size(), 2);
}

bool Fingers::acts(int id) const {
    return !own_.empty() && (own_[0].id == id || own_[acting() - 1].id == id);
}

glm::dvec2 Fingers::middle() const {
    return own_.empty() ? glm::dvec2(0.0) : (own_[0].at + own_[acting() - 1].at) / 2.0;
}

double Fingers::spread() const {
    return own_.size() < 2 ? 0 : glm::distance(own_[0].at, own_[1].at);
}

CAMKIT_DETAIL_END
