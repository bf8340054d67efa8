# An overlay port: it builds the checkout that it is in.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# vcpkg finds a cached build by the port's files alone, so they must change with each version.
file(STRINGS "${SOURCE_PATH}/include/camera/camkit.hpp" header_version REGEX "^#define CAMKIT_VERSION_")
list(TRANSFORM header_version REPLACE "^#define [A-Z_]+ ([0-9]+).*" "\\1")
list(JOIN header_version . header_version)
if(NOT VERSION STREQUAL header_version)
  message(FATAL_ERROR "The port is for camkit ${VERSION}, but camkit.hpp says ${header_version}: update vcpkg.json")
endif()

vcpkg_check_features(OUT_FEATURE_OPTIONS FEATURE_OPTIONS FEATURES glfw CAMKIT_WITH_GLFW)
vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}"
  OPTIONS ${FEATURE_OPTIONS} -DCAMKIT_ALLOW_FETCH=OFF -DCAMKIT_BUILD_SAMPLES=OFF -DCAMKIT_BUILD_TESTS=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH lib/cmake/camkit)
vcpkg_fixup_pkgconfig()
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
                    "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
