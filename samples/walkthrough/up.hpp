// Which of the six signed axes is up.
#pragma once

#include <camera/path/path.hpp>

#include <array>

namespace walkthrough {

constexpr std::array<const char*, 6> up_names = {"+X", "+Y", "+Z", "-X", "-Y", "-Z"};

struct Up {
    int index = 1;  // into up_names

    static Up z() { return {2}; }
    static Up nearest_to(const glm::dvec3& direction);
    // A guess, from the plane of its path and then from its poses.
    static Up of(const camkit::Path& trajectory);

    // Nearly every file has +Y or +Z up.
    Up other() const { return {index % 3 == 2 ? 1 : 2}; }
    Up flipped() const { return {(index + 3) % 6}; }
    const char* name() const { return up_names[static_cast<std::size_t>(index)]; }
    // Right-handed, with this as the second.
    glm::dmat3 axes() const;
    bool operator==(const Up& other) const { return index == other.index; }
};

}  // namespace walkthrough
