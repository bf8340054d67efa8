#include "keys.hpp"

#include <camera/rotation/axis_angle.hpp>

#include <algorithm>

namespace walkthrough {
namespace {

constexpr double mean_seconds = 2;  // between keys
constexpr double least_seconds = 0.5;
constexpr double most_degrees_per_second = 45;

double distance_between(const Key& from, const Key& to) {
    return glm::distance(from.camera.precise_position(), to.camera.precise_position());
}

// What a turn or a zoom needs, however short the way.
double seconds_to_aim(const camkit::Camera& from, const camkit::Camera& to) {
    const camkit::Angle turn =
        camkit::to_axis_angle(to.precise_orientation() * glm::conjugate(from.precise_orientation())).angle;
    const bool is_comparable = from.lens().projection() == to.lens().projection();
    const double doublings =
        is_comparable ? std::log2(to.lens().view_size(1).y / from.lens().view_size(1).y) : 0;
    return std::max({least_seconds, turn.in_degrees() / most_degrees_per_second, std::abs(doublings)});
}

// A cubic from 0 to 1 whose slope is 0 at an end that eases, and 1 at an end that does not.
double eased(double t, bool at_start, bool at_end) {
    return glm::smoothstep(0.0, 1.0, t) + t * (1 - t) * ((at_start ? 0 : 1 - t) - (at_end ? 0 : t));
}

}  // namespace

Keys::Keys(const camkit::Path& path) : start_time(path.start_time()) {
    for (std::size_t i = 0; i < path.size(); ++i) list.push_back({path.key(i)});
    const camkit::Path by_distance = timed();
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double seconds = path.key_time(i) - path.key_time(i - 1);
        if (std::abs(seconds - (by_distance.key_time(i) - by_distance.key_time(i - 1))) > 1e-9) {
            list[i].seconds = seconds;
        }
    }
}

void Keys::erase(std::size_t index) {
    const Key& key = list[index];
    (index + 1 < list.size() ? list[index + 1].comments_above : comments_at_end)
        .insert(0, key.comments_above + (key.comment_beside.empty() ? "" : key.comment_beside + "\n"));
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

camkit::Path Keys::timed() const {
    double length = 0;
    for (std::size_t i = 1; i < list.size(); ++i) length += distance_between(list[i - 1], list[i]);
    const double seconds_per_unit =
        length > 0 ? mean_seconds * static_cast<double>(list.size() - 1) / length : 0;

    camkit::Path path;
    if (!list.empty()) path.add(start_time, list[0].camera);
    for (std::size_t i = 1; i < list.size(); ++i) {
        const double by_distance = std::max(distance_between(list[i - 1], list[i]) * seconds_per_unit,
                                            seconds_to_aim(list[i - 1].camera, list[i].camera));
        path.add(path.end_time() + list[i].seconds.value_or(by_distance), list[i].camera);
    }
    return path;
}

camkit::Path Keys::flight() const {
    const camkit::Path keys = timed();
    const camkit::Path rounded = keys.rounded();
    camkit::Path flight;
    for (std::size_t leg = 0; leg + 1 < keys.size(); ++leg) {
        const int pieces = static_cast<int>(std::clamp<std::size_t>(20000 / keys.size(), 1, 100));
        const auto time_at = [&](double t) {
            return glm::mix(keys.key_time(leg), keys.key_time(leg + 1), t);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            flight.add(time_at(t), rounded.sample(time_at(eased(t, leg == 0, leg + 2 == keys.size()))));
        }
    }
    if (keys.size() > 0) flight.add(keys.end_time(), keys.key(keys.size()));
    return flight;
}

}  // namespace walkthrough
