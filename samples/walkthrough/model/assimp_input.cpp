#include "assimp_input.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace walkthrough {
namespace {

std::string moved_line(std::string line, const glm::dvec3& origin) {
    std::string with_points = line;
    std::replace(with_points.begin(), with_points.end(), ',', '.');  // assimp takes either
    const std::size_t start = line.find_first_not_of(" \t");
    if (start == std::string::npos || line[start] != 'v') return line;
    glm::dvec3 vertex(0.0);
    const char* next = with_points.c_str() + start + 1;
    for (int axis = 0; axis < 3; ++axis) {
        char* end = nullptr;
        vertex[axis] = std::strtod(next, &end);
        if (end == next) return line;
        next = end;
    }
    vertex -= origin;
    std::array<char, 64> numbers{};
    std::snprintf(numbers.data(), numbers.size(), "v %.9g %.9g %.9g", vertex.x, vertex.y, vertex.z);
    line.replace(0, static_cast<std::size_t>(next - with_points.c_str()), numbers.data());
    return line;
}

}  // namespace

void check_ifc_schema(const std::string& text) {
    const std::size_t schema = text.find("FILE_SCHEMA");
    const std::string named =
        schema == std::string::npos ? "" : text.substr(schema, text.find(';', schema) - schema);
    if (named.find("IFC4") != std::string::npos) {
        throw std::runtime_error(
            "the file is IFC4, and only IFC2X3 is supported; export the model as IFC2X3 or glTF");
    }
    if (named.find("IFC20") != std::string::npos || named.find("IFC1") != std::string::npos) {
        throw std::runtime_error(
            "the file is IFC 2.0 or older, and only IFC2X3 is supported; export the model as IFC2X3 or glTF");
    }
}

bool rename_ply_colors(std::string& bytes) {
    std::string header = bytes.substr(0, bytes.find("end_header"));
    const std::size_t old_size = header.size();
    const std::size_t vertices = header.find("element vertex");
    const auto find_in_vertices = [&](const std::string& name) {
        const std::size_t at = header.find(" " + name, vertices);
        return vertices != std::string::npos && at < header.find("element", vertices + 1) ? at
                                                                                          : std::string::npos;
    };
    const auto rename = [&](const std::string& from, const std::string& to) {
        const std::size_t at = find_in_vertices(from);
        if (at != std::string::npos) header.replace(at + 1, from.size(), to);
        return at != std::string::npos;
    };
    if (find_in_vertices("red") != std::string::npos) return false;
    for (const std::string color : {"red", "green", "blue"}) rename("diffuse_" + color, color);
    const bool is_splat = rename("f_dc_0", "red") && rename("f_dc_1", "green") && rename("f_dc_2", "blue");
    bytes.replace(0, old_size, header);
    return is_splat;
}

void protect_first_ply_byte(std::string& bytes) {
    const std::size_t end = bytes.find("end_header");
    if (end != std::string::npos && bytes.compare(end + 10, 2, "\n\n") == 0) bytes.insert(end + 10, "\r");
}

bool has_ply_texture_coordinates_on_faces(const std::string& bytes) {
    const std::string header = bytes.substr(0, bytes.find("end_header"));
    return header.find(" texcoord", header.find("element face")) != std::string::npos;
}

std::string obj_with_leading_zeros(const std::string& text) {
    std::string whole;
    whole.reserve(text.size());
    char line_starts_with = 0;
    char before = '\n';
    for (const char c : text) {
        if (c == '\n' || c == '\r') line_starts_with = 0;
        if (line_starts_with == 0 && c > ' ') line_starts_with = c;
        if (c == '.' && line_starts_with == 'v' && (before < '0' || before > '9')) whole += '0';
        whole += before = c;
    }
    return whole;
}

std::string moved_obj(const std::string& text, const glm::dvec3& origin) {
    std::string moved;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(text.find_first_of("\r\n", start), text.size() - 1) + 1;
        moved += moved_line(text.substr(start, end - start), origin);
    }
    return moved;
}

}  // namespace walkthrough
