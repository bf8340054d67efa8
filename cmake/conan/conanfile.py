"""A Conan 2 recipe for the checkout that it is in."""

import re
from pathlib import Path
from typing import Any

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, CMakeDeps, CMakeToolchain, cmake_layout
from conan.tools.files import copy, rmdir


class Camkit(ConanFile):
    name = "camkit"
    description = "FPS and free-look cameras on GLM"
    license = "MIT"
    package_type = "library"
    # Conan replaces these two with objects of its own.
    settings: Any = "os", "arch", "compiler", "build_type"
    options: Any = {"shared": [True, False], "with_glfw": [True, False]}
    default_options = {"shared": False, "with_glfw": False}

    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parent.parent

    def set_version(self) -> None:
        header = (self._checkout() / "include/camera/camkit.hpp").read_text()
        self.version = ".".join(re.findall(r"#define CAMKIT_VERSION_\w+ (\d+)", header))

    def export_sources(self) -> None:
        for pattern in ("CMakeLists.txt", "LICENSE", "cmake/*", "include/*", "src/*"):
            copy(self, pattern, self._checkout(), self.export_sources_folder, excludes="build*")

    def requirements(self) -> None:
        # With no upper end, the range would prefer a snapshot such as cci.20230113 to any release.
        self.requires("glm/[>=0.9.9.1 <2]", transitive_headers=True)
        if self.options.with_glfw:
            self.requires("glfw/[>=3.3 <4]", transitive_headers=True, transitive_libs=True)

    def validate(self) -> None:
        if self.settings.get_safe("compiler.cppstd"):
            check_min_cppstd(self, 17)

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        for option in ("ALLOW_FETCH", "BUILD_SAMPLES", "BUILD_TESTS"):
            toolchain.cache_variables["CAMKIT_" + option] = False
        toolchain.cache_variables["CAMKIT_WITH_GLFW"] = bool(self.options.with_glfw)
        toolchain.cache_variables["CMAKE_DEBUG_POSTFIX"] = ""  # each build type is a package of its own
        toolchain.generate()
        CMakeDeps(self).generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install(component="Unspecified")  # all but the docs
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder, "licenses"))
        for folder in ("lib/cmake", "lib/pkgconfig", "share"):
            rmdir(self, Path(self.package_folder, folder))

    def package_info(self) -> None:
        core = self.cpp_info.components["core"]
        core.set_property("cmake_target_name", "camkit::camkit")
        core.libs = ["camkit"]
        core.requires = ["glm::glm"]
        self.cpp_info.set_property("cmake_config_version_compat", "SameMajorVersion")
        # The name of the whole package would otherwise be camkit::camkit too.
        self.cpp_info.set_property("cmake_target_name", "camkit::all")
        if self.options.with_glfw:
            adapter = self.cpp_info.components["glfw"]
            adapter.libs = ["camkit_glfw"]
            adapter.requires = ["core", "glfw::glfw"]
