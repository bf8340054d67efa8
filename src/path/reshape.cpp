// Path::at_constant_speed() and Path::rounded(). Each divides the segments into short pieces and adds a
// keyframe for every piece, so the result is an ordinary path that can be saved.
#include "blend.hpp"
#include "spline.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// At constant speed, the camera may turn or zoom up to this many times as fast as in the original path.
constexpr double max_turn_speedup = 3;

std::size_t pieces_per_segment(const Path& path) {
    return std::clamp<std::size_t>(100000 / (path.size() - 1), 1, 100);
}

double fraction(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

// Keyframes that are closer in time than this cannot be spaced evenly in doubles, so the speed would ripple.
double shortest_gap(const Path& path) {
    const double clock_size = std::max<double>(std::abs(path.start_time()), std::abs(path.end_time()));
    return std::max<double>(2 * detail::shortest_key_interval, clock_size * 1e-13);
}

// This allows for rounding, because the last keyframe is often computed, for example at 360 degrees.
bool is_loop(const Path& path) {
    const glm::dvec3 start = path.key(0).precise_position();
    return glm::distance(start, path.key(path.size()).precise_position()) <=
           1e-6 * glm::distance(start, path.key(1).precise_position());
}

// Calls `visit` with the camera at the end of each piece.
template <typename Visit>
void for_each_piece(const Path& path, Visit visit) {
    const std::size_t pieces = pieces_per_segment(path);
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        const detail::Segment segment(path, index);
        for (std::size_t piece = 1; piece <= pieces; ++piece) {
            const double t = fraction(piece, pieces);
            visit(piece == pieces ? path.key(index + 1) : segment.camera_at(t),
                  segment.offset_at(t) - segment.offset_at(fraction(piece - 1, pieces)));
        }
    }
}

struct Piece {
    double length;
    // Radians, plus the logarithm of any zoom, because a fast zoom looks as abrupt as a fast turn.
    double turn;
    double min_time;
};

double turn_between(const Camera& from, const Camera& to) {
    return glm::length(detail::shortest_rotation(from, to)) + std::abs(detail::widening(from, to));
}

// The relative change of the focus distance, and of the lens values that turn_between() leaves out.
double lens_change_between(const Camera& from, const Camera& to) {
    const detail::LensState& a = detail::Access::state(from.lens());
    const detail::LensState& b = detail::Access::state(to.lens());
    const auto share = [](double x, double y) {
        return x == y ? 0 : std::abs(x - y) / (std::abs(x) + std::abs(y));
    };
    // Automatic clip planes do not count as a change of the lens.
    const double planes = a.has_automatic_planes && b.has_automatic_planes
                              ? 0
                              : share(a.near_plane, b.near_plane) + share(a.far_plane, b.far_plane);
    return glm::distance(a.shift, b.shift) + share(a.pixel_aspect, b.pixel_aspect) + planes +
           share(from.focus_distance(), to.focus_distance()) +
           (a.projection == b.projection ? 0
                                         : share(detail::visible_height(from), detail::visible_height(to)));
}

std::vector<Piece> measure_pieces(const Path& path) {
    std::vector<Piece> pieces;
    double whole_turn = 0;
    Camera before = path.key(0);
    for_each_piece(path, [&](const Camera& camera, const glm::dvec3& travel) {
        pieces.push_back({glm::length(travel), turn_between(before, camera), 0});
        whole_turn += pieces.back().turn;
        before = camera;
    });

    const auto lens_change_in = [&](std::size_t index) {
        return lens_change_between(path.key(index), path.key(index + 1));
    };
    double whole_lens_change = 0;
    for (std::size_t index = 0; index + 1 < path.size(); ++index) whole_lens_change += lens_change_in(index);

    const std::size_t count = pieces_per_segment(path);
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        // A segment may change at least as fast as the whole path does, so a tremor during a pause takes no
        // time.
        const auto min_time_for = [&](double change, double whole_change) {
            const double rate = std::max<double>(change / (path.key_time(index + 1) - path.key_time(index)),
                                                 whole_change / (path.end_time() - path.start_time()));
            return change > detail::angle_rounding ? change / (max_turn_speedup * rate) : 0;
        };
        Piece* const first = &pieces[index * count];
        double turn = 0;
        double length = 0;
        for (std::size_t i = 0; i < count; ++i) {
            turn += first[i].turn;
            length += first[i].length;
        }
        // The lens changes during the turn. Any extra time that it needs is spread so that the speed stays
        // even.
        const double turn_time = min_time_for(turn, whole_turn);
        const double more_time =
            std::max<double>(min_time_for(lens_change_in(index), whole_lens_change) - turn_time, 0);
        for (std::size_t i = 0; i < count; ++i) {
            first[i].min_time = (turn_time > 0 ? turn_time * first[i].turn / turn : 0) +
                                more_time * (length > 0 ? first[i].length / length : fraction(1, count));
        }
    }
    return pieces;
}

