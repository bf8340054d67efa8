// The mouse of a virtual machine or a remote desktop reports its absolute position, or place, and not how far
// it has moved. Once it is captured, each of its places is passed on as if it were a motion, and the view
// would spin.
//
// It gives itself away by a first "motion" that is about where the cursor was on the screen. Then the true
// motion is from one place to the next. A flick of a mouse could look so by chance, so what is taken off the
// first few is kept, and is given back if the next one is no such place.
#include <camera/detail/devices.hpp>

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

constexpr int places_that_prove_it = 4;

bool is_a_step_from(const glm::dvec2& place, const glm::dvec2& reported) {
    const glm::dvec2 step = glm::abs(reported - place);
    const bool keeps_its_row = step.y <= 1 && place.y > 20 && reported.x > 0 && step.x <= 400;
    const bool keeps_its_column = step.x <= 1 && place.x > 20 && reported.y > 0 && step.y <= 400;
    const bool is_long = glm::length(reported) > 50;  // a mouse's ordinary motions are shorter
    return (is_long && (keeps_its_row || keeps_its_column)) ||
           glm::length(step) <= std::min<double>(glm::length(place) / 4, 100);
}

}  // namespace

glm::dvec2 Places::true_motion(const glm::dvec2& reported) {
    // Some give their places from 0 to 65535, which is more than any mouse moves at once.
    constexpr double longest_motion = 5000;
    forbids_capture_ = forbids_capture_ ||
                       (last_place_ && reported.x >= 0 && reported.y >= 0 &&
                        glm::length(reported) > longest_motion && !is_a_step_from(*last_place_, reported));
    if (forbids_capture_) return {0, 0};
    if (!last_place_) return reported;

    const glm::dvec2 place = *last_place_;
    if (places_seen_ < places_that_prove_it) {
        const bool is_repeated = places_seen_ > 0 && reported == place;  // a pointer at rest reports nothing
        if (is_repeated || !is_a_step_from(place, reported)) {
            last_place_.reset();
            return reported + withheld_;
        }
        ++places_seen_;
        withheld_ += place;
    }
    last_place_ = reported;
    return reported - place;
}

CAMKIT_DETAIL_END
