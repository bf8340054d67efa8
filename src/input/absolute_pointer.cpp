// The mouse of a virtual machine or a remote desktop is an absolute pointer: it reports its position, and not
// a delta. Once it is captured, each position is passed on as if it were a delta, and the view would spin.
//
// It gives itself away by a first "delta" that is about where the cursor was on the screen. Then the true
// delta is from one position to the next. A flick of a mouse could look so by chance, so what is subtracted
// from the first few is kept, and is given back if the next one is no such position.
#include <camera/detail/devices.hpp>

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

constexpr int positions_that_prove_it = 4;

bool is_a_step_from(const glm::dvec2& position, const glm::dvec2& reported) {
    const glm::dvec2 step = glm::abs(reported - position);
    const bool keeps_its_row = step.y <= 1 && position.y > 20 && reported.x > 0 && step.x <= 400;
    const bool keeps_its_column = step.x <= 1 && position.x > 20 && reported.y > 0 && step.y <= 400;
    const bool is_long = glm::length(reported) > 50;  // a mouse's ordinary motions are shorter
    return (is_long && (keeps_its_row || keeps_its_column)) ||
           glm::length(step) <= std::min<double>(glm::length(position) / 4, 100);
}

}  // namespace

glm::dvec2 AbsolutePointer::true_motion(const glm::dvec2& reported) {
    // Some give their positions from 0 to 65535, which is more than any mouse moves at once.
    constexpr double longest_motion = 5000;
    forbids_capture_ = forbids_capture_ ||
                       (last_position_ && reported.x >= 0 && reported.y >= 0 &&
                        glm::length(reported) > longest_motion && !is_a_step_from(*last_position_, reported));
    if (forbids_capture_) return {0, 0};
    if (!last_position_) return reported;

    const glm::dvec2 position = *last_position_;
    if (positions_seen_ < positions_that_prove_it) {
        const bool is_repeated =
            positions_seen_ > 0 && reported == position;  // a pointer at rest reports nothing
        if (is_repeated || !is_a_step_from(position, reported)) {
            last_position_.reset();
            return reported + withheld_;
        }
        ++positions_seen_;
        withheld_ += position;
    }
    last_position_ = reported;
    return reported - position;
}

CAMKIT_DETAIL_END
