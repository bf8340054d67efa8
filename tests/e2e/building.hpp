// A small building for the tests to walk through, in metres with +Y up. One who walks along x = 0 toward -Z
// meets:
//   z =   5  the edge of a plot 1 m thick, whose top is at 0
//   z =   0  a wall with no thickness, and in it an 80 cm door, which may be closed
//   z =  -3  15 stairs, each 18 cm high and 27 cm deep, under a beam with 1.5 m of headroom
//   z = -10  the end of the upper floor, which is 2.7 high, and then the plot again
//   z = -14  the end of the plot
#pragma once

#include "../../samples/common/geometry.hpp"

#include <sstream>

namespace camkit::test {

inline void add_block(samples::Geometry& all, const glm::vec3& low, const glm::vec3& high) {
    const auto first = all.vertices.size();
    all.add(samples::cube(), glm::mat4(1.0F), glm::vec3(1.0F));
    for (auto i = first; i < all.vertices.size(); ++i) {
        all.vertices[i].position =
            glm::mix(low, high, glm::greaterThan(all.vertices[i].position, glm::vec3(0.0F)));
    }
}

inline samples::Geometry building(bool is_door_closed = false) {
    samples::Geometry all;
    const auto block = [&](const glm::vec3& low, const glm::vec3& high) { add_block(all, low, high); };
    block({-8, -1, -14}, {8, 0, 5});
    block({-8, 0, 0}, {-0.4, 3, 0});
    block({0.4, 0, 0}, {8, 3, 0});
    block({-0.4, is_door_closed ? 0 : 2, 0}, {0.4, 3, 0});
    for (int stair = 0; stair < 15; ++stair) {
        const double top = 0.18 * (stair + 1);
        const double front = -3 - 0.27 * stair;
        block({-0.6, top - 0.04, front - 0.27}, {0.6, top, front});
    }
    block({-0.6, 2.7, -4.4}, {0.6, 2.9, -4});
    block({-3, 2.5, -10}, {3, 2.7, -7.05});
    return all;
}

inline std::string as_obj(const samples::Geometry& geometry, const glm::mat3& transform,
                          const glm::dvec3& offset = {0, 0, 0}) {
    std::ostringstream text;
    text.precision(12);
    for (const samples::Vertex& vertex : geometry.vertices) {
        const glm::dvec3 p = glm::dvec3(transform * vertex.position) + offset;
        text << "v " << p.x << ' ' << p.y << ' ' << p.z << '\n';
    }
    for (std::size_t i = 0; i < geometry.indices.size(); i += 3) {
        text << "f " << geometry.indices[i] + 1 << ' ' << geometry.indices[i + 1] + 1 << ' '
             << geometry.indices[i + 2] + 1 << '\n';
    }
    return text.str();
}

}  // namespace camkit::test