// Returns the seconds per unit of length at which the pieces fill `duration`, or 0 if no piece has a length.
// Pieces that turn a lot need their minimum time. Each round shares the remaining time among the other
// pieces, which may bring more pieces down to their minimum.
double even_pace(const std::vector<Piece>& pieces, double duration) {
    double pace = DBL_MAX;
    for (int round = 0; round < 100; ++round) {
        double length = 0;
        double time = duration;
        for (const Piece& piece : pieces) {
            const bool is_slow = piece.length < piece.min_time / pace;
            length += is_slow ? 0 : piece.length;
            time -= is_slow ? piece.min_time : 0;
        }
        if (length <= duration * 1e-290) return 0;
        if (time / length >= pace) break;
        pace = time / length;
    }
    return pace;
}

// Whether `thin` is close enough to `fine` between two keyframes of `fine`.
bool is_faithful(const Path& thin, const Path& fine, std::size_t first, std::size_t last) {
    const double length = glm::length(detail::eye_travel(fine.key(first), fine.key(last)));
    for (const std::size_t quarter : {1U, 2U, 3U}) {
        const std::size_t i = first + (last - first) * quarter / 4;
        const Camera sample = thin.sample(fine.key_time(i));
        if (glm::length(detail::eye_travel(sample, fine.key(i))) > 5e-4 * length ||
            turn_between(sample, fine.key(i)) + lens_change_between(sample, fine.key(i)) > 2e-4) {
            return false;
        }
    }
    return true;
}

// Returns a path with only the keyframes that the curve needs. It starts from those in `kept`, and splits
// each span that deviates too much.
Path thinned(const Path& fine, std::vector<std::size_t> kept) {
    for (;;) {
        Path thin;
        for (const std::size_t i : kept) thin.add(fine.key_time(i), fine.key(i));
        std::vector<std::size_t> more{0};
        for (std::size_t span = 1; span < kept.size(); ++span) {
            const std::size_t first = kept[span - 1];
            const std::size_t last = kept[span];
            if (last - first > 1 && !is_faithful(thin, fine, first, last)) more.push_back((first + last) / 2);
            more.push_back(last);
        }
        if (more.size() == kept.size()) return thin;
        kept = std::move(more);
    }
}

}  // namespace

Path Path::at_constant_speed() const {
    if (size() < 2) return *this;
    const std::vector<Piece> pieces = measure_pieces(*this);
    const double pace = even_pace(pieces, end_time() - start_time());
    if (pace == 0) return *this;

    const double gap = shortest_gap(*this);
    Path even;
    even.add(start_time(), key(0));
    std::vector<std::size_t> own_keys{0};  // The indices of this path's keyframes in `even`.
    double elapsed = 0;
    auto piece = pieces.begin();
    for_each_piece(*this, [&](const Camera& camera, const glm::dvec3& /*travel*/) {
        elapsed += std::max<double>(piece->length * pace, piece->min_time);
        ++piece;
        const double time = start_time() + elapsed;
        if (time - even.end_time() >= gap && end_time() - time >= gap * 100) even.add(time, camera);
        const bool is_key = static_cast<std::size_t>(piece - pieces.begin()) % pieces_per_segment(*this) == 0;
        if (is_key && own_keys.back() != even.size() - 1) own_keys.push_back(even.size() - 1);
    });
    even.add(end_time(), key(size()));
    own_keys.push_back(even.size() - 1);
    return thinned(even, own_keys);
}

Path Path::rounded() const {
    const bool is_straight = key(0).lens() == key(1).lens() && detail::shared_subject(key(0), key(1)) == 0;
    if (size() < 3 && is_straight) return *this;
    const detail::Curve curve = is_loop(*this) ? detail::Curve::round_loop : detail::Curve::round;
    const std::size_t pieces = pieces_per_segment(*this);
    const double gap = shortest_gap(*this);

    Path round;
    for (std::size_t index = 0; index + 1 < size(); ++index) {
        const detail::Segment segment(*this, index, curve);
        const double start = key_time(index);
        const double end = key_time(index + 1);
        round.add(start, key(index));
        for (std::size_t piece = 1; piece < pieces; ++piece) {
            // The pieces are shorter near the keyframes, which keeps the velocity accurate where a loop
            // closes.
            const double time = start + (end - start) * glm::smoothstep(0.0, 1.0, fraction(piece, pieces));
            if (time - round.end_time() < gap || end - time < gap) continue;
            round.add(time, segment.camera_at((time - start) / (end - start)));
        }
    }
    round.add(end_time(), key(size()));
    return round;
}

CAMKIT_NAMESPACE_END
