#!/usr/bin/env bash
# The library under other people's compilers, flags, macros and libraries.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/common.sh"
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
probe=(-I"$root/include" "$root/tests/consumer/probe.cpp")

# The core's tests, and the adapter's if asked, in a build with the given CMake arguments.
passes_tests() {
    local targets=$1 target
    cmake -S "$root" -B out -DCAMKIT_BUILD_SAMPLES=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "${@:2}"
    for target in $targets; do
        cmake --build out --target "$target"
        in_window "out/tests/bin/$target"
    done
}

# conda-forge's libraries bring a newer libstdc++ of their own, which the linker does not look at.
configure_with_newer() {
    install_newer
    cmake -S "$root" -B out -DCMAKE_PREFIX_PATH="$newer" -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined "$@"
}

headers() {
    local compiler standard
    need clang++ sdl2-config
    strict+=(-isystem "$(pkg-config --variable=includedir imgui)")
    library_source
    for compiler in g++ clang++; do
        for standard in c++17 c++20; do
            (cd "$root/include" && find camera -name '*.hpp' -not -path '*qt*') | xargs -P 2 -I{} \
                "$compiler" -std="$standard" "${strict[@]}" -I"$root/include" -include {} -fsyntax-only -x c++ /dev/null
            "$compiler" -std="$standard" "${strict[@]}" -DCAMKIT_WITH_GLFW -DCAMKIT_WITH_SDL -DCAMKIT_WITH_IMGUI -DCAMKIT_WITH_LEARNOPENGL -O2 -c library.cpp
        done
    done
}

single_header() {
    cmake --build "$build" --target single_header_tests
    "$build/tests/bin/single_header_tests"
}

clang_cxx20() {
    need clang++
    passes_tests "core_tests adapter_tests" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_STANDARD=20
}

no_exceptions() {
    passes_tests core_tests -DCMAKE_CXX_FLAGS="-fno-exceptions -fno-rtti -DDOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS"
    cmake --build out --target camkit_glfw
}

sanitizers() {
    passes_tests core_tests --preset sanitize
    CAMKIT_FULL_ENDURANCE=1 out/tests/bin/core_tests --test-case='endurance: no call*'
}

# Only valgrind sees a use after free inside GLFW, which is not built with the sanitizers.
adapter_memory() {
    need valgrind
    in_window valgrind -q --error-exitcode=1 --undef-value-errors=no "$build/tests/bin/adapter_tests"
}

# Runs the probe against a library built with the flags in $1, and built itself with those in $2.
probe_with() {
    local library_flags app_flags object
    read -ra library_flags <<<"$1"
    read -ra app_flags <<<"$2"
    object=library-$(cksum <<<"${CXX:-} $1" | tr -d ' ').o
    [[ -f $object ]] || "${CXX:-c++}" -std=gnu++17 "${library_flags[@]}" -c library.cpp -o "$object" || fail "the library with $1"
    "${CXX:-c++}" -std=gnu++17 "${app_flags[@]}" -c "${probe[@]}" -o probe.o || fail "the app with $2"
    "${CXX:-c++}" "${app_flags[@]}" probe.o "$object" -o probe 2>link_errors || return 1
    ./probe >results || fail "a crash with the library at '$1' and the app at '$2'"
    [[ -f expected ]] || cp results expected
    diff expected results || fail "other results with the library at '$1' and the app at '$2'"
}

start_probing() {
    library_source
    probe_with -O0 -O0
}

fast_math() {
    need clang++
    start_probing
    for CXX in g++ clang++; do
        probe_with "-O3 -ffast-math" "-O3 -ffast-math"
        passes_tests core_tests --fresh -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS=-ffast-math
    done
}

glm_macros() {
    local level macros base
    start_probing
    for level in -O0 -O2; do
        base="$level ${1:-}"
        for macros in "-DGLM_FORCE_RADIANS -DGLM_FORCE_DEPTH_ZERO_TO_ONE" "-DGLM_FORCE_LEFT_HANDED -DGLM_ENABLE_EXPERIMENTAL"; do
            probe_with "$base" "$base $macros"
        done
        for macros in "DEFAULT_ALIGNED_GENTYPES -DGLM_FORCE_INTRINSICS" "SWIZZLE -DGLM_FORCE_INTRINSICS" INTRINSICS \
            QUAT_DATA_WXYZ QUAT_DATA_XYZW CTOR_INIT XYZW_ONLY SIZE_T_LENGTH EXPLICIT_CTOR; do
            macros="$base -DGLM_FORCE_$macros"
            probe_with "$macros" "$macros"
            probe_with "$base" "$macros" || grep -q 'undefined reference' link_errors
            probe_with "$macros" "$base" || grep -q 'undefined reference' link_errors
        done
    done
}

