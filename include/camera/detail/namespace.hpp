// Some GLM macros change how its types are laid out or passed. camkit's names live in an inline namespace
// that is named after those macros, so a mismatch between app and library is a link error.
#pragma once

// Visual Studio reports its standard in _MSVC_LANG, and leaves __cplusplus at 1997.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "camkit needs C++17: pass -std=c++17, or in Visual Studio set C++ Language Standard to /std:c++17"
#include <camkit needs C++17>  // This file does not exist, so the compiler stops after one message.
#endif

#include <glm/fwd.hpp>

#if GLM_VERSION_MAJOR == 0 && GLM_VERSION_MINOR * 100 + GLM_VERSION_PATCH * 10 + GLM_VERSION_REVISION < 991
#error "camkit needs GLM 0.9.9.1 or later: replace the glm folder on your include path"
#include <camkit needs GLM 0.9.9.1 or later>  // This also stops the compiler.
#endif

#if defined(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES) && GLM_CONFIG_ALIGNED_GENTYPES == GLM_ENABLE
#define CAMKIT_DETAIL_ALIGNMENT _aligned
#else
#define CAMKIT_DETAIL_ALIGNMENT
#endif

#if defined(GLM_FORCE_QUAT_DATA_WXYZ)
#define CAMKIT_DETAIL_QUATERNION _wxyz
#elif defined(GLM_FORCE_QUAT_DATA_XYZW)
#define CAMKIT_DETAIL_QUATERNION _xyzw
#else
#define CAMKIT_DETAIL_QUATERNION
#endif

// A type with a hand-written copy constructor is returned in memory rather than in registers.
#if GLM_CONFIG_DEFAULTED_FUNCTIONS == GLM_DISABLE || defined(GLM_FORCE_CTOR_INIT)
#define CAMKIT_DETAIL_CONSTRUCTORS _ctor_init
#else
#define CAMKIT_DETAIL_CONSTRUCTORS
#endif

// Swizzle members put a char in the vector's union, which moves it to integer registers.
#if GLM_CONFIG_SWIZZLE == GLM_SWIZZLE_OPERATOR
#define CAMKIT_DETAIL_SWIZZLE _swizzle
#else
#define CAMKIT_DETAIL_SWIZZLE
#endif

#define CAMKIT_DETAIL_PASTE(a, b, c, d) glm_abi##a##b##c##d
#define CAMKIT_DETAIL_NAME(a, b, c, d) CAMKIT_DETAIL_PASTE(a, b, c, d)

// clang-format off
#define CAMKIT_NAMESPACE_BEGIN                                                              \
    namespace camkit {                                                                     \
    inline namespace CAMKIT_DETAIL_NAME(CAMKIT_DETAIL_ALIGNMENT, CAMKIT_DETAIL_QUATERNION, \
                                        CAMKIT_DETAIL_CONSTRUCTORS, CAMKIT_DETAIL_SWIZZLE) {
#define CAMKIT_NAMESPACE_END }}
#define CAMKIT_DETAIL_BEGIN CAMKIT_NAMESPACE_BEGIN namespace detail {
#define CAMKIT_DETAIL_END } CAMKIT_NAMESPACE_END
// clang-format on
