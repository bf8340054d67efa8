// What assimp would misread in a file is put right in memory, before assimp sees it.
#pragma once

#include <glm/vec3.hpp>

#include <string>

namespace walkthrough {

// Throws for a schema that assimp does not know, and would crash on.
void check_ifc_schema(const std::string& text);

// Gives a PLY file's colours the names that assimp knows. Returns whether they are a Gaussian splat's.
bool rename_ply_colors(std::string& bytes);

// assimp reads floats. This subtracts `origin` from each vertex of an OBJ file while it has all its digits.
std::string moved_obj(const std::string& text, const glm::dvec3& origin);

}  // namespace walkthrough