xlib() {
    start_probing
    c++ -std=c++17 "${strict[@]}" -include X11/Xlib.h -DCAMKIT_WITH_GLFW -fsyntax-only library.cpp
    probe_with "-include X11/Xlib.h" "-include X11/Xlib.h"
}

# Double-byte code pages are the ones in which a stray byte swallows the end of a line.
code_page() {
    library_source
    c++ -std=c++17 "${strict[@]}" -finput-charset=CP932 -DCAMKIT_WITH_GLFW -DCAMKIT_WITH_LEARNOPENGL -fsyntax-only library.cpp
    if LC_ALL=C grep -nP '[^\x00-\x7F]' camkit.hpp; then fail "the single header is not ASCII"; fi
}

aligned_avx2() {
    local flags="-O2 -mavx2 -DGLM_FORCE_DEFAULT_ALIGNED_GENTYPES -DGLM_FORCE_INTRINSICS"
    grep -q avx2 /proc/cpuinfo || skip "this processor has no AVX2"
    start_probing
    probe_with "$flags" "$flags"
    install_newer
    probe_with "$flags -isystem $newer/include" "$flags -isystem $newer/include"
}

newer_libraries() {
    configure_with_newer -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    grep -q "$newer/include.*camkit.dir" out/compile_commands.json || fail "the newer libraries were not used"
    cmake --build out --target core_tests adapter_tests editor
    [[ $(ldd out/tests/bin/adapter_tests) == *"$newer"/lib/libimgui* ]] || fail "the newer Dear ImGui was not used"
    out/tests/bin/core_tests
    in_window out/tests/bin/adapter_tests
    in_window "$root/tests/consumer/use_sample.sh" editor out/bin/editor
}

# The adapter's tests and the editor, on a tag of Dear ImGui's own repository.
with_imgui() {
    need git xdotool
    cmake -S "$root" -B out -DCAMKIT_IMGUI_TAG="$1"
    cmake --build out --target adapter_tests editor
    in_window out/tests/bin/adapter_tests --test-case='imgui:*,callbacks:*'
    in_window "$root/tests/consumer/use_sample.sh" editor out/bin/editor
}

imgui_newest() { with_imgui v1.92.9b; }

imgui_docking() {
    with_imgui v1.92.9b-docking
    [[ $(out/tests/bin/adapter_tests --list-test-cases) == *"a docked view"* ]] || fail "that was not the docking branch"
}

newer_glm_macros() {
    install_newer
    glm_macros "-isystem $newer/include"
}

# Runs a line of shell under Weston, which itself runs in an X window.
under_weston() {
    # shellcheck disable=SC2016 # the inner shell expands these
    XDG_RUNTIME_DIR=$PWD in_window bash -ec '
        weston --no-config --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=test &
        trap "kill $!" EXIT
        until [[ -S test ]]; do kill -0 $! || exit 1; sleep 0.1; done
        WAYLAND_DISPLAY=test XDG_SESSION_TYPE=wayland bash -ec "$@"' weston "$@"
}

wayland() {
    need weston
    configure_with_newer
    cmake --build out --target wayland_tests editor walkthrough
    # shellcheck disable=SC2016 # the inner shell expands these
    under_weston 'out/tests/bin/wayland_tests; for sample in editor walkthrough; do "$0" $sample out/bin/$sample; done' "$root/tests/consumer/use_sample.sh"
}

qt_wayland() {
    need weston
    pkg-config --exists Qt6Widgets || skip "Qt 6 is not installed"
    build_here qt_wayland_tests
    # shellcheck disable=SC2016 # the inner shell expands it
    under_weston 'QT_QPA_PLATFORM=wayland "$0"' "$build/tests/bin/qt_wayland_tests"
}

# Builds a target that needs a package which may have come since the build was configured. Tests take turns.
build_here() { flock "$build/build_here.lock" sh -c "cmake \"\$0\" && cmake --build \"\$0\" --target $1" "$build"; }

sdl_2() {
    pkg-config --exists sdl2 || skip "SDL 2 is not installed"
    build_here sdl_tests
    in_window "$build/tests/bin/sdl_tests"
}

# At a scale of 2, the window needs a larger screen.
passes_on_qt() {
    in_window "$1"
    QT_SCALE_FACTOR=2 screen=4400x1800 in_window "$1"
}

