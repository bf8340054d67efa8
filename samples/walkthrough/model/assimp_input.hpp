// What assimp would misread in a file is put right in memory, before assimp sees it.
#pragma once

#include <glm/vec3.hpp>

#include <string>

namespace walkthrough {

// Throws for a schema that assimp does not know, and would crash on.
void check_ifc_schema(const std::string& text);

// Gives a PLY file's colors the names that assimp knows. Returns whether they are a Gaussian splat's.
bool rename_ply_colors(std::string& bytes);

// assimp drops a line feed after a PLY file's header, even if that is the first byte of the data. This ends
// the header with CRLF, so that it has one to drop.
void protect_first_ply_byte(std::string& bytes);

bool has_ply_texture_coordinates_on_faces(const std::string& bytes);

// assimp does not take ".5" in an OBJ file's vertices for a number.
std::string obj_with_leading_zeros(const std::string& text);

// assimp reads floats. This subtracts `origin` from each vertex of an OBJ file while it has all its digits.
std::string moved_obj(const std::string& text, const glm::dvec3& origin);

}  // namespace walkthrough
