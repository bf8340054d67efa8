#define CAMKIT_IMPLEMENTATION
#include <camkit.hpp>