qt_5() {
    local flags
    pkg-config --exists Qt5Widgets || skip "Qt 5 is not installed"
    read -ra flags <<<"$(pkg-config --cflags --libs Qt5Widgets | sed 's/-I/-isystem /g')"
    c++ -std=c++17 -fPIC "${strict[@]}" -DTESTED_QT -I"$root/include" -isystem "$blocks" \
        "$root"/tests/{adapters/cursor_test,adapters/events_test,qt/main_window_test,qt/widget_test,support/desktop,support/main}.cpp \
        "$build/src/libcamkit.a" "${flags[@]}" -lX11 -lXtst -o qt_tests
    passes_on_qt ./qt_tests
    library_source
    c++ -std=c++17 -fPIC "${strict[@]}" -DCAMKIT_WITH_QT -include QWidget "${flags[@]}" -fsyntax-only library.cpp
}

qt_6() {
    pkg-config --exists Qt6Widgets || skip "Qt 6 is not installed"
    build_here qt_tests
    passes_on_qt "$build/tests/bin/qt_tests"
}

vulkan() {
    local shader lavapipe
    lavapipe=/usr/share/vulkan/icd.d/lvp_icd.$(uname -m).json
    need glslangValidator
    [[ -f $lavapipe ]] || skip "lavapipe is not installed"
    build_here vulkan_tests
    for shader in square.vert square.frag; do glslangValidator -V "$root/tests/vulkan/$shader" -o $shader.spv; done
    VK_ICD_FILENAMES=$lavapipe "$build/tests/bin/vulkan_tests"
}

# With both installed, camkit cannot know which is meant.
both_sdls() {
    install_newer
    if c++ -std=c++17 -I"$root/include" -isystem "$newer/include" -include camera/sdl/input.hpp -fsyntax-only -x c++ /dev/null 2>errors; then
        fail "it chose an SDL"
    fi
    if grep 'error:' errors | grep -v 'before camkit'; then fail "there are other errors"; fi
    c++ -std=c++17 -I"$root/include" -isystem "$newer/include" -include SDL2/SDL.h -include camera/sdl/input.hpp -fsyntax-only -x c++ /dev/null
}

sdl_3() {
    install_newer
    c++ -std=c++17 "${strict[@]}" -DTESTED_SDL=3 -I"$root/include" -isystem "$blocks" -isystem "$newer/include" \
        "$root"/tests/{adapters/cursor_test,adapters/events_test,sdl/input_test,sdl/real_window,support/desktop,support/main}.cpp \
        "$build/src/libcamkit.a" -L"$newer/lib" "-Wl,-rpath,$newer/lib" -lSDL3 -lX11 -lXtst -o sdl_tests
    in_window ./sdl_tests
}

# Runs a program on an X server of its own, whose touch screen and trackpad are the inputtest driver's.
with_touch_devices() (
    local xorg=/usr/lib/xorg/Xorg server
    [[ -x $xorg && -f /usr/lib/xorg/modules/input/inputtest_drv.so ]] || skip "Xorg's inputtest driver is not installed"
    cp "$root/tests/touch/xorg.conf" .
    rm -f display
    "$xorg" -config xorg.conf -configdir . -logfile xorg.log -displayfd 3 -nolisten tcp -noreset -sharevts -novtswitch -keeptty 3>display 2>xorg.errors &
    server=$!
    trap 'kill $server; wait $server || true' EXIT
    until [[ -s display ]]; do
        kill -0 $server || fail "$(cat xorg.errors)"
        sleep 0.1
    done
    DISPLAY=:$(cat display) XDG_SESSION_TYPE=x11 "$@"
)

touch_events() {
    local flags common=(-std=c++17 -fPIC "${strict[@]}" -I"$root/include" "$root"/tests/{touch/touch_test,support/desktop}.cpp main.o)
    pkg-config --exists Qt6Widgets xorg-server || skip "Qt 6 or Xorg's headers are not installed"
    install_newer
    c++ -std=c++17 -c "$root/tests/support/main.cpp"
    c++ "${common[@]}" -DTESTED_SDL=3 -isystem "$newer/include" "$root/tests/sdl/real_window.cpp" \
        "$build/src/libcamkit.a" -L"$newer/lib" "-Wl,-rpath,$newer/lib" -lSDL3 -lX11 -lXtst -o sdl_touch
    read -ra flags <<<"$(pkg-config --cflags --libs Qt6Widgets | sed 's/-I/-isystem /g')"
    c++ "${common[@]}" -DTESTED_QT "$build/src/libcamkit.a" "${flags[@]}" -lX11 -lXtst -o qt_touch
    c++ "${common[@]}" -DGLFW_INCLUDE_NONE "$root/tests/glfw/real_window.cpp" "$build"/src/libcamkit{_glfw,}.a -lglfw -lX11 -lXtst -o glfw_touch
    with_touch_devices ./glfw_touch
    with_touch_devices ./sdl_touch
    with_touch_devices ./qt_touch
}

"$@"
