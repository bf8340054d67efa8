#include <camera/control/navigator.hpp>

#include "../camera/report.hpp"

CAMKIT_NAMESPACE_BEGIN

void Navigator::set_mode(Mode mode) {
    if (mode < Mode::fly || mode > Mode::trackball) {
        detail::refuse("Navigator::set_mode",
                       "the value is %d; it must be fly, walk, free_look, orbit or trackball",
                       static_cast<int>(mode));
        return;
    }
    if (mode == mode_) return;
    mode_ = mode;
    travel_ = {};
    circle_ = {};
    boom_ = {};
    circle_.refresh_view_center();
}

detail::Parts Navigator::parts() {
    const bool circles = mode_ == Mode::orbit || mode_ == Mode::trackball;
    detail::Parts parts(static_cast<detail::Way>(mode_),
                        circles ? static_cast<detail::Motion&>(circle_) : travel_, settings, &boom_);
    if (mode_ == Mode::free_look || mode_ == Mode::trackball) parts.level = nullptr;
    if (mode_ != Mode::orbit) {
        parts.boom = nullptr;
        parts.ground = nullptr;
        parts.follow = nullptr;
    }
    return parts;
}

CAMKIT_NAMESPACE_END
