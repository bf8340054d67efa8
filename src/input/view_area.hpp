// The part of a window that a view fills: either a region that the app has set, or the whole window.
#pragma once

#include "../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN

// All values are in window coordinates.
struct ViewArea {
    struct Region {
        glm::dvec2 corner, size;
    };
    std::optional<Region> region;
    glm::dvec2 window_size{0, 0};

    glm::dvec2 corner() const { return region ? region->corner : glm::dvec2(0.0); }
    glm::dvec2 size() const { return region ? region->size : window_size; }
    glm::dvec2 middle() const { return corner() + size() / 2.0; }

    bool has_size() const { return is_viewport_side(size().x) && is_viewport_side(size().y); }
    // A window whose size is unknown still gives input, so only an empty region hides a view.
    bool is_hidden() const { return region && !has_size(); }

    bool contains(const glm::dvec2& position) const {
        if (!has_size()) return !region;
        const glm::dvec2 inside = position - corner();
        return inside.x >= 0 && inside.y >= 0 && inside.x < size().x && inside.y < size().y;
    }
};

CAMKIT_DETAIL_END
