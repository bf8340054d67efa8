// Paths made from other paths. Each cuts the segments into short pieces and makes a key of every cut, so the
// result is an ordinary path that can be saved.
#include "blend.hpp"
#include "spline.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// At constant speed the camera may turn or zoom this many times as fast as it was keyed to.
constexpr double most_turn_speedup = 3;

std::size_t pieces_per_segment(const Path& path) {
    return std::clamp<std::size_t>(100000 / (path.size() - 1), 1, 100);
}

double fraction(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

// Keys nearer in time than this could not be spaced evenly in doubles, and would make the speed ripple.
double shortest_gap(const Path& path) {
    const double clock_size = std::max<double>(std::abs(path.start_time()), std::abs(path.end_time()));
    return std::max<double>(2 * detail::shortest_key_interval, clock_size * 1e-13);
}

// To within rounding, since a last key is often computed, as at 360 degrees.
bool is_loop(const Path& path) {
    const glm::dvec3 start = path.key(0).precise_position();
    return glm::distance(start, path.key(path.size()).precise_position()) <=
           1e-6 * glm::distance(start, path.key(1).precise_position());
}

// Calls `visit` with the camera at the end of each piece.
template <typename Visit>
void for_each_cut(const Path& path, Visit visit) {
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
    double turn;  // radians, plus the logarithm of any zoom, which looks as abrupt
    double least_time;
};

double turn_between(const Camera& from, const Camera& to) {
    return glm::length(detail::shortest_rotation(from, to)) + std::abs(detail::widening(from, to));
}

std::vector<Piece> measure_pieces(const Path& path) {
    std::vector<Piece> pieces;
    double whole_turn = 0;
    Camera before = path.key(0);
    for_each_cut(path, [&](const Camera& camera, const glm::dvec3& travel) {
        pieces.push_back({glm::length(travel), turn_between(before, camera), 0});
        whole_turn += pieces.back().turn;
        before = camera;
    });

    // A segment's keyed rate counts as at least the whole path's, so a tremor in a pause takes no time.
    const std::size_t count = pieces_per_segment(path);
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        Piece* const first = &pieces[index * count];
        double turn = 0;
        for (std::size_t i = 0; i < count; ++i) turn += first[i].turn;
        const double rate = std::max<double>(turn / (path.key_time(index + 1) - path.key_time(index)),
                                             whole_turn / (path.end_time() - path.start_time()));
        if (turn <= detail::angle_rounding) continue;
        for (std::size_t i = 0; i < count; ++i) {
            first[i].least_time = first[i].turn / (most_turn_speedup * rate);
        }
    }
    return pieces;
}

// The seconds for each unit of length with which the pieces fill `duration`; 0 if none has a length. Each
// round shares out the time that the slowly turning pieces leave, which may make more pieces slow.
double even_pace(const std::vector<Piece>& pieces, double duration) {
    double pace = DBL_MAX;
    for (int round = 0; round < 100; ++round) {
        double length = 0;
        double time = duration;
        for (const Piece& piece : pieces) {
            const bool is_slow = piece.length < piece.least_time / pace;
            length += is_slow ? 0 : piece.length;
            time -= is_slow ? piece.least_time : 0;
        }
        if (length <= duration * 1e-290) return 0;
        if (time / length >= pace) break;
        pace = time / length;
    }
    return pace;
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
    double elapsed = 0;
    auto piece = pieces.begin();
    for_each_cut(*this, [&](const Camera& camera, const glm::dvec3& /*travel*/) {
        elapsed += std::max<double>(piece->length * pace, piece->least_time);
        ++piece;
        const double time = start_time() + elapsed;
        if (time - even.end_time() >= gap && end_time() - time >= gap * 100) even.add(time, camera);
    });
    even.add(end_time(), key(size()));
    return even;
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
            // The cuts are closer next to the keys, which keeps the velocity true at the two ends of a loop.
            const double time = start + (end - start) * glm::smoothstep(0.0, 1.0, fraction(piece, pieces));
            if (time - round.end_time() < gap || end - time < gap) continue;
            round.add(time, segment.camera_at((time - start) / (end - start)));
        }
    }
    round.add(end_time(), key(size()));
    return round;
}

CAMKIT_NAMESPACE_END
